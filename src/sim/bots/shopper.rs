//! How every bot spends between nights: a sensible list, in order, while the cash lasts.

use crate::content::{Content, PerkStat, Ratings, Skill};
use crate::sim::campaign::{Agency, Purchase};

/// Carried heat above this is bought off before anything else.
const UNCOMFORTABLE_HEAT: u32 = 24;
const PERKS_BEST_FIRST: [PerkStat; 5] =
    [PerkStat::Drive, PerkStat::Work, PerkStat::Rest, PerkStat::Wound, PerkStat::LongShot];

pub struct Shopper<'a> {
    agency: &'a mut Agency,
    content: &'a Content,
    bought: Vec<Purchase>,
}

impl<'a> Shopper<'a> {
    pub fn new(agency: &'a mut Agency, content: &'a Content) -> Self {
        Self { agency, content, bought: Vec::new() }
    }

    /// Goes through the whole list, and returns what was bought.
    pub fn shop(mut self) -> Vec<Purchase> {
        self.choose_perks();
        self.lie_low(UNCOMFORTABLE_HEAT);
        self.hire();
        self.improve(Purchase::Train);
        while self.improve(Purchase::Gear) {}
        while self.radio() {}
        while self.buy(Purchase::Favor) {}
        self.lie_low(0);
        self.bought
    }

    pub fn choose_perks(&mut self) {
        for who in 0..self.agency.staff.len() {
            while let Some(offer) = self.agency.perk_offer(self.content, who) {
                let [first, second] =
                    offer.map(|perk| PERKS_BEST_FIRST.iter().position(|&it| it == perk.stat));
                self.buy(Purchase::Perk(who, usize::from(second < first)));
            }
        }
    }

    pub fn hire(&mut self) -> bool {
        let offers = self.agency.resumes(self.content).enumerate();
        let best = offers
            .filter(|(choice, _)| self.can_buy(Purchase::Hire(*choice)))
            .max_by_key(|(_, resume)| self.usefulness(resume.operative.skills));
        best.is_some_and(|(choice, _)| self.buy(Purchase::Hire(choice)))
    }

    /// For whoever has worked most and has none.
    pub fn radio(&mut self) -> bool {
        let without =
            (0..self.agency.staff.len()).filter(|&who| self.can_buy(Purchase::Radio(who)));
        let busiest = without.rev().max_by_key(|&who| self.agency.staff[who].xp);
        busiest.is_some_and(|who| self.buy(Purchase::Radio(who)))
    }

    /// Buys the one rating that adds most, as gear or as training.
    pub fn improve(&mut self, item: fn(usize, Skill) -> Purchase) -> bool {
        let gain = |&(who, skill): &(usize, Skill)| {
            let before = self.agency.staff[who].skills();
            let mut after = before;
            after[skill] += 1;
            self.usefulness(after) - self.usefulness(before)
        };
        let best = (0..self.agency.staff.len())
            .flat_map(|who| Skill::ALL.map(|skill| (who, skill)))
            .filter(|&(who, skill)| self.can_buy(item(who, skill)))
            .max_by_key(gain);
        best.is_some_and(|(who, skill)| self.buy(item(who, skill)))
    }

    pub fn buy(&mut self, purchase: Purchase) -> bool {
        let is_bought = self.agency.buy(self.content, purchase).is_ok();
        self.bought.extend(is_bought.then_some(purchase));
        is_bought
    }

    fn can_buy(&self, purchase: Purchase) -> bool {
        self.agency.quote(self.content, purchase).is_ok()
    }

    fn lie_low(&mut self, down_to: u32) {
        while self.agency.heat > down_to && self.buy(Purchase::LieLow(1)) {}
    }

    /// The templates that these skills would do clean, each counted more the fewer others can.
    fn usefulness(&self, skills: Ratings) -> usize {
        let Self { agency, content, .. } = self;
        let clean_rating = content.rules.outcomes.clean_rating;
        let tonight = content.templates.iter().filter(|it| it.from_chapter <= agency.chapter);
        tonight
            .map(|template| {
                let is_clean = |skills: Ratings| {
                    template.required.iter().all(|&it| skills[it] >= clean_rating)
                };
                let others = agency.staff.iter().filter(|member| is_clean(member.skills())).count();
                usize::from(is_clean(skills)) * 60 / (1 + others)
            })
            .sum()
    }
}
