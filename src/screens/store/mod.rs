//! Between nights: the books, the staff and what money can buy.

mod dossier;
mod hiring;
mod ledger;
mod perks;
mod staff;

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::format::money;
use super::{
    Briefing, Chapters, Control, Engagement, Node, Screen, Transition, Ui, Watch, World, page,
    soundboard, terms,
};
use crate::frame::{Key, Rect, Scene};
use crate::sim::campaign::{Agency, Books, Purchase, Unavailable};
use crate::ui::{Align, Emphasis, Theme};
use hiring::Hiring;
use perks::PerkChoice;

const SIZE: Vec2 = vec2(1256.0, 696.0);
const LEDGER: f32 = 330.0;
const DOSSIER: f32 = 370.0;
/// With this much height, a narrow store keeps its buttons in view.
const ROOM_TO_PIN: f32 = 420.0;
const PADDING: f32 = 22.0;

pub struct Store {
    books: Books,
    /// Whose dossier is open.
    selected: usize,
    /// Letting them go awaits a second click.
    is_doomed: bool,
    /// The agency as it stood after each change today, the present last.
    history: Vec<Agency>,
}

impl Store {
    pub fn new(books: Books) -> Self {
        Self { books, selected: 0, is_doomed: false, history: Vec::new() }
    }

    /// Notes any purchase, made here or in a dialog, for UNDO.
    fn catch_up(&mut self, world: &World) {
        if self.history.last() != Some(&world.save.agency) {
            self.history.push(world.save.agency.clone());
        }
        self.selected = self.selected.min(world.save.agency.staff.len() - 1);
    }

    fn undo(&mut self, world: &mut World) {
        if let [.., before, _] = &self.history[..] {
            world.save.agency = before.clone();
            self.history.pop();
            world.keep();
        }
    }

    fn panes(&self, ui: &mut Ui, world: &World, [ledger, staff, dossier]: [f32; 3]) {
        let inside = |width| width - 2.0 * PADDING;
        pane(ui, 0, ledger, |ui| ledger::draw(&self.books, inside(ledger), ui, world));
        pane(ui, 1, staff, |ui| staff::draw(self.selected, ui, world));
        pane(ui, 2, dossier, |ui| {
            dossier::draw(self.selected, self.is_doomed, inside(dossier), ui, world)
        });
    }

    fn buttons(&self, ui: &mut Ui, world: &World) {
        ui.group(Node::row().gap(8.0).wrapping(), |ui| {
            ui.button(Control::Back, Emphasis::Plain, "CHAPTERS");
            let emphasis =
                if self.history.len() > 1 { Emphasis::Plain } else { Emphasis::Disabled };
            ui.button(Control::Undo, emphasis, "UNDO");
            terms::contract(ui, world);
            ui.spacer();
            ui.button(Control::Continue, Emphasis::Primary, "TO THE BRIEFING");
        });
    }

    fn top_bar(&self, ui: &mut Ui, world: &World) {
        let Theme { color, text, size, .. } = ui.theme;
        let agency = &world.save.agency;
        ui.panel(Node::row().height(size.top_bar).padding(26.0, 0.0).gap(32.0), |ui| {
            ui.text(text.title, color.ink, "Day business");
            page::captioned(ui, format_args!("BEFORE NIGHT {}", agency.chapter), |ui| {
                ui.text(text.aside, color.ink, &agency.tonight(&world.content).title);
            });
            ui.spacer();
            page::captioned(ui, "HEAT", |ui| ui.text(text.figure, color.ink, agency.heat));
            page::captioned(ui, "CASH", |ui| ui.text(text.figure, color.amber, money(agency.cash)));
        });
    }
}

impl Screen for Store {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        self.catch_up(world);
        self.is_doomed = control == Control::LetGo;
        match control {
            Control::Confirm => buy(Purchase::LetGo(self.selected), world),
            Control::Buy(purchase) => buy(purchase, world),
            Control::Operative(who) => self.selected = who,
            Control::Undo => self.undo(world),
            Control::Museum => return Watch::begin(Engagement::Contract, world),
            Control::Resumes => return Transition::push(Hiring),
            Control::Continue => return Transition::reset(Briefing::new(world)),
            Control::Back => return Transition::reset(Chapters),
            _ => {}
        }
        self.catch_up(world);
        Transition::Stay
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn tick(&mut self, _: &Ui, world: &mut World) -> Transition {
        self.catch_up(world);
        let agency = &world.save.agency;
        let promoted =
            (0..agency.staff.len()).find(|&who| agency.perk_offer(&world.content, who).is_some());
        promoted.map_or(Transition::Stay, |who| Transition::push(PerkChoice { who }))
    }

    fn rain(&self) -> f32 {
        page::MORNING_RAIN
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let gap = ui.theme.size.margin;
        world.show_city(scene, page::backdrop(ui, 1.0));
        ui.add(
            Node::row()
                .covering(Rect::new(Vec2::ZERO, ui.size()))
                .fill(ui.theme.color.night.faded(0.45)),
        );
        let size = SIZE.min(ui.size() - 2.0 * gap);
        let desk = Node::column().covering(Rect::new(((ui.size() - size) / 2.0).round(), size));
        ui.group(desk.gap(gap), |ui| {
            self.top_bar(ui, world);
            if ui.is_narrow() {
                let is_pinned = size.y >= ROOM_TO_PIN;
                ui.scroller(Control::Page, Node::column().gap(gap), |ui| {
                    self.panes(ui, world, [size.x; 3]);
                    if !is_pinned {
                        self.buttons(ui, world);
                    }
                });
                if is_pinned {
                    self.buttons(ui, world);
                }
                return;
            }
            ui.group(Node::row().grow().height(0.0).across(Align::Stretch).gap(gap), |ui| {
                self.panes(ui, world, [LEDGER, size.x - LEDGER - DOSSIER - 2.0 * gap, DOSSIER]);
            });
            self.buttons(ui, world);
        });
    }
}

/// It scrolls by itself, unless the whole store does.
fn pane(ui: &mut Ui, index: u8, width: f32, children: impl FnOnce(&mut Ui)) {
    ui.panel(Node::column().width(width).padding(PADDING - 6.0, 16.0), |ui| {
        let content = Node::column().grow().padding(6.0, 2.0).gap(10.0);
        if ui.is_narrow() {
            ui.group(content, children)
        } else {
            ui.scroller(Control::Pane(index), content, children)
        }
    });
}

fn buy(purchase: Purchase, world: &mut World) {
    if world.save.agency.buy(&world.content, purchase).is_ok() {
        world.sound.play(soundboard::TILL);
        world.keep();
    }
}

/// One kind of thing for sale: its name and price, what it does, and a button for each way to buy it.
fn shelf<L: Display>(
    ui: &mut Ui,
    world: &World,
    (title, price, width): (impl Display, impl Display, f32),
    effect: impl Display,
    offers: impl IntoIterator<Item = (Purchase, L)>,
) {
    let Theme { color, text, .. } = ui.theme;
    ui.rule();
    ui.group(Node::column().gap(4.0), |ui| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.strong, color.ink, title);
            ui.text(text.body, color.amber, price);
        });
        ui.paragraph(text.body, color.ink_dim, width, effect);
        ui.group(Node::row().height(22.0).gap(6.0), |ui| {
            let (mut is_any_open, mut reason) = (false, None);
            for (purchase, label) in offers {
                match world.save.agency.quote(&world.content, purchase) {
                    Ok(_) => {
                        ui.small_button(Control::Buy(purchase), color.amber, label);
                        is_any_open = true;
                    }
                    // The want of cash says most, since it is the one that can change.
                    Err(why) if reason.is_none() || why == Unavailable::Cash => reason = Some(why),
                    Err(_) => {}
                }
            }
            if let Some(reason) = reason.filter(|_| !is_any_open) {
                ui.text(text.aside, color.ink, reason);
            }
        });
    });
}
