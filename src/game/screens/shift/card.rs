//! One call in the queue: as fully as there is room for while it waits, and in brief after that.

use frame::{Color, Outline};
use glam::vec2;
use rules::content::MAX_RATING;
use rules::sim::dispatch::{Night, Outcome, RosterIndex};
use rules::sim::{Tick, seconds};
use ui::input::KeyAction;
use ui::{Align, Node, TextStyle, Theme, Ui, WidgetId};

use super::action::Action;
use super::density::Density;
use super::entry::{self, LINE_GAP, Note, QueueEntry, Shape};
use super::prospect::Prospect;
use super::view::DeskView;
use super::{notes, verdict};
use crate::hud::format::{countdown, in_seconds, initials, money, upper};
use crate::hud::map::{beacon_id, card_id};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, skill_tags};
use crate::scene::markers::{gauge, manila};

/// The timer turns red with this much left.
const RUNNING_OUT: Tick = seconds(20);

#[derive(Clone, Copy)]
struct Card<'a> {
    entry: &'a QueueEntry,
    view: DeskView<'a>,
    tint: Color,
    /// For the selected operative, if there is one.
    prospect: Option<Prospect>,
}

/// Returns the height that it takes.
pub fn draw(entry: &QueueEntry, shape: Shape, view: DeskView, ui: &mut Ui) -> f32 {
    let (night, call) = (view.night, &entry.call);
    let is_waiting = entry.is_waiting(night);
    let prospect =
        view.desk.operative().map(|who| Prospect::of(night, call, who, view.desk.has_lights_on));
    let card = Card { entry, view, tint: tint(entry, night, ui), prospect };
    let has_case = is_waiting && shape.density == Density::Full && shape.case_share > 0.0;
    if has_case && let Some(size) = ui.size_of(card.case_id()) {
        entry.measured_case.set(size.y);
    }
    let case_height = if shape.density == Density::Full { entry.measured_case.get() } else { 0.0 };
    let height = (shape.height + shape.case_share * case_height).round();
    let needed = entry.card_height(night, shape.density) + if has_case { case_height } else { 0.0 };

    let id = view.actions.on_click(card_id(call.id), Action::ChooseCall(call.id));
    let (fill, edge) = card.colors(ui);
    let node = Node::row()
        .across(Align::Stretch)
        .height((height - entry::gap(shape.density)).max(needed))
        .offset(vec2(-SIZES.queue * left_to_slide(entry, ui).powi(3), 0.0))
        .fill(fill)
        .edge(edge);
    ui.group(Node::column().height(height).clipping(), |ui| {
        ui.group(if is_waiting { node.focusable(id) } else { node.clickable(id) }, |ui| {
            ui.group(card.pulsing_border(ui), |ui| card.contents(shape.density, has_case, ui));
        });
    });
    height
}

fn tint(entry: &QueueEntry, night: &Night, ui: &Ui) -> Color {
    let color = ui.theme.color;
    match entry.outcome {
        Some(Outcome::Lost(_)) if entry.call.is_an_envelope() => color.ink_dim,
        _ if entry.call.is_an_envelope() => manila(&color),
        Some(outcome) if outcome.is_clean() => color.green,
        Some(Outcome::Closed { .. }) => color.ink,
        Some(Outcome::Lost(_)) => color.red,
        None if !entry.is_waiting(night) => color.cyan,
        None if entry.call.priority || entry.call.people().is_some() => color.red,
        None if night.story(&entry.call).is_some() => color.magenta,
        None => color.amber,
    }
}

/// Falls from 1 to 0 as a new card comes in.
fn left_to_slide(entry: &QueueEntry, ui: &Ui) -> f32 {
    if ui.is_still || entry.outcome.is_some() {
        return 0.0;
    }
    (1.0 - in_seconds(entry.age) / ui.theme.seconds.slide).max(0.0)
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
        if let Some(prospect) = self.prospect {
            return prospect.colors(lit, ui);
        }
        if desk.call() == Some(call.id) {
            return (color.card.mix(color.amber, 0.1), color.amber);
        }
        if call.is_an_envelope() {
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

    fn contents(self, density: Density, has_case: bool, ui: &mut Ui) {
        let Theme { color, size, .. } = ui.theme;
        let (night, entry) = (self.view.night, self.entry);
        let is_dimmed = self.prospect.is_some_and(|it| !it.is_open());
        let body = Node::column().grow().padding(size.padding, 0.0).along(Align::Center);
        let body = body.gap(LINE_GAP).opacity(if is_dimmed { 0.6 } else { 1.0 });
        ui.add(Node::row().width(3.0).fill(if is_dimmed { color.line } else { self.tint }));
        ui.group(Node::column().remainder(), |ui| {
            ui.group(body, |ui| match density {
                _ if !entry.is_waiting(night) => self.once_covered(ui),
                Density::Full => self.in_full(has_case, ui),
                Density::TwoLines => self.in_two_lines(ui),
                Density::OneLine => self.first_line(true, ui),
            });
            if entry.outcome.is_none() {
                ui.bar(Node::row().height(2.0), gauge(night, &entry.call), self.tint);
            }
        });
    }

    fn heading(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call) = (self.view.night, &self.entry.call);
        ui.group(Node::row().gap(6.0), |ui| {
            let code = if call.is_an_envelope() { "ENVELOPE" } else { &night.template(call).code };
            ui.text(text.strong, self.tint, code);
            if call.priority {
                ui.glyph(Outline::Diamond, 10.0, self.tint);
                ui.text(text.strong, self.tint, "PRIORITY");
            }
            match (night.story(call), night.envelope(call)) {
                (Some(story), _) => ui.text(text.strong, self.tint, upper(story.surname())),
                (None, Some(envelope)) => ui.text(text.body, color.ink_dim, &envelope.client),
                (None, None) => {}
            }
            ui.spacer();
            self.timer(ui);
        });
        ui.group(Node::spread(), |ui| {
            let style = if night.story(call).is_some() {
                TextStyle { line: text.name.line, ..text.aside }
            } else {
                text.name
            };
            ui.text(style, color.ink, night.title(call));
            self.keycap(ui);
        });
    }

    /// For the selected operative if there is one, since skills add to it.
    fn pay(self) -> u32 {
        match self.prospect {
            Some(Prospect::Send(preview) | Prospect::Book(preview)) => preview.assessment.job.pay,
            _ => self.view.night.base_pay(&self.entry.call),
        }
    }

    fn in_full(self, has_case: bool, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call) = (self.view.night, &self.entry.call);
        ui.group(Node::row().gap(8.0), |ui| {
            if let Some(story) = night.story(call) {
                Portrait::of(self.view.portraits, story.caller_id()).draw(
                    SIZES.portrait_tab,
                    self.tint,
                    ui,
                );
            }
            ui.group(Node::column().remainder().gap(LINE_GAP), |ui| self.heading(ui));
        });
        if has_case {
            ui.group(Node::column().measured(self.case_id()), |ui| {
                ui.paragraph(text.aside, color.ink.mix(color.ink_dim, 0.4), night.case_text(call));
            });
        }
        ui.group(Node::spread(), |ui| {
            self.place(ui);
            let tint = if call.is_an_envelope() { self.tint } else { color.ink_dim };
            if self.pay() > 0 {
                ui.text(text.body, tint, money(self.pay()));
            }
        });
        ui.group(Node::row().height(SIZES.row_footer).gap(7.0), |ui| match &self.prospect {
            Some(prospect) => verdict::in_brief(prospect, true, ui),
            None => {
                skill_tags(night, call, ui, self.view.settings);
                if call.is_an_envelope() && !night.is_taken_on(call) {
                    let id = self
                        .view
                        .actions
                        .on_click(("refuse", call.id as usize), Action::Refuse(call.id));
                    ui.spacer();
                    ui.small_button(id, color.ink_dim, "REFUSE");
                }
            }
        });
        for note in self.entry.notes(night) {
            notes::draw(night, call, note, ui);
        }
    }

    fn in_two_lines(self, ui: &mut Ui) {
        let (night, call) = (self.view.night, &self.entry.call);
        self.first_line(false, ui);
        ui.group(Node::row().gap(7.0), |ui| {
            if let Some(prospect) = &self.prospect {
                return verdict::in_brief(prospect, true, ui);
            }
            self.required_skills(ui);
            ui.spacer();
            match self.entry.notes(night).next().filter(|_| !self.entry.is_out_of_reach) {
                Some(Note::Envelope(heat)) => {
                    let (pay, theme) = (money(night.base_pay(call)), ui.theme);
                    ui.text(theme.text.body, self.tint, pay);
                    ui.text(theme.text.body, theme.color.red, format_args!("+{heat} heat"));
                }
                Some(note) => notes::draw_in_brief(night, call, note, ui),
                None => self.place(ui),
            }
        });
    }

    /// When it `is_alone`, the skills stand where the title would be.
    fn first_line(self, is_alone: bool, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call) = (self.view.night, &self.entry.call);
        ui.group(Node::row().gap(6.0), |ui| {
            self.keycap(ui);
            match &self.prospect {
                _ if !is_alone => ui.text(text.aside, color.ink, night.title(call)),
                Some(prospect) => return verdict::in_brief(prospect, true, ui),
                None => {
                    self.required_skills(ui);
                    if let Some(note) = self.entry.notes(night).next() {
                        notes::draw_in_brief(night, call, note, ui);
                    }
                }
            }
            ui.spacer();
            if call.priority {
                ui.glyph(Outline::Diamond, 10.0, self.tint);
            }
            self.timer(ui);
        });
    }

    /// One line: the roster and the map say the rest.
    fn once_covered(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, call, tint) = (self.view.night, &self.entry.call, self.tint);
        let is_late = |who: RosterIndex| {
            night.duties[who].span().is_some_and(|(_, ends)| ends > call.deadline)
        };
        ui.group(Node::row().gap(5.0), |ui| {
            // A story call's title is longer.
            if night.story(call).is_none() {
                ui.text(text.strong, tint, &night.template(call).code);
            }
            ui.text(text.aside, color.ink, night.title(call));
            ui.spacer();
            match self.entry.outcome {
                Some(Outcome::Closed { pay, .. }) => match call.people() {
                    Some(count) => ui.text(text.strong, tint, format_args!("{count} OUT")),
                    None if pay == 0 => ui.text(text.strong, tint, "DONE"),
                    None => ui.text(text.strong, tint, money(pay)),
                },
                Some(Outcome::Lost(_)) if call.is_an_envelope() => {
                    ui.text(text.strong, tint, "PASSED")
                }
                Some(Outcome::Lost(_)) => ui.text(text.strong, tint, "LOST"),
                None if night.work_span(call.id).is_none() && night.crew(call.id).any(is_late) => {
                    ui.text(text.strong, color.red, "LATE");
                }
                None => {
                    for who in night.crew(call.id) {
                        ui.text(text.body, tint, initials(night.operative(who)));
                    }
                }
            }
        });
    }

    fn place(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        if self.entry.is_out_of_reach {
            ui.text(text.body, color.red, "Out of reach");
        } else {
            ui.text(text.body, color.ink_dim, &self.view.night.place(&self.entry.call).name);
        }
    }

    fn required_skills(self, ui: &mut Ui) {
        for skill in &self.view.night.template(&self.entry.call).required {
            ui.text(ui.theme.text.strong, ui.theme.color.amber, skill);
        }
        if self.view.night.needs_an_expert(&self.entry.call) {
            ui.text(ui.theme.text.strong, ui.theme.color.amber, MAX_RATING);
        }
    }

    fn keycap(self, ui: &mut Ui) {
        if let Some(key) = self.entry.key {
            ui.keycap(self.tint, self.view.keys.for_action(KeyAction::PickCall(key)));
        }
    }

    fn timer(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let left = self.entry.call.deadline.saturating_sub(self.view.night.now);
        let tint = if left <= RUNNING_OUT { color.red } else { color.ink };
        ui.text(text.strong, tint, countdown(left));
    }
}
