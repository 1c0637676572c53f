//! Between nights: the books, the staff and what money can buy.

mod action;
mod dossier;
mod hiring;
mod ledger;
mod level;
mod shelf;
mod staff;

use glam::{Vec2, vec2};

#[cfg(test)]
pub use action::button_for;
pub use hiring::Hiring;
pub use level::NewLevel;

use super::screen::MORNING_RAIN;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::frame::Rect;
use crate::hud::format::money;
use crate::hud::{SIZES, page, terms};
use crate::modes::{Pacing, RoundMode};
use crate::profile::Profile;
use crate::scene::SceneBuilder;
use crate::sim::campaign::{Agency, Books};
use crate::ui::{Actions, Align, Emphasis, Node, Theme, Ui};
use action::{Action, buy};
use shelf::StoreView;

pub struct Store {
    books: Books,
    /// Whose dossier is open.
    selected: usize,
    /// Letting them go awaits a second click.
    is_letting_go: bool,
    /// The agency as it stood after each change today, the present last.
    history: Vec<Agency>,
}

impl Store {
    pub fn new(books: Books) -> Self {
        Self { books, selected: 0, is_letting_go: false, history: Vec::new() }
    }

    /// Notes any purchase, made here or in a dialog, for UNDO.
    fn note_changes(&mut self, agency: &Agency) {
        if self.history.last() != Some(agency) {
            self.history.push(agency.clone());
        }
        self.selected = self.selected.min(agency.staff.len() - 1);
    }

    fn undo(&mut self, profile: &mut Profile) {
        if let [.., before, _] = &self.history[..] {
            profile.change_campaign(|save| save.agency = before.clone());
            self.history.pop();
        }
    }

    fn panes(&self, ui: &mut Ui, view: StoreView) {
        let [ledger, staff, dossier] = if ui.is_narrow() {
            [Node::column(), Node::column(), Node::column()]
        } else {
            [
                Node::column().width(SIZES.ledger),
                Node::column().remainder(),
                Node::column().width(SIZES.dossier),
            ]
        };
        pane(ui, "ledger", ledger, |ui| ledger::draw(&self.books, ui, view));
        pane(ui, "staff", staff, |ui| staff::draw(self.selected, ui, view));
        pane(ui, "dossier", dossier, |ui| {
            dossier::draw(self.selected, self.is_letting_go, ui, view)
        });
    }

    fn buttons(&self, ui: &mut Ui, StoreView { agency, content, actions, .. }: StoreView) {
        ui.group(Node::row().gap(8.0).wrapping(), |ui| {
            ui.button(actions.on_click("chapters", Action::Chapters), Emphasis::Plain, "CHAPTERS");
            let emphasis =
                if self.history.len() > 1 { Emphasis::Plain } else { Emphasis::Disabled };
            ui.button(actions.on_each_click("undo", Action::Undo), emphasis, "UNDO");
            terms::contract(
                ui,
                actions.on_click("museum", Action::GuardTheMuseum),
                agency,
                content,
            );
            ui.spacer();
            ui.button(
                actions.on_click("briefing", Action::Briefing),
                Emphasis::Primary,
                "TO THE BRIEFING",
            );
        });
    }
}

impl Screen for Store {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let view = StoreView {
            agency: &view.profile.campaign().agency,
            content: view.content,
            difficulty: view.profile.settings().difficulty,
            actions,
        };
        let gap = ui.theme.size.margin;
        scene.show_city(page::shot(ui, 1.0));
        let window = Rect::new(Vec2::ZERO, ui.size());
        ui.add(Node::row().covering(window).fill(ui.theme.color.night.faded(0.45)));
        let size = vec2(SIZES.store_width, SIZES.store_height).min(ui.size() - 2.0 * gap);
        let desk = Node::column().covering(Rect::new(((ui.size() - size) / 2.0).round(), size));
        ui.group(desk.gap(gap), |ui| {
            top_bar(ui, view);
            if !ui.is_narrow() {
                let row = Node::row().grow().height(0.0).across(Align::Stretch).gap(gap);
                ui.group(row, |ui| self.panes(ui, view));
                self.buttons(ui, view);
            } else if size.y >= SIZES.room_to_pin {
                ui.scroller("page", Node::column().gap(gap), |ui| self.panes(ui, view));
                self.buttons(ui, view);
            } else {
                ui.scroller("page", Node::column().gap(gap), |ui| {
                    self.panes(ui, view);
                    self.buttons(ui, view);
                });
            }
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Chapters)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        self.note_changes(&context.profile.campaign().agency);
        self.is_letting_go = false;
        match action {
            Action::Select(who) => self.selected = who,
            Action::Buy(purchase) => buy(purchase, context.content, context.profile, context.sound),
            Action::AskToLetGo => self.is_letting_go = true,
            Action::Keep => {}
            Action::Undo => self.undo(context.profile),
            Action::Resumes => return Transition::Open(Route::Hiring),
            Action::GuardTheMuseum => {
                let seed = context.profile.take_seed();
                return Transition::Open(Route::first_round(seed, RoundMode::Contract));
            }
            Action::Briefing => return Transition::Open(Route::Briefing),
            Action::Chapters => return Transition::Open(Route::Chapters),
        }
        self.note_changes(&context.profile.campaign().agency);
        Transition::Stay
    }

    fn tick(&mut self, _: &Ui, _: Pacing, context: &mut Context) -> Transition {
        let agency = &context.profile.campaign().agency;
        self.note_changes(agency);
        match (0..agency.staff.len())
            .find(|&who| !agency.level_offer(context.content, who).is_empty())
        {
            Some(who) => Transition::Open(Route::NewLevel(who)),
            None => Transition::Stay,
        }
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}

fn top_bar(ui: &mut Ui, StoreView { agency, content, .. }: StoreView) {
    let Theme { color, text, .. } = ui.theme;
    ui.panel(Node::row().height(SIZES.top_bar).padding(SIZES.inset_x, 0.0).gap(32.0), |ui| {
        ui.text(text.title, color.ink, "Day business");
        page::captioned(ui, format_args!("BEFORE NIGHT {}", agency.chapter), |ui| {
            ui.text(text.aside, color.ink, &agency.tonight(content).title);
        });
        ui.spacer();
        page::captioned(ui, "HEAT", |ui| ui.text(text.figure, color.ink, agency.heat));
        page::captioned(ui, "CASH", |ui| ui.text(text.figure, color.amber, money(agency.cash)));
    });
}

/// It scrolls by itself, unless the whole store does.
fn pane(ui: &mut Ui, name: &'static str, node: Node, children: impl FnOnce(&mut Ui)) {
    ui.panel(node.padding(SIZES.side_inset_x - page::BLEED, 16.0), |ui| {
        let content = Node::column().grow().padding(page::BLEED, 2.0).gap(10.0);
        if ui.is_narrow() {
            ui.group(content, children);
        } else {
            ui.scroller(name, content, children);
        }
    });
}
