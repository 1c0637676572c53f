//! Who works tonight, when the agency employs more than it can field.

use super::{Agency, Member};
use crate::content::{Content, Skill};
use crate::sim::dispatch::{CALL, Demand};

/// Points for a call, by how many of the line-up could close it clean, and how many at all.
const CLEAN_HANDS: [u32; 5] = [0, 60, 90, 102, 108];
const ABLE_HANDS: [u32; 5] = [0, 60, 80, 88, 90];
/// Points for what each member brings besides skills.
const BODY: u32 = 600;
const RADIO: u32 = 300;
const HABIT_OR_PERK: u32 = 70;
const IN_CLASS: u32 = 120;
/// Points for each of the two experts that a choice can use. They decide who goes on shift, and are
/// no part of what a line-up earns.
const EXPERT: u32 = 5_000;

impl Agency {
    pub fn demand<'a>(&self, content: &'a Content) -> Demand<'a> {
        Demand::new(&content.templates, self.chapter, self.tonight(content))
    }

    /// Whether they can work tonight. The wounded must, if too few others are left.
    pub fn is_fit(&self, content: &Content, who: usize) -> bool {
        let unhurt = self.staff.iter().filter(|member| !member.is_laid_up).count();
        !self.staff[who].is_laid_up || unhurt < content.campaign.fewest_staff
    }

    /// How many go on shift tonight.
    pub fn places_on_shift(&self, content: &Content) -> usize {
        let fit = (0..self.staff.len()).filter(|&who| self.is_fit(content, who)).count();
        self.tonight(content).on_shift.map_or(fit, |most| fit.min(most))
    }

    /// Positions in the staff, in order: the player's choice if it still stands, or else the best.
    pub fn line_up(&self, content: &Content) -> Vec<usize> {
        let is_chosen = |who: usize| {
            self.chosen.iter().any(|id| id == self.staff[who].operative.id())
                && self.is_fit(content, who)
        };
        let chosen: Vec<_> = (0..self.staff.len()).filter(|&who| is_chosen(who)).collect();
        if chosen.len() == self.places_on_shift(content) {
            return chosen;
        }
        self.best_line_up(content).0
    }

    pub fn choose_line_up(&mut self, line_up: &[usize]) {
        self.chosen = line_up.iter().map(|&who| self.staff[who].operative.id().into()).collect();
    }

    /// With its points, which mean something only beside those of another for the same night.
    pub fn best_line_up(&self, content: &Content) -> (Vec<usize>, u32) {
        let (demand, places) = (self.demand(content), self.places_on_shift(content));
        let expertise = self.expertise_wanted(content);
        let (mut best, mut best_rank) = ((Vec::new(), 0), 0);
        for picked in (0..1_u32 << self.staff.len()).filter(|it| it.count_ones() == places as u32) {
            let line_up: Vec<_> =
                (0..self.staff.len()).filter(|who| picked >> who & 1 == 1).collect();
            if line_up.iter().all(|&who| self.is_fit(content, who)) {
                let members: Vec<_> = line_up.iter().map(|&who| &self.staff[who]).collect();
                let points = strength(&members, &demand, content.rules.outcomes.clean_rating);
                let experts =
                    expertise.map_or(0, |skill| self.experts(&line_up, skill).take(2).count());
                let rank = points + EXPERT * experts as u32;
                if rank > best_rank {
                    best = (line_up, points);
                    best_rank = rank;
                }
            }
        }
        best
    }

    /// How many of these would close a call that needs this skill clean.
    pub fn skilled_hands(&self, content: &Content, line_up: &[usize], skill: Skill) -> usize {
        let clean_rating = content.rules.outcomes.clean_rating;
        line_up.iter().filter(|&&who| self.staff[who].skills()[skill] >= clean_rating).count()
    }
}

fn strength(members: &[&Member], demand: &Demand, clean_rating: u8) -> u32 {
    let ratings: Vec<_> = members.iter().map(|member| member.skills()).collect();
    let mut points = 0;
    for &(template, count) in &demand.calls {
        let hands = |least: u8| {
            let able =
                ratings.iter().filter(|it| template.required.iter().all(|&s| it[s] >= least));
            able.count().min(CLEAN_HANDS.len() - 1)
        };
        let each = CLEAN_HANDS[hands(clean_rating)] + ABLE_HANDS[hands(1)];
        points += (u64::from(count) * u64::from(each) / u64::from(CALL)) as u32;
    }
    for member in members {
        points += BODY + HABIT_OR_PERK * (member.habits.len() + member.perks.len()) as u32;
        if member.radio {
            points += RADIO;
        }
        if member.is_training {
            points -= IN_CLASS;
        }
    }
    points
}
