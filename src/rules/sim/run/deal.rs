//! From a run and a contract to a night's setup.

use super::{Book, Run};
use crate::content::{Card, Change, MAX_HEAT, Spells, Template};
use crate::sim::dispatch::Setup;

/// Past the campaign's last, so that no kind of call is new and no story is told.
const NUMBER: usize = 8;
/// The kinds of call that every night has, and those that a storm and a blackout bring.
const USUAL_CHAPTER: usize = 3;
const STORM_CHAPTER: usize = 4;
const BLACKOUT_CHAPTER: usize = 5;
/// Cases that the story outgrows are told as of this night.
const TOLD_AS_OF: usize = 4;
const FLOODS: Spells = Spells { every_s: 10, lasts_s: 70 };
const BLACKOUTS: Spells = Spells { every_s: 60, lasts_s: 52 };
/// Seconds. No stack of cards makes a night faster, or a timer shorter.
const LEAST_GAP_S: u32 = 4;
const LEAST_ENVELOPE_GAP_S: u32 = 5;

impl Run {
    /// All that are in force on a night.
    pub fn cards<'a>(
        &'a self,
        condition: Option<&'a Card>,
        has_the_adversary: bool,
    ) -> impl Iterator<Item = &'a Card> {
        let adversary = has_the_adversary.then_some(&self.adversary);
        self.rules.iter().chain(condition).chain(adversary).chain(&self.ranks)
    }

    /// Today's night.
    pub fn setup(&self, book: &Book, condition: Option<&Card>, seed: u64, take: u32) -> Setup {
        let cards = self.cards(condition, self.is_on_its_last_night());
        let mut setup = self.setup_under(book, cards.cloned().collect(), seed, take);
        if let Some(condition) = condition {
            setup.chapter.title.clone_from(&condition.name);
        }
        setup
    }

    pub fn setup_under(&self, book: &Book, mut house: Vec<Card>, seed: u64, take: u32) -> Setup {
        let night = book.run.nights[self.day()];
        let changes: Vec<_> = house.iter().flat_map(|card| card.changes.clone()).collect();
        house.retain(|card| {
            !(card.clauses.is_empty() && self.ranks.contains(card) && card.trick.is_none())
        });
        let mut setup = Setup {
            seed,
            number: NUMBER,
            heat: self.heat,
            on_notice: false,
            favors: self.favors,
            chapter: book.run.chapter.clone(),
            rules: book.rules.clone(),
            roster: self.staff.iter().map(|hand| hand.operative.clone()).collect(),
            kits: self.staff.iter().map(|hand| hand.kit.clone()).collect(),
            templates: deck(book.templates, &changes, |job| self.can_take(job)),
            envelopes: Vec::new(),
            places: book.places.to_vec(),
            story: Vec::new(),
            rescues: Vec::new(),
            helps: Vec::new(),
            house,
            run_night: Some(self.day() + 1),
            heard: Some(self.heard.clone()),
            content_mod: None,
            is_dealt_for_hard: false,
        };
        setup.chapter.gap_s = night.gap_s;
        setup.chapter.last_call = night.last_call;
        setup.rules.travel.block_s = book.run.block_s;
        if let Some(target) = &mut setup.chapter.target {
            target.take = take;
        }
        let mut timer_pct = 100;
        for change in changes {
            make(change, &mut setup, &mut timer_pct);
        }
        setup.envelopes = setup.chapter.envelopes_from(book.envelopes);
        if setup.envelopes.iter().any(|envelope| self.can_take(&envelope.job)) {
            setup.envelopes.retain(|envelope| self.can_take(&envelope.job));
        }
        let least_timer_s = setup.rules.shortest_timer_s(&setup.places);
        let envelopes = setup.envelopes.iter_mut().map(|envelope| &mut envelope.job);
        for job in setup.templates.iter_mut().chain(envelopes) {
            job.timer_s = (job.timer_s * timer_pct / 100).max(least_timer_s).min(590);
        }
        setup
    }

    /// Whether anyone has all the skills for it.
    fn can_take(&self, job: &Template) -> bool {
        self.staff
            .iter()
            .any(|hand| job.required.iter().all(|&skill| hand.operative.skills[skill] > 0))
    }
}

fn deck(
    all: &[Template],
    changes: &[Change],
    can_take: impl Fn(&Template) -> bool,
) -> Vec<Template> {
    let has = |change| changes.contains(&change);
    let is_dealt = |template: &Template| {
        if template.leads_to.is_some() || template.is_follow_up(all) {
            return has(Change::Chains);
        }
        if template.two_hander {
            return has(Change::TwoHanders);
        }
        if !can_take(template) {
            return false;
        }
        match template.from_chapter {
            ..=USUAL_CHAPTER => true,
            STORM_CHAPTER => has(Change::Floods),
            BLACKOUT_CHAPTER => has(Change::Blackouts),
            _ => false,
        }
    };
    let mut deck: Vec<_> = all.iter().filter(|template| is_dealt(template)).cloned().collect();
    // A mod may have nothing but chains and two-handers.
    if deck.is_empty() {
        deck = all.to_vec();
    }
    for template in &mut deck {
        if template.texts.iter().any(|text| text.fits_night(TOLD_AS_OF)) {
            template.texts.retain(|text| text.fits_night(TOLD_AS_OF));
        }
        let is_heavy = template.required.iter().any(|&skill| has(Change::Heavy(skill)));
        let is_featured = template.two_hander || template.leads_to.is_some();
        if is_heavy || is_featured {
            template.cards = Some((2 * template.cards()).min(200));
        }
    }
    deck
}

/// Each figure is held within what a chapter may have.
fn make(change: Change, setup: &mut Setup, timer_pct: &mut u32) {
    let Setup { chapter, rules, kits, .. } = setup;
    let scale = |figure: u32, pct: u32| (figure * pct + 50) / 100;
    let both = |(one, other): (u32, u32), change: &dyn Fn(u32) -> u32| (change(one), change(other));
    match change {
        Change::CallGapPct(pct) => {
            chapter.gap_s = both(chapter.gap_s, &|gap| scale(gap, pct).clamp(LEAST_GAP_S, 600))
        }
        Change::EnvelopeGapPct(pct) => {
            if let Some(envelopes) = &mut chapter.envelopes {
                let scaled = |gap| scale(gap, pct).clamp(LEAST_ENVELOPE_GAP_S, 3_600);
                envelopes.gap_s = both(envelopes.gap_s, &scaled);
            }
        }
        Change::StakesPct(pct) => {
            if let Some(envelopes) = &mut chapter.envelopes {
                envelopes.stakes_pct = scale(envelopes.stakes_pct, pct).clamp(10, 300);
            }
        }
        Change::TimerPct(pct) => *timer_pct = scale(*timer_pct, pct).clamp(50, 300),
        Change::LossPct(pct) => {
            rules.heat.lost = scale(rules.heat.lost, pct).min(MAX_HEAT);
            rules.heat.lost_priority = scale(rules.heat.lost_priority, pct).min(MAX_HEAT);
        }
        Change::RoughHeat(heat) => chapter.rough_heat = (chapter.rough_heat + heat).min(MAX_HEAT),
        Change::LightsHeat(heat) => {
            if let Some(lights) = &mut chapter.lights {
                lights.heat = (lights.heat + heat).min(MAX_HEAT);
            }
        }
        Change::Priority(points) => {
            rules.calls.priority_pct =
                both(rules.calls.priority_pct, &|pct| (pct + points).min(100))
        }
        Change::WoundPct(pct) => chapter.wound_pct = pct,
        Change::HeatUnder(heat) => {
            if let Some(target) = &mut chapter.target {
                target.heat_under = heat;
            }
        }
        Change::BlockS(seconds) => rules.travel.block_s = seconds,
        Change::Floods => chapter.floods = Some(FLOODS),
        Change::Blackouts => chapter.blackouts = Some(BLACKOUTS),
        Change::Radios => kits.iter_mut().for_each(|kit| kit.radio = true),
        Change::NoRest => chapter.rest = None,
        Change::TakePct(_) | Change::Heavy(_) | Change::Chains | Change::TwoHanders => {}
    }
}
