//! Whether two setups are the same night, whatever the words, and whatever an agency brings with it.

use super::deal::deal_for_any_agency;
use super::dealer::Dealt;
use super::weather::deal_floods;
use super::{Origin, Setup, StoryCall};
use crate::content::{Crossing, Template};
use crate::sim::Tick;

/// All of a call that bears on play.
#[derive(PartialEq)]
struct CallTerms {
    lands: Tick,
    at: Crossing,
    priority: bool,
    origin: Origin,
    job: Template,
    envelope_heat: Option<u32>,
}

impl Setup {
    /// The same calls land at the same times and places, under the same rules.
    pub fn deals_the_same_as(&self, other: &Self) -> bool {
        self.chapter == other.chapter
            && self.rules == other.rules
            && self.crossings().eq(other.crossings())
            && self.templates.iter().map(wordless).eq(other.templates.iter().map(wordless))
            && self.call_terms() == other.call_terms()
    }

    fn crossings(&self) -> impl Iterator<Item = Crossing> {
        self.places.iter().map(|place| place.at)
    }

    fn call_terms(&self) -> Vec<CallTerms> {
        let mut terms = Vec::new();
        for Dealt { lands, template, place, priority, origin, .. } in
            deal_for_any_agency(self, &deal_floods(self))
        {
            let story = origin.story().map(|index| &self.story[index]);
            let job = story.and_then(StoryCall::own_job).unwrap_or(self.template_at(template));
            let envelope = match story {
                Some(story) => story.bribe(),
                None => {
                    template.checked_sub(self.templates.len()).and_then(|it| self.envelopes.get(it))
                }
            };
            terms.push(CallTerms {
                lands,
                at: self.places[place].at,
                priority,
                origin,
                job: wordless(job),
                envelope_heat: envelope.map(|envelope| envelope.heat),
            });
        }
        terms
    }
}

fn wordless(template: &Template) -> Template {
    Template { name: String::new(), texts: Vec::new(), ..template.clone() }
}
