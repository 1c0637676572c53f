//! The tally at the end of a night.

use std::fmt::Display;

use super::format::{in_seconds, money, upper};
use super::{Control, Node, Screen, Shift, Title, Transition, Ui, World, page, title};
use crate::frame::{Color, Outline, Scene};
use crate::sim::Tick;
use crate::sim::dispatch::{Finish, Night, Outcome, Tally};
use crate::ui::{Align, Emphasis, Theme};

const WIDTH: f32 = 560.0;

pub struct Sunrise {
    night: Night,
    tally: Tally,
    age: Tick,
}

impl Sunrise {
    pub fn new(night: Night) -> Self {
        Self { tally: night.tally(), night, age: 0 }
    }

    fn heading(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let setup = &self.night.setup;
        let (headline, remark) = match (self.night.finish, self.tally.met) {
            (Some(Finish::ShutDown), _) => {
                ("Shut down", "Two patrolmen came up the stairs and unplugged the radio.")
            }
            (_, true) => ("Sunrise", "The phones have stopped. The agency opens again tonight."),
            (_, false) => ("Sunrise", "The day man reads the log and does not say good morning."),
        };
        let (number, title) = (setup.number, upper(&setup.chapter.title));
        ui.text(text.button, color.cyan, format_args!("NIGHT {number} · {title}"));
        ui.text(text.headline, color.ink, headline);
        ui.paragraph(text.prose, color.ink, WIDTH, remark);
    }

    fn totals(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let Tally { closed, clean, lost, take, heat, .. } = self.tally;
        let total = |ui: &mut Ui, caption, tint, value: &dyn Display| {
            page::captioned(ui, caption, |ui| ui.text(text.total, tint, value));
        };
        ui.group(Node::spread(), |ui| {
            total(ui, "CLOSED", color.ink, &closed);
            total(ui, "CLEAN", color.green, &clean);
            total(ui, "LOST", if lost > 0 { color.red } else { color.ink }, &lost);
            total(ui, "TAKE", color.amber, &money(take));
            total(ui, "HEAT", color.ink, &heat);
        });
    }

    fn verdict(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (tally, target) = (self.tally, self.night.setup.chapter.target);
        let (tint, verdict) =
            if tally.met { (color.green, "TARGET MET") } else { (color.red, "TARGET MISSED") };
        ui.group(Node::row().gap(16.0), |ui| {
            ui.text(text.button, tint, verdict);
            ui.spacer();
            goal(ui, tally.closed >= target.closed, format_args!("close {}", target.closed));
            if target.clean > 0 {
                goal(ui, tally.clean >= target.clean, format_args!("{} clean", target.clean));
            }
            goal(
                ui,
                tally.heat < target.heat_under,
                format_args!("heat under {}", target.heat_under),
            );
        });
    }

    /// What each operative brought in.
    fn crew(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let cell = |ui: &mut Ui, tint: Color, value: &dyn Display| {
            ui.group(Node::row().width(90.0).along(Align::End), |ui| {
                ui.text(text.body, tint, value)
            });
        };
        for who in self.night.everyone() {
            let outcomes = self.night.settled.iter().map(|settled| settled.outcome);
            let theirs =
                outcomes.filter(|it| matches!(it, Outcome::Closed { by, .. } if *by == who));
            ui.group(Node::row(), |ui| {
                ui.text(text.aside, color.ink, &self.night.operative(who).name);
                ui.spacer();
                cell(ui, color.ink_dim, &format_args!("{} closed", theirs.clone().count()));
                let clean = theirs.clone().filter(Outcome::is_clean).count();
                cell(ui, color.ink_dim, &format_args!("{clean} clean"));
                cell(ui, color.amber, &money(theirs.map(|outcome| outcome.pay()).sum()));
            });
        }
    }
}

fn goal(ui: &mut Ui, reached: bool, label: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    let (outline, tint) =
        if reached { (Outline::Round, color.green) } else { (Outline::Diamond, color.red) };
    ui.group(Node::row().gap(6.0), |ui| {
        ui.glyph(outline, 9.0, tint);
        ui.text(text.body, color.ink, label);
    });
}

impl Screen for Sunrise {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Start => title::first_night(world),
            Control::Retry => Transition::reset(Shift::new(self.night.setup.clone())),
            Control::ToTitle => Transition::reset(Title),
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, _: &Ui, _: &mut World) -> Transition {
        self.age += 1;
        Transition::Stay
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let risen = (0.4 + in_seconds(self.age) / ui.theme.seconds.dawn).min(1.0);
        let dawn = if self.night.finish == Some(Finish::Sunrise) { risen } else { 0.0 };
        world.show_city(scene, page::backdrop(ui, dawn));
        page::page(ui, WIDTH, |ui| {
            self.heading(ui);
            ui.space(22.0);
            ui.panel(Node::column().padding(26.0, 22.0).gap(12.0), |ui| {
                self.totals(ui);
                ui.rule();
                self.verdict(ui);
                ui.rule();
                ui.group(Node::column().gap(2.0), |ui| self.crew(ui));
            });
            ui.space(22.0);
            ui.group(Node::row().gap(8.0), |ui| {
                ui.button(Control::Start, Emphasis::Primary, "ANOTHER NIGHT");
                ui.button(Control::Retry, Emphasis::Plain, "SAME CALLS");
                ui.button(Control::ToTitle, Emphasis::Plain, "TITLE");
            });
        });
    }
}
