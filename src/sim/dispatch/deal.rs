//! The night's calls, drawn from the seed before play begins, so that nothing the player does
//! can change what lands, when or where.

use super::{CallId, Setup};
use crate::content::HQ;
use crate::sim::streets::Distances;
use crate::sim::{Dice, Stream, Tick, ramp, seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealt {
    pub id: CallId,
    pub lands: Tick,
    pub template: usize,
    pub text: usize,
    pub place: usize,
    pub priority: bool,
}

pub fn deal(setup: &Setup) -> Vec<Dealt> {
    let mut dealer = Dealer::new(setup);
    let mut calls = Vec::new();
    let mut lands = seconds(setup.rules.calls.first_s);
    while lands <= setup.last_call() {
        calls.push(dealer.call(calls.len() as CallId + 1, lands));
        lands += dealer.gap(lands);
    }
    calls
}

struct Dealer<'a> {
    setup: &'a Setup,
    dice: Dice,
    /// Template and text. Drawing from a deck keeps texts from repeating.
    cases: Vec<(usize, usize)>,
    /// Least recently used first.
    places: Vec<usize>,
}

impl<'a> Dealer<'a> {
    fn new(setup: &'a Setup) -> Self {
        let mut dice = Dice::new(setup.seed, Stream::Calls, &[]);
        let mut places: Vec<_> = (0..setup.places.len()).collect();
        dice.shuffle(&mut places);
        Self { setup, dice, cases: Vec::new(), places }
    }

    fn call(&mut self, id: CallId, lands: Tick) -> Dealt {
        let (template, text) = self.case();
        let priority = self.priority(lands);
        // Placed for the Watched timer whatever the heat, so that heat never moves a call.
        let place = self.place(self.setup.timer(template, priority, true));
        Dealt { id, lands, template, text, place, priority }
    }

    fn gap(&mut self, now: Tick) -> Tick {
        let (first, last) = self.setup.chapter.gap_s;
        let mean = ramp((seconds(first), seconds(last)), now, self.setup.last_call());
        let jitter = seconds(self.setup.rules.calls.gap_jitter_s);
        self.dice.between(mean.saturating_sub(jitter), mean + jitter).max(seconds(1))
    }

    fn case(&mut self) -> (usize, usize) {
        if self.cases.is_empty() {
            for (index, template) in self.setup.templates.iter().enumerate() {
                self.cases.extend((0..template.texts.len()).map(|text| (index, text)));
            }
        }
        self.cases.swap_remove(self.dice.below(self.cases.len()))
    }

    fn priority(&mut self, now: Tick) -> bool {
        let rules = &self.setup.rules.calls;
        let (first, peak) = rules.priority_pct;
        let per_mille = ramp((first * 10, peak * 10), now, self.setup.tick_at(rules.priority_peak));
        self.dice.between(0, 999) < per_mille
    }

    fn place(&mut self, timer: Tick) -> usize {
        let Setup { places, rules, .. } = self.setup;
        let to_hq = Distances::to(HQ);
        let overrun = |turn: &usize| {
            let distance = to_hq.from(places[self.places[*turn]].at.into());
            let slowest = self.setup.eta(distance).latest;
            (slowest + seconds(rules.calls.slack_s)).saturating_sub(timer)
        };
        let turn = (0..places.len()).min_by_key(overrun).unwrap_or(0);
        let place = self.places.remove(turn);
        self.places.push(place);
        place
    }
}
