use serde::{Deserialize, Serialize};

use crate::content::{
    Chapter, Content, Invalid, MAX_HEAT, Operative, Place, Rules, Template, TimeOfDay, Validate,
    within,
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
    pub chapter: Chapter,
    pub rules: Rules,
    pub roster: Vec<Operative>,
    pub templates: Vec<Template>,
    pub places: Vec<Place>,
}

impl Setup {
    /// `None` if there is no such chapter.
    pub fn new(content: &Content, number: usize, seed: u64) -> Option<Self> {
        Some(Self {
            seed,
            number,
            heat: 0,
            chapter: content.chapters.get(number.checked_sub(1)?)?.clone(),
            rules: content.rules.clone(),
            roster: content.operatives.clone(),
            templates: content.templates.clone(),
            places: content.places.clone(),
        })
    }

    pub fn tick_at(&self, time: TimeOfDay) -> Tick {
        time.minutes_on_shift() * seconds(self.chapter.hour_s) / 60
    }

    pub fn time_at(&self, tick: Tick) -> TimeOfDay {
        TimeOfDay::after_minutes_on_shift(tick * 60 / seconds(self.chapter.hour_s))
    }

    pub fn last_call(&self) -> Tick {
        self.tick_at(self.chapter.last_call)
    }

    pub(super) fn timer(&self, template: usize, priority: bool, watched: bool) -> Tick {
        let percent_if = |applies, percent| if applies { percent } else { 100 };
        seconds(self.templates[template].timer_s)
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
        self.places.validate()?;
        self.rules.check_reach(&self.templates, &self.places)
    }
}
