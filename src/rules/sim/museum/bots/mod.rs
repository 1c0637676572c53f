//! Guards for `simulate` and the benchmark.

mod hunter;
mod steady;

use std::sync::Arc;

use super::{Event, Round, Setup, Tape};
use crate::sim::Tick;
use crate::sim::tape::{Recorder, Reducer};
use hunter::Hunter;
use steady::Steady;

/// A bot changes its hands this often.
const REACTION: Tick = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watchman {
    Idle,
    Steady,
    Hunter,
}

/// Plays until the round ends or `stop`, which sees each tick and its events, says so.
pub fn play(
    watchman: Watchman,
    setup: Arc<Setup>,
    mut stop: impl FnMut(&Round, &[Event]) -> bool,
) -> (Round, Tape) {
    let (mut round, mut recorder) = (Round::new(setup), Recorder::default());
    let (mut steady, mut hunter, mut events) = (Steady::default(), Hunter::default(), Vec::new());
    loop {
        events.clear();
        recorder.step(&mut round, &mut events);
        for event in &events {
            match watchman {
                Watchman::Idle => {}
                Watchman::Steady => steady.on_event(event, &round),
                Watchman::Hunter => hunter.on_event(event, &round),
            }
        }
        let steer = match watchman {
            _ if !round.now.is_multiple_of(REACTION) => round.steer,
            Watchman::Idle => round.steer,
            Watchman::Steady => steady.decide(&round),
            Watchman::Hunter => hunter.decide(&round),
        };
        if steer != round.steer {
            recorder.order(&mut round, steer, &mut events).expect("it steers within bounds");
        }
        if stop(&round, &events) || round.is_over() {
            let tape = recorder.tape(&round);
            return (round, tape);
        }
    }
}
