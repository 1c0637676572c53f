//! The night's calls, drawn from the seed before play begins, so that nothing the player does
//! can change what lands, when or where. Only a chain's follow-up has to be earned.

use super::dealer::{Dealer, Dealt, cards, first_in_reach};
use super::rescue::deal_rescues;
use super::weather::{Spell, closures_at};
use super::{Call, CallId, Night, Origin, Setup};
use crate::content::Bunches;
use crate::sim::streets::Street;
use crate::sim::{Dice, Stream, Tick, seconds};

/// A follow-up's id is this much more than that of the call that led to it.
const FOLLOW_UP: CallId = 10_000;
/// Clear of the ids of ordinary calls and their follow-ups.
const FIRST_ENVELOPE: CallId = 100_001;
const FIRST_PERSONAL: CallId = 200_001;
/// Dollars. Nobody puts small change in an envelope.
const ROUND_SUM: u32 = 10;

pub fn deal(setup: &Setup, floods: &[Spell<Street>]) -> Vec<Dealt> {
    let mut calls = deal_for_any_agency(setup, floods);
    for (index, call) in setup.story.iter().enumerate().filter(|it| it.1.personal.is_some()) {
        let lands = in_a_lull(setup, &calls, setup.tick_at(call.at));
        let position = calls.partition_point(|other| other.lands <= lands);
        let id = FIRST_PERSONAL + index as CallId;
        calls.insert(position, Dealt::of_the_story(setup, id, lands, index));
    }
    calls
}

/// All but the personal calls.
pub fn deal_for_any_agency(setup: &Setup, floods: &[Spell<Street>]) -> Vec<Dealt> {
    let mut calls = match setup.chapter.bunches {
        Some(rules) => deal_in_bunches(setup, rules, floods),
        None => deal_one_by_one(setup, floods),
    };
    calls.extend(deal_envelopes(setup, floods, &calls));
    calls.extend(deal_rescues(setup));
    calls.sort_by_key(|call| call.lands);
    calls
}

/// A story call lands at its very minute, and puts off any bunch that would land with it.
fn deal_in_bunches(setup: &Setup, rules: Bunches, floods: &[Spell<Street>]) -> Vec<Dealt> {
    let mut dealer = Dealer::new(setup);
    let mut story = setup.shared_story().peekable();
    let mut calls: Vec<Dealt> = Vec::new();
    let mut lands = seconds(setup.rules.calls.first_s);
    let ends = setup.trade_ends();
    loop {
        let id = calls.len() as CallId + 1;
        let is_due = |at: Tick| at <= lands + seconds(rules.within_s) || lands > ends;
        if let Some((index, call)) = story.next_if(|(_, call)| is_due(setup.tick_at(call.at))) {
            let at = setup.tick_at(call.at).min(setup.last_call());
            calls.push(dealer.story_call(id, at, index));
            lands = (lands + dealer.gap(at)).max(at + seconds(setup.chapter.story_quiet_s));
        } else if lands <= ends {
            for call in dealer.bunch(rules, id, (lands, ends), floods) {
                lands = (lands + dealer.gap(call.lands)).max(call.lands);
                calls.push(call);
            }
        } else {
            return calls;
        }
    }
}

/// The first moment from `due` with a story call's quiet on both sides, or else `due` itself.
fn in_a_lull(setup: &Setup, calls: &[Dealt], due: Tick) -> Tick {
    let quiet = seconds(setup.chapter.story_quiet_s);
    let mut lands = due;
    for call in calls {
        let keeps_clear = if call.origin.story().is_some() { quiet } else { quiet / 4 };
        if call.lands < lands + quiet {
            lands = lands.max(call.lands + keeps_clear);
        }
    }
    if lands <= setup.trade_ends() { lands } else { due.min(setup.trade_ends()) }
}

/// A story call takes the place of the first call after its time.
fn deal_one_by_one(setup: &Setup, floods: &[Spell<Street>]) -> Vec<Dealt> {
    let mut dealer = Dealer::new(setup);
    let mut story = setup.shared_story().peekable();
    let mut calls: Vec<Dealt> = Vec::new();
    let next_id = |calls: &[Dealt]| calls.len() as CallId + 1;
    let mut lands = seconds(setup.rules.calls.first_s);
    while lands <= setup.trade_ends() {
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
        if lands > setup.trade_ends() {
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
        (lands <= self.setup.trade_ends()).then_some(Dealt {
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
