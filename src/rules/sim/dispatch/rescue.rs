//! The evacuation: calls that pay nothing, count people, and must be reached before the wall goes.

use std::cmp::Reverse;

use datafile::{Invalid, Validate, within};
use serde::{Deserialize, Serialize};

use super::dealer::Dealt;
use super::{Call, CallId, Night, Origin, Setup};
use crate::content::{HQ, Headcount, Template};
use crate::sim::streets::Distances;
use crate::sim::{Dice, Stream, Tick, ramp, seconds};

/// Clear of every other call's id.
const FIRST_RESCUE: CallId = 300_001;
/// The desk has this long to take in that the evacuation has begun.
const FIRST_LANDING: Tick = seconds(6);
/// Between two that land together.
const STAGGER: Tick = seconds(1);
/// The first ally speaks this long after it begins, and the others at this interval.
const FIRST_ALLY: Tick = seconds(26);
const BETWEEN_ALLIES: Tick = seconds(28);
/// The furthest come first, give or take this many blocks.
const DISORDER_BLOCKS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rescue {
    pub place: usize,
    pub people: u32,
    pub job: Template,
}

impl Validate for Rescue {
    fn validate(&self) -> Result<(), Invalid> {
        within("people", self.people, 1..=99)?;
        self.job.validate()
    }
}

impl Setup {
    pub fn evacuation_begins(&self) -> Option<Tick> {
        Some(self.tick_at(self.chapter.evacuation?.from))
    }

    /// Nobody can be reached after this.
    pub fn evacuation_ends(&self) -> Tick {
        self.wall_goes().unwrap_or(self.last_call())
    }
}

/// Each once, in evenly spaced bunches.
pub(super) fn deal_rescues(setup: &Setup) -> Vec<Dealt> {
    let Some(rules) = setup.chapter.evacuation else { return Vec::new() };
    let mut dice = Dice::new(setup.seed, Stream::Rescues, &[]);
    let mut order: Vec<_> = (0..setup.rescues.len()).collect();
    dice.shuffle(&mut order);
    let mut ranked = Vec::new();
    for index in order {
        let blocks = setup.places[setup.rescues[index].place].at.blocks_from_hq();
        ranked.push((blocks + dice.between(0, DISORDER_BLOCKS), index));
    }
    ranked.sort_by_key(|&(remoteness, _)| Reverse(remoteness));

    let first = setup.tick_at(rules.from) + FIRST_LANDING;
    let last = setup.evacuation_ends().saturating_sub(seconds(rules.last_s)).max(first);
    let later_bunches = ranked.len().saturating_sub(1) / rules.at_once;
    let mut dealt = Vec::new();
    for (turn, (_, index)) in ranked.into_iter().enumerate() {
        let Rescue { place, people, .. } = setup.rescues[index];
        let bunch_lands =
            ramp((first, last), (turn / rules.at_once) as u32, later_bunches.max(1) as u32);
        dealt.push(Dealt {
            id: FIRST_RESCUE + turn as CallId,
            lands: bunch_lands + STAGGER * (turn % rules.at_once) as Tick,
            template: setup.templates.len() + setup.envelopes.len() + index,
            text: 0,
            place,
            priority: false,
            origin: Origin::Rescue { people },
        });
    }
    dealt
}

impl Call {
    /// How many are to be got out, if it is a rescue.
    pub fn people(&self) -> Option<u32> {
        if let Origin::Rescue { people } = self.origin { Some(people) } else { None }
    }
}

impl Night {
    pub fn is_evacuating(&self) -> bool {
        self.setup.evacuation_begins().is_some_and(|begins| self.now >= begins)
    }

    /// `None` on a night with no evacuation.
    pub fn headcount(&self) -> Option<Headcount> {
        self.setup.chapter.evacuation?;
        let closed = self.settled.iter().filter(|it| it.outcome.is_closed());
        Some(Headcount {
            rescued: closed.filter_map(|it| it.call.people()).sum(),
            in_danger: self.setup.rescues.iter().map(|rescue| rescue.people).sum(),
        })
    }

    /// The position among the setup's helps of one who speaks at this very tick.
    pub fn ally_speaking(&self) -> Option<usize> {
        let since = self.now.checked_sub(self.setup.evacuation_begins()? + FIRST_ALLY)?;
        let turn = since.is_multiple_of(BETWEEN_ALLIES).then_some(since / BETWEEN_ALLIES)?;
        let helps = self.setup.helps.iter().enumerate();
        let mut speakers = helps.filter(|(_, help)| help.says.is_some() && self.is_at_hand(help));
        speakers.nth(turn as usize).map(|(index, _)| index)
    }

    /// For one that lands now. However the water has closed the way, there is time to get there.
    pub(super) fn deadline_of_rescue(&self, call: &Call) -> Tick {
        let distance = Distances::to(HQ, self.closures()).from(self.place(call).at.into());
        let timer = self.setup.slowest_drive(distance) + seconds(self.template(call).timer_s);
        let deadline = self.now + timer * self.leeway.timer_pct / 100;
        deadline.min(self.setup.evacuation_ends()).max(self.now + 1)
    }
}
