//! What a night will ask for on average, from its deck alone. No seed comes into it.

use crate::content::{Chapter, Skill, Template};
use crate::sim::{Tick, seconds};

/// Counts of calls are in thousandths.
pub const CALL: u32 = 1_000;

pub struct Demand<'a> {
    /// Each template that is dealt, and how many of it to expect.
    pub calls: Vec<(&'a Template, u32)>,
}

impl<'a> Demand<'a> {
    /// `number` is the chapter's.
    pub fn new(templates: &'a [Template], number: usize, chapter: &Chapter) -> Self {
        let follow_ups: Vec<_> = templates.iter().filter_map(|it| it.leads_to.as_ref()).collect();
        let dealt = templates
            .iter()
            .filter(|it| it.from_chapter <= number && !follow_ups.contains(&&it.code));
        let (mut cards, mut old_cards) = (0, 0);
        for template in dealt.clone() {
            cards += template.cards() as u64;
            if template.from_chapter < number {
                old_cards += template.cards() as u64;
            }
        }
        let night: Tick = chapter.tick_at(chapter.trade_ends());
        let mean_gap = seconds(chapter.gap_s.0 + chapter.gap_s.1) / 2;
        let total = u64::from(night) * u64::from(CALL) / u64::from(mean_gap);
        let expected = |template: &Template| {
            // The dealer draws again after an old card, and keeps the second only if it is new.
            let weight = if template.from_chapter < number { old_cards } else { cards + old_cards };
            (total * template.cards() as u64 * weight / (cards * cards)) as u32
        };
        Self { calls: dealt.map(|template| (template, expected(template))).collect() }
    }

    pub fn calls_needing(&self, skill: Skill) -> u32 {
        self.calls_where(|template| template.required.contains(&skill))
    }

    /// In whole calls.
    pub fn calls_where(&self, counts: impl Fn(&Template) -> bool) -> u32 {
        let counted = self.calls.iter().filter(|(template, _)| counts(template));
        (counted.map(|(_, count)| count).sum::<u32>() + CALL / 2) / CALL
    }

    /// Before any bonus.
    pub fn mean_pay(&self) -> u32 {
        let (mut calls, mut pay) = (0, 0);
        for &(template, count) in &self.calls {
            calls += u64::from(count);
            pay += u64::from(count) * u64::from(template.pay);
        }
        (pay / calls.max(1)) as u32
    }
}
