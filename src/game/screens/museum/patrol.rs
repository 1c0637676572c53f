//! A round in progress.

use frame::{Camera, trace};
use glam::Vec2;
use rules::content::Assist;
use rules::sim::AnyTape;
use rules::sim::museum::{Event, Round, Steer, Tape};
use rules::sim::tape::Reducer;
use ui::input::KeyAction;
use ui::{Actions, Theme, Ui};

use super::panels::{self, RoundView};
use super::steering::Steering;
use crate::hud::format::countdown;
use crate::modes::{Observer, Pacing, Progress, RoundMode, Runner};
use crate::scene::museum::Gallery;
use crate::scene::{Pulses, SceneBuilder};
use crate::screens::route::PauseMenu;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::settings::Settings;
use crate::soundtrack::{MuseumSounds, Soundboard};

const RULES: Route = Route::MuseumRules { coming_round: None };

pub struct Patrol {
    runner: Runner<RoundMode>,
    gallery: Gallery,
    steering: Steering,
    sounds: MuseumSounds,
    pulses: Pulses,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pause,
    /// Marks the tape, since the round could be studied with its clock stopped.
    NoteHold,
    Rules,
}

impl Patrol {
    pub fn new(runner: Runner<RoundMode>) -> Self {
        Self {
            gallery: Gallery::new(runner.state().plan(), Theme::built_in().color),
            runner,
            steering: Steering::default(),
            sounds: MuseumSounds::default(),
            pulses: Pulses::default(),
        }
    }

    pub fn watching(tape: Tape) -> Self {
        Self::new(Runner::watching(tape, RoundMode::Practice))
    }

    fn pause_menu(&self) -> Route {
        let mode = *self.runner.mode();
        Route::Pause(Box::new(PauseMenu {
            papers: None,
            when: format!("WITH {} LEFT", countdown(self.runner.state().left())),
            leave_label: match mode {
                RoundMode::Contract => "BACK TO THE OFFICE",
                RoundMode::Scored | RoundMode::Practice => "LEAVE THE MUSEUM",
            },
            leave: Route::after_round(mode),
            rules: RULES,
        }))
    }
}

impl Screen for Patrol {
    type Action = Action;
    const KIND: Kind = Kind::Round;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (round, scene) = (self.runner.state(), &mut *scene.scene);
        let is_lit = round.is_over();
        self.gallery.show(scene, round, panels::plan_area(ui), ui.theme.color, is_lit);
        scene.mood = self.pulses.mood(round.stolen() as f32 / round.exhibits.len() as f32, 26.0);
        let round_view = RoundView {
            round,
            sounds: &self.sounds,
            time_shown: self.runner.time_shown(),
            camera: &scene.camera,
            settings: view.profile.settings(),
            best: view.profile.records().museum(view.content).first().map(|best| best.score),
            pause_id: actions.on_click("pause", Action::Pause),
        };
        panels::draw(round_view, ui);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Back | KeyAction::Pause) | Signal::Interrupt => {
                Some(Action::Pause)
            }
            Signal::HeldInView => Some(Action::NoteHold),
            Signal::Key(KeyAction::Help) => Some(Action::Rules),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::Pause => self.pause_menu(),
            Action::Rules => RULES,
            Action::NoteHold => {
                self.runner.note(Assist::PausedOrders);
                return Transition::Stay;
            }
        })
    }

    fn tick(&mut self, ui: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        self.pulses.tick();
        let mut observer = RoundObserver {
            camera: Gallery::camera(self.runner.state().plan(), panels::plan_area(ui)),
            pointer: ui.pointer.position,
            keys: context.keyboard.direction(),
            steering: &mut self.steering,
            sounds: &mut self.sounds,
            pulses: &mut self.pulses,
            soundboard: context.sound,
        };
        match self.runner.tick(pacing, &mut observer, context.content, context.profile) {
            Progress::Running => Transition::Stay,
            Progress::Finished(round) => Transition::Open(Route::RoundResults(round.into())),
            Progress::OutOfTape => Transition::Quit,
            Progress::Damaged(damage) => Transition::Fail(damage),
        }
    }

    fn speed_pct(&self, settings: &Settings) -> u32 {
        settings.museum_speed_pct
    }

    fn tape(&self) -> Option<AnyTape> {
        Some(self.runner.tape().into())
    }

    /// Indoors, and low enough to hear footsteps over.
    fn rain(&self) -> f32 {
        0.4
    }
}

/// Steers the guard from this tick's input, and turns events into sound.
struct RoundObserver<'a> {
    camera: Camera,
    pointer: Option<Vec2>,
    keys: Vec2,
    steering: &'a mut Steering,
    sounds: &'a mut MuseumSounds,
    pulses: &'a mut Pulses,
    soundboard: &'a mut Soundboard,
}

impl Observer<Round> for RoundObserver<'_> {
    fn next_order(&mut self, round: &Round) -> Option<Steer> {
        let steer = self.steering.steer(round, &self.camera, self.pointer, self.keys);
        (steer != round.steer && !round.is_over()).then_some(steer)
    }

    fn on_event(&mut self, round: &Round, event: &Event) {
        trace::mark(event.name(), None);
        self.sounds.on_event(round, event, self.soundboard);
        match event {
            Event::Entered { .. } => self.pulses.alarm = 1.0,
            Event::Caught { .. } => self.pulses.success = 1.0,
            _ => {}
        }
    }

    fn after_step(&mut self, round: &Round) {
        self.sounds.after_step(round, self.soundboard);
    }
}
