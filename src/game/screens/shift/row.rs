//! One operative: what they are doing or, with a call selected, what sending them would do.

use frame::Color;
use glam::Vec2;
use rules::content::Skill;
use rules::sim::dispatch::{Preview, Refusal, RosterIndex};
use ui::input::KeyAction;
use ui::{Align, Node, TextStyle, Theme, Ui};

use super::action::Action;
use super::prospect::Prospect;
use super::room::{self, is_cramped};
use super::view::DeskView;
use super::{errand, spoken, verdict};
use crate::hud::format::in_seconds;
use crate::hud::map::{dot_id, row_id};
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

/// Every density has the name, the skills and the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Density {
    Full,
    ThreeLines,
    TwoLines,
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
    ui.group(
        node.focusable(view.actions.on_click(row_id(who), Action::ChooseOperative(who))),
        |ui| {
            if ui.is_read {
                spoken::row(view, who, ui);
            }
            let body =
                Node::column().remainder().padding(room::inset(ui), 0.0).along(Align::Center);
            let gap = if density == Density::Full {
                ((height - SIZES.row_tight) / 4.0).floor()
            } else {
                0.0
            };
            ui.group(Node::row().grow(), |ui| {
                if density != Density::TwoLines && !is_cramped(ui) {
                    row.portrait(ui);
                }
                ui.group(body.gap(gap), |ui| match density {
                    Density::Full => row.in_full(ui),
                    Density::ThreeLines => row.in_three_lines(ui),
                    Density::TwoLines => row.in_two_lines(ui),
                });
            });
            if let Some((from, to)) = night.duties[who].span() {
                let done = (night.now - from) as f32 / (to - from) as f32;
                ui.bar(Node::row().height(2.0), done, errand::status(&night.duties[who], ui).1);
            }
        },
    );
}

fn line(ui: &mut Ui, children: impl FnOnce(&mut Ui)) {
    ui.group(Node::row().height(ui.theme.text.body.line).gap(6.0), children);
}

impl<'a> Row<'a> {
    fn is_dimmed(self) -> bool {
        self.prospect.is_some_and(|prospect| !prospect.is_open())
    }

    /// Its fill and its edge.
    fn colors(self, ui: &Ui) -> (Color, Color) {
        let (color, desk) = (ui.theme.color, self.view.desk);
        let lit =
            ui.pointer.highlight(row_id(self.who)).max(ui.pointer.highlight(dot_id(self.who)));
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
        let Theme { color, text, .. } = ui.theme;
        let (view, night, who) = (self.view, self.view.night, self.who);
        self.heading(ui);
        self.skills(ui);
        line(ui, |ui| match self.prospect {
            _ if self.refusal.is_some() => self.refusal(ui),
            Some(Prospect::Send(preview) | Prospect::Book(preview)) => {
                verdict::outcome(&preview, ui)
            }
            Some(prospect) => self.why_not(&prospect, ui),
            None => errand::draw(view, who, ui),
        });
        match (self.prospect, night.booking(who)) {
            (Some(Prospect::Send(preview) | Prospect::Book(preview)), booking) => line(ui, |ui| {
                if let Some(time) = verdict::missed_choice(night, who, &preview) {
                    let words = format_args!("Not back for the {time} calls");
                    return ui.text(text.strong, color.magenta, words);
                }
                if let Some(call) = view.selected_call() {
                    verdict::arrival(night, call, &preview, booking == Some(call), ui);
                }
                if !self.tolls(&preview, ui) && preview.assessment.partner.is_some() {
                    ui.spacer();
                    ui.text(text.body, color.ink_dim, "of a pair");
                }
            }),
            (_, Some(call)) => line(ui, |ui| errand::booking(view, call, who, ui)),
            _ if self.wants_a_radio() => {
                line(ui, |ui| ui.text(text.body, color.ink_dim, "A radio would mend that"))
            }
            _ => {}
        }
    }

    fn in_three_lines(self, ui: &mut Ui) {
        self.heading(ui);
        self.skills(ui);
        line(ui, |ui| match self.view.night.booking(self.who) {
            None if self.prospect.is_none() && self.refusal.is_none() => {
                errand::draw(self.view, self.who, ui)
            }
            _ => self.last_line(ui),
        });
    }

    fn in_two_lines(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, who) = (self.view.night, self.who);
        line(ui, |ui| {
            let key = self.view.keys.for_action(KeyAction::SendOperative(who));
            ui.text(text.strong, self.tint(ui), key);
            let ink = if self.is_dimmed() {
                color.ink_dim
            } else if self.habit().is_some() {
                color.cyan
            } else {
                color.ink
            };
            let style = TextStyle { line: text.body.line, ..text.aside };
            ui.first_line(style, ink, night.operative(who).surname());
            self.skills_in_brief(ui);
        });
        line(ui, |ui| self.last_line(ui));
    }

    /// All that the last two lines of a full row say, as far as one can.
    fn last_line(self, ui: &mut Ui) {
        match self.prospect {
            _ if self.refusal.is_some() => self.refusal(ui),
            Some(prospect @ (Prospect::Send(preview) | Prospect::Book(preview))) => {
                verdict::in_brief(&prospect, true, ui);
                if !self.tolls(&preview, ui) {
                    ui.spacer();
                    verdict::risk(&preview, ui);
                }
            }
            Some(prospect) => self.why_not(&prospect, ui),
            None => errand::draw_in_brief(self.view, self.who, ui),
        }
    }

    fn tolls(self, preview: &Preview, ui: &mut Ui) -> bool {
        self.view
            .desk
            .call()
            .is_some_and(|call| verdict::tolls(self.view, (call, self.who), preview, ui))
    }

    /// They are too far off only because they must go home first.
    fn wants_a_radio(self) -> bool {
        matches!(self.prospect, Some(Prospect::OnlyWithLights | Prospect::Closed(Refusal::TooFar)))
            && self
                .view
                .selected_call()
                .is_some_and(|it| self.view.night.wants_a_radio(it, self.who))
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
        let face = Portrait::of(&view.content.portraits, view.night.operative(who).id());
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

    /// The owner and name of one that applies to the order. A run's card that raises the pay most comes
    /// first, then their own habit, a colleague's, and an ally's help. Cards and helps have no owner.
    fn habit(self) -> Option<(Option<RosterIndex>, &'a str)> {
        let (Prospect::Send(preview) | Prospect::Book(preview)) = self.prospect? else {
            return None;
        };
        let (night, job) = (self.view.night, preview.assessment.job);
        if let Some(best) = night.pay_steps(&job).filter(|it| it.pct > 100).max_by_key(|it| it.pct)
        {
            return Some((None, &night.setup.house[best.card].name));
        }
        match night.habits(job.habits).min_by_key(|&(owner, _)| owner != self.who) {
            Some((owner, habit)) => Some((Some(owner), &habit.name)),
            None => Some((None, &night.helps(job.habits).next()?.name)),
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

    /// Three of them: any that the selected call requires, and then the best.
    fn skills_in_brief(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, mut skills) = (self.view.night, Skill::ALL);
        let (ratings, required) = match self.view.selected_call() {
            Some(call) => {
                (night.assess(call, self.who).job.own.skills, &night.template(call).required[..])
            }
            None => (night.operative(self.who).skills, &[][..]),
        };
        let is_lit = |skill: Skill| required.contains(&skill) && ratings[skill] > 0;
        skills.sort_by_key(|&skill| std::cmp::Reverse((is_lit(skill), ratings[skill])));
        for skill in skills.into_iter().take(3).filter(|&skill| ratings[skill] > 0) {
            let tint = match ratings[skill] {
                _ if is_lit(skill) => color.amber,
                2.. => color.ink,
                _ => color.ink_dim,
            };
            ui.text(text.body, tint, format_args!("{skill}{}", ratings[skill]));
        }
    }

    fn why_not(self, prospect: &Prospect, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        if self.wants_a_radio() {
            ui.first_line(text.body, color.ink_dim, "Must report to HQ first");
        } else {
            verdict::obstacle(prospect, ui);
        }
        let (who, actions) = (self.who, self.view.actions);
        match (prospect, self.view.selected_call()) {
            (Prospect::LongShot(preview), _) => {
                let id = actions.on_click(("long shot", who), Action::LongShot(who));
                let words = if room::is_slim(ui) { "try" } else { "send anyway ·" };
                ui.link(
                    id,
                    color.ink_dim,
                    format_args!("{words} {}%", preview.assessment.job.odds_pct),
                );
                let name = self.view.night.operative(who).surname();
                ui.name_the_last_widget(format_args!("Send {name} anyway"));
            }
            (Prospect::OnlyWithLights, Some(call)) => {
                let heat = self.view.night.assess(call, who).job.lights_heat;
                let id = actions.on_click(("lights", who), Action::RunTheLights(who));
                ui.link(id, color.amber, format_args!("lights +{heat}"));
                let name = self.view.night.operative(who).surname();
                ui.name_the_last_widget(format_args!(
                    "Have {name} run the lights, for {heat} heat"
                ));
            }
            _ => {}
        }
    }

    fn refusal(self, ui: &mut Ui) {
        if let Some((refusal, _)) = self.refusal {
            ui.first_line(ui.theme.text.strong, ui.theme.color.red, refusal);
        }
    }
}
