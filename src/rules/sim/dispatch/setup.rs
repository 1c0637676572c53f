use std::collections::BTreeSet;

use datafile::{Invalid, Validate, ensure, within};
use serde::{Deserialize, Serialize};

use super::{Kit, RosterIndex, StoryCall};
use crate::content::{
    Chapter, Envelope, MAX_HEAT, ModMark, Operative, Place, Rules, STORY_CALLS_A_NIGHT, Template,
    TimeOfDay,
};
use crate::sim::{Tick, seconds};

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

    pub fn template(&self, code: &str) -> Option<usize> {
        self.templates.iter().position(|template| template.code == code)
    }

    /// The envelopes' jobs are numbered on from the templates.
    pub fn template_at(&self, index: usize) -> &Template {
        match self.templates.get(index) {
            Some(template) => template,
            None => &self.envelopes[index - self.templates.len()].job,
        }
    }

    /// How long Burnt can be survived.
    pub fn notice(&self) -> Tick {
        seconds(self.rules.heat.notice_s) / if self.on_notice { 2 } else { 1 }
    }

    pub fn tick_at(&self, time: TimeOfDay) -> Tick {
        time.minutes_on_shift() * seconds(self.chapter.hour_s) / 60
    }

    pub fn time_at(&self, tick: Tick) -> TimeOfDay {
        TimeOfDay::after_minutes_on_shift(tick * 60 / seconds(self.chapter.hour_s))
    }

    pub fn wall_goes(&self) -> Option<Tick> {
        Some(self.tick_at(self.chapter.rising_water?.wall_goes?))
    }

    pub fn last_call(&self) -> Tick {
        self.tick_at(self.chapter.last_call)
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
        within("the number of story calls", self.story.len(), 0..=STORY_CALLS_A_NIGHT)?;
        within("the number of kits", self.kits.len(), 0..=self.roster.len())?;
        for call in &self.story {
            within("a story call's template", call.template, 0..=self.templates.len() - 1)?;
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
