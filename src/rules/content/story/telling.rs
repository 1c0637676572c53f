//! The story as one player hears it: the passages that their deeds call for, with names filled in.

use super::{Dialogue, Memory, Passage, Person, Story};
use crate::content::Text;

/// Stands for a name that an old save did not keep.
const SOMEONE: &str = "Your operative";

#[derive(Clone, Copy)]
pub struct Telling<'a> {
    pub story: &'a Story,
    pub memory: &'a Memory,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// `None` for narration.
    pub speaker: Option<Person>,
    pub is_an_operative: bool,
    /// For a typed card.
    pub signature: Option<String>,
    pub text: Text,
}

impl Telling<'_> {
    pub fn all(self, passages: &[Passage]) -> Vec<Line> {
        passages.iter().filter_map(|passage| self.line(passage)).collect()
    }

    pub fn first(self, passages: &[Passage]) -> Option<Line> {
        passages.iter().find_map(|passage| self.line(passage))
    }

    /// `None` if one of its speakers has left the staff.
    pub fn scene(self, dialogue: &Dialogue) -> Option<Vec<Line>> {
        let due = dialogue.lines.iter().filter(|passage| self.memory.holds_all(&passage.when));
        let lines: Vec<_> = due.map(|passage| self.line(passage)).collect::<Option<_>>()?;
        (!lines.is_empty()).then_some(lines)
    }

    /// The episode's own, and then that of its asides.
    pub fn sunrise(self, chapter: usize) -> Vec<Line> {
        let mut lines = self.all(&self.story.nights[chapter - 1].sunrise);
        for aside in self.story.asides_on(chapter, self.memory) {
            lines.extend(self.all(&aside.sunrise));
        }
        lines
    }

    pub fn epilogue(self) -> Vec<Line> {
        self.story.epilogue.iter().filter_map(|variants| self.first(variants)).collect()
    }

    /// `None` if its conditions fail, or if it is spoken by an operative who is not on the staff.
    fn line(self, passage: &Passage) -> Option<Line> {
        if !self.memory.holds_all(&passage.when) {
            return None;
        }
        let (speaker, is_an_operative) = match &passage.who {
            None => (None, false),
            Some(id) => match self.story.person(id) {
                Some(person) => (Some(person), false),
                None => (Some(self.memory.staff.iter().find(|it| it.id() == id)?), true),
            },
        };
        let words = self.with_names(&passage.text);
        let text = match passage.id.clone() {
            Some(id) => Text::WithId { id, until: None, at: None, text: words },
            None => Text::Bare(words),
        };
        Some(Line {
            speaker: speaker.cloned(),
            is_an_operative,
            signature: passage.typed.clone(),
            text,
        })
    }

    /// `{stove}` becomes the surname of whoever closed that call, and `{rescued}` a count of people.
    fn with_names(self, text: &str) -> String {
        let mut words = text.to_owned();
        if text.contains('{') {
            let headcount = self.memory.headcount;
            for (name, people) in [
                ("{rescued}", headcount.rescued),
                ("{in_danger}", headcount.in_danger),
                ("{left_behind}", headcount.left_behind()),
            ] {
                words = words.replace(name, &people.to_string());
            }
            for call in &self.memory.deeds {
                let name = self.memory.handling.get(call).map_or(SOMEONE, |it| &it.surname);
                words = words.replace(&format!("{{{call}}}"), name);
            }
        }
        words
    }
}
