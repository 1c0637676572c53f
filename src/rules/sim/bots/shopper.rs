//! How every bot spends between nights: whatever adds most for its price, while the cash lasts.

use crate::content::{CHAPTERS, Content, MAX_RATING, Skill};
use crate::sim::campaign::{Agency, Gain, Purchase};
use crate::sim::{Dice, Stream};

/// Carried heat above this is bought off before anything else, and above that before any favor.
const HIGH_HEAT: u32 = 20;
const LOW_HEAT: u32 = 10;
/// What a point of a line-up is reckoned to bring in a night.
const DOLLARS_A_POINT: i64 = 3;
/// The share of choices for which it buys a second expert.
const SAVES_BOTH_PCT: u32 = 35;

/// A kind of thing in the store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Hire,
    Radio,
    Gear,
    Training,
    Favor,
    LieLow,
}

impl Item {
    fn of(purchase: Purchase) -> Option<Self> {
        match purchase {
            Purchase::Hire(_) => Some(Self::Hire),
            Purchase::Radio(_) => Some(Self::Radio),
            Purchase::Gear(..) => Some(Self::Gear),
            Purchase::Train(..) => Some(Self::Training),
            Purchase::Favor => Some(Self::Favor),
            Purchase::LieLow(_) => Some(Self::LieLow),
            Purchase::LetGo(_) | Purchase::Level(..) => None,
        }
    }
}

pub struct Shopper<'a> {
    agency: &'a mut Agency,
    content: &'a Content,
    bought: Vec<Purchase>,
    shunned: Option<Item>,
}

impl<'a> Shopper<'a> {
    pub fn new(agency: &'a mut Agency, content: &'a Content) -> Self {
        Self { agency, content, bought: Vec::new(), shunned: None }
    }

    pub fn shunning(self, shunned: Option<Item>) -> Self {
        Self { shunned, ..self }
    }

    /// Goes through the whole list, and returns what was bought.
    pub fn shop(mut self) -> Vec<Purchase> {
        self.choose_levels();
        self.lie_low(HIGH_HEAT);
        self.hire();
        self.prepare_for_the_choice();
        while self.improve(Purchase::Gear) {}
        while self.radio() {}
        if self.is_saving_for_a_radio() {
            return self.bought;
        }
        self.improve(Purchase::Train);
        self.lie_low(LOW_HEAT);
        while self.buy(Purchase::Favor) {}
        self.lie_low(0);
        self.bought
    }

    /// A deepening before a perk, and each of the two as often as the other.
    pub fn choose_levels(&mut self) {
        for who in 0..self.agency.staff.len() {
            loop {
                let offer = self.agency.level_offer(self.content, who);
                let habits = offer.iter().filter(|gain| matches!(gain, Gain::Habit(_))).count();
                let choice = self.agency.staff[who].xp as usize % habits.max(1);
                if !self.buy(Purchase::Level(who, choice)) {
                    break;
                }
            }
        }
    }

    /// The one who would add most over the nights left, less their price and wages.
    pub fn hire(&mut self) -> bool {
        let offers = (0..self.agency.resumes(self.content).count()).map(Purchase::Hire);
        let net = |purchase| {
            let price = self.agency.quote(self.content, purchase).ok()?;
            let a_night =
                self.gain(purchase)? * DOLLARS_A_POINT - i64::from(self.content.campaign.wage);
            let nights = (CHAPTERS + 1 - self.agency.chapter) as i64;
            Some((a_night * nights - i64::from(price), purchase))
        };
        let best = offers.filter_map(net).max_by_key(|&(net, _)| net);
        best.is_some_and(|(net, purchase)| net > 0 && self.buy(purchase))
    }

    /// Whatever it costs.
    pub fn hire_whoever_adds_most(&mut self) -> bool {
        let offers = (0..self.agency.resumes(self.content).count()).map(Purchase::Hire);
        offers.max_by_key(|&purchase| self.gain(purchase)).is_some_and(|best| self.buy(best))
    }

    /// For whoever on shift has worked most and has none.
    pub fn radio(&mut self) -> bool {
        let mut on_shift = self.agency.line_up(self.content);
        on_shift.sort_by_key(|&who| std::cmp::Reverse(self.agency.staff[who].xp));
        on_shift.into_iter().any(|who| self.buy(Purchase::Radio(who)))
    }

    /// Buys the one rating that adds most, as gear or as training.
    pub fn improve(&mut self, item: fn(usize, Skill) -> Purchase) -> bool {
        let offers =
            (0..self.agency.staff.len()).flat_map(|who| Skill::ALL.map(|it| item(who, it)));
        let best = offers.filter_map(|it| Some((self.gain(it)?, it))).max_by_key(|&(gain, _)| gain);
        best.is_some_and(|(gain, purchase)| gain > 0 && self.buy(purchase))
    }

    pub fn buy(&mut self, purchase: Purchase) -> bool {
        let is_shunned = self.shunned.is_some() && self.shunned == Item::of(purchase);
        let is_bought = !is_shunned && self.agency.buy(self.content, purchase).is_ok();
        self.bought.extend(is_bought.then_some(purchase));
        is_bought
    }

    /// Gear to make an expert for tonight's choice, and on some seeds a second.
    fn prepare_for_the_choice(&mut self) {
        let Some(skill) = self.agency.expertise_wanted(self.content) else { return };
        let mut dice = Dice::new(self.agency.seed, Stream::Bot, &[self.agency.chapter as u32]);
        let wanted = if dice.chance(SAVES_BOTH_PCT) { 2 } else { 1 };
        let mut fit: Vec<_> = (0..self.agency.staff.len()).collect();
        fit.retain(|&who| self.agency.is_fit(self.content, who));
        fit.sort_by_key(|&who| std::cmp::Reverse(self.agency.staff[who].skills()[skill]));
        for &who in fit.iter().take(wanted) {
            let short = MAX_RATING - self.agency.staff[who].skills()[skill];
            if usize::from(short) + self.agency.gear_bought() <= self.content.campaign.gear_a_night
            {
                while self.buy(Purchase::Gear(who, skill)) {}
            }
        }
    }

    fn is_saving_for_a_radio(&self) -> bool {
        let on_shift = self.agency.line_up(self.content);
        self.shunned != Some(Item::Radio)
            && self.agency.may_have_another_radio(self.content)
            && self.agency.chapter < CHAPTERS
            && on_shift.iter().any(|&who| !self.agency.staff[who].radio)
    }

    fn lie_low(&mut self, down_to: u32) {
        while self.agency.heat > down_to && self.buy(Purchase::LieLow(1)) {}
    }

    /// What it adds to the points of the best line-up. `None` if it cannot be bought.
    fn gain(&self, purchase: Purchase) -> Option<i64> {
        self.agency.quote(self.content, purchase).ok()?;
        let mut after = self.agency.clone();
        after.buy(self.content, purchase).ok()?;
        let points = |agency: &Agency| i64::from(agency.best_line_up(self.content).1);
        Some(points(&after) - points(self.agency))
    }
}
