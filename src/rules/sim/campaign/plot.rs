//! The story's part in a campaign: the calls that it adds to a night, and what it remembers of them.

use super::Agency;
use crate::content::{
    Beat, ChoiceTerms, Content, Ending, Envelope, Episode, Handling, MAX_RATING, Memory, Person,
    Skill, Telling, Template,
};
use crate::sim::dispatch::{Night, Origin, Outcome, Setup, Side, SideTerms, StoryCall};

impl Agency {
    pub fn episode<'a>(&self, content: &'a Content) -> &'a Episode {
        &content.story.nights[self.chapter - 1]
    }

    pub fn memory(&self) -> Memory {
        let mut staff = Vec::new();
        for member in &self.staff {
            let (name, role) = (member.operative.name.clone(), member.operative.role.clone());
            staff.push(Person { id: member.operative.id.clone(), name, role });
        }
        Memory {
            deeds: self.deeds.clone(),
            handling: self.handling.clone(),
            staff,
            asides: self.asides.clone(),
            worked_for: self.worked_for.clone(),
            headcount: self.headcount,
        }
    }

    pub fn ending<'a>(&self, content: &'a Content) -> &'a Ending {
        content.story.ending(&self.memory())
    }

    /// Tonight's story calls replace whatever an earlier try at the night made of them.
    pub fn memory_after(&self, night: &Night) -> Memory {
        let mut memory = self.memory();
        for call in &night.setup.story {
            memory.deeds.remove(&call.id);
            memory.handling.remove(&call.id);
        }
        memory.headcount = night.headcount().unwrap_or(memory.headcount);
        for settled in &night.settled {
            if let Some(call) = night.story(&settled.call).filter(|it| it.personal.is_some()) {
                memory.asides.insert(call.id.clone(), night.setup.number);
            }
            if matches!(settled.call.origin, Origin::Envelope { .. }) && settled.outcome.is_closed()
            {
                let code = night.template(&settled.call).code.clone();
                let jobs = memory.worked_for.entry(code).or_default();
                *jobs = jobs.saturating_add(1);
            }
            if let Some(call) = night.story(&settled.call)
                && let Outcome::Closed { by, .. } = settled.outcome
            {
                let (operative, clean) = (night.operative(by), settled.outcome.is_clean());
                let (by, surname) = (operative.id().into(), operative.surname().into());
                memory.deeds.insert(call.id.clone());
                memory.handling.insert(call.id.clone(), Handling { by, surname, clean });
            }
        }
        memory
    }

    pub fn choice(&self, content: &Content) -> Option<ChoiceTerms> {
        let choice = self.episode(content).choice.as_ref()?;
        self.tonight(content).choices.then_some(choice.terms)
    }

    /// The skill in which tonight's choice needs the top rating.
    pub fn expertise_wanted(&self, content: &Content) -> Option<Skill> {
        match self.choice(content)? {
            ChoiceTerms::Expert { skill, .. } => Some(skill),
            ChoiceTerms::Bribe { .. } => None,
        }
    }

    /// Those of `people`, by their position in the staff, who have the top rating tonight.
    pub fn experts(&self, people: &[usize], skill: Skill) -> impl Iterator<Item = usize> + Clone {
        people.iter().copied().filter(move |&who| self.staff[who].skills()[skill] == MAX_RATING)
    }

    /// The story calls that tonight will bring. A bribe comes only as part of a choice.
    pub fn beats<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Beat> {
        let (episode, has_its_choice) = (self.episode(content), self.choice(content).is_some());
        episode.calls.iter().filter(move |beat| has_its_choice || !episode.is_a_bribe(beat))
    }

    pub(super) fn story_calls(&self, content: &Content, setup: &Setup) -> Vec<StoryCall> {
        let story_call = |beat: &Beat| {
            let template = setup.template(&beat.code)?;
            let caller = content.story.person(&beat.caller)?;
            let side = self.side(content, beat, caller, &setup.templates[template]);
            Some(StoryCall { side, ..self.story_call(content, beat, template)? })
        };
        self.beats(content).filter_map(story_call).collect()
    }

    /// On its template's own terms.
    pub(super) fn story_call(
        &self,
        content: &Content,
        beat: &Beat,
        template: usize,
    ) -> Option<StoryCall> {
        let telling = Telling { story: &content.story, memory: &self.memory() };
        let Beat { id, title, at, closed, lost, siren, .. } = beat.clone();
        let caller = content.story.person(&beat.caller)?;
        Some(StoryCall {
            id,
            caller: caller.name.clone(),
            caller_id: caller.id.clone().filter(|id| *id != caller.name),
            title,
            at,
            template,
            place: content.places.iter().position(|place| place.id() == beat.place)?,
            text: telling.first(&beat.texts)?.text,
            closed,
            lost,
            siren,
            side: None,
            personal: None,
        })
    }

    fn side(
        &self,
        content: &Content,
        beat: &Beat,
        caller: &Person,
        usual: &Template,
    ) -> Option<Side> {
        let episode = self.episode(content);
        episode.sides()?.iter().find(|side| side.id == beat.id)?;
        let job = usual.for_one_call();
        let terms = match self.choice(content)? {
            ChoiceTerms::Expert { skill, timer_s, work_s } => {
                let (required, bonus) = (vec![skill], Vec::new());
                SideTerms::Expert(Template { required, bonus, timer_s, work_s, ..job })
            }
            ChoiceTerms::Bribe { pay, heat } if episode.is_a_bribe(beat) => {
                let job = Template { pay, bonus: Vec::new(), ..job };
                SideTerms::Bribe(Envelope { client: caller.name.clone(), heat, job })
            }
            ChoiceTerms::Bribe { .. } => SideTerms::Honest,
        };
        Some(Side { stake: beat.stake.clone()?, terms })
    }
}
