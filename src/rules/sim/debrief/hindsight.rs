//! Finds costly decisions by changing one order and playing the rest of the night again.

use std::cmp::Reverse;

use crate::sim::dispatch::{
    Call, Event, Grade, Night, Order, Outcome, Preview, Recorder, RosterIndex, Settled, Tally,
    Tape, Timing,
};
use crate::sim::{Tick, seconds};

const LESSONS: usize = 3;
/// These bound the search.
const IDEAS_A_CALL: usize = 2;
const IDEAS: usize = 64;
/// Nobody reads a card faster than this.
const READING: Tick = seconds(1) / 2;
/// Dollars that a clean close, a point of heat and a person got out are worth, for ranking alone.
const CLEAN: i64 = 50;
const HEAT: i64 = 60;
const PERSON: i64 = 500;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub idea: Idea,
    /// The night as played, and with the better order.
    pub before: Tally,
    pub after: Tally,
    /// Of the latter.
    pub tape: Tape,
}

/// An order that could have been given for a call that went badly, or for an envelope.
#[derive(Clone, Copy, Debug)]
pub struct Idea {
    pub call: Call,
    pub outcome: Outcome,
    pub at: Tick,
    /// `None` if the order is to refuse.
    pub who: Option<RosterIndex>,
    pub order: Order,
    /// The call of the same bunch that `who` was given, and who would take it in exchange.
    pub exchange: Option<(Call, RosterIndex)>,
}

pub struct Hindsight {
    played: Tally,
    /// The calls that went badly, and the envelopes.
    failures: Vec<Settled>,
    settled: Vec<Settled>,
    ideas: Vec<Idea>,
    tried: usize,
    trial: Option<Trial>,
    /// Best first, until the search ends.
    lessons: Vec<Lesson>,
}

struct Trial {
    night: Night,
    recorder: Recorder,
    next_order: usize,
}

impl Hindsight {
    pub fn new(ended: &Night) -> Self {
        let failures = ended
            .settled
            .iter()
            .filter(|it| !it.outcome.is_clean() || it.call.is_an_envelope())
            .filter(|it| !it.outcome.is_sold())
            // A rough rescue is a rescue.
            .filter(|it| it.call.people().is_none() || !it.outcome.is_closed())
            // The story's choice is the player's own, with no better answer.
            .filter(|it| ended.side(&it.call).is_none())
            .copied()
            .collect();
        Self {
            played: ended.tally(),
            failures,
            settled: ended.settled.clone(),
            ideas: Vec::new(),
            tried: 0,
            trial: None,
            lessons: Vec::new(),
        }
    }

    pub fn lessons(&self) -> Option<&[Lesson]> {
        (self.tried == self.ideas.len()).then_some(&self.lessons)
    }

    /// Notes the first moment at which each better operative could have been sent or booked.
    pub fn watch(&mut self, night: &Night) {
        if !night.now.is_multiple_of(seconds(1)) {
            return;
        }
        for call in &night.open {
            let Some(failure) = self.failures.iter().find(|it| it.call.id == call.id) else {
                continue;
            };
            if night.is_covered(call) || night.now < call.landed + READING {
                continue;
            }
            for who in night.everyone() {
                let own = || self.ideas.iter().filter(|idea| idea.call.id == call.id);
                if self.ideas.len() < IDEAS
                    && own().count() < IDEAS_A_CALL
                    && own().all(|idea| idea.who.is_some_and(|other| other != who))
                {
                    let exchange = exchange(night, failure, who, &self.settled);
                    self.ideas.extend(idea(night, failure, who).map(|it| Idea { exchange, ..it }));
                }
            }
        }
    }

    pub fn run(&mut self, tape: &Tape, ticks: Tick) {
        let events = &mut Vec::new();
        for _ in 0..ticks {
            let Some(&idea) = self.ideas.get(self.tried) else { return };
            let trial = self.trial.get_or_insert_with(|| Trial {
                night: Night::new(tape.setup.clone()),
                recorder: Recorder::default(),
                next_order: 0,
            });
            trial.step(tape, &idea, events);
            events.clear();
            if let Some(Trial { night, recorder, .. }) =
                self.trial.take_if(|it| it.night.finish.is_some())
            {
                self.tried += 1;
                let is_mended = |it: &Settled| {
                    it.call.id == idea.call.id
                        && if idea.who.is_none() {
                            !it.outcome.is_closed()
                        } else if idea.outcome.is_closed() {
                            it.outcome.is_clean()
                        } else {
                            it.outcome.is_closed()
                        }
                };
                if night.settled.iter().any(is_mended) {
                    self.weigh(Lesson {
                        idea,
                        before: self.played,
                        after: night.tally(),
                        tape: recorder.tape(&night),
                    });
                }
                if self.lessons().is_some() {
                    self.lessons.sort_by_key(|lesson| lesson.idea.at);
                }
            }
        }
    }

    fn weigh(&mut self, lesson: Lesson) {
        let (before, after) = (lesson.before, lesson.after);
        let is_no_worse = after.take >= before.take
            && after.clean >= before.clean
            && after.heat <= before.heat
            && after.met >= before.met;
        // An envelope trades pay for heat, so it teaches something only if the target hung on it.
        let is_better = (is_no_worse && lesson.worth() > 0) || (after.met && !before.met);
        let gets_more_out = after.rescued > before.rescued && after.met >= before.met;
        if gets_more_out || (is_better && after.rescued >= before.rescued) {
            self.lessons.push(lesson);
            self.lessons.sort_by_key(|lesson| Reverse((lesson.after.met, lesson.worth())));
            let mut calls = Vec::new();
            self.lessons.retain(|lesson| {
                let is_first = !calls.contains(&lesson.idea.call.id);
                calls.push(lesson.idea.call.id);
                is_first
            });
            self.lessons.truncate(LESSONS);
        }
    }
}

impl Lesson {
    fn worth(&self) -> i64 {
        let value = |it: Tally| {
            i64::from(it.take) + CLEAN * i64::from(it.clean) - HEAT * i64::from(it.heat)
                + PERSON * i64::from(it.rescued)
        };
        value(self.after) - value(self.before)
    }
}

impl Trial {
    /// The player's other orders stand. One whose operative is now busy becomes a standing order.
    fn step(&mut self, tape: &Tape, idea: &Idea, events: &mut Vec<Event>) {
        let Self { night, recorder, next_order } = self;
        if night.now == idea.at {
            let _ = recorder.order(night, idea.order, events);
        }
        while let Some(&(_, order)) = tape.orders.get(*next_order).filter(|it| it.0 == night.now) {
            *next_order += 1;
            let order = exchanged(order, idea);
            let is_replaced = |call| {
                call == idea.call.id
                    && night.now >= idea.at
                    && !night.template(&idea.call).two_hander
            };
            match order {
                Order::Send { call, .. }
                | Order::Book { call, .. }
                | Order::RunTheLights { call, .. }
                    if is_replaced(call) => {}
                Order::Send { call, operative, .. } | Order::Book { call, operative } => {
                    let stand_ins = [
                        order,
                        Order::Book { call, operative },
                        Order::Send { call, operative, long_shot: false },
                    ];
                    let _ = stand_ins
                        .into_iter()
                        .any(|order| recorder.order(night, order, events).is_ok());
                }
                _ => drop(recorder.order(night, order, events)),
            }
        }
        recorder.step(night, events);
    }
}

fn idea(night: &Night, failure: &Settled, who: RosterIndex) -> Option<Idea> {
    let Settled { call, outcome, .. } = *failure;
    let idea = |who, order| Idea { call, outcome, at: night.now, who, order, exchange: None };
    if call.is_an_envelope() && outcome.is_closed() {
        return (!night.is_taken_on(&call)).then(|| idea(None, Order::Refuse { call: call.id }));
    }
    let is_in_time = |preview: &Preview| preview.timing == Timing::InTime;
    let preview = night.preview(&call, who).filter(is_in_time).or_else(|| {
        night.preview_with_lights(&call, who).filter(is_in_time).filter(|_| !outcome.is_closed())
    })?;
    let is_better = !outcome.is_closed() || preview.assessment.job.grade == Grade::Clean;
    let order = if !is_better || !(preview.assessment.can_send() || preview.can_be_booked()) {
        return None;
    } else if preview.lights {
        Order::RunTheLights { call: call.id, operative: who }
    } else if preview.assessment.can_send() {
        Order::Send { call: call.id, operative: who, long_shot: false }
    } else {
        Order::Book { call: call.id, operative: who }
    };
    Some(idea(Some(who), order))
}

/// If `who` went on to close another call of the bunch, that could have gone to whoever took `failure`.
fn exchange(
    night: &Night,
    failure: &Settled,
    who: RosterIndex,
    settled: &[Settled],
) -> Option<(Call, RosterIndex)> {
    let Outcome::Closed { by, .. } = failure.outcome else { return None };
    let theirs = settled.iter().filter(|it| it.outcome.was_closed_by(who));
    let mut mates = theirs.filter_map(|it| night.call(it.call.id));
    let other = mates.find(|it| night.are_bunched(it, &failure.call) && !night.is_taken_on(it))?;
    night.assess(other, by).qualifies().then_some((*other, by))
}

fn exchanged(mut order: Order, idea: &Idea) -> Order {
    if let Order::Send { call, operative, .. }
    | Order::Book { call, operative }
    | Order::RunTheLights { call, operative } = &mut order
        && let Some((other, stand_in)) = idea.exchange
        && (*call, Some(*operative)) == (other.id, idea.who)
    {
        *operative = stand_in;
    }
    order
}
