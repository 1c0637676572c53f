//! Fits the built-in story to a mod that has taken away its kinds of call, or its places.
//!
//! A story call that never rang would count as lost, and the player would be blamed for it.

use super::{Beat, CHAPTERS, Content, Place, Template};

impl Content {
    /// Each such call keeps its caller and its words, and takes the nearest that the mod has.
    pub(super) fn give_the_story_stand_ins(&mut self) {
        let Self { story, templates, places, .. } = self;
        for (chapter, night) in (1..).zip(&mut story.nights) {
            for Beat { code, place, .. } in &mut night.calls {
                if !is_in_play(code, templates, chapter) {
                    *code = nearest_template(code, templates, chapter);
                }
                *place = nearest_place(place, places);
            }
        }
        for aside in &mut story.asides {
            // A tail can be on any night. A regular client's code is an envelope's.
            if aside.suspect().is_some() && !is_in_play(&aside.call.code, templates, CHAPTERS) {
                aside.call.code = nearest_template(&aside.call.code, templates, 1);
            }
            aside.call.place = nearest_place(&aside.call.place, places);
        }
        for stranded in &mut story.stranded {
            stranded.place = nearest_place(&stranded.place, places);
        }
    }
}

pub(super) fn is_in_play(code: &str, templates: &[Template], chapter: usize) -> bool {
    templates.iter().any(|it| it.code == code && it.from_chapter <= chapter)
}

/// The code of one that needs as many hands, and then differs least in its skills and its timer.
fn nearest_template(code: &str, templates: &[Template], chapter: usize) -> String {
    let built_in = Content::built_in().templates.iter().find(|it| it.code == code);
    let wanted = built_in.expect("the built-in story has built-in codes");
    let difference = |other: &&Template| {
        let missing = wanted.required.iter().filter(|it| !other.required.contains(it)).count();
        let extra = other.required.iter().filter(|it| !wanted.required.contains(it)).count();
        let timer_s = other.timer_s.abs_diff(wanted.timer_s);
        (other.two_hander != wanted.two_hander, missing + extra, timer_s)
    };
    let nearest = templates.iter().filter(|it| it.from_chapter <= chapter).min_by_key(difference);
    nearest.expect("chapter 1 has a template").code.clone()
}

/// Its own id, if the mod still has it.
fn nearest_place(id: &str, places: &[Place]) -> String {
    let built_in = Content::built_in().places.iter().find(|it| it.id() == id);
    let wanted = built_in.expect("the built-in story has built-in places").at;
    let difference = |other: &&Place| {
        let blocks = other.at.0.abs_diff(wanted.0) + other.at.1.abs_diff(wanted.1);
        (other.id() != id, blocks)
    };
    places.iter().min_by_key(difference).expect("there is at least one place").id().into()
}
