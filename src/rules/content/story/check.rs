//! What makes a story playable: lengths that fit, and conditions that ask only about the past.

use datafile::{Invalid, Validate, ensure, line, within};

use super::{
    Ally, Aside, Beat, Condition, Deeds, Dialogue, Ending, Episode, Passage, Person, Proof,
    STORY_CALLS_A_NIGHT, Story, Vista,
};
use crate::content::{BLOCKS, CHAPTERS, MOST_RESCUES};

const LONGEST_PASSAGE: usize = 220;

impl Validate for Story {
    fn validate(&self) -> Result<(), Invalid> {
        for Person { name, role, .. } in &self.people {
            line("name", name, 16)?;
            line("role", role, 32)?;
        }
        within("the number of nights", self.nights.len(), CHAPTERS..=CHAPTERS)?;
        // The calls that have been played by the time that a passage is shown.
        let mut past = self.check_asides()?;
        for episode in &self.nights {
            self.check_episode(episode, &mut past)?;
        }
        for Ally { when, help, .. } in &self.allies {
            check_conditions(when, &past)?;
            let is_known = help.after.iter().all(|call| past.contains(call));
            ensure(is_known, format_args!("the `after` of {:?} names no call", help.name))?;
            help.validate()?;
        }
        within("the number of the stranded", self.stranded.len(), 0..=MOST_RESCUES)?;
        self.stranded.iter().try_for_each(Validate::validate)?;
        within("the number of proofs", self.proofs.len(), 0..=3)?;
        for Proof { call, name, text } in &self.proofs {
            ensure(past.contains(call), format_args!("a proof names {call:?}, which is no call"))?;
            line("a proof's name", name, 20)?;
            line("a proof's text", text, 80)?;
        }
        for Ending { title, view, when, passages, .. } in &self.endings {
            line("title", title, 20)?;
            view.iter().try_for_each(check_view)?;
            check_conditions(when, &past)?;
            check_passages(passages, &past, LONGEST_PASSAGE)?;
        }
        for variants in &self.epilogue {
            check_passages(variants, &past, LONGEST_PASSAGE)?;
        }
        let has_default = self.endings.last().is_some_and(|ending| ending.when.is_empty());
        ensure(has_default, "the last ending must have `when: []`")
    }
}

impl Story {
    /// Every id that must be a person's or an operative's.
    pub(in crate::content) fn names_used(&self) -> Vec<&str> {
        let mut passages: Vec<&Passage> = self.epilogue.iter().flatten().collect();
        let mut conditions = Vec::new();
        for Episode { briefing, calls, headlines, sunrise, scenes, .. } in &self.nights {
            passages.extend(briefing.iter().chain(headlines).chain(sunrise));
            passages.extend(calls.iter().flat_map(|beat| &beat.texts));
            passages.extend(scenes.iter().flat_map(|scene| &scene.lines));
        }
        for Aside { call, sunrise, scene, .. } in &self.asides {
            passages.extend(call.texts.iter().chain(sunrise));
            passages.extend(scene.iter().flat_map(|scene| &scene.lines));
        }
        for ending in &self.endings {
            passages.extend(&ending.passages);
            conditions.extend(&ending.when);
        }
        conditions.extend(passages.iter().flat_map(|passage| &passage.when));
        let speakers = passages.iter().filter_map(|passage| passage.who.as_deref());
        speakers.chain(conditions.into_iter().filter_map(Condition::operative)).collect()
    }

    /// Returns the ids of their calls. Those can be asked about anywhere, and can ask only about each other.
    fn check_asides(&self) -> Result<Deeds, Invalid> {
        let mut ids = Deeds::new();
        for Aside { call: Beat { id, .. }, .. } in &self.asides {
            ensure(ids.insert(id.clone()), format_args!("{id:?} is listed twice"))?;
        }
        for Aside { cause, call, sunrise, scene } in &self.asides {
            cause.validate()?;
            self.check_beat(call, &ids)?;
            check_passages(sunrise, &ids, LONGEST_PASSAGE)?;
            scene.iter().try_for_each(|scene| check_scene(scene, &ids))?;
        }
        let suspects = self.asides.iter().filter_map(Aside::suspect);
        for id in suspects.chain(self.allies.iter().map(|ally| ally.help.who.as_str())) {
            ensure(self.person(id).is_some(), format_args!("{id:?} is not among the people"))?;
        }
        Ok(ids)
    }

    fn check_episode(&self, episode: &Episode, past: &mut Deeds) -> Result<(), Invalid> {
        let Episode { view, briefing, calls, headlines, sunrise, scenes, .. } = episode;
        view.iter().try_for_each(check_view)?;
        check_passages(briefing, past, LONGEST_PASSAGE)?;
        within("the number of calls in a night", calls.len(), 0..=STORY_CALLS_A_NIGHT)?;
        let in_order = calls.is_sorted_by_key(|beat| beat.at.minutes_on_shift());
        ensure(in_order, "a night's calls must be in order of time")?;
        for beat in calls {
            self.check_beat(beat, past)?;
        }
        for Beat { id, .. } in calls {
            ensure(past.insert(id.clone()), format_args!("{id:?} is listed twice"))?;
        }
        check_choice(episode)?;
        check_passages(headlines, past, 34)?;
        check_passages(sunrise, past, LONGEST_PASSAGE)?;
        scenes.iter().try_for_each(|scene| check_scene(scene, past))
    }

    fn check_beat(&self, beat: &Beat, past: &Deeds) -> Result<(), Invalid> {
        let is_known = self.person(&beat.caller).is_some();
        ensure(is_known, format_args!("{:?} is not among the people", beat.caller))?;
        line("title", &beat.title, 20)?;
        line("closed", beat.closed.words(), 60)?;
        line("lost", beat.lost.words(), 60)?;
        beat.stake.iter().try_for_each(|stake| line("stake", stake, 90))?;
        beat.at.check("at")?;
        let has_default = beat.texts.last().is_some_and(|text| text.when.is_empty());
        ensure(has_default, format_args!("the last text of {:?} must have no `when`", beat.id))?;
        check_passages(&beat.texts, past, 200)
    }
}

fn check_choice(episode: &Episode) -> Result<(), Invalid> {
    let Some(choice) = &episode.choice else { return Ok(()) };
    let (first, second) = &choice.between;
    let is_the_pair = |[one, other]: &[Beat; 2]| {
        (&one.id, &other.id, one.at) == (first, second, other.at)
            && one.stake.is_some()
            && other.stake.is_some()
    };
    ensure(
        episode.calls.array_windows().any(is_the_pair),
        format_args!(
            "for a choice, the call {second:?} must come straight after {first:?}, with the same \
             `at`, and each must have a `stake`"
        ),
    )?;
    choice.terms.validate()
}

fn check_scene(Dialogue { title, lines }: &Dialogue, past: &Deeds) -> Result<(), Invalid> {
    line("a scene's title", title, 24)?;
    check_passages(lines, past, LONGEST_PASSAGE)
}

fn check_view(view: &Vista) -> Result<(), Invalid> {
    within("a view's column", view.at.0, 0..=BLOCKS)?;
    within("a view's row", view.at.1, 0..=BLOCKS)?;
    within("a view's zoom_pct", view.zoom_pct, 50..=300)
}

fn check_passages(passages: &[Passage], past: &Deeds, max_chars: usize) -> Result<(), Invalid> {
    for Passage { when, typed, text, .. } in passages {
        typed.iter().try_for_each(|signature| line("typed", signature, 24))?;
        check_conditions(when, past)?;
        line("text", text, max_chars)?;
    }
    Ok(())
}

fn check_conditions(conditions: &[Condition], past: &Deeds) -> Result<(), Invalid> {
    for id in conditions.iter().flat_map(Condition::calls) {
        let cause = format_args!("a condition names {id:?}, which is no earlier call");
        ensure(past.contains(id), cause)?;
    }
    Ok(())
}
