use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::{CHAPTERS, Skill, Text};

pub const MAX_PAY: u32 = 9_999;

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
    #[serde(default = "first_chapter")]
    pub from_chapter: usize,
    /// The code of the call that closing this one opens.
    pub leads_to: Option<String>,
    /// It takes two operatives, who pool their skills.
    #[serde(default)]
    pub two_hander: bool,
    /// Its share of a night's deck, where that is not one card for each text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<usize>,
    pub texts: Vec<Text>,
}

fn first_chapter() -> usize {
    1
}

impl Template {
    pub fn cards(&self) -> usize {
        self.cards.unwrap_or(self.texts.len())
    }

    /// Those of `all` that are in play in a chapter, each with the texts that still fit the story.
    pub fn in_play(all: &[Self], chapter: usize) -> Vec<Self> {
        let mut in_play: Vec<_> =
            all.iter().filter(|it| it.from_chapter <= chapter).cloned().collect();
        for template in &mut in_play {
            template.texts.retain(|text| text.fits_night(chapter));
        }
        in_play
    }

    /// As the job of one story call.
    pub fn for_one_call(&self) -> Self {
        let texts = self.texts[..1].to_vec();
        Self { leads_to: None, two_hander: false, cards: None, texts, ..self.clone() }
    }

    pub(super) fn check_skills(required: &[Skill], bonus: &[Skill]) -> Result<(), Invalid> {
        within("the number of required skills", required.len(), 1..=3)?;
        let skills = [required, bonus].concat();
        within("the number of required and bonus skills", skills.len(), 1..=3)?;
        for (index, skill) in skills.iter().enumerate() {
            ensure(!skills[..index].contains(skill), format_args!("{skill} is listed twice"))?;
        }
        Ok(())
    }

    pub fn is_follow_up(&self, all: &[Self]) -> bool {
        all.iter().any(|other| other.leads_to.as_ref() == Some(&self.code))
    }

    /// Each has a text for every night, and a chain's texts stay in step.
    pub fn check_untils(all: &[Self]) -> Result<(), Invalid> {
        for template in all {
            let lasting = template.texts.iter().filter(|text| text.fits_night(CHAPTERS)).count();
            let code = &template.code;
            ensure(lasting > 0, format_args!("in calls.ron, {code} needs a text with no `until`"))?;
            let is_in_a_chain = template.leads_to.is_some() || template.is_follow_up(all);
            ensure(
                !is_in_a_chain || lasting == template.texts.len(),
                format_args!(
                    "in calls.ron, {code} is part of a chain, so its texts can have no `until`"
                ),
            )?;
        }
        Ok(())
    }

    /// A chain is two calls long, which rules out loops and leaves something to deal.
    pub fn check_chains(all: &[Self]) -> Result<(), Invalid> {
        all.iter().try_for_each(|Self { code, leads_to, from_chapter, .. }| {
            let Some(next) = leads_to else { return Ok(()) };
            let ends_it = |it: &Self| it.code == *next && it.leads_to.is_none() && it.from_chapter <= *from_chapter;
            ensure(
                all.iter().any(ends_it),
                format_args!("in calls.ron, {code} must lead to a template in play that leads no further, not {next:?}"),
            )
        })
    }
}

impl ListEntry for Template {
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
        Self::check_skills(&self.required, &self.bonus)?;
        within("timer_s", self.timer_s, 1..=590)?;
        within("work_s", self.work_s, 1..=590)?;
        within("pay", self.pay, 0..=MAX_PAY)?;
        within("from_chapter", self.from_chapter, 1..=CHAPTERS)?;
        self.cards.iter().try_for_each(|&cards| within("cards", cards, 1..=200))?;
        Text::check_all("texts", &self.texts, 200)
    }
}
