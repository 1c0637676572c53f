mod booking;
mod bunches;
mod calls;
mod choices;
mod envelopes_and_lights;
mod evacuation;
mod foresight;
mod habits;
mod heat;
mod house;
mod kit;
mod lapse;
mod outcomes;
mod pace;
mod properties;
mod tapes;
mod travel;
mod wrinkles;

use super::*;
use crate::content::{Content, Crossing};
use crate::sim::campaign::Agency;
use crate::sim::{Tick, seconds};

const SHADOW: RosterIndex = 0;
const HEAVY: RosterIndex = 1;
const TALKER: RosterIndex = 2;
const WIRE: RosterIndex = 3;
const DOCTOR: RosterIndex = 4;
const EX_COP: RosterIndex = 5;

const ONE_BLOCK: Crossing = Crossing(3, 4);
const THREE_BLOCKS: Crossing = Crossing(5, 4);

fn setup(seed: u64) -> Setup {
    Setup { story: Vec::new(), ..chapter(1, seed) }
}

/// With the six starters, and none of their habits.
fn chapter(chapter: usize, seed: u64) -> Setup {
    let content = Content::built_in();
    Agency { chapter, ..Agency::new(content, 0) }.setup(content, seed)
}

/// A night on which no call lands unless the test places it.
struct Desk {
    night: Night,
    events: Vec<Event>,
}

impl Desk {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(change: impl FnOnce(&mut Setup)) -> Self {
        Self::on(1, change)
    }

    /// In fair weather.
    fn on(number: usize, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = chapter(number, 1);
        (setup.chapter.floods, setup.chapter.blackouts) = (None, None);
        change(&mut setup);
        let mut night = Night::new(setup.into());
        night.to_come.clear();
        Self { night, events: Vec::new() }
    }

    fn land(&mut self, code: &str, at: Crossing, priority: bool) -> Call {
        let setup = &self.night.setup;
        self.night.to_come.push_front(dealer::Dealt {
            id: 1_000 + self.night.tally().calls,
            lands: 0,
            template: setup.templates.iter().position(|it| it.code == code).unwrap(),
            text: 0,
            place: setup.places.iter().position(|it| it.at == at).unwrap(),
            priority,
            origin: Origin::Dealt,
        });
        self.wait(1);
        *self.night.open.last().unwrap()
    }

    fn call(&mut self, code: &str) -> Call {
        self.land(code, ONE_BLOCK, false)
    }

    fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.night.order(order, &mut self.events)
    }

    fn send(&mut self, call: &Call, operative: RosterIndex) -> Result<(), Refusal> {
        self.order(Order::Send { call: call.id, operative, long_shot: false })
    }

    fn long_shot(&mut self, call: &Call, operative: RosterIndex) -> Result<(), Refusal> {
        self.order(Order::Send { call: call.id, operative, long_shot: true })
    }

    fn wait(&mut self, ticks: Tick) {
        (0..ticks).for_each(|_| self.night.step(&mut self.events));
    }

    fn wait_until(&mut self, done: impl Fn(&Night) -> bool) {
        while !done(&self.night) {
            assert_eq!(self.night.finish, None, "the night ended first");
            self.wait(1);
        }
    }

    fn see_out(&mut self, call: &Call) -> Settled {
        self.wait_until(|night| night.call(call.id).is_none());
        *self.night.settled.iter().find(|settled| settled.call.id == call.id).unwrap()
    }

    /// Lands a call, sends `who` and waits for the result.
    fn work(&mut self, code: &str, who: RosterIndex) -> Settled {
        let call = self.call(code);
        self.send(&call, who).unwrap();
        self.see_out(&call)
    }

    fn wait_for_return(&mut self, who: RosterIndex) {
        self.wait_until(|night| night.duties[who] == Duty::Available);
    }
}
