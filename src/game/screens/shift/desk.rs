//! What the desk shows and remembers beyond the night itself.

use frame::trace;
use rules::sim::Tick;
use rules::sim::debrief::Idea;
use rules::sim::dispatch::{Call, CallId, Event, Night, Refusal, RosterIndex, Settled, Tally};
use ui::Ui;

use super::announcements;
use super::bulletin::Bulletins;
use super::clock::NightClock;
use super::coach::Coach;
use super::foresight::Foresight;
use super::log::Log;
use super::moments::Moments;
use super::queue::{Queue, Space};
use super::selection::Selection;
use crate::hud::format::in_seconds;
use crate::hud::map;
use crate::modes::Observer;
use crate::reader::{News, Topic, Urgency};
use crate::scene::{Pulses, Rig};
use crate::settings::Settings;
use crate::soundtrack::NightSounds;

const REACTION: Tick = 30;
/// The desk is calm this long after its last event or moving card. It spans the slowest frame of play.
const SETTLING: Tick = 4;

pub struct Desk {
    /// Ticks on screen, whatever the night's own clock is doing.
    pub clock: Tick,
    pub night_clock: NightClock,
    pub coach: Option<Coach>,
    /// The changed order, while a lesson from the debrief plays out.
    pub lesson: Option<Idea>,
    pub selected: Option<Selection>,
    /// With no pointer to scroll by, the selected card keeps itself in view.
    pub is_selected_by_key: bool,
    /// The next order runs the lights.
    pub has_lights_on: bool,
    /// The position of the card whose trick the next call or operative that is chosen gets.
    pub trick_in_hand: Option<usize>,
    /// A choice has landed, and has not been put to the player yet.
    pub has_a_new_choice: bool,
    pub flash: Option<Flash>,
    /// A screen reader is running, and wants `news`.
    pub is_read: bool,
    pub news: Vec<News>,
    /// It grows whenever the reader's cursor should go on to the next step of an order.
    pub occasion: u32,
    /// When the clock last stopped by itself for an order.
    stopped_at: Option<Tick>,
    /// When something last happened, or a card last moved.
    stirred_at: Tick,
    pub foresight: Foresight,
    pub moments: Moments,
    pub bulletins: Bulletins,
    pub queue: Queue,
    pub log: Log,
    pub sounds: NightSounds,
    pub pulses: Pulses,
    pub rig: Rig,
}

/// An order for an operative that came to nothing, and why.
#[derive(Clone, Copy)]
pub struct Flash {
    pub who: RosterIndex,
    pub refusal: Refusal,
    pub at: Tick,
}

impl Desk {
    pub fn new(night: &Night) -> Self {
        Self {
            clock: 0,
            night_clock: NightClock::default(),
            coach: None,
            lesson: None,
            selected: None,
            is_selected_by_key: false,
            has_lights_on: false,
            trick_in_hand: None,
            has_a_new_choice: false,
            flash: None,
            is_read: false,
            news: Vec::new(),
            occasion: 0,
            stopped_at: None,
            stirred_at: 0,
            foresight: Foresight::new(night),
            moments: Moments::default(),
            bulletins: Bulletins::new(night),
            queue: Queue::default(),
            log: Log::new(),
            sounds: NightSounds::default(),
            pulses: Pulses::default(),
            rig: Rig::default(),
        }
    }

    /// One tick of the screen. `is_aiming` keeps the cards still for the pointer.
    pub fn animate(&mut self, night: &Night, is_aiming: bool, space: Space) {
        self.clock += 1;
        self.pulses.tick();
        if self.moments.tick() {
            self.sounds.type_a_line();
        }
        if self.queue.tick(night, &self.foresight, is_aiming, space) {
            self.stirred_at = self.clock;
        }
        let selected = self.call().and_then(|id| night.call(id));
        if let Some(coach) = &mut self.coach {
            coach.tick(night, selected, self.bulletins.is_showing());
        }
        // One thing is taught at a time.
        if self.bulletins.is_urgent() || !self.coach.as_ref().is_some_and(Coach::is_speaking) {
            self.bulletins.tick(night);
        }
    }

    /// Only timers and bars are changing on the panels, and those slowly.
    pub fn is_calm(&self, settings: &Settings) -> bool {
        let is_fast = self.night_clock.is_hurrying() || self.night_clock.speed_pct(settings) > 100;
        !is_fast && self.clock > self.stirred_at + SETTLING
    }

    /// By the story or the coach, and not by the player.
    pub fn is_stopped(&self, night: &Night) -> bool {
        self.bulletins.stops_the_clock() || self.coach.as_ref().is_some_and(|it| it.holds(night))
    }

    pub fn look_ahead(&mut self, night: &Night) {
        self.end_stale_selection(night);
        self.foresight.refresh(night, self.selected, self.has_lights_on);
    }

    /// The one that the key would take in hand.
    pub fn next_trick(&self, night: &Night) -> Option<usize> {
        let mut cards = night.tricks().map(|(card, _)| card);
        cards.find(|&card| Some(card) > self.trick_in_hand && night.uses_left(card) > 0)
    }

    pub fn call(&self) -> Option<CallId> {
        if let Some(Selection::Call(call)) = self.selected { Some(call) } else { None }
    }

    pub fn operative(&self) -> Option<RosterIndex> {
        if let Some(Selection::Operative(who)) = self.selected { Some(who) } else { None }
    }

    pub fn toggle_selection(&mut self, selection: Selection, is_by_key: bool) {
        self.selected = if self.selected == Some(selection) { None } else { Some(selection) };
        self.is_selected_by_key = is_by_key;
        self.occasion += 1;
    }

    pub fn note_a_stop(&mut self) {
        self.occasion += 1;
        self.stopped_at = Some(self.clock);
        if self.is_read {
            self.news.push(News::new(Urgency::Passing, "Clock stopped.").about(Topic::Clock));
        }
    }

    /// A key that comes this soon after a stop was pressed before anyone knew of it.
    pub fn has_only_just_stopped(&self) -> bool {
        self.stopped_at.is_some_and(|at| self.clock < at + REACTION)
    }

    pub fn announce(&mut self, urgency: Urgency, words: impl std::fmt::Display) {
        if self.is_read {
            self.news.push(News::new(urgency, words));
        }
    }

    /// A selection ends with its call's wait or its operative's wound. It never moves to another.
    fn end_stale_selection(&mut self, night: &Night) {
        self.selected = self.selected.filter(|&selection| match selection {
            Selection::Call(id) => night.waiting().any(|call| call.id == id),
            Selection::Operative(who) => !night.duties[who].is_wounded(),
        });
    }

    /// The rows light up as soon as a card is pulled off itself.
    pub fn follow_a_drag(&mut self, night: &Night, ui: &Ui, settings: &Settings) {
        if ui.pointer.hovered() != ui.pointer.pressed
            && let Some(call) = dragged_call(night, ui, settings)
        {
            self.selected = Some(Selection::Call(call.id));
            self.is_selected_by_key = false;
        }
    }

    /// From 0 to 1 and back, in step with the beacons.
    pub fn pulse(&self, ui: &Ui) -> f32 {
        let seconds = if ui.is_still { 0.0 } else { in_seconds(self.clock) };
        0.5 + 0.5 * (seconds / ui.theme.seconds.pulse * std::f32::consts::TAU).cos()
    }
}

/// Whether this close is the one that leaves only the heat to worry about.
fn makes_the_target(night: &Night, event: &Event) -> bool {
    let (Event::Settled(Settled { call, outcome, .. }), Some(target)) = (event, night.target())
    else {
        return false;
    };
    let is_enough = |take, closed, clean| {
        take >= target.take && closed >= target.closed && clean >= target.clean
    };
    let Tally { take, closed, clean, .. } = night.tally();
    let counts = |applies: bool| u32::from(applies && !call.is_an_envelope());
    is_enough(take, closed, clean)
        && !is_enough(
            take - outcome.pay(),
            closed - counts(outcome.is_closed()),
            clean - counts(outcome.is_clean()),
        )
}

pub fn dragged_call<'a>(night: &'a Night, ui: &Ui, settings: &Settings) -> Option<&'a Call> {
    map::call_of(night, ui.pointer.pressed.filter(|_| settings.drag_to_send)?)
}

impl Observer<Night> for Desk {
    fn is_holding(&self, night: &Night) -> bool {
        self.night_clock.stands_still() || self.is_stopped(night)
    }

    fn on_event(&mut self, night: &Night, event: &Event) {
        self.stirred_at = self.clock;
        trace::mark(event.name(), event.call().map(|call| call.id));
        if self.log.on_event(night, event) {
            self.sounds.type_a_line();
        }
        if self.is_read {
            self.news.extend(announcements::of(night, event));
        }
        self.sounds.on_event(night, event);
        self.queue.on_event(night, event);
        self.night_clock.on_event(night, event);
        self.foresight.forget();
        self.moments.on_event(night, event);
        self.bulletins.on_event(night, event);
        if let Some(coach) = &mut self.coach {
            coach.on_event(night, event);
        }
        if makes_the_target(night, event) {
            self.sounds.ring_the_till();
            self.bulletins.tell_of_the_target();
            self.moments.hail_the_target();
        }
        match event {
            Event::Landed { call, .. } if night.side(call).is_some() => {
                self.has_a_new_choice = true
            }
            Event::Landed { call, .. } if call.priority => self.pulses.alarm = 1.0,
            Event::Settled(settled) if settled.outcome.is_clean() => self.pulses.success = 1.0,
            _ => {}
        }
    }

    fn after_step(&mut self, night: &Night) {
        self.sounds.after_step(night);
        self.bulletins.after_step(night);
        self.moments.after_step(night);
        self.night_clock.after_step(night);
    }
}
