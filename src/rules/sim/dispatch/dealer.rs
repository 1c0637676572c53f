//! Draws each ordinary call's case, place and urgency, and the time until the next.

use super::weather::{Spell, closures_at};
use super::{CallId, Origin, Setup};
use crate::content::{Bunches, HQ, Template};
use crate::sim::streets::{Closures, Distances, Street};
use crate::sim::{Dice, Stream, Tick, ramp, seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealt {
    pub id: CallId,
    pub lands: Tick,
    pub template: usize,
    pub text: usize,
    pub place: usize,
    pub priority: bool,
    pub origin: Origin,
}

impl Dealt {
    /// `index` is a position among the setup's story calls.
    pub fn of_the_story(setup: &Setup, id: CallId, lands: Tick, index: usize) -> Self {
        let call = &setup.story[index];
        let origin =
            if call.bribe().is_some() { Origin::Bribe(index) } else { Origin::Story(index) };
        Self {
            id,
            lands,
            template: call.template,
            text: 0,
            place: call.place,
            priority: false,
            origin,
        }
    }
}

/// The text of each of its cards.
pub fn cards(template: &Template) -> impl Iterator<Item = usize> {
    (0..template.texts.len()).cycle().take(template.cards())
}

/// The first of `places` that fits the timer or, if floods leave none, the nearest.
pub fn first_in_reach(
    setup: &Setup,
    places: &[usize],
    timer: Tick,
    closed: Closures,
) -> Option<usize> {
    let to_hq = Distances::to(HQ, closed);
    places.iter().copied().min_by_key(|&place| {
        let slowest = setup.slowest_drive(to_hq.from(setup.places[place].at.into()));
        (slowest + seconds(setup.rules.calls.slack_s)).saturating_sub(timer)
    })
}

pub struct Dealer<'a> {
    setup: &'a Setup,
    dice: Dice,
    /// Template and text. Drawing from a deck keeps texts from repeating.
    cases: Vec<(usize, usize)>,
    /// Least recently used first.
    places: Vec<usize>,
}

impl<'a> Dealer<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let mut dice = Dice::new(setup.seed, Stream::Calls, &[]);
        let mut places: Vec<_> = (0..setup.places.len()).collect();
        dice.shuffle(&mut places);
        Self { setup, dice, cases: Vec::new(), places }
    }

    pub fn call(&mut self, id: CallId, lands: Tick, closed: Closures) -> Dealt {
        let case = self.case();
        self.placed(case, id, lands, closed)
    }

    /// Its calls are numbered from `first_id`, and none lands after `by`.
    pub fn bunch(
        &mut self,
        rules: Bunches,
        first_id: CallId,
        (from, by): (Tick, Tick),
        floods: &[Spell<Street>],
    ) -> Vec<Dealt> {
        let count = self.dice.between(rules.calls.0, rules.calls.1);
        let longest_pause = seconds(rules.within_s) / (rules.calls.1 - 1).max(1);
        let mut bunch: Vec<Dealt> = Vec::new();
        let mut lands = from;
        for id in first_id..first_id + count {
            let like = bunch.last().filter(|_| self.dice.chance(rules.alike_pct));
            let case = like.and_then(|last| self.case_like(last.template));
            let case = case.unwrap_or_else(|| self.case());
            bunch.push(self.placed(case, id, lands, closures_at(floods, lands)));
            lands = (lands + self.dice.between(longest_pause / 2, longest_pause)).min(by);
        }
        bunch
    }

    /// Of another template, with a required skill in common. `None` if the deck has none.
    fn case_like(&mut self, template: usize) -> Option<(usize, usize)> {
        let templates = &self.setup.templates;
        let is_alike = |other: usize| {
            other != template
                && templates[other]
                    .required
                    .iter()
                    .any(|it| templates[template].required.contains(it))
        };
        let alike: Vec<_> =
            (0..self.cases.len()).filter(|&it| is_alike(self.cases[it].0)).collect();
        let &card = self.dice.pick(&alike)?;
        Some(self.cases.swap_remove(card))
    }

    fn placed(
        &mut self,
        (template, text): (usize, usize),
        id: CallId,
        lands: Tick,
        closed: Closures,
    ) -> Dealt {
        let priority = self.priority(lands);
        // Placed for the Watched timer whatever the heat, so that heat never moves a call.
        let timer = self.setup.timer(&self.setup.templates[template], priority, true);
        let place = first_in_reach(self.setup, &self.places, timer, closed).unwrap_or(0);
        self.visit(place);
        Dealt { id, lands, template, text, place, priority, origin: Origin::Dealt }
    }

    pub fn story_call(&mut self, id: CallId, lands: Tick, index: usize) -> Dealt {
        self.visit(self.setup.story[index].place);
        Dealt::of_the_story(self.setup, id, lands, index)
    }

    pub fn gap(&mut self, now: Tick) -> Tick {
        let (first, last) = self.setup.chapter.gap_s;
        let mean = ramp((seconds(first), seconds(last)), now, self.setup.trade_ends());
        let jitter = seconds(self.setup.rules.calls.gap_jitter_s);
        self.dice.between(mean.saturating_sub(jitter), mean + jitter).max(seconds(1))
    }

    fn case(&mut self) -> (usize, usize) {
        let Setup { templates, number, .. } = self.setup;
        if self.cases.is_empty() {
            let dealt = templates.iter().enumerate().filter(|(_, it)| !it.is_follow_up(templates));
            for (index, template) in dealt {
                self.cases.extend(cards(template).map(|text| (index, text)));
            }
        }
        let is_new = |card: usize| templates[self.cases[card].0].from_chapter >= *number;
        let first = self.dice.below(self.cases.len());
        // Tonight's new templates get a second chance, so that each night feels its own.
        let second = (!is_new(first)).then(|| self.dice.below(self.cases.len()));
        let card = second.filter(|&card| is_new(card)).unwrap_or(first);
        self.cases.swap_remove(card)
    }

    fn priority(&mut self, now: Tick) -> bool {
        let rules = &self.setup.rules.calls;
        let (first, peak) = rules.priority_pct;
        let per_mille = ramp((first * 10, peak * 10), now, self.setup.tick_at(rules.priority_peak));
        self.dice.between(0, 999) < per_mille
    }

    fn visit(&mut self, place: usize) {
        self.places.retain(|&other| other != place);
        self.places.push(place);
    }
}
