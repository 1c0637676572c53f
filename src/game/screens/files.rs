//! The three save slots.

use rules::content::Content;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::{count, money};
use crate::hud::{SIZES, page};
use crate::output::ServiceRequest;
use crate::profile::{Phase, Profile, SLOTS, Save, SlotState};
use crate::scene::SceneBuilder;

const KEPT_IN_THE_BROWSER: &str = "These are kept in this browser, and go if its site data is cleared. \
    EXPORT makes a copy that another browser or the desktop game can take in.";

pub struct Files {
    slots: [SlotState; SLOTS],
    /// The slot whose erasure awaits a second click.
    slot_to_erase: Option<usize>,
    is_for_a_new_campaign: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Start(usize),
    Open(usize),
    AskToErase(usize),
    Erase(usize),
    Keep,
    Export,
    Import,
    Back,
}

impl Files {
    pub fn new(profile: &mut Profile, is_for_a_new_campaign: bool) -> Self {
        Self {
            slots: std::array::from_fn(|slot| profile.read_slot(slot)),
            slot_to_erase: None,
            is_for_a_new_campaign,
        }
    }

    fn describe(&self, slot: usize, ui: &mut Ui, content: &Content) {
        let Theme { color, text, .. } = ui.theme;
        ui.group(Node::row().gap(10.0), |ui| {
            ui.text(text.header, color.ink_dim, format_args!("FILE {}", slot + 1));
            if let SlotState::InUse(save) = &self.slots[slot]
                && let Some(name) = &save.mod_name
            {
                ui.text(text.header, color.amber, format_args!("MOD: {name:.24}"));
            }
        });
        if self.slot_to_erase == Some(slot) {
            ui.text(text.title, color.red, "Erase this file?");
            ui.text(text.body, color.ink_dim, "Its campaign and scores go for good.");
            return;
        }
        match &self.slots[slot] {
            SlotState::Empty => ui.text(text.title, color.ink_dim, "Empty"),
            SlotState::Refused(reason) => ui.paragraph(text.body, color.ink, reason),
            SlotState::InUse(save) => summary(save, ui, content),
        }
    }

    fn buttons(&self, slot: usize, ui: &mut Ui, actions: &Actions<Action>) {
        let id = |name, action| actions.on_click((name, slot), action);
        if self.slot_to_erase == Some(slot) {
            // KEEP lies where ERASE was, so that a double click erases nothing.
            ui.button(id("confirm", Action::Erase(slot)), Emphasis::Plain, "YES, ERASE");
            ui.button(id("keep", Action::Keep), Emphasis::Primary, "KEEP");
            return;
        }
        let (start, open) = if self.is_for_a_new_campaign {
            (Emphasis::Primary, Emphasis::Plain)
        } else {
            (Emphasis::Plain, Emphasis::Primary)
        };
        match &self.slots[slot] {
            SlotState::Empty => ui.button(id("open", Action::Start(slot)), start, "START"),
            SlotState::Refused(_) => {}
            SlotState::InUse(_) => {
                ui.button(id("open", Action::Open(slot)), open, "OPEN");
                ui.button(id("erase", Action::AskToErase(slot)), Emphasis::Plain, "ERASE");
            }
        }
    }

    fn open(&mut self, slot: usize, route: Route, context: &mut Context) -> Transition {
        if context.profile.open_slot(slot, context.content) {
            return Transition::Open(route);
        }
        *self = Self::new(context.profile, self.is_for_a_new_campaign);
        Transition::Stay
    }
}

fn summary(save: &Save, ui: &mut Ui, content: &Content) {
    let Theme { color, text, .. } = ui.theme;
    let agency = &save.agency;
    if save.phase == Phase::Ended {
        ui.text(text.title, color.ink, &agency.ending(content).title);
        ui.text(text.body, color.green, "All seven nights worked");
    } else {
        ui.text(text.title, color.ink, &agency.tonight(content).title);
        let (night, cash) = (agency.chapter, money(agency.cash));
        let staff = count(agency.staff.len() as u32, "operative");
        ui.text(text.body, color.ink_dim, format_args!("Night {night} · {cash} · {staff}"));
        if let Phase::Night(tape) = &save.phase {
            let time = tape.setup.time_at(tape.end.0);
            ui.text(text.body, color.cyan, format_args!("At the desk, {time}"));
        }
    }
}

impl Screen for Files {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        scene.show_city(page::shot(ui, 0.0));
        page::page(ui, SIZES.page, |ui| {
            if !self.is_for_a_new_campaign {
                page::heading(ui, "SAVED AS YOU PLAY", "The filing cabinet");
            } else if self.slots.contains(&SlotState::Empty) {
                page::heading(ui, "START IN AN EMPTY FILE. THE OTHERS ARE KEPT", "A new campaign");
            } else {
                page::heading(ui, "EVERY FILE IS IN USE. ERASE ONE TO MAKE ROOM", "A new campaign");
            }
            ui.group(Node::column().gap(10.0), |ui| {
                for slot in 0..SLOTS {
                    let row = Node::row().height(SIZES.file_row).padding(SIZES.inset_x, 0.0);
                    ui.panel(row.gap(8.0), |ui| {
                        ui.group(Node::column().remainder().gap(2.0), |ui| {
                            self.describe(slot, ui, view.content)
                        });
                        self.buttons(slot, ui, actions);
                    });
                }
            });
            if !view.capabilities.has_a_data_folder {
                ui.space(10.0);
                ui.paragraph(ui.theme.text.body, ui.theme.color.ink, KEPT_IN_THE_BROWSER);
            }
            page::buttons(ui, |ui| {
                ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
                if !view.capabilities.has_a_data_folder {
                    ui.button(
                        actions.on_click("export", Action::Export),
                        Emphasis::Plain,
                        "EXPORT",
                    );
                    ui.button(
                        actions.on_click("import", Action::Import),
                        Emphasis::Plain,
                        "IMPORT",
                    );
                }
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Start(slot) => return self.open(slot, Route::Continue, context),
            Action::Open(slot) => return self.open(slot, Route::Chapters, context),
            Action::AskToErase(slot) => self.slot_to_erase = Some(slot),
            Action::Erase(slot) => {
                context.profile.erase_slot(slot);
                *self = Self::new(context.profile, self.is_for_a_new_campaign);
            }
            Action::Keep => self.slot_to_erase = None,
            Action::Export => {
                let bytes = context.profile.export();
                context.request(ServiceRequest::Download { name: "night-shift-files.zip", bytes });
            }
            Action::Import => context.request(ServiceRequest::AskForFiles),
            Action::Back => return Transition::Open(Route::Title),
        }
        Transition::Stay
    }
}
