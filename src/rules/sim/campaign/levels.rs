//! What experience earns: at each level, a choice of two deepenings of a habit or perks.

use super::{Agency, Member};
use crate::content::{Character, Content, HABITS_EACH, Habit, Operative, Perk};
use crate::sim::{Dice, Stream};

const CHOICES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain<'a> {
    Habit(&'a Habit),
    Perk(&'a Perk),
}

impl<'a> Gain<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Habit(habit) => &habit.name,
            Self::Perk(perk) => &perk.name,
        }
    }

    pub fn text(self) -> &'a str {
        match self {
            Self::Habit(habit) => &habit.text,
            Self::Perk(perk) => &perk.text,
        }
    }
}

impl Member {
    pub fn gains(&self) -> impl Iterator<Item = Gain<'_>> {
        self.habits.iter().map(Gain::Habit).chain(self.perks.iter().map(Gain::Perk))
    }

    /// The habit itself is no level.
    pub fn levels_taken(&self) -> usize {
        self.habits.len().saturating_sub(1) + self.perks.len()
    }

    pub(super) fn take(&mut self, gain: Gain) {
        match gain {
            Gain::Habit(habit) => self.habits.push(habit.clone()),
            Gain::Perk(perk) => self.perks.push(perk.clone()),
        }
    }
}

impl Agency {
    /// `id` is an operative's. `None` also if tonight's chapter has no habits.
    pub fn character<'a>(&self, content: &'a Content, id: &str) -> Option<&'a Character> {
        let character = content.characters.iter().find(|it| it.operative == id);
        character.filter(|_| self.tonight(content).habits)
    }

    /// Everyone has their habit from the first chapter in which habits act.
    pub fn show_habits(&mut self, content: &Content) {
        for who in 0..self.staff.len() {
            let character = self.character(content, self.staff[who].operative.id());
            if let Some(character) = character.filter(|_| self.staff[who].habits.is_empty()) {
                self.staff[who].take(Gain::Habit(&character.habit));
            }
        }
    }

    /// Someone with a habit has had a career already, and is halfway to their first level.
    pub fn recruit(&self, content: &Content, operative: &Operative) -> Member {
        let mut member = Member::new(operative.clone());
        if let Some(character) = self.character(content, operative.id()) {
            member.xp = content.campaign.xp.perks_at.first().map_or(0, |xp| xp / 2);
            member.take(Gain::Habit(&character.habit));
        }
        member
    }

    /// What a member has earned a choice between. It is empty if they have earned nothing.
    pub fn level_offer<'a>(&self, content: &'a Content, who: usize) -> Vec<Gain<'a>> {
        let Some(member) = self.staff.get(who) else { return Vec::new() };
        let levels = content.campaign.xp.perks_at.iter().filter(|&&xp| member.xp >= xp).count();
        let mut later = content.chapters.iter().skip(self.chapter);
        let waits_for_habits = !self.tonight(content).habits && later.any(|it| it.habits);
        if member.levels_taken() >= levels || waits_for_habits {
            return Vec::new();
        }
        let mut offer = Vec::new();
        let character = self.character(content, member.operative.id());
        if let Some(character) =
            character.filter(|_| (1..HABITS_EACH).contains(&member.habits.len()))
        {
            let is_new = |habit: &&Habit| member.habits.iter().all(|it| it.name != habit.name);
            offer.extend(character.deeper.iter().filter(is_new).map(Gain::Habit));
        }
        offer.extend(self.perks_for(content, member).map(Gain::Perk));
        offer.truncate(CHOICES);
        offer
    }

    /// Those that they lack, in an order of their own.
    fn perks_for<'a>(
        &self,
        content: &'a Content,
        Member { operative, perks, .. }: &Member,
    ) -> impl Iterator<Item = &'a Perk> {
        let mut choices: Vec<_> = content.campaign.perks.iter().collect();
        let question: Vec<_> =
            operative.id().chars().map(u32::from).chain([perks.len() as u32]).collect();
        Dice::new(self.seed, Stream::Perks, &question).shuffle(&mut choices);
        choices.retain(|choice| perks.iter().all(|held| held.stat != choice.stat));
        choices.into_iter()
    }
}
