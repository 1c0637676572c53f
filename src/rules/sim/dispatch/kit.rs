//! What the campaign gives an operative to take into a night.

use datafile::{Invalid, Validate, within};
use serde::{Deserialize, Serialize};

use crate::content::{HABITS_EACH, Habit, Perk, PerkStat, TimeOfDay};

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

impl Validate for Kit {
    fn validate(&self) -> Result<(), Invalid> {
        within("the number of perks", self.perks.len(), 0..=3)?;
        within("the number of habits", self.habits.len(), 0..=HABITS_EACH)?;
        self.habits.iter().try_for_each(Habit::validate)?;
        self.reports_at.map_or(Ok(()), |time| time.check("reports_at"))?;
        self.perks.validate()
    }
}
