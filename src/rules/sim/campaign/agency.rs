//! Everything that carries from one night to the next.

use std::collections::{BTreeMap, BTreeSet};

use datafile::{Invalid, Validate, line, within};
use serde::{Deserialize, Serialize};

use crate::content::{
    CHAPTERS, Chapter, Content, Deeds, Habit, Handling, Headcount, MAX_HEAT, MAX_RATING, Operative,
    Perk, Ratings, Skill, Template,
};
use crate::sim::dispatch::{Kit, Setup};
use crate::sim::{Dice, Stream};

/// Far beyond play, and far from overflow.
pub(super) const MAX_COUNT: u32 = 999_999_999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Agency {
    pub seed: u64,
    /// The chapter to be worked next, from 1.
    pub chapter: usize,
    /// Retries of the same seed are not counted.
    pub nights_worked: u32,
    pub cash: u32,
    pub heat: u32,
    /// The last night ended Burnt.
    pub on_notice: bool,
    /// The last night never reached its sunrise.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_shut_down: bool,
    pub favors: u32,
    pub staff: Vec<Member>,
    /// The ids of tonight's line-up, if the player has changed it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chosen: Vec<String>,
    /// One hire is allowed between two nights.
    pub has_hired: bool,
    /// The best take on this chapter, if it has been worked and missed.
    pub best_take: Option<u32>,
    /// Overhead left unpaid by a missed night. It is forgiven when the chapter is met.
    #[serde(default)]
    pub arrears: u32,
    pub deeds: Deeds,
    /// How each of the deeds was done.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub handling: BTreeMap<String, Handling>,
    /// The ids of the cases that have been dealt.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub heard: BTreeSet<String>,
    /// The id of the person who is to be tailed tonight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suspect: Option<String>,
    /// The chapter in which each aside's call last landed, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub asides: BTreeMap<String, usize>,
    /// Envelopes closed, by their code.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub worked_for: BTreeMap<String, u32>,
    /// Of the latest evacuation.
    #[serde(default, skip_serializing_if = "Headcount::is_nobody")]
    pub headcount: Headcount,
    /// The last chapter in which the side contract was worked.
    #[serde(default)]
    pub contract_worked: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub operative: Operative,
    pub xp: u32,
    /// Their best night's XP on this chapter.
    pub best_xp: u32,
    pub perks: Vec<Perk>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<Habit>,
    pub radio: bool,
    /// For the coming night only.
    pub gear: Vec<Skill>,
    pub is_training: bool,
    /// Wounded last night.
    #[serde(default)]
    pub is_laid_up: bool,
}

impl Member {
    pub fn new(operative: Operative) -> Self {
        Self {
            operative,
            xp: 0,
            best_xp: 0,
            perks: Vec::new(),
            habits: Vec::new(),
            radio: false,
            gear: Vec::new(),
            is_training: false,
            is_laid_up: false,
        }
    }

    /// With tonight's gear.
    pub fn skills(&self) -> Ratings {
        let mut skills = self.operative.skills;
        for &skill in &self.gear {
            skills[skill] = (skills[skill] + 1).min(MAX_RATING);
        }
        skills
    }
}

impl Agency {
    pub fn new(content: &Content, seed: u64) -> Self {
        let mut agency = Self {
            seed,
            chapter: 1,
            nights_worked: 0,
            cash: 0,
            heat: 0,
            on_notice: false,
            was_shut_down: false,
            favors: 0,
            staff: content.operatives.iter().cloned().map(Member::new).collect(),
            chosen: Vec::new(),
            has_hired: false,
            best_take: None,
            arrears: 0,
            deeds: Deeds::new(),
            handling: BTreeMap::new(),
            heard: BTreeSet::new(),
            suspect: None,
            asides: BTreeMap::new(),
            worked_for: BTreeMap::new(),
            headcount: Headcount::default(),
            contract_worked: 0,
        };
        agency.show_habits(content);
        agency
    }

    pub fn tonight<'a>(&self, content: &'a Content) -> &'a Chapter {
        &content.chapters[self.chapter - 1]
    }

    /// There is one a chapter.
    pub fn has_contract(&self) -> bool {
        self.contract_worked < self.chapter
    }

    pub fn complete_contract(&mut self, pay: u32) {
        self.contract_worked = self.chapter;
        self.cash = (self.cash + pay).min(MAX_COUNT);
    }

    /// The seed that the campaign deals the coming night from.
    pub fn night_seed(&self) -> u64 {
        Dice::new(self.seed, Stream::Campaign, &[self.nights_worked]).below(1_000_000) as u64
    }

    /// What the night is dealt from instead, if that seed and those before this one are unfair.
    pub fn spare_seed(&self, attempt: u32) -> u64 {
        Dice::new(self.seed, Stream::Campaign, &[self.nights_worked, attempt]).below(1_000_000)
            as u64
    }

    pub fn setup(&self, content: &Content, seed: u64) -> Setup {
        let on_shift: Vec<_> =
            self.line_up(content).into_iter().map(|who| &self.staff[who]).collect();
        let mut setup = Setup {
            seed,
            number: self.chapter,
            heat: self.heat,
            on_notice: self.on_notice,
            favors: self.favors,
            chapter: self.tonight(content).clone(),
            rules: content.rules.clone(),
            roster: on_shift
                .iter()
                .map(|member| Operative { skills: member.skills(), ..member.operative.clone() })
                .collect(),
            kits: on_shift.iter().map(|member| self.kit(member, content)).collect(),
            templates: Template::in_play(&content.templates, self.chapter),
            envelopes: self.tonight(content).envelopes_from(&content.envelopes),
            places: content.places.clone(),
            story: Vec::new(),
            rescues: self.rescues(content),
            helps: self.allies(content).into_iter().map(|ally| ally.help.clone()).collect(),
            heard: Some(self.heard.clone()),
            content_mod: content.modded.mark_for_nights(),
            is_dealt_for_hard: false,
            house: Vec::new(),
            run_night: None,
        };
        setup.story = self.story_calls(content, &setup);
        setup.story.extend(self.personal_calls(content, &setup));
        // A mod's story may have nobody to get out.
        setup.chapter.evacuation.take_if(|_| setup.rescues.is_empty());
        setup
    }

    fn kit(&self, member: &Member, content: &Content) -> Kit {
        Kit {
            radio: member.radio,
            perks: member.perks.clone(),
            habits: if self.tonight(content).habits { member.habits.clone() } else { Vec::new() },
            reports_at: member.is_training.then_some(content.campaign.trainee_reports_at),
        }
    }
}

impl Validate for Agency {
    fn validate(&self) -> Result<(), Invalid> {
        within("chapter", self.chapter, 1..=CHAPTERS)?;
        within("nights_worked", self.nights_worked, 0..=MAX_COUNT)?;
        within("cash", self.cash, 0..=MAX_COUNT)?;
        within("heat", self.heat, 0..=MAX_HEAT - 1)?;
        within("favors", self.favors, 0..=9)?;
        self.handling.values().try_for_each(|it| line("surname", &it.surname, 14))?;
        self.staff.iter().map(|member| member.operative.clone()).collect::<Vec<_>>().validate()?;
        self.staff.iter().try_for_each(|member| {
            within("xp", member.xp, 0..=MAX_COUNT)?;
            Kit { perks: member.perks.clone(), habits: member.habits.clone(), ..Kit::default() }
                .validate()
        })
    }
}
