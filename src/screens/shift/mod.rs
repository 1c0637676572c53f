//! The desk: a night in progress.

mod bulletin;
pub(super) mod callout;
mod card;
mod coach;
mod controls;
mod desk;
mod log;
pub(super) mod map;
mod prospect;
mod queue;
mod radio;
mod roster;
mod soundtrack;
mod top_bar;

use std::sync::Arc;

use super::driver::{Driver, Pace};
use super::flow::{self, Stakes};
use super::format::in_seconds;
use super::{Control, HowTo, Pause, Request, Screen, Sunrise, Transition, Ui, World};
use crate::content::{Assist, Difficulty};
use crate::frame::{Key, Scene};
use crate::scene::{Pulses, Rig};
use crate::sim::dispatch::{Call, CallId, Event, Night, Order, Recorder, Setup, Tape};
use crate::sim::tape::{Diverged, Playback};
use crate::sim::{AnyTape, Tick, seconds};
use crate::trace;
use bulletin::Bulletins;
use coach::Coach;
use controls::Flash;
use log::Log;
use queue::Queue;
use soundtrack::Soundtrack;

const AUTOSAVE_EVERY: Tick = seconds(30);
/// How long the last of the night stays on screen before the tally.
const LAST_LOOK: Tick = seconds(3);
/// How far dawn has come up when the last cases close, and how long that takes.
const FIRST_LIGHT: (f32, f32) = (0.4, 50.0);

pub struct Shift {
    night: Night,
    stakes: Stakes,
    driver: Driver<Night>,
    pace: Pace,
    events: Vec<Event>,
    /// Ticks on screen, whatever the night's own clock is doing.
    clock: Tick,
    /// Ticks since the night or its tape ended.
    ended_for: Tick,
    /// The finished night has been offered to the wire's board.
    is_entered: bool,
    opens_paused: bool,
    /// The night stands still, but the desk takes orders.
    is_held: bool,
    coach: Option<Coach>,
    selected: Option<CallId>,
    /// With no pointer to hover, the selection shows its case and keeps itself in view.
    is_selected_by_key: bool,
    flash: Option<Flash>,
    bulletins: Bulletins,
    queue: Queue,
    log: Log,
    soundtrack: Soundtrack,
    pulses: Pulses,
    rig: Rig,
}

impl Shift {
    /// A night for the player to work.
    pub fn new(setup: Arc<Setup>, stakes: Stakes) -> Self {
        Self::driven(setup, stakes, Driver::Player(Recorder::default()))
    }

    pub fn watching(tape: Tape, stakes: Stakes) -> Self {
        Self::driven(tape.setup.clone(), stakes, Driver::Tape(Playback::new(tape)))
    }

    fn driven(setup: Arc<Setup>, stakes: Stakes, driver: Driver<Night>) -> Self {
        let night = Night::new(setup);
        Self {
            log: Log::new(&night),
            bulletins: Bulletins::new(&night),
            night,
            stakes,
            driver,
            pace: Pace::default(),
            events: Vec::new(),
            clock: 0,
            ended_for: 0,
            is_entered: false,
            opens_paused: false,
            is_held: false,
            coach: None,
            selected: None,
            is_selected_by_key: false,
            flash: None,
            queue: Queue::default(),
            soundtrack: Soundtrack::default(),
            pulses: Pulses::default(),
            rig: Rig::default(),
        }
    }

    /// The player takes over a recorded night where its tape ends.
    pub fn resumed(tape: &Tape, stakes: Stakes) -> Result<Self, Diverged> {
        let mut shift = Self::watching(tape.clone(), stakes);
        // One tick more than the tape is long, for the orders given on its last.
        trace::opaque("resume the night", || {
            (0..=tape.end.0).try_for_each(|_| shift.step().map(|()| shift.animate(false, f32::MAX)))
        })?;
        shift.soundtrack.hush();
        (shift.driver, shift.ended_for) = (Driver::Player(Recorder::continuing(tape)), 0);
        Ok(shift)
    }

    /// For a tape that is known to play.
    pub fn skipped_to(mut self, at: Tick) -> Self {
        while self.night.now < at && self.step().is_ok() {
            self.animate(false, f32::MAX);
        }
        self.soundtrack.hush();
        self
    }

    pub fn paused(self) -> Self {
        Self { opens_paused: true, ..self }
    }

    pub fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    pub fn coached(self) -> Self {
        Self { coach: Some(Coach::default()), ..self }
    }

    pub fn night(&self) -> &Night {
        &self.night
    }

    fn keep(&self, world: &mut World) {
        if let Some(tape) = self.driver.recording(&self.night) {
            flow::keep_night(&self.night, tape, self.stakes, world);
        }
    }

    /// One tick of the night.
    fn step(&mut self) -> Result<(), Diverged> {
        let before = self.night.now;
        self.driver.step(&mut self.night, &mut self.events)?;
        self.digest_events();
        self.ended_for += Tick::from(self.night.now == before);
        if self.ended_for == 0 {
            self.soundtrack.follow(&self.night);
        }
        Ok(())
    }

    /// One tick of the screen. `is_aiming` keeps the cards still for the pointer.
    fn animate(&mut self, is_aiming: bool, room: f32) {
        self.clock += 1;
        self.pulses.tick();
        self.queue.tick(&self.night, is_aiming, room);
        self.bulletins.tick();
    }

    fn is_waiting_for_the_player(&self) -> bool {
        self.is_held || self.coach.as_ref().is_some_and(|coach| coach.holds(&self.night))
    }

    /// A change of difficulty is an order like any other, so that the tape has it.
    fn follow_the_settings(&mut self, world: &World) {
        let leeway = world.leeway();
        if leeway != self.night.leeway && !matches!(self.stakes, Stakes::Wire(_)) {
            self.driver.order(&mut self.night, Order::Leeway(leeway), &mut self.events);
        }
        if self.night.leeway == world.content.campaign.easy {
            self.driver.note(Assist::Easy);
        }
    }

    fn selected_call(&self) -> Option<&Call> {
        self.night.call(self.selected?)
    }

    fn digest_events(&mut self) {
        for event in self.events.drain(..) {
            trace::mark(event.name(), event.call().map(|call| call.id));
            if self.log.hear(&self.night, &event, self.clock) {
                self.soundtrack.type_a_line();
            }
            self.soundtrack.hear(&self.night, &event);
            match event {
                Event::Landed { call, .. } if call.priority => self.pulses.alarm = 1.0,
                Event::Settled(settled) if settled.outcome.is_clean() => self.pulses.success = 1.0,
                Event::Sent { .. } => {
                    self.coach.iter_mut().for_each(|coach| coach.congratulate(self.clock))
                }
                _ => {}
            }
            self.queue.hear(&event);
            self.bulletins.hear(&self.night, &event);
        }
        // A selection ends with its call's wait. It never moves to another.
        self.selected.take_if(|id| self.night.waiting().all(|call| call.id != *id));
    }

    fn pause(&self, world: &World) -> Transition {
        let is_saved = matches!(self.stakes, Stakes::Campaign | Stakes::Replay | Stakes::Wire(_))
            && world.unsaved_slot().is_none();
        Transition::push(Pause {
            when: format!("AT {}", self.night.setup.time_at(self.night.now)),
            leave: match self.stakes {
                Stakes::Rehearsal => ("BACK TO THE REAL NIGHT", Sunrise::reopen),
                _ if is_saved => ("SAVE AND LEAVE", |_| Transition::ToTitle),
                _ => ("LEAVE THE DESK", |_| Transition::ToTitle),
            },
            help: self.rules_card(),
        })
    }

    fn rules_card(&self) -> fn() -> Transition {
        match self.stakes {
            Stakes::Wire(_) => || Transition::push(HowTo { fixed: Some(Difficulty::Normal) }),
            _ => || Transition::push(HowTo { fixed: None }),
        }
    }

    fn dawn(&self) -> f32 {
        let since_last_call =
            in_seconds(self.night.now.saturating_sub(self.night.setup.last_call()));
        FIRST_LIGHT.0 * (since_last_call / FIRST_LIGHT.1).min(1.0)
    }
}

impl Screen for Shift {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        self.operate(control, world)
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        self.press(key, world)
    }

    fn drop(&mut self, from: Control, to: Control, world: &mut World) -> Transition {
        match (controls::dragged_call(Some(from), world), to) {
            (Some(id), Control::Operative(_)) if self.night.call(id).is_some() => {
                self.selected = Some(id);
                self.operate(to, world)
            }
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, ui: &Ui, world: &mut World) -> Transition {
        if std::mem::take(&mut self.opens_paused) {
            return self.pause(world);
        }
        if self.clock.is_multiple_of(AUTOSAVE_EVERY) {
            self.keep(world);
        }
        self.follow_the_settings(world);
        self.follow_a_drag(ui, world);
        for _ in 0..self.pace.steps(world.settings.speed_pct, &mut self.driver) {
            if let Some(Err(damage)) = (!self.is_waiting_for_the_player()).then(|| self.step()) {
                world.requests.push_back(Request::ReportDamage(damage));
                return Transition::Quit;
            }
        }
        self.animate(queue::is_aiming(ui), desk::room_for_cards(ui));
        if self.night.finish.is_some() && !std::mem::replace(&mut self.is_entered, true) {
            flow::enter_on_the_wire(
                &self.night,
                &self.driver.tape(&self.night),
                self.stakes,
                world,
            );
        }
        self.coach.take_if(|coach| coach.is_done(self.clock));
        self.soundtrack.tick(&mut world.sound);
        self.rig.tick(world.keyboard.direction());
        match self.night.finish {
            _ if self.ended_for < LAST_LOOK => Transition::Stay,
            Some(_) => {
                Sunrise::open(self.night.clone(), self.driver.tape(&self.night), self.stakes, world)
            }
            // The tape has run out before the night.
            None => Transition::Quit,
        }
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        desk::draw(self, ui, scene, world);
    }

    fn rain(&self) -> f32 {
        let height = if self.night.setup.chapter.floods.is_some() { 2.0 } else { 1.0 };
        height * (1.0 - self.dawn())
    }

    fn tape(&self) -> Option<AnyTape> {
        Some(self.driver.tape(&self.night).into())
    }

    fn help(&self) -> Transition {
        self.rules_card()()
    }

    fn is_live(&self) -> bool {
        true
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    /// A laptop that is shut in a pause may never wake.
    fn cover(&mut self, world: &mut World) {
        self.keep(world);
    }

    fn close(&mut self, world: &mut World) {
        self.keep(world);
        let tape = self.driver.recording(&self.night);
        world.requests.extend(tape.map(|tape| Request::KeepTape(tape.into())));
    }
}

/// From 0 to 1 and back, in step with the beacons.
fn pulse(ui: &Ui, clock: Tick) -> f32 {
    let seconds = if ui.is_still { 0.0 } else { in_seconds(clock) };
    0.5 + 0.5 * (seconds / ui.theme.seconds.pulse * std::f32::consts::TAU).cos()
}
