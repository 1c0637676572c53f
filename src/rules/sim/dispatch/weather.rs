//! Floods and blackouts. Like the calls, they are drawn from the seed before play begins.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Duty, Event, Night, Setup};
use crate::content::{BLOCKS, Crossing, District, HQ, RisingWater, Spells};
use crate::sim::streets::{Closures, Distances, Street};
use crate::sim::{Dice, Stream, Tick, seconds};

/// The first spell waits for the first calls.
const FIRST_SPELL: Tick = seconds(15);
/// A story call lands within this of its hour.
const STORY_WINDOW: Tick = seconds(30);
const TRIES_PER_FLOOD: usize = 8;

/// Something that lasts a while: a flooded [`Street`] or a dark [`District`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell<T> {
    pub place: T,
    pub from: Tick,
    pub until: Tick,
}

#[derive(Clone, Debug)]
pub struct Forecast<T> {
    pub active: Vec<Spell<T>>,
    to_come: VecDeque<Spell<T>>,
}

impl<T: Copy> Forecast<T> {
    pub(super) fn new(spells: Vec<Spell<T>>) -> Self {
        Self { active: Vec::with_capacity(spells.len()), to_come: spells.into() }
    }

    /// That of the first spell to hold at a tick, now or later.
    pub fn place_at(&self, tick: Tick) -> Option<T> {
        let mut spells = self.active.iter().chain(&self.to_come);
        spells.find(|spell| (spell.from..spell.until).contains(&tick)).map(|spell| spell.place)
    }

    #[cfg(test)]
    pub(super) fn forget(&mut self) {
        self.to_come.clear();
    }

    fn begin(&mut self, now: Tick) -> Option<T> {
        let spell = self.to_come.pop_front_if(|spell| spell.from <= now)?;
        self.active.push(spell);
        Some(spell.place)
    }

    fn end(&mut self, now: Tick) -> Option<T> {
        let index = self.active.iter().position(|spell| spell.until <= now)?;
        Some(self.active.remove(index).place)
    }
}

fn spans(setup: &Setup, spells: Option<Spells>) -> impl Iterator<Item = (Tick, Tick)> {
    spells.into_iter().flat_map(|Spells { every_s, lasts_s }| {
        let starts = (FIRST_SPELL..setup.last_call()).step_by(seconds(every_s) as usize);
        starts.map(move |from| (from, from + seconds(lasts_s)))
    })
}

pub fn closures_at(floods: &[Spell<Street>], at: Tick) -> Closures {
    let flooded = floods.iter().filter(|flood| (flood.from..flood.until).contains(&at));
    flooded.fold(Closures::default(), |closed, flood| closed.with(flood.place))
}

pub fn deal_floods(setup: &Setup) -> Vec<Spell<Street>> {
    let mut dice = Dice::new(setup.seed, Stream::Floods, &[]);
    let rising = deal_rising_water(setup);
    let mut floods = Vec::new();
    for (from, until) in spans(setup, setup.chapter.floods) {
        let closed = closures_at(&floods, from).union(closures_at(&rising, until));
        let candidates = std::iter::repeat_with(|| central_street(&mut dice));
        let place = candidates.take(TRIES_PER_FLOOD).find(|&street| {
            !closed.has(street) && is_fair(setup, closed.with(street), from, until)
        });
        floods.extend(place.map(|place| Spell { place, from, until }));
    }
    floods.extend(rising);
    floods.sort_by_key(|flood| flood.from);
    floods
}

/// From the edge of town inwards, until only the streets that must stay open are left.
fn deal_rising_water(setup: &Setup) -> Vec<Spell<Street>> {
    let Some(RisingWater { district, every_s, from, .. }) = setup.chapter.rising_water else {
        return Vec::new();
    };
    let mut streets: Vec<_> = Street::all()
        .filter(|street| street.ends().iter().any(|&end| district.contains(end)))
        .collect();
    Dice::new(setup.seed, Stream::RisingWater, &[]).shuffle(&mut streets);
    streets.sort_by_key(|street| Reverse(remoteness(street)));
    let mut from = from.map_or(seconds(every_s), |time| setup.tick_at(time));
    let (mut floods, mut closed) = (Vec::new(), Closures::default());
    for place in streets {
        if from < setup.last_call() && is_fair(setup, closed.with(place), from, Tick::MAX) {
            floods.push(Spell { place, from, until: Tick::MAX });
            closed = closed.with(place);
            from += seconds(every_s);
        }
    }
    floods
}

fn remoteness(street: &Street) -> u32 {
    street.ends().map(Crossing::blocks_from_hq).iter().sum()
}

/// The more central of two, since those are the streets that routes use.
fn central_street(dice: &mut Dice) -> Street {
    let [one, other] = [(); 2].map(|()| {
        let (along, across) =
            (dice.below(BLOCKS.into()) as u8, dice.between(0, BLOCKS.into()) as u8);
        match dice.chance(50) {
            true => Street::between(Crossing(along, across), Crossing(along + 1, across)),
            false => Street::between(Crossing(across, along), Crossing(across, along + 1)),
        }
    });
    std::cmp::min_by_key(one, other, remoteness)
}

/// No place is cut off, and no story call lands further away than its writer put it.
fn is_fair(setup: &Setup, closed: Closures, from: Tick, until: Tick) -> bool {
    let to_hq = Distances::to(HQ, closed);
    let mut due = setup.shared_story().map(|(_, call)| call).filter(|call| {
        let at = setup.tick_at(call.at);
        from <= at + STORY_WINDOW && at <= until
    });
    to_hq.reaches_everywhere()
        && due.all(|call| {
            let at = setup.places[call.place].at;
            u32::from(to_hq.blocks(at)) == at.blocks_from_hq()
        })
}

/// The blackout rolls round the districts in turn.
pub fn deal_blackouts(setup: &Setup) -> Vec<Spell<District>> {
    let mut districts = District::ALL;
    Dice::new(setup.seed, Stream::Blackouts, &[]).shuffle(&mut districts);
    let spans = spans(setup, setup.chapter.blackouts).zip(districts.into_iter().cycle());
    spans.map(|((from, until), place)| Spell { place, from, until }).collect()
}

impl Night {
    pub fn closures(&self) -> Closures {
        closures_at(&self.floods.active, self.now)
    }

    pub fn dark_district(&self) -> Option<District> {
        self.blackouts.active.first().map(|blackout| blackout.place)
    }

    pub fn is_dark(&self, at: Crossing) -> bool {
        self.dark_district().is_some_and(|district| district.contains(at))
    }

    pub(super) fn advance_weather(&mut self, events: &mut Vec<Event>) {
        events.extend(self.floods.end(self.now).map(Event::Drained));
        events.extend(self.blackouts.end(self.now).map(Event::PowerBack));
        events.extend(self.blackouts.begin(self.now).map(Event::Blackout));
        if let Some(street) = self.floods.begin(self.now) {
            events.push(Event::Flooded(street));
            let closed = self.closures();
            for duty in &mut self.duties {
                if let Duty::EnRoute { trip, .. } | Duty::Returning { trip, .. } = duty {
                    trip.divert(street, closed, self.now);
                }
            }
        }
    }
}
