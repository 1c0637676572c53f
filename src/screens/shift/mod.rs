//! The desk: a night in progress, and the clicks that become its orders.

mod bulletin;
mod card;
mod log;
mod map;
mod queue;
mod radio;
mod roster;
mod soundtrack;
mod top_bar;

use std::sync::Arc;

use glam::vec2;

use super::driver::Driver;
use super::flow::{self, Stakes};
use super::format::in_seconds;
use super::{
    Control, HowTo, Node, Pause, Request, Screen, Sunrise, Transition, Ui, World, page, soundboard,
};
use crate::content::MAX_HEAT;
use crate::frame::{Key, Rect, Scene};
use crate::scene::{Pulses, Rig, Shot};
use crate::sim::dispatch::{
    Call, CallId, Event, Night, OperativeId, Order, Recorder, Refusal, Setup, Tape,
};
use crate::sim::tape::{Diverged, Playback};
use crate::sim::{Tick, seconds};
use crate::trace;
use crate::ui::Align;
use bulletin::Bulletins;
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
    opens_paused: bool,
    bulletins: Bulletins,
    events: Vec<Event>,
    /// Ticks on screen. Unlike the night's clock, it goes on after the end.
    clock: Tick,
    selected: Option<CallId>,
    flash: Option<Flash>,
    queue: Queue,
    log: Log,
    soundtrack: Soundtrack,
    pulses: Pulses,
    rig: Rig,
}

/// A click on an operative that came to nothing, and why.
#[derive(Clone, Copy)]
struct Flash {
    who: OperativeId,
    /// `None` if no call was selected.
    refusal: Option<Refusal>,
    at: Tick,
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
            stakes,
            opens_paused: false,
            night,
            driver,
            events: Vec::new(),
            clock: 0,
            selected: None,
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
            (0..=tape.end.0).try_for_each(|_| shift.advance(false))
        })?;
        shift.soundtrack.hush();
        shift.driver = Driver::Player(Recorder::continuing(tape));
        Ok(shift)
    }

    pub fn paused(self) -> Self {
        Self { opens_paused: true, ..self }
    }

    pub fn night(&self) -> &Night {
        &self.night
    }

    fn keep(&self, world: &mut World) {
        if let Some(tape) = self.driver.recording(&self.night) {
            flow::keep_night(&self.night, tape, self.stakes, world);
        }
    }

    /// One tick. `is_aiming` keeps the cards still for the pointer.
    fn advance(&mut self, is_aiming: bool) -> Result<(), Diverged> {
        self.clock += 1;
        self.pulses.tick();
        self.driver.step(&mut self.night, &mut self.events)?;
        self.digest_events();
        self.soundtrack.follow(&self.night);
        self.queue.tick(&self.night, is_aiming);
        self.bulletins.tick();
        Ok(())
    }

    fn selected_call(&self) -> Option<&Call> {
        self.night.call(self.selected?)
    }

    fn select(&mut self, id: CallId) {
        self.selected = Some(id).filter(|_| self.selected != Some(id));
        self.digest_events();
    }

    fn send(&mut self, who: OperativeId, long_shot: bool) {
        match self.selected {
            Some(call) => self.order(who, Order::Send { call, operative: who, long_shot }),
            None => self.flash = Some(Flash { who, refusal: None, at: self.clock }),
        }
    }

    fn order(&mut self, who: OperativeId, order: Order) {
        let refusal = self
            .driver
            .order(&mut self.night, order, &mut self.events)
            .unwrap_or(Err(Refusal::Replay))
            .err();
        self.flash = refusal.map(|_| Flash { who, refusal, at: self.clock });
        self.digest_events();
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
                _ => {}
            }
            self.queue.hear(&event);
            self.bulletins.hear(&self.night, &event);
        }
        // A selection ends with its call's wait. It never moves to another.
        self.selected.take_if(|id| self.night.waiting().all(|call| call.id != *id));
    }

    fn pause(&self, world: &World) -> Transition {
        let is_saved = matches!(self.stakes, Stakes::Campaign | Stakes::Replay)
            && world.unsaved_slot().is_none();
        Transition::push(Pause {
            when: format!("AT {}", self.night.setup.time_at(self.night.now)),
            leave: if is_saved { "SAVE AND LEAVE" } else { "LEAVE THE DESK" },
            help: || Transition::push(HowTo),
        })
    }

    fn dawn(&self) -> f32 {
        let since_last_call =
            in_seconds(self.night.now.saturating_sub(self.night.setup.last_call()));
        FIRST_LIGHT.0 * (since_last_call / FIRST_LIGHT.1).min(1.0)
    }
}

impl Screen for Shift {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Card(id) | Control::Beacon(id) => self.select(id),
            Control::Operative(who) => self.send(who, world.held.has(Key::Shift)),
            Control::LongShot(who) => self.send(who, true),
            Control::Recall(who) => self.order(who, Order::Recall { operative: who }),
            Control::Favor => {
                let order = Order::Favor { armed: !self.night.is_favor_armed };
                // The control is shown only while there is a favor to arm.
                self.driver.order(&mut self.night, order, &mut self.events);
            }
            Control::Pause => return self.pause(world),
            _ => {}
        }
        if self.flash.is_some_and(|flash| flash.at == self.clock) {
            world.sound.play(soundboard::REFUSE);
        }
        Transition::Stay
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        match key {
            Key::Back if self.selected.take().is_some() => Transition::Stay,
            Key::Back | Key::Pause => self.pause(world),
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
        if let Err(damage) = self.advance(queue::is_aiming(ui)) {
            world.requests.push_back(Request::ReportDamage(damage));
            return Transition::Quit;
        }
        self.soundtrack.tick(&mut world.sound);
        self.rig.tick(world.held.direction());
        match self.night.finish {
            _ if self.clock < self.night.now + LAST_LOOK => Transition::Stay,
            Some(_) => Transition::reset(Sunrise::new(self.night.clone(), self.stakes, world)),
            // The tape has run out before the night.
            None => Transition::Quit,
        }
    }

    fn rain(&self) -> f32 {
        let height = if self.night.setup.chapter.floods.is_some() { 2.0 } else { 1.0 };
        height * (1.0 - self.dawn())
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let size = &ui.theme.size;
        let between_panels = Rect {
            min: vec2(size.queue, size.top_bar) + size.margin,
            max: ui.size() - vec2(size.roster, size.log) - size.margin,
        };
        let shot = Shot {
            frame: between_panels,
            slide: self.rig.slide,
            dawn: self.dawn(),
            dark: self.night.dark_district(),
            is_stormy: self.night.setup.chapter.floods.is_some(),
        };
        world.show_city(scene, shot);
        let hour = 19.0 + self.night.now as f32 / seconds(self.night.setup.chapter.hour_s) as f32;
        scene.mood = self.pulses.mood(self.night.heat as f32 / MAX_HEAT as f32, hour);
        map::draw(self, ui, scene, between_panels);

        let margin = size.margin;
        let desk = Node::column().size(ui.size()).padding(margin, margin).gap(margin);
        ui.group(desk, |ui| {
            top_bar::draw(self, ui);
            let columns =
                Node::row().grow().shrink().height(0.0).across(Align::Stretch).gap(margin);
            ui.group(columns, |ui| {
                ui.group(Node::column().width(size.queue), |ui| self.queue.draw(self, ui));
                ui.group(Node::column().grow().along(Align::End).gap(4.0), |ui| {
                    let line = self.soundtrack.radio.on_air();
                    if let Some(line) =
                        line.filter(|line| !self.bulletins.quotes(&self.night, &line.text))
                    {
                        page::caption(ui, between_panels.size().x, &line.speaker, &line.text);
                    }
                    // A bulletin borrows the log's place, so that it never hides a beacon.
                    if self.bulletins.is_showing() {
                        self.bulletins.draw(
                            &self.night,
                            between_panels.size().x - 2.0 * margin,
                            ui,
                        );
                    } else {
                        self.log.draw(ui, self.clock);
                    }
                });
                ui.group(Node::column().width(size.roster), |ui| roster::draw(self, ui));
            });
        });
    }

    fn close(&mut self, world: &mut World) {
        self.keep(world);
        world
            .requests
            .extend(self.driver.recording(&self.night).map(|tape| Request::KeepTape(tape.into())));
    }
}

/// From 0 to 1 and back, in step with the beacons.
fn pulse(ui: &Ui, clock: Tick) -> f32 {
    0.5 + 0.5 * (in_seconds(clock) / ui.theme.seconds.pulse * std::f32::consts::TAU).cos()
}
