//! A line about each new thing, when it is first met in a round.

use std::collections::VecDeque;

use rules::sim::museum::{Event, Fate, Round};
use rules::sim::{Tick, seconds};

const SHOWN_FOR: Tick = seconds(5);

#[derive(Clone, Copy, PartialEq)]
enum Tip {
    /// A position among the round's kinds of robber.
    Kind(usize),
    Locks,
    Forcing,
    Forced,
    Flat,
    Ripples,
    Lifted,
    Lost,
}

#[derive(Default)]
pub struct Tips {
    told: Vec<Tip>,
    waiting: VecDeque<Tip>,
    /// How long the first has been showing.
    age: Tick,
}

impl Tips {
    pub fn on_event(&mut self, event: &Event) {
        match event {
            Event::Forcing { .. } => self.tell(Tip::Forcing),
            Event::Forced { .. } => self.tell(Tip::Forced),
            Event::BatteryFlat => self.tell(Tip::Flat),
            _ => {}
        }
    }

    pub fn after_step(&mut self, round: &Round) {
        if round.building().is_some() {
            self.tell_of_the_plan(round);
        }
        if round.locks_in_hand().is_some() {
            self.tell(Tip::Locks);
        }
        for robber in round.robbers.iter().filter(|it| round.is_lit(it.at) && !it.is_posing()) {
            if let Some(kind) = robber.kind {
                self.tell(Tip::Kind(kind));
            }
        }
        self.age = if self.waiting.is_empty() { 0 } else { self.age + 1 };
        if self.age > SHOWN_FOR {
            self.waiting.pop_front();
            self.age = 0;
        }
    }

    fn tell_of_the_plan(&mut self, round: &Round) {
        if round.robbers.iter().any(|robber| round.can_hear(robber)) {
            self.tell(Tip::Ripples);
        }
        if round.exhibits.iter().any(|(_, fate)| matches!(fate, Fate::Carried(_))) {
            self.tell(Tip::Lifted);
        }
        if !round.has_kept_most() {
            self.tell(Tip::Lost);
        }
    }

    fn tell(&mut self, tip: Tip) {
        if !self.told.contains(&tip) {
            self.told.push(tip);
            self.waiting.push_back(tip);
        }
    }

    pub fn showing<'a>(&self, round: &'a Round) -> Option<&'a str> {
        Some(match *self.waiting.front()? {
            Tip::Kind(kind) => &round.setup.kinds[kind].tip,
            Tip::Ripples => "A ring on the floor is a footstep. Go and light it.",
            Tip::Lifted => "A red tag is on its way out. A load slows them, so cut them off.",
            Tip::Lost => "Half has gone, and the round with it. Catches still score.",
            Tip::Locks => "You have the locks. Walk up to a way in, and hang one.",
            Tip::Forcing => "Someone is stuck at your lock. Get the beam on them.",
            Tip::Forced => "That lock hangs open. Go by, and it shuts again.",
            Tip::Flat => "Flat. It comes back in the dark, so keep it off until they are close.",
        })
    }
}
