//! A night as its setup and its orders, with state hashes to prove that it plays back the same.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Event, Night, Order, Refusal, Setup};
use crate::content::source::{self, FileError};
use crate::content::{Invalid, Validate, ensure, within};
use crate::sim::{Digest, TICKS_PER_SECOND, Tick, seconds};

const VERSION: u32 = 1;
const HASH_EVERY: Tick = seconds(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tape {
    version: u32,
    pub setup: Arc<Setup>,
    pub orders: Vec<(Tick, Order)>,
    /// Each is taken after its tick's step and before that tick's orders.
    hashes: Vec<(Tick, Digest)>,
    /// Where recording stopped, and the state there after any orders.
    pub end: (Tick, Digest),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the tape is damaged: at {:02}:{:02} {cause}", at / seconds(60), at / TICKS_PER_SECOND % 60)]
pub struct Diverged {
    at: Tick,
    cause: String,
}

impl Tape {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        let version = source::version(path, text)?;
        if version > VERSION {
            let cause = format!("a version {version} tape needs a newer Night Shift");
            return Err(FileError::new(path, cause));
        }
        source::parse(path, text)
    }

    pub fn to_text(&self) -> String {
        source::to_text(self, 2)
    }

    /// Plays the whole tape, checking every hash.
    pub fn verify(&self) -> Result<Night, Diverged> {
        self.night_at(Tick::MAX)
    }

    /// The night at tick `at`, or at the tape's end if that comes first.
    pub fn night_at(&self, at: Tick) -> Result<Night, Diverged> {
        let mut night = Night::new(self.setup.clone());
        let (mut playback, mut events) = (Playback::new(self.clone()), Vec::new());
        while night.now < at && playback.advance(&mut night, &mut events)? {
            events.clear();
        }
        Ok(night)
    }
}

impl Validate for Tape {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=VERSION)?;
        let end = [self.end.0];
        let orders = self.orders.iter().map(|order| order.0).chain(end);
        let hashes = self.hashes.iter().map(|hash| hash.0).chain(end);
        ensure(orders.is_sorted() && hashes.is_sorted(), "its ticks are out of order")?;
        self.setup.validate()
    }
}

/// Drives a night and keeps what a tape of it needs.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    orders: Vec<(Tick, Order)>,
    hashes: Vec<(Tick, Digest)>,
}

impl Recorder {
    pub fn continuing(tape: &Tape) -> Self {
        Self { orders: tape.orders.clone(), hashes: tape.hashes.clone() }
    }

    pub fn order(
        &mut self,
        night: &mut Night,
        order: Order,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        night.order(order, events)?;
        self.orders.push((night.now, order));
        Ok(())
    }

    pub fn step(&mut self, night: &mut Night, events: &mut Vec<Event>) {
        let before = night.now;
        night.step(events);
        if night.now > before && night.now.is_multiple_of(HASH_EVERY) {
            self.hashes.push((night.now, night.hash()));
        }
    }

    pub fn tape(&self, night: &Night) -> Tape {
        Tape {
            version: VERSION,
            setup: night.setup.clone(),
            orders: self.orders.clone(),
            hashes: self.hashes.clone(),
            end: (night.now, night.hash()),
        }
    }
}

/// Drives a night from a tape.
#[derive(Clone, Debug)]
pub struct Playback {
    tape: Tape,
    next_order: usize,
    next_hash: usize,
}

impl Playback {
    pub fn new(tape: Tape) -> Self {
        Self { tape, next_order: 0, next_hash: 0 }
    }

    /// Gives this tick's orders, then steps. False once the tape has run out.
    pub fn advance(
        &mut self,
        night: &mut Night,
        events: &mut Vec<Event>,
    ) -> Result<bool, Diverged> {
        let at = night.now;
        let diverged = |cause: &str| Diverged { at, cause: cause.to_owned() };
        let expect = |night: &Night, hash| {
            let same = night.hash() == hash;
            same.then_some(()).ok_or_else(|| diverged("the night no longer matches its hash"))
        };
        while let Some(&(_, hash)) = self.tape.hashes.get(self.next_hash).filter(|h| h.0 == at) {
            expect(night, hash)?;
            self.next_hash += 1;
        }
        while let Some(&(_, order)) = self.tape.orders.get(self.next_order).filter(|o| o.0 == at) {
            night
                .order(order, events)
                .map_err(|refusal| diverged(&format!("an order is refused ({refusal})")))?;
            self.next_order += 1;
        }
        if at == self.tape.end.0 {
            return expect(night, self.tape.end.1).map(|()| false);
        }
        if night.finish.is_some() {
            return Err(diverged("the night is over but the tape goes on"));
        }
        night.step(events);
        Ok(true)
    }
}
