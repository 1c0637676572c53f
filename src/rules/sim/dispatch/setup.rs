use std::collections::BTreeSet;

use datafile::{Invalid, Validate, ensure, within};
use serde::{Deserialize, Serialize};

use super::{Kit, Rescue, RosterIndex, StoryCall};
use crate::content::{
    Card, Chapter, Envelope, Help, MAX_HEAT, MOST_CLAUSES, MOST_HELPS, MOST_RESCUES, ModMark,
    Operative, Place, RUN_NIGHTS, Rules, STORY_CALLS_A_NIGHT, Template, TimeOfDay,
};
use crate::sim::{Tick, seconds};

/// A tail, and a regular's offer.
const PERSONAL_CALLS: usize = 2;

/// Everything a night is played with. A tape holds a copy, so retuning never breaks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seed: u64,
    /// The chapter's number, from 1.
    pub number: usize,
    pub heat: u32,
    /// The last night ended Burnt, which halves the countdown.
    #[serde(default)]
    pub on_notice: bool,
    #[serde(default)]
    pub favors: u32,
    pub chapter: Chapter,
    pub rules: Rules,
    pub roster: Vec<Operative>,
    /// In the order of the roster.
    #[serde(default)]
    pub kits: Vec<Kit>,
    pub templates: Vec<Template>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub envelopes: Vec<Envelope>,
    pub places: Vec<Place>,
    #[serde(default)]
    pub story: Vec<StoryCall>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rescues: Vec<Rescue>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub helps: Vec<Help>,
    /// A run's cards. Their changes have been made already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house: Vec<Card>,
    /// Which night of a run it is, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run_night: Option<usize>,
    /// The ids of the cases that the campaign has dealt before. With `None`, as on older tapes, each
    /// card of the deck has a text of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heard: Option<BTreeSet<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content_mod: Option<ModMark>,
    /// Its seed was picked as one on which hard's target can be met.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_dealt_for_hard: bool,
}

impl Setup {
    pub fn kit(&self, who: RosterIndex) -> &Kit {
        static NONE: Kit =
            Kit { radio: false, perks: Vec::new(), habits: Vec::new(), reports_at: None };
        self.kits.get(who).unwrap_or(&NONE)
    }

    /// A marker then adds to tonight's own take.
    pub fn is_the_last_of_a_run(&self) -> bool {
        self.run_night == Some(RUN_NIGHTS)
    }

    pub fn template(&self, code: &str) -> Option<usize> {
        self.templates.iter().position(|template| template.code == code)
    }

    /// The envelopes' jobs are numbered on from the templates, and the rescues' from those.
    pub fn template_at(&self, index: usize) -> &Template {
        let Some(index) = index.checked_sub(self.templates.len()) else {
            return &self.templates[index];
        };
        match self.envelopes.get(index) {
            Some(envelope) => &envelope.job,
            None => &self.rescues[index - self.envelopes.len()].job,
        }
    }

    /// How long Burnt can be survived.
    pub fn notice(&self) -> Tick {
        seconds(self.rules.heat.notice_s) / if self.on_notice { 2 } else { 1 }
    }

    pub fn tick_at(&self, time: TimeOfDay) -> Tick {
        self.chapter.tick_at(time)
    }

    pub fn time_at(&self, tick: Tick) -> TimeOfDay {
        self.chapter.time_at(tick)
    }

    pub fn wall_goes(&self) -> Option<Tick> {
        Some(self.tick_at(self.chapter.rising_water?.wall_goes?))
    }

    pub fn last_call(&self) -> Tick {
        self.tick_at(self.chapter.last_call)
    }

    pub fn trade_ends(&self) -> Tick {
        self.tick_at(self.chapter.trade_ends())
    }

    /// Those that every agency gets, each with its position among all the story calls.
    pub fn shared_story(&self) -> impl Iterator<Item = (usize, &StoryCall)> {
        self.story.iter().enumerate().filter(|(_, call)| call.personal.is_none())
    }

    pub(super) fn timer(&self, template: &Template, priority: bool, watched: bool) -> Tick {
        let percent_if = |applies, percent| if applies { percent } else { 100 };
        seconds(template.timer_s)
            * percent_if(priority, self.rules.calls.priority_timer_pct)
            * percent_if(watched, self.rules.heat.watched_timer_pct)
            / 10_000
    }
}

impl Validate for Setup {
    fn validate(&self) -> Result<(), Invalid> {
        within("number", self.number, 1..=99)?;
        within("heat", self.heat, 0..=MAX_HEAT)?;
        self.chapter.validate()?;
        self.rules.validate()?;
        self.roster.validate()?;
        self.templates.validate()?;
        self.envelopes.validate()?;
        self.places.validate()?;
        within("favors", self.favors, 0..=9)?;
        self.kits.iter().try_for_each(Kit::validate)?;
        within(
            "the number of story calls",
            self.story.len(),
            0..=STORY_CALLS_A_NIGHT + PERSONAL_CALLS,
        )?;
        within("run_night", self.run_night.unwrap_or(1), 1..=RUN_NIGHTS)?;
        self.house.iter().try_for_each(Card::validate)?;
        within("the number of cards", self.house.len(), 0..=MOST_CLAUSES)?;
        within("the number of the cards' clauses", self.clauses().count(), 0..=MOST_CLAUSES)?;
        within("the number of helps", self.helps.len(), 0..=MOST_HELPS)?;
        self.helps.iter().try_for_each(Help::validate)?;
        within("the number of rescues", self.rescues.len(), 0..=MOST_RESCUES)?;
        for rescue in &self.rescues {
            within("a rescue's place", rescue.place, 0..=self.places.len() - 1)?;
            rescue.validate()?;
        }
        within("the number of kits", self.kits.len(), 0..=self.roster.len())?;
        for call in &self.story {
            within(
                "a story call's template",
                call.template,
                0..=self.templates.len() + self.envelopes.len() - 1,
            )?;
            within("a story call's place", call.place, 0..=self.places.len() - 1)?;
            call.validate()?;
        }
        let sides = self.story.iter().filter(|call| call.side.is_some()).count();
        let is_paired = self.story.array_windows().any(|pair| {
            pair.iter().all(|it| it.side.is_some())
                && matches!(pair, [one, other] if one.at == other.at)
        });
        ensure(
            sides == 0 || (sides == 2 && is_paired),
            "a choice must be between two calls that land together",
        )?;
        Template::check_chains(&self.templates)?;
        self.rules.check_reach(&self.templates, &self.places)
    }
}
