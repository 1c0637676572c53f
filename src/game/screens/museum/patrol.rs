//! A round in progress.

use frame::{Camera, trace};
use rules::content::{Assist, Content};
use rules::sim::AnyTape;
use rules::sim::museum::{Event, Round, Steer};
use rules::sim::tape::Reducer;
use ui::input::KeyAction;
use ui::{Actions, Theme, Ui};

use super::panels;
use super::steering::{Hands, Steering};
use super::tips::Tips;
use super::view::{RoundView, plan_area};
use crate::hud::format::{countdown, in_seconds};
use crate::modes::{Observer, Pacing, Progress, RoundMode, Runner};
use crate::profile::Profile;
use crate::scene::museum::Gallery;
use crate::scene::{Pulses, SceneBuilder};
use crate::screens::route::{ComingRound, PauseMenu};
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::settings::Settings;
use crate::soundtrack::{MuseumSounds, Soundboard};

/// Seconds that someone who is caught stands with their hands up.
const HANDS_UP_S: f32 = 1.2;

pub struct Patrol {
    runner: Runner<RoundMode>,
    gallery: Gallery,
    steering: Steering,
    sounds: MuseumSounds,
    tips: Tips,
    pulses: Pulses,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pause,
    /// Marks the tape, since the round could be studied with its clock stopped.
    NoteHold,
    Rules,
    /// Hangs a lock, or takes it off.
    Reach,
    Switch,
}

impl Patrol {
    pub fn new(runner: Runner<RoundMode>, content: &Content) -> Self {
        Self {
            gallery: Gallery::new(
                &runner.state().setup,
                &content.portraits,
                Theme::built_in().color,
            ),
            steering: Steering::taking_over(runner.state().steer),
            runner,
            sounds: MuseumSounds::default(),
            tips: Tips::default(),
            pulses: Pulses::default(),
        }
    }

    /// What opens over a round before its clock runs.
    pub fn opening_card(&self) -> Route {
        let round = self.runner.state();
        let when = (round.now > 0).then(|| self.when());
        let coming_round = Some(ComingRound { mode: *self.runner.mode(), when });
        Route::MuseumRules { setup: round.setup.clone(), coming_round }
    }

    fn when(&self) -> String {
        match self.runner.state() {
            round if round.setup.is_endless() => format!("AFTER {}", countdown(round.now)),
            round => format!("WITH {} LEFT", countdown(round.left())),
        }
    }

    fn rules(&self) -> Route {
        Route::MuseumRules { setup: self.runner.state().setup.clone(), coming_round: None }
    }

    fn pause_menu(&self) -> Route {
        let mode = *self.runner.mode();
        Route::Pause(Box::new(PauseMenu {
            papers: None,
            when: self.when(),
            leave_label: match mode {
                RoundMode::Contract => "BACK TO THE OFFICE",
                RoundMode::Scored => "SAVE AND LEAVE",
                RoundMode::Practice => "LEAVE THE MUSEUM",
            },
            leave: Route::after_round(mode),
            rules: self.rules(),
        }))
    }
}

impl Screen for Patrol {
    type Action = Action;
    const KIND: Kind = Kind::Round;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (round, scene) = (self.runner.state(), &mut *scene.scene);
        let is_lit = round.is_over();
        self.gallery.show(scene, round, plan_area(ui), ui.theme.color, is_lit);
        for &(when, event) in &self.sounds.recent {
            if let Event::Caught { kind, at, .. } = event
                && in_seconds(self.runner.time_shown() - when) < HANDS_UP_S
            {
                self.gallery.show_a_catch(scene, round, kind, at);
            }
        }
        let scores = view
            .profile
            .records()
            .round(view.content.week.round_in(round.building()), view.content);
        scene.mood = self.pulses.mood(round.stolen() as f32 / round.exhibits.len() as f32, 26.0);
        let round_view = RoundView {
            round,
            sounds: &self.sounds,
            time_shown: self.runner.time_shown(),
            camera: &scene.camera,
            settings: view.profile.settings(),
            best: scores.first().map(|best| best.score),
            tip: self.tips.showing(round),
            keys: view.keys,
            lock_id: actions.on_click("lock", Action::Reach),
            switch_id: actions.on_each_click("switch", Action::Switch),
            pause_id: actions.on_click("pause", Action::Pause),
        };
        panels::draw(round_view, ui);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        let round = self.runner.state();
        match signal {
            Signal::Key(KeyAction::Next) | Signal::OtherButton
                if round.locks_in_hand().is_some() =>
            {
                Some(Action::Reach)
            }
            Signal::Key(KeyAction::Lights) | Signal::OtherButton if round.battery().is_some() => {
                Some(Action::Switch)
            }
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
            Action::Rules => self.rules(),
            Action::Reach => {
                self.steering.is_reaching = true;
                return Transition::Stay;
            }
            Action::Switch => {
                self.steering.is_dark = !self.steering.is_dark;
                return Transition::Stay;
            }
            Action::NoteHold => {
                self.runner.note(Assist::PausedOrders);
                return Transition::Stay;
            }
        })
    }

    fn tick(&mut self, ui: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        self.pulses.tick();
        let mut observer = RoundObserver {
            camera: Gallery::camera(self.runner.state().plan(), plan_area(ui)),
            hands: Hands {
                // A thumb on a button is not aiming.
                pointer: ui.pointer.position.filter(|_| ui.pointer.hovered().is_none()),
                is_leading: ui.pointer.is_down && ui.pointer.pressed.is_none(),
                keys: context.keyboard.direction(),
            },
            tips: &mut self.tips,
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

    fn save(&self, profile: &mut Profile) {
        self.runner.save(profile);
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
    hands: Hands,
    tips: &'a mut Tips,
    steering: &'a mut Steering,
    sounds: &'a mut MuseumSounds,
    pulses: &'a mut Pulses,
    soundboard: &'a mut Soundboard,
}

impl Observer<Round> for RoundObserver<'_> {
    fn next_order(&mut self, round: &Round) -> Option<Steer> {
        let steer = self.steering.steer(round, &self.camera, self.hands);
        (steer != round.steer && !round.is_over()).then_some(steer)
    }

    fn on_event(&mut self, round: &Round, event: &Event) {
        trace::mark(event.name(), None);
        self.sounds.on_event(round, event, self.soundboard);
        self.tips.on_event(event);
        match event {
            Event::Entered { .. } | Event::Forcing { .. } => self.pulses.alarm = 1.0,
            Event::Caught { .. } => self.pulses.success = 1.0,
            _ => {}
        }
    }

    fn after_step(&mut self, round: &Round) {
        self.sounds.after_step(round, self.soundboard);
        self.tips.after_step(round);
    }
}
