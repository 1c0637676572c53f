//! The night's calls, drawn from the seed before play begins, so that nothing the player does
//! can change what lands, when or where. Only a chain's follow-up has to be earned.

use super::weather::{Spell, closures_at};
use super::{Call, CallId, Night, Origin, Setup};
use crate::content::{HQ, Template};
use crate::sim::streets::{Closures, Distances, Street};
use crate::sim::{Dice, Stream, Tick, ramp, seconds};

/// A follow-up's id is this much more than that of the call that led to it.
const FOLLOW_UP: CallId = 10_000;
/// Clear of the ids of ordinary calls and their follow-ups.
const FIRST_ENVELOPE: CallId = 100_001;
/// Dollars. Nobody puts small change in an envelope.
const ROUND_SUM: u32 = 10;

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

pub fn deal(setup: &Setup, floods: &[Spell<Street>]) -> Vec<Dealt> {
    let mut dealer = Dealer::new(setup);
    let mut story = setup.story.iter().enumerate().peekable();
    let mut calls: Vec<Dealt> = Vec::new();
    let next_id = |calls: &[Dealt]| calls.len() as CallId + 1;
    let mut lands = seconds(setup.rules.calls.first_s);
    while lands <= setup.last_call() {
        match story.next_if(|(_, call)| setup.tick_at(call.at) <= lands) {
            Some((index, call)) if call.side.is_some() => {
                // At the very minute, so that an expert can be kept in for it.
                lands = setup.tick_at(call.at).max(calls.last().map_or(1, |last| last.lands));
                for (index, _) in [(index, call)].into_iter().chain(story.next()) {
                    calls.push(dealer.story_call(next_id(&calls), lands, index));
                }
            }
            Some((index, _)) => calls.push(dealer.story_call(next_id(&calls), lands, index)),
            None => calls.push(dealer.call(next_id(&calls), lands, closures_at(floods, lands))),
        }
        lands = after_any_quiet(setup, story_landings(&calls), lands + dealer.gap(lands));
    }
    let envelopes = deal_envelopes(setup, floods, &calls);
    calls.extend(envelopes);
    calls.sort_by_key(|call| call.lands);
    calls
}

fn story_landings(calls: &[Dealt]) -> impl Iterator<Item = Tick> {
    calls.iter().filter(|call| call.origin.story().is_some()).map(|call| call.lands)
}

/// Puts a landing off until the last story call before it has had its quiet.
fn after_any_quiet(setup: &Setup, story_landings: impl Iterator<Item = Tick>, lands: Tick) -> Tick {
    let mut lands = lands;
    for story in story_landings {
        if story <= lands {
            lands = lands.max(story + seconds(setup.chapter.story_quiet_s));
        }
    }
    lands
}

/// Envelopes have dice of their own, so a night's other calls are the same with or without them.
pub(super) fn deal_envelopes(
    setup: &Setup,
    floods: &[Spell<Street>],
    calls: &[Dealt],
) -> Vec<Dealt> {
    let Some(rules) = setup.chapter.envelopes else { return Vec::new() };
    let mut dice = Dice::new(setup.seed, Stream::Envelopes, &[]);
    let mut deck = Vec::new();
    for (index, envelope) in setup.envelopes.iter().enumerate() {
        deck.extend(cards(&envelope.job).map(|text| (index, text)));
    }
    dice.shuffle(&mut deck);
    let mut places: Vec<_> = (0..setup.places.len()).collect();
    let (mut dealt, mut lands) = (Vec::new(), 0);
    for (id, &(index, text)) in (FIRST_ENVELOPE..).zip(deck.iter().cycle()) {
        lands += dice.between(seconds(rules.gap_s.0), seconds(rules.gap_s.1));
        lands = after_any_quiet(setup, story_landings(calls), lands);
        if lands > setup.last_call() {
            break;
        }
        let share_pct = dice.between(100 - rules.pay_spread_pct, 100 + rules.pay_spread_pct);
        let pay = setup.envelopes[index].job.pay * share_pct / 100 / ROUND_SUM * ROUND_SUM;
        let template = setup.templates.len() + index;
        dice.shuffle(&mut places);
        let timer = setup.timer(setup.template_at(template), false, true);
        let place = first_in_reach(setup, &places, timer, closures_at(floods, lands)).unwrap_or(0);
        let origin = Origin::Envelope { pay };
        dealt.push(Dealt { id, lands, template, text, place, priority: false, origin });
    }
    dealt
}

impl Night {
    /// Each call, flood and blackout that the seed has drawn, with no words shown to the player.
    #[cfg(test)]
    pub fn describe_deal(&self) -> String {
        let mut lines = Vec::new();
        for &Dealt { lands, template, text, place, priority, .. } in &self.to_come {
            let (code, at) = (&self.setup.template_at(template).code, self.setup.places[place].at);
            lines.push(format!("{lands} {code} {text} {} {} {priority}", at.0, at.1));
        }
        for Spell { place, from, until } in super::weather::deal_floods(&self.setup) {
            let [one, other] = place.ends();
            lines.push(format!("{from} {until} {} {} {} {}", one.0, one.1, other.0, other.1));
        }
        for Spell { place, from, until } in super::weather::deal_blackouts(&self.setup) {
            lines.push(format!("{from} {until} {}", place as usize));
        }
        lines.join("\n")
    }

    /// The call that closing `call` opens, if any.
    pub(super) fn follow_up(&self, call: &Call) -> Option<Dealt> {
        let template = self.setup.template(self.template(call).leads_to.as_ref()?)?;
        let mut places: Vec<_> =
            (0..self.setup.places.len()).filter(|&it| it != call.place).collect();
        Dice::new(self.setup.seed, Stream::Calls, &[call.id]).shuffle(&mut places);
        let timer = self.setup.timer(&self.setup.templates[template], false, true);
        let so_far = self.open.iter().chain(self.settled.iter().map(|settled| &settled.call));
        let story = so_far.filter(|call| self.story(call).is_some()).map(|call| call.landed);
        let lands = after_any_quiet(&self.setup, story, self.now);
        (lands <= self.setup.last_call()).then_some(Dealt {
            id: call.id + FOLLOW_UP,
            lands,
            template,
            text: call.text % self.setup.templates[template].texts.len(),
            place: first_in_reach(&self.setup, &places, timer, self.closures())?,
            priority: false,
            origin: Origin::FollowUp { from: call.place },
        })
    }
}

/// The text of each of its cards.
fn cards(template: &Template) -> impl Iterator<Item = usize> {
    (0..template.texts.len()).cycle().take(template.cards())
}

/// The first of `places` that fits the timer or, if floods leave none, the nearest.
fn first_in_reach(setup: &Setup, places: &[usize], timer: Tick, closed: Closures) -> Option<usize> {
    let to_hq = Distances::to(HQ, closed);
    places.iter().copied().min_by_key(|&place| {
        let slowest = setup.slowest_drive(to_hq.from(setup.places[place].at.into()));
        (slowest + seconds(setup.rules.calls.slack_s)).saturating_sub(timer)
    })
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

    fn call(&mut self, id: CallId, lands: Tick, closed: Closures) -> Dealt {
        let (template, text) = self.case();
        let priority = self.priority(lands);
        // Placed for the Watched timer whatever the heat, so that heat never moves a call.
        let timer = self.setup.timer(&self.setup.templates[template], priority, true);
        let place = first_in_reach(self.setup, &self.places, timer, closed).unwrap_or(0);
        self.visit(place);
        Dealt { id, lands, template, text, place, priority, origin: Origin::Dealt }
    }

    fn story_call(&mut self, id: CallId, lands: Tick, index: usize) -> Dealt {
        let call = &self.setup.story[index];
        let origin =
            if call.bribe().is_some() { Origin::Bribe(index) } else { Origin::Story(index) };
        self.visit(call.place);
        Dealt {
            id,
            lands,
            template: call.template,
            text: 0,
            place: call.place,
            priority: false,
            origin,
        }
    }

    fn gap(&mut self, now: Tick) -> Tick {
        let (first, last) = self.setup.chapter.gap_s;
        let mean = ramp((seconds(first), seconds(last)), now, self.setup.last_call());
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
