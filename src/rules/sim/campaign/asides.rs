//! The calls and the help that an agency brings on itself: by naming a suspect, by working for one
//! client, and by what it has done for people.

use super::Agency;
use crate::content::{
    Ally, Aside, Cause, Content, Envelope, MAX_HEAT, MAX_PAY, MOST_HELPS, Template, Work,
};
use crate::sim::dispatch::{Personal, Rescue, Setup, StoryCall};

impl Agency {
    /// Those who could be tailed tonight. There are none once the right one has been.
    pub fn suspects<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Aside> {
        let is_tailed = |aside: &Aside| self.deeds.contains(&aside.call.id);
        let asides = &content.story.asides;
        let is_solved = asides
            .iter()
            .any(|it| matches!(it.cause, Cause::Suspect { is_right: true, .. }) && is_tailed(it));
        let is_open = self.tonight(content).tails && !is_solved;
        asides.iter().filter(move |aside| {
            is_open
                && aside.suspect().is_some()
                && !is_tailed(aside)
                && content.has_template(&aside.call.code, self.chapter)
        })
    }

    /// Tonight's tail.
    pub fn named<'a>(&self, content: &'a Content) -> Option<&'a Aside> {
        self.suspects(content).find(|aside| aside.suspect() == self.suspect.as_deref())
    }

    pub fn allies<'a>(&self, content: &'a Content) -> Vec<&'a Ally> {
        let memory = self.memory();
        let has_rescues = !self.rescues(content).is_empty();
        let allies = content.story.allies.iter().filter(|ally| {
            (has_rescues || ally.help.on != Work::Rescue) && memory.holds_all(&ally.when)
        });
        allies.take(MOST_HELPS).collect()
    }

    pub(super) fn rescues(&self, content: &Content) -> Vec<Rescue> {
        let Some(rules) = self.tonight(content).evacuation else { return Vec::new() };
        let mut rescues = Vec::new();
        for stranded in &content.story.stranded {
            if let Some(place) = content.places.iter().position(|it| it.id() == stranded.place) {
                rescues.push(Rescue { place, people: stranded.people, job: stranded.job(&rules) });
            }
        }
        rescues
    }

    pub(super) fn personal_calls(&self, content: &Content, setup: &Setup) -> Vec<StoryCall> {
        let asides = [self.named(content), self.regular(content)].into_iter().flatten();
        let personal_call = |aside: &Aside| {
            let (template, personal) = terms_of(aside, setup)?;
            let call = self.story_call(content, &aside.call, template)?;
            Some(StoryCall { personal: Some(personal), ..call })
        };
        asides.filter_map(personal_call).collect()
    }

    /// Of the clients who have yet to ask for more, the one who has been worked for most.
    fn regular<'a>(&self, content: &'a Content) -> Option<&'a Aside> {
        let jobs_done = |aside: &Aside| self.worked_for.get(&aside.call.code).copied().unwrap_or(0);
        let is_due = |aside: &&Aside| {
            matches!(aside.cause, Cause::Regular { jobs, .. } if jobs_done(aside) >= jobs)
                && !self.asides.contains_key(&aside.call.id)
        };
        let due = content.story.asides.iter().filter(is_due);
        due.max_by_key(|aside| jobs_done(aside)).filter(|_| self.tonight(content).regulars)
    }
}

/// With the number of the job that it is made from.
fn terms_of(aside: &Aside, setup: &Setup) -> Option<(usize, Personal)> {
    let code = &aside.call.code;
    let Cause::Regular { pay_pct, heat_pct, .. } = aside.cause else {
        let index = setup.template(code)?;
        let unpaid =
            Template { pay: 0, bonus: Vec::new(), ..setup.templates[index].for_one_call() };
        return Some((index, Personal::Tail(unpaid)));
    };
    let index = setup.envelopes.iter().position(|envelope| envelope.job.code == *code)?;
    let Envelope { client, heat, job } = &setup.envelopes[index];
    let offer = Envelope {
        client: client.clone(),
        heat: (heat * heat_pct / 100).min(MAX_HEAT),
        job: Template { pay: (job.pay * pay_pct / 100).min(MAX_PAY), ..job.for_one_call() },
    };
    Some((setup.templates.len() + index, Personal::Offer(offer)))
}
