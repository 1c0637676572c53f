//! The three save slots.

use super::format::{count, money};
use super::{Chapters, Control, Node, Screen, Transition, Ui, World, flow, page};
use crate::frame::{Key, Scene};
use crate::sim::campaign::{Phase, SLOTS, Save, SlotState};
use crate::ui::{Align, Emphasis, Theme};

const WIDTH: f32 = 600.0;

pub struct Files {
    slots: [SlotState; SLOTS],
    /// The slot whose erasure awaits a second click.
    doomed: Option<usize>,
}

impl Files {
    pub fn new(world: &mut World) -> Self {
        Self { slots: std::array::from_fn(|slot| world.read_slot(slot)), doomed: None }
    }

    fn file(&self, slot: usize, ui: &mut Ui, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        ui.panel(Node::row().height(116.0).padding(26.0, 0.0).gap(8.0), |ui| {
            ui.group(Node::column().grow().across(Align::Start).gap(2.0), |ui| {
                ui.text(text.header, color.ink_dim, format_args!("FILE {}", slot + 1));
                match &self.slots[slot] {
                    _ if self.doomed == Some(slot) => {
                        ui.text(text.title, color.red, "Erase this file?");
                        ui.text(text.body, color.ink_dim, "Its campaign and scores go for good.");
                    }
                    SlotState::Empty => ui.text(text.title, color.ink_dim, "Empty"),
                    SlotState::Refused(reason) => {
                        ui.paragraph(text.body, color.ink, WIDTH - 60.0, reason)
                    }
                    SlotState::InUse(save) => summary(save, ui, world),
                }
            });
            match &self.slots[slot] {
                _ if self.doomed == Some(slot) => {
                    // KEEP lies where ERASE was, so that a double click erases nothing.
                    ui.button(Control::Confirm, Emphasis::Plain, "YES, ERASE");
                    ui.button(Control::Undo, Emphasis::Primary, "KEEP");
                }
                SlotState::Empty => ui.button(Control::Open(slot), Emphasis::Plain, "START"),
                SlotState::Refused(_) => {}
                SlotState::InUse(_) => {
                    ui.button(Control::Open(slot), Emphasis::Primary, "OPEN");
                    ui.button(Control::Erase(slot), Emphasis::Plain, "ERASE");
                }
            }
        });
    }
}

fn summary(save: &Save, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let agency = &save.agency;
    if save.phase == Phase::Ended {
        ui.text(text.title, color.ink, &world.content.story.ending(&agency.deeds).title);
        ui.text(text.body, color.green, "All seven nights worked");
    } else {
        ui.text(text.title, color.ink, &agency.tonight(&world.content).title);
        let (night, cash) = (agency.chapter, money(agency.cash));
        let staff = count(agency.staff.len() as u32, "operative");
        ui.text(text.body, color.ink_dim, format_args!("Night {night} · {cash} · {staff}"));
    }
}

impl Screen for Files {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Open(slot) if !world.open_slot(slot) => *self = Self::new(world),
            Control::Open(slot) if self.slots[slot] == SlotState::Empty => {
                return flow::resume(world);
            }
            Control::Open(_) => return Transition::reset(Chapters),
            Control::Confirm => {
                self.doomed.into_iter().for_each(|slot| world.erase_slot(slot));
                *self = Self::new(world);
            }
            Control::Erase(slot) => self.doomed = Some(slot),
            Control::Back => return Transition::ToTitle,
            _ => self.doomed = None,
        }
        Transition::Stay
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        world.show_city(scene, page::backdrop(ui, 0.0));
        page::page(ui, WIDTH, |ui| {
            page::heading(ui, "SAVED AS YOU PLAY", "The filing cabinet");
            ui.group(Node::column().gap(10.0), |ui| {
                (0..SLOTS).for_each(|slot| self.file(slot, ui, world))
            });
            page::buttons(ui, |ui| ui.button(Control::Back, Emphasis::Plain, "BACK"));
        });
    }
}
