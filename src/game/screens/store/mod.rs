//! Between nights: the books, the staff and what money can buy.

mod action;
mod dossier;
mod effects;
mod hiring;
mod ledger;
mod level;
mod shelf;
mod staff;

use frame::{Color, Outline, Rect};
use glam::vec2;
use rules::content::{Content, MAX_RATING, Skill};
use rules::sim::campaign::{Agency, Books};
use ui::{Actions, Align, Emphasis, Node, Theme, Ui};

#[cfg(test)]
pub use action::button_for;
pub use hiring::Hiring;
pub use level::NewLevel;

use super::route::Heard;
use super::screen::MORNING_RAIN;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::money;
use crate::hud::{SIZES, page, terms};
use crate::modes::Pacing;
use crate::profile::Profile;
use crate::scene::SceneBuilder;
use action::{Action, buy};
use dossier::Dossier;
use shelf::StoreView;

const WOOD: Color = Color::hex(0x1f140e);
const WOOD_IN_THE_SUN: Color = Color::hex(0x3d2616);
const BOARDS: usize = 5;

pub struct Store {
    books: Books,
    dossier: Dossier,
    /// The agency as it stood after each change today, the present last.
    history: Vec<Agency>,
}

impl Store {
    pub fn new(books: Books, content: &Content, profile: &Profile) -> Self {
        let agency = &profile.campaign().agency;
        let skill = agency.expertise_wanted(content).unwrap_or(Skill::Force);
        // It opens at whoever is nearest to being an expert in it.
        let rating = |&who: &usize| agency.staff[who].skills()[skill];
        let who =
            (0..agency.staff.len()).rev().filter(|who| rating(who) < MAX_RATING).max_by_key(rating);
        let dossier = Dossier { who: who.unwrap_or(0), skill, is_letting_go: false };
        Self { books, dossier, history: Vec::new() }
    }

    /// Notes any purchase, made here or in a dialog, for UNDO. A level is no purchase, so UNDO never
    /// goes back to before one was taken.
    fn note_changes(&mut self, context: &Context) {
        let agency = &context.profile.campaign().agency;
        if self.history.last() != Some(agency) && next_to_level(agency, context.content).is_none() {
            self.history.push(agency.clone());
        }
        self.dossier.who = self.dossier.who.min(agency.staff.len() - 1);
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
        pane(ui, "ledger", ledger, 8.0, |ui| ledger::draw(&self.books, ui, view));
        ui.space(ui.theme.size.margin);
        pane(ui, "staff", staff, 3.0, |ui| staff::draw(self.dossier.who, ui, view));
        pane(ui, "dossier", dossier, 0.0, |ui| self.dossier.draw(ui, view));
    }

    fn buttons(&self, ui: &mut Ui, StoreView { agency, content, actions, .. }: StoreView) {
        ui.group(Node::row().gap(8.0).wrapping(), |ui| {
            ui.button(actions.on_click("chapters", Action::Chapters), Emphasis::Plain, "CHAPTERS");
            let emphasis =
                if self.history.len() > 1 { Emphasis::Plain } else { Emphasis::Disabled };
            ui.button(actions.on_each_click("undo", Action::Undo), emphasis, "UNDO");
            ui.button(
                actions.on_click("case file", Action::CaseFile),
                Emphasis::Plain,
                "CASE FILE",
            );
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

        let size = vec2(SIZES.store_width, SIZES.store_height).min(ui.size() - 2.0 * gap);
        let desk = Node::column().covering(Rect::new(((ui.size() - size) / 2.0).round(), size));
        desk_top(((ui.size().y - size.y) / 2.0).round() + SIZES.top_bar, ui);
        ui.group(desk.gap(gap), |ui| {
            top_bar(ui, view);
            if !ui.is_narrow() {
                let row = Node::row().grow().height(0.0).across(Align::Stretch);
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
        self.note_changes(context);
        self.dossier.is_letting_go = false;
        match action {
            Action::Select(who) => self.dossier.who = who,
            Action::PickSkill(skill) => self.dossier.skill = skill,
            Action::CaseFile => return Transition::Open(Route::CaseFile(Heard::BeforeTheBriefing)),
            Action::Buy(purchase) => buy(purchase, context.content, context.profile, context.sound),
            Action::AskToLetGo => self.dossier.is_letting_go = true,
            Action::Keep => {}
            Action::Undo => self.undo(context.profile),
            Action::Resumes => return Transition::Open(Route::Hiring),
            Action::GuardTheMuseum => {
                return Transition::Open(Route::side_contract(context.content, context.profile));
            }
            Action::Briefing => return Transition::Open(Route::Briefing),
            Action::Chapters => return Transition::Open(Route::Chapters),
        }
        self.note_changes(context);
        Transition::Stay
    }

    fn tick(&mut self, _: &Ui, _: Pacing, context: &mut Context) -> Transition {
        self.note_changes(context);
        match next_to_level(&context.profile.campaign().agency, context.content) {
            Some(who) => Transition::Open(Route::NewLevel(who)),
            None => Transition::Stay,
        }
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}

/// The position in the staff of the first who has earned a level and not yet taken it.
fn next_to_level(agency: &Agency, content: &Content) -> Option<usize> {
    (0..agency.staff.len()).find(|&who| !agency.level_offer(content, who).is_empty())
}

/// Wood from `top` down, with the morning in the window behind it.
fn desk_top(top: f32, ui: &mut Ui) {
    let window = ui.size();
    let band = |from: f32, height: f32| {
        Node::row().covering(Rect::new(vec2(0.0, from), vec2(window.x, height)))
    };
    ui.add(band(0.0, top).fill(ui.theme.color.night.faded(0.6)));
    ui.add(band(top, window.y - top).fill(WOOD));
    ui.add(band(top, window.y - top).fill(WOOD_IN_THE_SUN).outline(Outline::Fade));
    ui.add(band(top, 2.0).fill(WOOD_IN_THE_SUN.scaled(2.0)));
    for board in 1..BOARDS {
        ui.add(
            band((top + (window.y - top) * board as f32 / BOARDS as f32).round(), 1.0)
                .fill(WOOD.scaled(0.5)),
        );
    }
}

fn top_bar(ui: &mut Ui, StoreView { agency, content, .. }: StoreView) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::row().height(SIZES.top_bar).padding(4.0, 0.0).gap(32.0), |ui| {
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
fn pane(ui: &mut Ui, name: &'static str, node: Node, gap: f32, children: impl FnOnce(&mut Ui)) {
    ui.group(node, |ui| {
        let content = Node::column().grow().gap(gap);
        if ui.is_narrow() {
            ui.group(content, children);
        } else {
            ui.scroller(name, content, children);
        }
    });
}
