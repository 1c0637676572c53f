//! What a finished night does to the agency.

use serde::{Deserialize, Serialize};

use super::agency::{Agency, MAX_COUNT};
use crate::content::{CHAPTERS, Content, ScoreRules};
use crate::sim::dispatch::{Band, Finish, Night, RosterIndex};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Books {
    pub opening: u32,
    pub take: u32,
    /// The part of the take that an earlier try at this chapter had banked already.
    pub banked_before: u32,
    pub rent: u32,
    pub wages: u32,
    /// Overhead that an earlier try at this chapter left unpaid.
    #[serde(default)]
    pub arrears: u32,
}

impl Books {
    /// Never below zero.
    pub fn closing(&self) -> u32 {
        self.funds().saturating_sub(self.overhead()).min(MAX_COUNT)
    }

    /// The overhead that the cash does not cover.
    pub fn unpaid(&self) -> u32 {
        self.overhead().saturating_sub(self.funds())
    }

    fn funds(&self) -> u32 {
        self.opening.saturating_add(self.take.saturating_sub(self.banked_before))
    }

    pub fn overhead(&self) -> u32 {
        self.rent.saturating_add(self.wages).saturating_add(self.arrears)
    }
}

impl Agency {
    /// Overhead is due once a chapter, so that working a night again never costs more.
    pub fn books(&self, content: &Content, take: u32) -> Books {
        let due = |amount| if self.best_take.is_none() { amount } else { 0 };
        Books {
            opening: self.cash,
            take,
            banked_before: self.best_take.unwrap_or(0).min(take),
            rent: due(
                content.campaign.rent + content.campaign.rent_rise * (self.chapter as u32 - 1)
            ),
            wages: due(content.campaign.wage * self.staff.len() as u32),
            arrears: self.arrears,
        }
    }

    /// Keeps a night's take, XP, heat and story, and opens the next chapter if its target was met.
    pub fn settle(&mut self, content: &Content, night: &Night) -> Books {
        let (rules, tally) = (&content.campaign, night.tally());
        let books = self.books(content, tally.take);
        for member in &mut self.staff {
            let who = night.setup.roster.iter().position(|it| it.id() == member.operative.id());
            let earned = who.map_or(0, |who| xp(content, night, who));
            member.is_laid_up = night.setup.chapter.on_shift.is_some()
                && who.is_some_and(|who| night.duties[who].is_wounded());
            member.xp = (member.xp + earned.saturating_sub(member.best_xp)).min(MAX_COUNT);
            member.best_xp = member.best_xp.max(earned);
            member.gear.clear();
            member.is_training = false;
        }
        self.cash = books.closing();
        self.arrears = books.unpaid();
        self.heat = night.heat.min(rules.heat_cap);
        self.on_notice = night.band() == Band::Burnt;
        self.was_shut_down = night.finish == Some(Finish::ShutDown);
        self.favors = night.favors;
        let memory = self.memory_after(night);
        self.deeds = memory.deeds;
        self.handling = memory.handling;
        self.asides = memory.asides;
        self.worked_for = memory.worked_for;
        self.headcount = memory.headcount;
        self.suspect = None;
        let cases = night.settled.iter().map(|settled| night.case_text(&settled.call));
        self.heard.extend(cases.filter_map(|text| Some(text.id()?.into())));
        self.has_hired = false;
        self.chosen.clear();
        self.nights_worked = (self.nights_worked + 1).min(MAX_COUNT);
        self.best_take = self.best_take.max(Some(tally.take));
        if tally.met {
            self.open_the_next_chapter(content);
        }
        // A night from an older save may have been worked without them.
        self.show_habits(content);
        books
    }

    pub fn open_the_next_chapter(&mut self, content: &Content) {
        self.chapter = (self.chapter + 1).min(CHAPTERS);
        self.arrears = 0;
        self.best_take = None;
        for member in &mut self.staff {
            member.best_xp = 0;
        }
        self.show_habits(content);
    }
}

fn xp(content: &Content, night: &Night, who: RosterIndex) -> u32 {
    let rules = &content.campaign.xp;
    let theirs = night.settled.iter().map(|it| it.outcome).filter(|it| it.was_closed_by(who));
    theirs.map(|outcome| rules.close + rules.clean * u32::from(outcome.is_clean())).sum()
}

/// For the long night and the wire.
pub fn score(rules: &ScoreRules, night: &Night) -> i64 {
    let tally = night.tally();
    let worth = |count: u32, each: u32| i64::from(count) * i64::from(each);
    i64::from(tally.take) + worth(tally.clean, rules.clean) - worth(tally.lost, rules.loss)
        + worth(tally.met.into(), rules.survival)
        + worth(tally.rescued, rules.rescued)
}
