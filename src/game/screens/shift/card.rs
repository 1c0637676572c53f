//! One call in the queue. Its first two lines are always there, and the rest as there is room.

use frame::{Color, Outline};
use glam::vec2;
use rules::content::MAX_RATING;
use rules::sim::dispatch::{Night, Reach, Toll};
use rules::sim::{Tick, seconds};
use ui::{Align, Node, TextStyle, Theme, Ui, WidgetId};

use super::action::Action;
use super::entry::{self, LINE_GAP, Note, QueueEntry, Shape};
use super::prospect::Prospect;
use super::view::DeskView;
use super::{house_bar, notes, room, spoken, strip, tints, verdict};
use crate::hud::format::{countdown, money};
use crate::hud::map::{beacon_id, card_id};
use crate::hud::{SIZES, skill_tags};
use crate::scene::markers::gauge;

/// The timer turns red with this much left.
const RUNNING_OUT: Tick = seconds(20);

#[derive(Clone, Copy)]
struct Card<'a> {
    entry: &'a QueueEntry,
    view: DeskView<'a>,
    tint: Color,
    has_details: bool,
    /// For the selected operative, if there is one.
    prospect: Option<Prospect>,
    /// Of the order that is pointed at.
    toll: Option<Toll>,
}

/// Returns the height that it takes.
pub fn draw(entry: &QueueEntry, shape: Shape, view: DeskView, ui: &mut Ui) -> f32 {
    let (night, desk, call) = (view.night, view.desk, &entry.call);
    let is_waiting = entry.is_waiting(night);
    let order = view.order_pointed_at(ui);
    let mut tolls = order.into_iter().flat_map(|(its, who)| desk.foresight.tolls((its.id, who)));
    let card = Card {
        entry,
        view,
        tint: tint(entry, night, ui),
        has_details: shape.has_details,
        prospect: desk.operative().map(|who| Prospect::of(night, call, who, desk.has_lights_on)),
        toll: tolls.find(|&(other, _)| other == call.id).map(|(_, toll)| toll),
    };
    let has_case = is_waiting && shape.has_details && shape.case_share > 0.0;
    if has_case && let Some(size) = ui.size_of(card.case_id()) {
        entry.measured_case.set(size.y);
    }
    let case_height = if shape.has_details { entry.measured_case.get() } else { 0.0 };
    let height = (shape.height + shape.case_share * case_height).round();
    let needed =
        entry.card_height(night, shape.has_details) + if has_case { case_height } else { 0.0 };

    let id = view.actions.on_click(card_id(call.id), Action::ChooseCall(call.id));
    let (fill, edge) = card.colors(ui);
    let left_to_slide = if ui.is_still { 0.0 } else { entry.left_to_slide() };
    let node = Node::row()
        .across(Align::Stretch)
        .height(height.max(needed) - entry::gap(shape.has_details))
        .offset(vec2(-SIZES.queue * left_to_slide.powi(3), 0.0))
        .fill(fill)
        .edge(edge);
    ui.group(Node::column().height(height).clipping(), |ui| {
        ui.group(if is_waiting { node.focusable(id) } else { node.clickable(id) }, |ui| {
            if ui.is_read {
                spoken::card(entry, view, ui);
            }
            ui.group(card.pulsing_border(ui), |ui| card.contents(has_case, ui));
        });
    });
    height
}

fn tint(entry: &QueueEntry, night: &Night, ui: &Ui) -> Color {
    let color = ui.theme.color;
    match entry.outcome {
        Some(outcome) => tints::of_an_ending(&entry.call, outcome, &color),
        None if entry.is_waiting(night) => tints::of_a_waiting_call(night, &entry.call, &color),
        None if entry.has_gone_wrong(night) => color.red,
        None => color.cyan,
    }
}

impl Card<'_> {
    fn case_id(self) -> WidgetId {
        ("case", self.entry.call.id as usize).into()
    }

    /// Its fill and its edge.
    fn colors(self, ui: &Ui) -> (Color, Color) {
        let (color, desk, call) = (ui.theme.color, self.view.desk, &self.entry.call);
        let lit =
            ui.pointer.highlight(card_id(call.id)).max(ui.pointer.highlight(beacon_id(call.id)));
        if let Some(toll) = self.toll {
            let tint = tints::of_a_toll(toll, &color);
            return (color.card.mix(tint, 0.14), tint);
        }
        if let Some(prospect) = self.prospect {
            return prospect.colors(lit, ui);
        }
        if desk.call() == Some(call.id) {
            return (color.card.mix(color.amber, 0.1), color.amber);
        }
        if call.is_an_envelope() && self.entry.is_waiting(self.view.night) {
            return (color.card.mix(self.tint, 0.14 + 0.06 * lit), color.line.mix(self.tint, 0.6));
        }
        let alarm = if self.is_alarming() { 0.5 } else { 0.0 };
        (color.card.mix(self.tint, 0.06 * (lit + alarm)), color.line.mix(self.tint, 0.6 * lit))
    }

    fn is_alarming(self) -> bool {
        let call = &self.entry.call;
        call.priority
            && self.entry.is_waiting(self.view.night)
            && self.prospect.is_none()
            && self.view.desk.call() != Some(call.id)
    }

    /// A shape apart from the card's fill, so that its beat does not draw the words again.
    fn pulsing_border(self, ui: &Ui) -> Node {
        let strength = if self.is_alarming() { 0.25 + 0.5 * self.view.desk.pulse(ui) } else { 0.0 };
        Node::row().remainder().across(Align::Stretch).edge(self.tint.faded(strength))
    }

    fn contents(self, has_case: bool, ui: &mut Ui) {
        let (night, entry) = (self.view.night, self.entry);
        let is_dimmed = self.prospect.is_some_and(|it| !it.is_open());
        let body = Node::column().grow().padding(room::inset(ui), 0.0).along(Align::Center);
        let body = body.gap(LINE_GAP).opacity(if is_dimmed { 0.6 } else { 1.0 });
        ui.add(Node::row().width(3.0).fill(if is_dimmed {
            ui.theme.color.line
        } else {
            self.tint
        }));
        ui.group(Node::column().remainder(), |ui| {
            ui.group(body, |ui| {
                if !entry.is_waiting(night) {
                    return strip::draw(entry, night, self.tint, ui);
                }
                self.heading(ui);
                let height =
                    if self.has_details { SIZES.row_footer } else { ui.theme.text.body.line };
                ui.group(Node::row().height(height).gap(6.0), |ui| self.second_line(ui));
                if self.has_details {
                    self.details(has_case, ui);
                }
            });
            if entry.outcome.is_none() {
                ui.bar(Node::row().height(2.0), gauge(night, &entry.call), self.tint);
            }
        });
    }

    fn heading(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call) = (self.view.night, &self.entry.call);
        let title = night.title(call);
        let is_large = self.has_details && !room::is_slim(ui) && title.len() <= 16;
        let style = if is_large { text.name } else { text.aside };
        let line = if self.has_details { text.name.line } else { text.aside.line };
        ui.group(Node::row().gap(6.0), |ui| {
            if let Some(key) = self.view.key_of(call.id) {
                ui.keycap(self.tint, key);
            }
            ui.first_line(TextStyle { line, ..style }, color.ink, title);
            if call.priority {
                ui.glyph(Outline::Diamond, 10.0, self.tint);
            }
            let left = call.deadline.saturating_sub(night.now);
            let tint = if left <= RUNNING_OUT { color.red } else { color.ink };
            ui.text(text.strong, tint, countdown(left));
        });
    }

    /// The skills, and then the one thing that matters most just now.
    fn second_line(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call) = (self.view.night, &self.entry.call);
        if let Some(bargain) = house_bar::bargain(self.view, call) {
            self.required_skills(ui);
            ui.spacer();
            return ui.text(text.strong, color.green, bargain);
        }
        let warning = self.warning(ui);
        let template = night.template(call);
        let has_room_for_tags = self.has_details
            && !room::is_slim(ui)
            && template.required.len() + template.bonus.len() <= 2;
        if has_room_for_tags && warning.is_none() && self.prospect.is_none() {
            skill_tags(night, call, ui, self.view.settings);
        } else {
            self.required_skills(ui);
        }
        if let Some(prospect) = self.prospect.filter(|_| self.toll.is_none()) {
            return verdict::in_brief(&prospect, room::is_slim(ui), ui);
        }
        ui.spacer();
        let note = call.people().map(Note::People).or_else(|| self.entry.notes(night).next());
        let note = note.filter(|_| !self.has_details);
        match (warning, note, night.heat_if_lost(call)) {
            (Some((tint, words)), ..) => ui.text(text.strong, tint, words),
            (_, Some(note), _) if !matches!(note, Note::Priority | Note::Caller) => {
                notes::draw_in_brief(night, call, note, ui)
            }
            (_, _, 0) => {}
            (_, _, heat) => ui.text(text.body, color.ink_dim, format_args!("if lost +{heat}")),
        }
        if call.is_an_envelope() && !night.is_taken_on(call) && self.toll.is_none() {
            let id =
                self.view.actions.on_click(("refuse", call.id as usize), Action::Refuse(call.id));
            ui.link(id, color.ink, "REFUSE");
            ui.name_the_last_widget(format_args!(
                "Refuse {} for {}",
                night.title(call),
                money(night.base_pay(call))
            ));
        }
    }

    fn warning(self, ui: &Ui) -> Option<(Color, &'static str)> {
        let (color, call) = (ui.theme.color, &self.entry.call);
        if let Some(toll) = self.toll {
            let words = match toll {
                Toll::OutOfReach => "GIVEN UP",
                Toll::OneOfTwo => "ONE OF TWO",
                Toll::AtRisk => "PUT AT RISK",
                Toll::RoughHands => "LEFT ROUGH",
            };
            return Some((tints::of_a_toll(toll, &color), words));
        }
        match self.view.desk.foresight.reach(call.id) {
            _ if call.is_an_envelope() && room::is_slim(ui) => None,
            Reach::Nobody => Some((color.red, "Out of reach")),
            Reach::LongShot if call.is_an_envelope() => Some((color.red, "Long shot")),
            Reach::LongShot => Some((color.red, "Long shot only")),
            Reach::Lights => Some((color.sodium, "Lights only")),
            Reach::Ordinary => None,
        }
    }

    fn details(self, has_case: bool, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call) = (self.view.night, &self.entry.call);
        ui.group(Node::row().gap(6.0), |ui| {
            ui.first_line(text.body, color.ink_dim, night.address(call));
            let tint = if call.is_an_envelope() { self.tint } else { color.ink_dim };
            if self.pay() > 0 {
                ui.text(text.body, tint, money(self.pay()));
            }
        });
        for note in self.entry.notes(night) {
            ui.group(Node::row().gap(6.0), |ui| notes::draw(night, call, note, ui));
        }
        if has_case {
            ui.group(Node::column().measured(self.case_id()), |ui| {
                ui.paragraph(text.aside, color.ink.mix(color.ink_dim, 0.4), night.case_text(call));
            });
        }
    }

    /// For the selected operative if there is one, since skills add to it.
    fn pay(self) -> u32 {
        match self.prospect {
            Some(Prospect::Send(preview) | Prospect::Book(preview)) => preview.assessment.job.pay,
            _ => self.view.night.base_pay(&self.entry.call),
        }
    }

    fn required_skills(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        for skill in &self.view.night.template(&self.entry.call).required {
            ui.text(text.strong, color.amber, skill);
        }
        if self.view.night.needs_an_expert(&self.entry.call) {
            ui.text(text.strong, color.amber, MAX_RATING);
        }
    }
}
