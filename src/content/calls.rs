use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Skill;
use super::check::{Entry, Invalid, Validate, ensure, line, lines, within};

/// One kind of call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub code: String,
    pub name: String,
    pub required: Vec<Skill>,
    pub bonus: Vec<Skill>,
    pub timer_s: u32,
    pub work_s: u32,
    pub pay: u32,
    pub texts: Vec<String>,
}

impl Entry for Template {
    const KIND: &str = "template";
    const COUNT: RangeInclusive<usize> = 1..=200;

    fn key(&self) -> &str {
        &self.code
    }
}

impl Validate for Template {
    fn validate(&self) -> Result<(), Invalid> {
        line("code", &self.code, 6)?;
        line("name", &self.name, 20)?;
        within("the number of required skills", self.required.len(), 1..=3)?;
        let skills = [&self.required[..], &self.bonus].concat();
        within("the number of required and bonus skills", skills.len(), 1..=3)?;
        for (index, skill) in skills.iter().enumerate() {
            ensure(!skills[..index].contains(skill), format_args!("{skill} is listed twice"))?;
        }
        within("timer_s", self.timer_s, 1..=590)?;
        within("work_s", self.work_s, 1..=590)?;
        within("pay", self.pay, 0..=9_999)?;
        lines("texts", &self.texts, 200)
    }
}
