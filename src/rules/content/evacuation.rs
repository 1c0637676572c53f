//! The end of a night on which the calls are people to be got out.

use datafile::{Invalid, Validate, line, within};
use serde::{Deserialize, Serialize};

use super::{Skill, Template, Text, TimeOfDay};

pub const MOST_RESCUES: usize = 40;
const CODE: &str = "SOS";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evacuation {
    /// No ordinary call or envelope lands after this.
    pub from: TimeOfDay,
    /// In place of the chapter's, from then on.
    pub hour_s: u32,
    /// How many rescues land together.
    pub at_once: usize,
    /// The last of them land this long before the wall goes.
    pub last_s: u32,
    /// A rescue's timer is the slowest drive from HQ, and this.
    pub slack_s: u32,
    pub work_s: u32,
    /// Scales the work of anyone who cannot close it clean.
    pub rough_work_pct: u32,
}

/// Some people at one place, as the story has them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stranded {
    pub title: String,
    /// A place's id.
    pub place: String,
    pub people: u32,
    pub required: Vec<Skill>,
    #[serde(default)]
    pub two_hander: bool,
    pub text: Text,
}

impl Stranded {
    pub fn job(&self, rules: &Evacuation) -> Template {
        Template {
            code: CODE.into(),
            name: self.title.clone(),
            required: self.required.clone(),
            bonus: Vec::new(),
            timer_s: rules.slack_s,
            work_s: rules.work_s,
            pay: 0,
            from_chapter: 1,
            leads_to: None,
            two_hander: self.two_hander,
            cards: None,
            texts: vec![self.text.clone()],
        }
    }
}

impl Validate for Evacuation {
    fn validate(&self) -> Result<(), Invalid> {
        self.from.check("evacuation.from")?;
        within("evacuation.hour_s", self.hour_s, 1..=300)?;
        within("evacuation.at_once", self.at_once, 1..=6)?;
        within("evacuation.last_s", self.last_s, 0..=590)?;
        within("evacuation.slack_s", self.slack_s, 1..=590)?;
        within("evacuation.work_s", self.work_s, 1..=590)?;
        within("evacuation.rough_work_pct", self.rough_work_pct, 100..=500)
    }
}

impl Validate for Stranded {
    fn validate(&self) -> Result<(), Invalid> {
        line("title", &self.title, 20)?;
        within("people", self.people, 1..=99)?;
        Template::check_skills(&self.required, &[])?;
        Text::check_all("text", std::slice::from_ref(&self.text), 200)
    }
}
