use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::modes::RoundMode;
use crate::profile::{Profile, SLOTS, SlotState};
use crate::scene::SceneBuilder;

const PITCH: &str = "Six operatives, one radio and a city that will not stop calling. \
    Send who is here now, or wait for the one who would do it clean.";

pub struct Title {
    latest: Option<Latest>,
}

/// What CONTINUE goes back to.
#[derive(Clone, Copy)]
struct Latest {
    slot: usize,
    chapter: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Continue { slot: usize },
    NewCampaign,
    Run,
    Files,
    Wire,
    Museum,
    Rules,
    Settings,
    Mods,
    Credits,
    Quit,
}

impl Title {
    pub fn new(profile: &mut Profile) -> Self {
        let latest = profile.read_latest_slot().map(|(slot, save)| Latest {
            slot,
            chapter: save.live_replay().map_or(save.agency.chapter, |tape| tape.setup.number),
        });
        Self { latest }
    }

    fn menu(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let mut emphasis = Emphasis::Primary;
        if let Some(Latest { slot, chapter }) = self.latest {
            let id = actions.on_click("continue", Action::Continue { slot });
            ui.button(id, emphasis, format_args!("CONTINUE · NIGHT {chapter}"));
            emphasis = Emphasis::Plain;
        }
        ui.button(actions.on_click("new campaign", Action::NewCampaign), emphasis, "NEW CAMPAIGN");
        ui.button(actions.on_click("run", Action::Run), Emphasis::Plain, "THE RUN");
        ui.button(actions.on_click("files", Action::Files), Emphasis::Plain, "FILES AND CHAPTERS");
        ui.button(actions.on_click("wire", Action::Wire), Emphasis::Plain, "TONIGHT'S WIRE");
        ui.button(actions.on_click("museum", Action::Museum), Emphasis::Plain, "THE MUSEUM");
        ui.name_the_last_widget("THE MUSEUM, a game of sight that cannot be played by ear");
    }
}

impl Screen for Title {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        scene.show_city(page::shot(ui, 0.0));
        page::page(ui, SIZES.page_slim, |ui| {
            ui.text(text.button, color.cyan, "PRIVATE INQUIRIES · OPEN ALL NIGHT");
            if let Some(name) = &view.content.modded.name {
                ui.text(text.body, color.amber, format_args!("With the mod {name}"));
            }
            ui.space(10.0);
            page::wordmark(ui, text.banner);
            ui.space(18.0);
            ui.group(Node::column().width(SIZES.pitch), |ui| {
                ui.paragraph(text.prose, color.ink, PITCH)
            });
            ui.space(32.0);
            page::menu(ui, |ui| self.menu(ui, actions));
            ui.space(18.0);
            ui.group(Node::row().gap(8.0), |ui| {
                ui.small_button(actions.on_click("rules", Action::Rules), color.ink, "HOW TO PLAY");
                ui.small_button(
                    actions.on_click("settings", Action::Settings),
                    color.ink,
                    "SETTINGS",
                );
                ui.small_button(actions.on_click("mods", Action::Mods), color.ink, "MODS");
                ui.small_button(actions.on_click("credits", Action::Credits), color.ink, "CREDITS");
                if view.capabilities.can_quit {
                    ui.small_button(actions.on_click("quit", Action::Quit), color.ink, "QUIT");
                }
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match (signal, self.latest) {
            (Signal::Key(KeyAction::Confirm), Some(Latest { slot, .. })) => {
                Some(Action::Continue { slot })
            }
            (Signal::Key(KeyAction::Confirm), None) => Some(Action::NewCampaign),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::Continue { slot } => open(slot, context),
            Action::NewCampaign => {
                let is_first =
                    (0..SLOTS).all(|slot| context.profile.read_slot(slot) == SlotState::Empty);
                if is_first { open(0, context) } else { Route::FileForNewCampaign }
            }
            Action::Run => Route::RunHome(None),
            Action::Files => Route::Files,
            Action::Wire => Route::Wire,
            Action::Museum => {
                let round = context.profile.round_to_offer(context.content);
                Route::round(round, context.profile.take_seed(), RoundMode::Scored)
            }
            Action::Rules => Route::Rules(None),
            Action::Settings => Route::Settings,
            Action::Mods => Route::Mods,
            Action::Credits => Route::Credits,
            Action::Quit => return Transition::Quit,
        })
    }
}

fn open(slot: usize, context: &mut Context) -> Route {
    if context.profile.open_slot(slot, context.content) { Route::Continue } else { Route::Files }
}
