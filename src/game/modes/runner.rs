//! Runs any reducer from the player's orders or from a tape: steps, saves and settles it.

use std::sync::Arc;

use frame::trace;
use rules::content::{Assist, Content};
use rules::sim::tape::{Diverged, Playback, Recorder, Reducer, Tape};
use rules::sim::{Tick, seconds};

use crate::profile::Profile;

const AUTOSAVE_EVERY: Tick = seconds(30);

/// What a game leaves in the profile.
pub trait Mode: Clone {
    type Game: Reducer + Clone;
    /// How long the last moment stays on screen before the results.
    const LAST_LOOK: Tick;

    /// Does at the start whatever would cost a frame later.
    fn prepare(_setup: &<Self::Game as Reducer>::Setup) {}

    /// Keeps the player's game as far as it has gone.
    fn save(&self, state: &Self::Game, tape: Tape<Self::Game>, profile: &mut Profile);

    /// Called once, when the game is over. `None` for a game that is not scored.
    fn settle(
        &self,
        state: &Self::Game,
        tape: &Tape<Self::Game>,
        content: &Content,
        profile: &mut Profile,
    ) -> Option<Placing>;
}

/// A screen's part in the loop.
pub trait Observer<R: Reducer> {
    /// True to keep the clock still.
    fn is_holding(&self, _state: &R) -> bool {
        false
    }

    /// An order to give before the coming step.
    fn next_order(&mut self, _state: &R) -> Option<R::Order> {
        None
    }

    fn on_event(&mut self, state: &R, event: &R::Event);

    /// After each step that moved the clock.
    fn after_step(&mut self, state: &R);
}

/// What the game loop allows in one sixtieth of a real second.
#[derive(Clone, Copy)]
pub struct Pacing {
    /// Steps of play, at the player's speed.
    pub steps: u32,
    pub is_slowed: bool,
    /// This tick makes up for a slow frame, which a search would only make slower.
    pub is_catching_up: bool,
}

impl Pacing {
    /// Runs a slice of a search, if the frame has time for one.
    pub fn search(self, slice: impl FnOnce()) {
        if !self.is_catching_up {
            trace::opaque("search", slice);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Placing {
    pub score: i64,
    /// Its place on its leaderboard, from 0.
    pub rank: Option<usize>,
}

#[derive(Clone)]
pub struct Finished<M: Mode> {
    pub mode: M,
    pub state: M::Game,
    pub tape: Tape<M::Game>,
    pub placing: Option<Placing>,
}

pub enum Progress<M: Mode> {
    Running,
    Finished(Finished<M>),
    /// The tape has run out before the game.
    OutOfTape,
    Damaged(Diverged),
}

enum OrderSource<R: Reducer> {
    Player(Recorder<R>),
    Tape(Playback<R>),
}

pub struct Runner<M: Mode> {
    mode: M,
    state: M::Game,
    source: OrderSource<M::Game>,
    events: Vec<<M::Game as Reducer>::Event>,
    ticks_to_autosave: Tick,
    /// Steps since the game or its tape ended.
    ended_for: Tick,
    is_settled: bool,
    placing: Option<Placing>,
}

impl<M: Mode> Runner<M> {
    pub fn new(setup: Arc<<M::Game as Reducer>::Setup>, mode: M) -> Self {
        M::prepare(&setup);
        Self {
            mode,
            state: M::Game::new(setup),
            source: OrderSource::Player(Recorder::default()),
            events: Vec::new(),
            ticks_to_autosave: 0,
            ended_for: 0,
            is_settled: false,
            placing: None,
        }
    }

    pub fn watching(tape: Tape<M::Game>, mode: M) -> Self {
        let runner = Self::new(tape.setup.clone(), mode);
        Self { source: OrderSource::Tape(Playback::new(tape)), ..runner }
    }

    /// With the player in charge, where the tape ends.
    pub fn resuming(tape: &Tape<M::Game>, mode: M) -> Result<Self, Diverged> {
        Ok(Self {
            state: tape.verify()?,
            source: OrderSource::Player(Recorder::continuing(tape)),
            ticks_to_autosave: AUTOSAVE_EVERY,
            ..Self::new(tape.setup.clone(), mode)
        })
    }

    /// Hands the game to the player. Its tape must have been played to the end.
    pub fn take_over(&mut self) {
        self.source = OrderSource::Player(Recorder::continuing(&self.tape()));
        self.ended_for = 0;
        self.ticks_to_autosave = AUTOSAVE_EVERY;
    }

    pub fn mode(&self) -> &M {
        &self.mode
    }

    pub fn state(&self) -> &M::Game {
        &self.state
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.source, OrderSource::Tape(_))
    }

    /// The game's clock, run on past its end for whatever is still fading.
    pub fn time_shown(&self) -> Tick {
        self.state.now() + self.ended_for
    }

    /// The player's game so far, or the whole of the tape being watched.
    pub fn tape(&self) -> Tape<M::Game> {
        match &self.source {
            OrderSource::Player(recorder) => recorder.tape(&self.state),
            OrderSource::Tape(playback) => Tape::clone(&playback.tape),
        }
    }

    pub fn note(&mut self, assist: Assist) {
        if let OrderSource::Player(recorder) = &mut self.source {
            recorder.note(assist);
        }
    }

    /// `None` while a tape is in charge.
    pub fn order(
        &mut self,
        order: <M::Game as Reducer>::Order,
        observer: &mut impl Observer<M::Game>,
    ) -> Option<Result<(), <M::Game as Reducer>::Refusal>> {
        let OrderSource::Player(recorder) = &mut self.source else { return None };
        let outcome = recorder.order(&mut self.state, order, &mut self.events);
        self.report_events(observer);
        Some(outcome)
    }

    /// Leaves no trace of the player's last order. `before` is the state that it was given in.
    pub fn take_back(&mut self, before: M::Game) {
        if let OrderSource::Player(recorder) = &mut self.source {
            recorder.forget_the_last_order();
            self.state = before;
        }
    }

    pub fn step(&mut self, observer: &mut impl Observer<M::Game>) -> Result<(), Diverged> {
        if let Some(order) = observer.next_order(&self.state) {
            self.order(order, observer);
        }
        let before = self.state.now();
        match &mut self.source {
            OrderSource::Player(recorder) => recorder.step(&mut self.state, &mut self.events),
            OrderSource::Tape(playback) => {
                playback.advance(&mut self.state, &mut self.events)?;
            }
        }
        self.report_events(observer);
        if self.state.now() == before {
            self.ended_for += 1;
        } else {
            observer.after_step(&self.state);
        }
        Ok(())
    }

    /// Sixty times a real second.
    pub fn tick(
        &mut self,
        pacing: Pacing,
        observer: &mut impl Observer<M::Game>,
        content: &Content,
        profile: &mut Profile,
    ) -> Progress<M> {
        if self.ticks_to_autosave == 0 {
            profile.autosave(|profile| self.save(profile));
            self.ticks_to_autosave = AUTOSAVE_EVERY;
        }
        self.ticks_to_autosave -= 1;
        if pacing.is_slowed {
            self.note(Assist::Slowed);
        }
        for _ in 0..pacing.steps {
            if observer.is_holding(&self.state) {
                break;
            }
            if let Err(damage) = self.step(observer) {
                return Progress::Damaged(damage);
            }
        }
        self.settle_if_over(content, profile);
        if self.ended_for < M::LAST_LOOK {
            Progress::Running
        } else if self.state.is_over() {
            Progress::Finished(self.finish(content, profile))
        } else {
            Progress::OutOfTape
        }
    }

    pub fn save(&self, profile: &mut Profile) {
        if let OrderSource::Player(recorder) = &self.source {
            self.mode.save(&self.state, recorder.tape(&self.state), profile);
        }
    }

    /// For a game that is over.
    pub fn finish(&mut self, content: &Content, profile: &mut Profile) -> Finished<M> {
        self.settle_if_over(content, profile);
        Finished {
            mode: self.mode.clone(),
            state: self.state.clone(),
            tape: self.tape(),
            placing: self.placing,
        }
    }

    fn settle_if_over(&mut self, content: &Content, profile: &mut Profile) {
        if self.state.is_over() && !self.is_settled {
            let tape = self.tape();
            self.placing =
                profile.autosave(|profile| self.mode.settle(&self.state, &tape, content, profile));
            self.is_settled = true;
        }
    }

    fn report_events(&mut self, observer: &mut impl Observer<M::Game>) {
        for event in self.events.drain(..) {
            observer.on_event(&self.state, &event);
        }
    }
}
