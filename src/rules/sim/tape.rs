//! A game as its setup and its orders, with state hashes to prove that it plays back the same.

use std::fmt::{Debug, Display};
use std::path::Path;
use std::sync::Arc;

use datafile::{FileError, Invalid, Validate, ensure, within};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Digest, TICKS_PER_SECOND, Tick, seconds};
use crate::content::{Assist, Assists};

const VERSION: u32 = 3;
const HASH_EVERY: Tick = seconds(10);
/// Half an hour's, so that taking one does not cost a steady frame an allocation.
const ROOM_FOR_HASHES: usize = 180;

/// The state of either game, and the only two ways to change it.
pub trait Reducer {
    type Setup: Stored + Validate;
    type Order: Stored + Copy;
    type Event;
    type Refusal: Display;
    /// What its tapes have in `game`.
    const GAME: Option<&str>;

    fn new(setup: Arc<Self::Setup>) -> Self;
    fn setup(&self) -> &Arc<Self::Setup>;
    fn now(&self) -> Tick;
    fn is_over(&self) -> bool;
    fn hash(&self) -> Digest;
    fn step(&mut self, events: &mut Vec<Self::Event>);
    fn order(
        &mut self,
        order: Self::Order,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;
}

pub trait Stored: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Stored for T {}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "", rename = "Tape")]
pub struct Tape<R: Reducer> {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(default, skip_serializing_if = "Assists::is_empty")]
    pub assists: Assists,
    pub setup: Arc<R::Setup>,
    pub orders: Vec<(Tick, R::Order)>,
    /// Each is taken after its tick's step and before that tick's orders.
    hashes: Vec<(Tick, Digest)>,
    /// Where recording stopped, and the state there after any orders.
    pub end: (Tick, Digest),
}

impl<R: Reducer> PartialEq for Tape<R> {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, &self.orders, &self.hashes, self.end)
            == (&other.setup, &other.orders, &other.hashes, other.end)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the tape is damaged: at {:02}:{:02} {cause}", at / seconds(60), at / TICKS_PER_SECOND % 60)]
pub struct Diverged {
    at: Tick,
    cause: String,
}

impl<R: Reducer + Clone> Tape<R> {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        let version = datafile::version(path, text)?;
        if version > VERSION {
            let cause = format!("a version {version} tape needs a newer Night Shift");
            return Err(FileError::new(path, cause));
        }
        datafile::parse(path, text)
    }

    pub fn is_from_a_newer_version(text: &str) -> bool {
        datafile::version(Path::new(""), text).is_ok_and(|version| version > VERSION)
    }

    pub fn to_text(&self) -> String {
        datafile::to_text(self, 2)
    }

    /// The tape as far as `state`, which must have come from it, without that tick's orders.
    pub fn until(&self, state: &R) -> Self {
        let mut recorder = Recorder::continuing(self);
        recorder.orders.retain(|order| order.0 < state.now());
        recorder.hashes.retain(|hash| hash.0 <= state.now());
        recorder.tape(state)
    }

    /// Plays the whole tape, checking every hash.
    pub fn verify(&self) -> Result<R, Diverged> {
        self.state_at(Tick::MAX)
    }

    /// At tick `at`, or at the tape's end if that comes first.
    pub fn state_at(&self, at: Tick) -> Result<R, Diverged> {
        let mut state = R::new(self.setup.clone());
        let (mut playback, mut events) = (Playback::new(self.clone()), Vec::new());
        while state.now() < at && playback.advance(&mut state, &mut events)? {
            events.clear();
        }
        Ok(state)
    }
}

impl<R: Reducer> Validate for Tape<R> {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=VERSION)?;
        ensure(self.game.as_deref() == R::GAME, "it is a tape of another game")?;
        let end = [self.end.0];
        let orders = self.orders.iter().map(|order| order.0).chain(end);
        let hashes = self.hashes.iter().map(|hash| hash.0).chain(end);
        ensure(orders.is_sorted() && hashes.is_sorted(), "its ticks are out of order")?;
        // Each hash reads the whole state, so their number is what bounds the work.
        let is_spaced = self.hashes.array_windows().all(|[one, next]| next.0 - one.0 >= HASH_EVERY);
        ensure(is_spaced, "its hashes are less than ten seconds apart")?;
        self.setup.validate()
    }
}

/// Drives a game and keeps what a tape of it needs.
#[derive(Clone, Debug)]
pub struct Recorder<R: Reducer> {
    assists: Assists,
    orders: Vec<(Tick, R::Order)>,
    hashes: Vec<(Tick, Digest)>,
}

impl<R: Reducer> Default for Recorder<R> {
    fn default() -> Self {
        let hashes = Vec::with_capacity(ROOM_FOR_HASHES);
        Self { assists: Assists::new(), orders: Vec::new(), hashes }
    }
}

impl<R: Reducer> Recorder<R> {
    pub fn continuing(tape: &Tape<R>) -> Self {
        let mut hashes = tape.hashes.clone();
        hashes.reserve(ROOM_FOR_HASHES);
        Self { assists: tape.assists.clone(), orders: tape.orders.clone(), hashes }
    }

    pub fn note(&mut self, assist: Assist) {
        self.assists.insert(assist);
    }

    pub fn order(
        &mut self,
        state: &mut R,
        order: R::Order,
        events: &mut Vec<R::Event>,
    ) -> Result<(), R::Refusal> {
        state.order(order, events)?;
        self.orders.push((state.now(), order));
        Ok(())
    }

    /// The caller puts the state back as it was before that order.
    pub fn forget_the_last_order(&mut self) {
        self.orders.pop();
    }

    pub fn step(&mut self, state: &mut R, events: &mut Vec<R::Event>) {
        let before = state.now();
        state.step(events);
        if state.now() > before && state.now().is_multiple_of(HASH_EVERY) {
            self.hashes.push((state.now(), state.hash()));
        }
    }

    pub fn tape(&self, state: &R) -> Tape<R> {
        Tape {
            version: VERSION,
            game: R::GAME.map(Into::into),
            assists: self.assists.clone(),
            setup: state.setup().clone(),
            orders: self.orders.clone(),
            hashes: self.hashes.clone(),
            end: (state.now(), state.hash()),
        }
    }
}

/// Drives a game from a tape.
#[derive(Clone)]
pub struct Playback<R: Reducer> {
    pub tape: Arc<Tape<R>>,
    next_order: usize,
    next_hash: usize,
}

impl<R: Reducer> Playback<R> {
    pub fn new(tape: Tape<R>) -> Self {
        Self { tape: tape.into(), next_order: 0, next_hash: 0 }
    }

    /// Gives this tick's orders, then steps. False once the tape has run out.
    pub fn advance(&mut self, state: &mut R, events: &mut Vec<R::Event>) -> Result<bool, Diverged> {
        let at = state.now();
        let diverged = |cause: &str| Diverged { at, cause: cause.to_owned() };
        let expect = |state: &R, hash| {
            let same = state.hash() == hash;
            same.then_some(()).ok_or_else(|| diverged("the night no longer matches its hash"))
        };
        while let Some(&(_, hash)) = self.tape.hashes.get(self.next_hash).filter(|h| h.0 == at) {
            expect(state, hash)?;
            self.next_hash += 1;
        }
        while let Some(&(_, order)) = self.tape.orders.get(self.next_order).filter(|o| o.0 == at) {
            state
                .order(order, events)
                .map_err(|refusal| diverged(&format!("an order is refused ({refusal})")))?;
            self.next_order += 1;
        }
        if at == self.tape.end.0 {
            return expect(state, self.tape.end.1).map(|()| false);
        }
        if state.is_over() {
            return Err(diverged("the night is over but the tape goes on"));
        }
        state.step(events);
        Ok(true)
    }
}
