//! What the campaign brings to a night: each operative's kit, and the story's calls.

use serde::{Deserialize, Serialize};

use crate::content::{HABITS_EACH, Habit, Perk, PerkStat, Text, TimeOfDay};
use crate::datafile::{Invalid, Validate, line, within};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Kit {
    pub radio: bool,
    pub perks: Vec<Perk>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<Habit>,
    /// Set for someone who is in training until then.
    pub reports_at: Option<TimeOfDay>,
}

impl Kit {
    /// `figure` as this operative's perks leave it.
    pub fn scale(&self, stat: PerkStat, figure: u32) -> u32 {
        let perk = self.perks.iter().find(|perk| perk.stat == stat);
        perk.map_or(figure, |perk| figure * perk.pct / 100)
    }
}

/// A story call with its text chosen. It takes the place of the first call dealt after `at`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryCall {
    pub id: String,
    pub caller: String,
    pub title: String,
    pub at: TimeOfDay,
    pub template: usize,
    pub place: usize,
    pub text: Text,
    pub closed: Text,
    pub lost: Text,
}

impl StoryCall {
    pub fn surname(&self) -> &str {
        self.caller.rsplit(' ').next().unwrap_or_default()
    }
}

impl Validate for Kit {
    fn validate(&self) -> Result<(), Invalid> {
        within("the number of perks", self.perks.len(), 0..=3)?;
        within("the number of habits", self.habits.len(), 0..=HABITS_EACH)?;
        self.habits.iter().try_for_each(Habit::validate)?;
        self.reports_at.map_or(Ok(()), |time| time.check("reports_at"))?;
        self.perks.validate()
    }
}

impl Validate for StoryCall {
    fn validate(&self) -> Result<(), Invalid> {
        self.at.check("at")?;
        [&self.caller, &self.title, self.text.words(), self.closed.words(), self.lost.words()]
            .into_iter()
            .try_for_each(|text| line("a story call's text", text, 200))
    }
}
