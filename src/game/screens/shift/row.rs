//! One operative: what they are doing or, with a call selected, what sending them would do.

use frame::Color;
use glam::Vec2;
use rules::content::Skill;
use rules::sim::dispatch::{Duty, Refusal, RosterIndex};
use ui::input::KeyAction;
use ui::{Align, Node, Theme, Ui, WidgetId};

use super::action::Action;
use super::density::Density;
use super::prospect::Prospect;
use super::room::is_cramped;
use super::view::DeskView;
use super::{errand, verdict};
use crate::hud::format::in_seconds;
use crate::hud::map::dot_id;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, person};

#[derive(Clone, Copy)]
struct Row<'a> {
    view: DeskView<'a>,
    who: RosterIndex,
    /// For the selected call, if there is one.
    prospect: Option<Prospect>,
    /// Of an order just given, with how far it has faded.
    refusal: Option<(Refusal, f32)>,
}

pub fn id(who: RosterIndex) -> WidgetId {
    ("operative", who).into()
}

pub fn draw(view: DeskView, who: RosterIndex, density: Density, height: f32, ui: &mut Ui) {
    let (night, desk) = (view.night, view.desk);
    let prospect =
        view.selected_call().map(|call| Prospect::of(night, call, who, desk.has_lights_on));
    let refusal = desk.flash.filter(|flash| flash.who == who).and_then(|flash| {
        let faded = in_seconds(desk.clock - flash.at) / ui.theme.seconds.flash;
        (faded < 1.0).then_some((flash.refusal, faded))
    });
    let row = Row { view, who, prospect, refusal };
    let (fill, edge) = row.colors(ui);
    let node = Node::column().height(height).fill(fill).edge(edge);
    ui.group(node.focusable(view.actions.on_click(id(who), Action::ChooseOperative(who))), |ui| {
        let body =
            Node::column().remainder().padding(ui.theme.size.padding, 0.0).along(Align::Center);
        let gap = ((height - SIZES.row_tight) / 5.0).floor().max(0.0);
        ui.group(Node::row().grow(), |ui| {
            if density != Density::OneLine && !is_cramped(ui) {
                row.portrait(ui);
            }
            ui.group(body.gap(gap), |ui| match density {
                Density::Full => row.in_full(ui),
                Density::TwoLines => row.in_two_lines(ui),
                Density::OneLine => row.in_one_line(ui),
            });
        });
        if let Some((from, to)) = night.duties[who].span() {
            let done = (night.now - from) as f32 / (to - from) as f32;
            ui.bar(Node::row().height(2.0), done, errand::status(&night.duties[who], ui).1);
        }
    });
}

fn line(height: f32) -> Node {
    Node::row().height(height).gap(7.0)
}

impl<'a> Row<'a> {
    fn is_dimmed(self) -> bool {
        self.prospect.is_some_and(|prospect| !prospect.is_open())
    }

    /// Its fill and its edge.
    fn colors(self, ui: &Ui) -> (Color, Color) {
        let (color, desk) = (ui.theme.color, self.view.desk);
        let lit = ui.pointer.highlight(id(self.who)).max(ui.pointer.highlight(dot_id(self.who)));
        let (fill, edge) = match self.prospect {
            _ if desk.lesson.is_some_and(|idea| idea.who == Some(self.who)) => {
                (color.card.mix(color.magenta, 0.1), color.magenta)
            }
            Some(prospect) => prospect.colors(lit, ui),
            None if desk.operative() == Some(self.who) => {
                (color.card.mix(color.amber, 0.1), color.amber)
            }
            None => (color.card.mix(color.cyan, 0.05 * lit), color.line.mix(color.cyan, 0.4 * lit)),
        };
        let alarm = self.refusal.map_or(0.0, |(_, faded)| 1.0 - faded);
        (fill.mix(color.red, 0.2 * alarm), edge.mix(color.red, alarm))
    }

    fn in_full(self, ui: &mut Ui) {
        let (night, who) = (self.view.night, self.who);
        self.heading(ui);
        match (self.prospect, night.booking(who)) {
            (Some(Prospect::Send(preview) | Prospect::Book(preview)), _) => {
                ui.group(line(ui.theme.text.body.line), |ui| verdict::outcome(&preview, ui));
            }
            (_, Some(call)) => {
                ui.group(line(SIZES.row_footer), |ui| errand::booking(self.view, call, who, ui));
            }
            (_, None) => self.skills(ui),
        }
        ui.group(line(SIZES.row_footer), |ui| match self.prospect {
            _ if self.refusal.is_some() => self.refusal(ui),

            Some(Prospect::Send(preview) | Prospect::Book(preview)) => {
                let is_booked = night.booking(who) == self.view.selected_call();
                match verdict::missed_choice(night, who, &preview) {
                    Some(time) => {
                        let Theme { color, text, .. } = ui.theme;
                        ui.text(
                            text.strong,
                            color.magenta,
                            format_args!("Not back for the {time} calls"),
                        );
                    }
                    None => verdict::arrival(night, &preview, is_booked, ui),
                }
            }
            Some(prospect) => self.why_not(&prospect, ui),
            None => errand::draw(self.view, who, ui),
        });
    }

    fn in_two_lines(self, ui: &mut Ui) {
        let (night, who) = (self.view.night, self.who);
        self.heading(ui);
        let has_news = night.booking(who).is_some() || night.duties[who].can_be_recalled();
        if self.prospect.is_none() && self.refusal.is_none() && !has_news {
            return ui.group(Node::column().padding(0.0, 2.0), |ui| self.skills(ui));
        }
        ui.group(line(SIZES.row_footer), |ui| match (self.prospect, night.booking(who)) {
            _ if self.refusal.is_some() => self.refusal(ui),
            (Some(prospect), _) if prospect.is_open() => verdict::in_brief(&prospect, false, ui),
            (Some(prospect), _) => self.why_not(&prospect, ui),
            (None, Some(call)) => errand::booking(self.view, call, who, ui),
            (None, None) => errand::draw(self.view, who, ui),
        });
    }

    fn in_one_line(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, who) = (self.view.night, self.who);
        ui.group(line(SIZES.row_footer), |ui| {
            ui.keycap(self.tint(ui), self.view.keys.for_action(KeyAction::SendOperative(who)));
            ui.group(Node::row().width(SIZES.surname).clipping(), |ui| {
                let ink = if self.is_dimmed() {
                    color.ink_dim
                } else if self.habit().is_some() {
                    color.cyan
                } else {
                    color.ink
                };
                ui.text(text.aside, ink, night.operative(who).surname());
            });
            match self.prospect {
                _ if self.refusal.is_some() => self.refusal(ui),
                Some(Prospect::LongShot(preview)) => {
                    self.long_shot(preview.assessment.job.odds_pct, ui)
                }
                Some(Prospect::OnlyWithLights) => self.lights(ui),
                Some(prospect) => verdict::in_brief(&prospect, true, ui),
                None if night.duties[who] == Duty::Available => self.skills_in_brief(ui),
                None => errand::draw_in_brief(self.view, who, ui),
            }
        });
    }

    fn tint(self, ui: &Ui) -> Color {
        match self.prospect {
            Some(Prospect::Send(_)) => ui.theme.color.amber,
            Some(Prospect::LongShot(_) | Prospect::OnlyWithLights | Prospect::Closed(_)) => {
                ui.theme.color.ink_dim
            }
            Some(Prospect::Book(_)) | None => ui.theme.color.cyan,
        }
    }

    fn portrait(self, ui: &mut Ui) {
        let Self { view, who, .. } = self;
        let is_in = self.prospect.map_or(view.night.is_on_call(who), |it| it.is_open());
        let face = Portrait::of(view.portraits, view.night.operative(who).id());
        let tint =
            if view.night.duties[who].is_wounded() { ui.theme.color.red } else { self.tint(ui) };
        // Into the body's padding, so that the row's lines lose no width.
        ui.group(Node::row().offset(Vec2::X * 4.0), |ui| {
            face.lit(if is_in { 1.0 } else { 0.55 }).draw(SIZES.portrait_row, tint, ui)
        });
    }

    fn heading(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (operative, duty) =
            (self.view.night.operative(self.who), &self.view.night.duties[self.who]);
        ui.group(Node::row().gap(7.0), |ui| {
            if self.prospect.is_some_and(|prospect| prospect.is_open()) {
                let key = self.view.keys.for_action(KeyAction::SendOperative(self.who));
                ui.keycap(self.tint(ui), key);
            } else {
                person::badge(operative, self.tint(ui), duty.job().is_some(), ui);
            }
            ui.group(Node::spread().grow(), |ui| {
                let ink = if self.is_dimmed() { color.ink_dim } else { color.ink };
                ui.text(text.name, ink, &operative.name);
                match (self.wound_pct(), self.habit()) {
                    (0, None) => errand::state(self.view.night, self.who, self.is_dimmed(), ui),
                    (0, Some((Some(owner), _))) if owner != self.who => {
                        let helper = self.view.night.operative(owner).surname();
                        ui.text(text.body, color.cyan, format_args!("{helper} helps"));
                    }
                    (0, Some((_, name))) => ui.text(text.strong, color.cyan, name),
                    (risk, _) => ui.text(text.strong, color.red, format_args!("{risk}% WOUND")),
                }
            });
        });
    }

    /// The owner and name of one that applies to the order: their own before a colleague's, and that
    /// before an ally's help, which has no owner.
    fn habit(self) -> Option<(Option<RosterIndex>, &'a str)> {
        let (Prospect::Send(preview) | Prospect::Book(preview)) = self.prospect? else {
            return None;
        };
        let (night, set) = (self.view.night, preview.assessment.job.habits);
        match night.habits(set).min_by_key(|&(owner, _)| owner != self.who) {
            Some((owner, habit)) => Some((Some(owner), &habit.name)),
            None => Some((None, &night.helps(set).next()?.name)),
        }
    }

    fn wound_pct(self) -> u32 {
        match self.prospect {
            Some(Prospect::Send(it) | Prospect::Book(it) | Prospect::LongShot(it)) => {
                it.assessment.job.wound_pct
            }
            Some(Prospect::OnlyWithLights | Prospect::Closed(_)) | None => 0,
        }
    }

    /// With a call selected, as any blackout there would leave them.
    fn skills(self, ui: &mut Ui) {
        let night = self.view.night;
        match self.view.selected_call() {
            Some(call) => {
                let ratings = night.assess(call, self.who).job.own.skills;
                person::skills(ratings, &night.template(call).required, self.is_dimmed(), ui);
            }
            None => person::skills(night.operative(self.who).skills, &[], false, ui),
        }
    }

    /// The best three.
    fn skills_in_brief(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (ratings, mut skills) = (self.view.night.operative(self.who).skills, Skill::ALL);
        skills.sort_by_key(|&skill| std::cmp::Reverse(ratings[skill]));
        for skill in skills.into_iter().take(3).filter(|&skill| ratings[skill] > 0) {
            let tint = if ratings[skill] > 1 { color.ink } else { color.ink_dim };
            ui.text(text.body, tint, format_args!("{skill} {}", ratings[skill]));
        }
    }

    fn why_not(self, prospect: &Prospect, ui: &mut Ui) {
        verdict::obstacle(prospect, ui);
        match prospect {
            Prospect::LongShot(preview) => self.long_shot(preview.assessment.job.odds_pct, ui),
            Prospect::OnlyWithLights => self.lights(ui),
            _ => {}
        }
    }

    fn lights(self, ui: &mut Ui) {
        let Some(call) = self.view.selected_call() else { return };
        let heat = self.view.night.assess(call, self.who).job.lights_heat;
        let id = self.view.actions.on_click(("lights", self.who), Action::RunTheLights(self.who));
        ui.spacer();
        ui.small_button(id, ui.theme.color.amber, format_args!("lights · +{heat}"));
    }

    fn long_shot(self, odds_pct: u32, ui: &mut Ui) {
        let id = self.view.actions.on_click(("long shot", self.who), Action::LongShot(self.who));
        ui.spacer();
        ui.small_button(id, ui.theme.color.ink_dim, format_args!("send anyway · {odds_pct}%"));
    }

    fn refusal(self, ui: &mut Ui) {
        if let Some((refusal, _)) = self.refusal {
            ui.text(ui.theme.text.strong, ui.theme.color.red, refusal);
        }
    }
}
