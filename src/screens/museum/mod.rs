//! The museum's screens: a round in progress, its how-to card and its results.

mod card;
mod hands;
mod hud;
mod noises;
mod results;

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::driver::{Driver, Pace};
use super::format::countdown;
use super::{Control, Pause, Request, Screen, Transition, Ui, World, flow};
use crate::frame::{Key, Rect, Scene};
use crate::scene::Pulses;
use crate::scene::museum::Gallery;
use crate::sim::museum::{Event, Round, Setup, Tape};
use crate::sim::tape::{Diverged, Playback, Recorder, Reducer};
use crate::sim::{AnyTape, Tick, seconds};
use crate::trace;
use crate::ui::Theme;
use card::Card;
use hands::Hands;
use noises::Noises;
use results::Results;

/// How long the last moment stays on screen before the results.
const LAST_LOOK: Tick = seconds(2);

/// What a round counts for.
#[derive(Clone, Copy, PartialEq)]
pub enum Engagement {
    /// From the title. Its score is kept.
    Scored,
    /// The campaign's side contract. It pays as well.
    Contract,
    /// From the command line, or a tape.
    Practice,
}

pub struct Watch {
    round: Round,
    engagement: Engagement,
    driver: Driver<Round>,
    gallery: Gallery,
    events: Vec<Event>,
    hands: Hands,
    noises: Noises,
    pulses: Pulses,
    opens_with_card: bool,
    /// On the board, once the round is over.
    rank: Option<usize>,
    pace: Pace,
    /// Ticks since the round or its tape ended.
    ended_for: Tick,
}

impl Watch {
    pub fn new(seed: u64, engagement: Engagement, world: &World) -> Self {
        let setup = Arc::new(Setup { seed, museum: world.content.museum.clone() });
        let watch = Self::driven(setup, engagement, Driver::Player(Recorder::default()));
        Self { opens_with_card: world.records.museum.is_empty(), ..watch }
    }

    pub fn begin(engagement: Engagement, world: &mut World) -> Transition {
        Transition::reset(Self::new(world.take_seed(), engagement, world))
    }

    pub fn watching(tape: Tape) -> Self {
        Self::driven(tape.setup.clone(), Engagement::Practice, Driver::Tape(Playback::new(tape)))
    }

    fn driven(setup: Arc<Setup>, engagement: Engagement, driver: Driver<Round>) -> Self {
        Self {
            gallery: Gallery::new(&setup.museum.plan, Theme::built_in().color),
            round: Round::new(setup),
            engagement,
            driver,
            events: Vec::new(),
            hands: Hands::default(),
            noises: Noises::default(),
            pulses: Pulses::default(),
            opens_with_card: false,
            rank: None,
            pace: Pace::default(),
            ended_for: 0,
        }
    }

    fn step(&mut self, ui: &Ui, world: &mut World) -> Result<(), Diverged> {
        let before = self.round.now;
        let camera = Gallery::camera(self.round.plan(), stage(ui));
        let steer =
            self.hands.steer(&self.round, &camera, ui.pointer.position, world.keyboard.direction());
        if steer != self.round.steer && !self.round.is_over() {
            self.driver.order(&mut self.round, steer, &mut self.events);
        }
        self.driver.step(&mut self.round, &mut self.events)?;
        self.pulses.tick();
        for event in self.events.drain(..) {
            trace::mark(event.name(), None);
            self.noises.hear(&self.round, &event, &mut world.sound);
            match event {
                Event::Entered { .. } => self.pulses.alarm = 1.0,
                Event::Caught { .. } => self.pulses.success = 1.0,
                Event::Finished => {
                    let assists = self.driver.tape(&self.round).assists;
                    self.rank = results::settle(&self.round, assists, self.engagement, world);
                }
                _ => {}
            }
        }
        self.ended_for += Tick::from(self.round.now == before);
        if self.ended_for == 0 {
            self.noises.tick(&self.round, &mut world.sound);
        }
        Ok(())
    }

    fn pause(&self) -> Transition {
        Transition::push(Pause {
            when: format!("WITH {} LEFT", countdown(self.round.left())),
            leave: match self.engagement {
                Engagement::Contract => ("BACK TO THE OFFICE", flow::resume_campaign),
                _ => ("LEAVE THE MUSEUM", |_| Transition::ToTitle),
            },
            help: || Transition::push(Card { verb: "BACK" }),
        })
    }
}

/// The part of the window that the plan is fitted into.
fn stage(ui: &Ui) -> Rect {
    let size = &ui.theme.size;
    Rect { min: vec2(0.0, size.top_bar + size.margin), max: ui.size() - Vec2::Y * hud::STRIP }
        .shrunk(size.margin)
}

impl Screen for Watch {
    fn click(&mut self, control: Control, _: &mut World) -> Transition {
        if control == Control::Pause { self.pause() } else { Transition::Stay }
    }

    fn key(&mut self, key: Key, _: &mut World) -> Transition {
        if matches!(key, Key::Back | Key::Pause) { self.pause() } else { Transition::Stay }
    }

    fn tick(&mut self, ui: &Ui, world: &mut World) -> Transition {
        if std::mem::take(&mut self.opens_with_card) {
            return Transition::push(Card { verb: "START THE ROUND" });
        }
        for _ in 0..self.pace.steps(world.settings.speed_pct, &mut self.driver) {
            if let Err(damage) = self.step(ui, world) {
                world.requests.push_back(Request::ReportDamage(damage));
                return Transition::Quit;
            }
        }
        match self.round.is_over() {
            _ if self.ended_for < LAST_LOOK => Transition::Stay,
            true => Transition::reset(Results::new(self.round.clone(), self.engagement, self.rank)),
            // The tape has run out before the round.
            false => Transition::Quit,
        }
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        self.gallery.show(scene, &self.round, stage(ui), ui.theme.color, self.round.is_over());
        let (lost, all) = (self.round.stolen() as f32, self.round.exhibits.len() as f32);
        scene.mood = self.pulses.mood(lost / all, 26.0);
        hud::draw(self, ui, &scene.camera, world);
    }

    fn help(&self) -> Transition {
        Transition::push(Card { verb: "BACK" })
    }

    fn tape(&self) -> Option<AnyTape> {
        Some(self.driver.tape(&self.round).into())
    }

    fn is_live(&self) -> bool {
        true
    }

    fn interrupt(&mut self, _: &mut World) -> Transition {
        self.pause()
    }

    /// Indoors, and low enough to hear footsteps over.
    fn rain(&self) -> f32 {
        0.4
    }

    fn close(&mut self, world: &mut World) {
        let tape = self.driver.recording(&self.round);
        world.requests.extend(tape.map(|tape| Request::KeepTape(tape.into())));
    }
}
