//! A night on tape.

use std::sync::Arc;

use super::{Event, Night, Order, Refusal, Setup};
use crate::sim::tape::{self, Reducer};
use crate::sim::{Digest, Tick};

pub type Tape = tape::Tape<Night>;
pub type Recorder = tape::Recorder<Night>;

impl Reducer for Night {
    type Setup = Setup;
    type Order = Order;
    type Event = Event;
    type Refusal = Refusal;
    const GAME: Option<&str> = None;

    fn new(setup: Arc<Setup>) -> Self {
        Self::new(setup)
    }

    fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn is_over(&self) -> bool {
        self.finish.is_some()
    }

    fn hash(&self) -> Digest {
        self.hash()
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.step(events);
    }

    fn order(&mut self, order: Order, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.order(order, events)
    }
}
