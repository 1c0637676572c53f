//! The frame that a day's three cards are laid in: how the run stands above, and its build below.

use std::fmt::Display;

use frame::{Color, Rect};
use glam::Vec2;
use rules::content::{Card, Portraits, RUN_NIGHTS};
use rules::sim::run::Run;
use ui::{Align, Node, Theme, Ui, WidgetId};

use super::parts;
use crate::hud::format::{money, upper};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page};
use crate::profile::RunSave;
use crate::scene::SceneBuilder;
use crate::screens::View;

const GAP: f32 = 12.0;

pub struct Table<'a> {
    pub save: &'a RunSave,
    pub view: &'a View<'a>,
    pub title: &'static str,
    /// The buttons that open the build, and that leave.
    pub build: WidgetId,
    pub leave: WidgetId,
}

/// Whether the cards lie one under another.
fn is_stacked(ui: &Ui) -> bool {
    ui.size().x < SIZES.room_for_panels
}

impl Table<'_> {
    pub fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut SceneBuilder,
        cards: impl FnOnce(&mut Ui),
        under_the_cards: impl FnOnce(&mut Ui),
    ) {
        scene.show_city(page::shot(ui, 1.0));
        let window = Node::column().covering(Rect::new(Vec2::ZERO, ui.size()));
        let width = page::fit_to_window(ui, SIZES.run_table);
        ui.group(window.centered().fill(ui.theme.color.night.faded(0.8)), |ui| {
            let content = Node::column().width(width).padding(page::BLEED, GAP).gap(GAP);
            ui.scroller("table", content, |ui| {
                self.standing(ui);
                let node = if is_stacked(ui) {
                    Node::column()
                } else {
                    Node::row().across(Align::Stretch)
                };
                ui.group(node.gap(GAP), cards);
                under_the_cards(ui);
                self.build(ui);
            });
        });
    }

    fn standing(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let run = &self.save.run;
        let allowed = self.save.rules(self.view.content).strikes;
        ui.group(Node::row().wrapping().gap(26.0), |ui| {
            let (night, rank) = (run.day() + 1, run.code.rank);
            let eyebrow = format_args!(
                "NIGHT {night} OF {RUN_NIGHTS} · {} · RANK {rank}",
                upper(&run.crew_name)
            );
            page::captioned(ui, eyebrow, |ui| ui.text(text.title, color.ink, self.title));
            ui.spacer();
            let tint = if run.strikes() > 0 { color.red } else { color.ink };
            let strikes = format_args!("{} of {allowed}", run.strikes());
            page::captioned(ui, "STRIKES", |ui| ui.text(text.figure, tint, strikes));
            page::captioned(ui, "HEAT", |ui| ui.text(text.figure, color.ink, run.heat));
            page::captioned(ui, "CASH", |ui| ui.text(text.figure, color.amber, money(run.cash)));
            if run.debt > 0 {
                page::captioned(ui, "DEBT", |ui| ui.text(text.figure, color.red, money(run.debt)));
            }
        });
    }

    fn build(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (run, portraits) = (&self.save.run, &self.view.content.portraits);
        let take = run.last_nights_take(&self.save.book(self.view.content));
        let sides = if is_stacked(ui) { Node::column() } else { Node::row().across(Align::Start) };
        let side = if is_stacked(ui) { Node::column } else { || Node::column().remainder() };
        ui.panel(sides.padding(18.0, GAP).gap(2.0 * GAP), |ui| {
            ui.group(side().gap(6.0), |ui| {
                parts::caption("YOUR HOUSE RULES", ui);
                held_rules(run, portraits, ui);
            });
            ui.group(side().gap(6.0), |ui| {
                parts::caption(format_args!("ON THE LAST NIGHT · ABOUT {}", money(take)), ui);
                parts::card(&run.adversary, color.red, portraits, ui);
            });
        });
        ui.group(Node::row().wrapping().gap(8.0), |ui| {
            ui.small_button(self.build, color.cyan, "RULES AND CREW");
            let is_saved = self.view.profile.is_keeping_the_run()
                && self.view.profile.save_failure().is_none();
            ui.small_button(
                self.leave,
                color.ink,
                if is_saved { "SAVE AND LEAVE" } else { "LEAVE" },
            );
            ui.spacer();
            if run.nights.last().is_some_and(|night| !night.gains.is_empty()) {
                ui.text(text.body, color.ink_dim, "For last night:");
            }
            for gain in run.nights.last().iter().flat_map(|night| &night.gains) {
                ui.text(text.body, color.green, format_args!("{gain}."));
            }
        });
    }
}

fn held_rules(run: &Run, portraits: &Portraits, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    if run.rules.is_empty() {
        ui.paragraph(text.body, color.ink_dim, "None yet. A rule lasts the whole run, and acts on everyone. What several do to pay is multiplied.");
    }
    ui.group(Node::row().wrapping().gap(6.0), |ui| {
        for rule in &run.rules {
            ui.group(Node::row().gap(6.0).width_share(0.32), |ui| {
                Portrait::of(portraits, &rule.name).draw(SIZES.house_icon, color.cyan, ui);
                ui.text(text.aside, color.ink, &rule.name);
            });
        }
    });
}

/// One of the three, on paper. `rest` goes under its rule.
pub struct Offer<'a> {
    pub card: &'a Card,
    pub portraits: &'a Portraits,
    pub tint: Color,
    /// Of its drawing, where there is room.
    pub side: f32,
}

impl Offer<'_> {
    pub fn draw(&self, eyebrow: impl Display, ui: &mut Ui, rest: impl FnOnce(&mut Ui)) {
        let Theme { color, text, .. } = Theme::paper();
        let node = if is_stacked(ui) { Node::column() } else { Node::column().remainder() };
        let side = if ui.is_narrow() { SIZES.portrait_quote } else { self.side };
        let picture = Portrait::of(self.portraits, &self.card.name);
        ui.sheet(node.padding(18.0, 16.0).gap(10.0).fill(color.panel), |ui| {
            parts::entry(picture, side, self.tint, ui, |ui| {
                parts::caption(eyebrow, ui);
                ui.paragraph(text.title, color.ink, &self.card.name);
                ui.paragraph(text.aside, color.ink_dim, &self.card.quip);
            });
            ui.rule();
            ui.paragraph(text.typed, color.ink, &self.card.text);
            ui.spacer();
            rest(ui);
        });
    }
}
