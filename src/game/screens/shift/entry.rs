//! A call's place in the queue, and how much room its card wants.

use std::cell::Cell;

use rules::sim::Tick;
use rules::sim::dispatch::{Call, Night, Origin, Outcome, Personal, RosterIndex};
use ui::Theme;

use super::density::Density;
use crate::hud::SIZES;

/// Between the lines of a card.
pub const LINE_GAP: f32 = 1.0;
/// A little under what a card's width holds, so that a case rarely needs more lines than reckoned.
const CASE_LETTERS_A_LINE: usize = 28;

pub struct QueueEntry {
    pub call: Call,
    /// Set once the call has ended. Its card stays a moment to say how.
    pub outcome: Option<Outcome>,
    /// The key that picks it. It keeps the same one for as long as it waits.
    pub key: Option<usize>,
    /// Since the call landed or, once it has ended, since then.
    pub age: Tick,
    /// Nobody who qualifies could get there in time, even with the lights.
    pub is_out_of_reach: bool,
    /// As it is just now, on its way to what it should be.
    pub shape: Shape,
    /// As last laid out. The room stays the card's until it has folded, even once the case is gone.
    pub measured_case: Cell<f32>,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub density: Density,
    /// With the gap below the card, and without its case.
    pub height: f32,
    /// How far the case's text has unfolded, from 0 to 1.
    pub case_share: f32,
}

/// Whatever else the player must know before choosing, a line each.
#[derive(Clone, Copy)]
pub enum Note {
    Barred(RosterIndex),
    Booked(RosterIndex),
    /// With its heat.
    Envelope(u32),
    /// It is one side of a choice.
    Side,
    /// It is a rescue of so many.
    People(u32),
    Tail,
    TwoHander,
    Lead,
    FollowUp,
    Dark,
}

/// Below each card.
pub fn gap(density: Density) -> f32 {
    match density {
        Density::Full => Theme::built_in().size.gap,
        Density::TwoLines | Density::OneLine => SIZES.compact_gap,
    }
}

impl QueueEntry {
    pub fn is_waiting(&self, night: &Night) -> bool {
        self.outcome.is_none() && !night.is_covered(&self.call)
    }

    /// Without its case or the gap below it.
    pub fn card_height(&self, night: &Night, density: Density) -> f32 {
        if !self.is_waiting(night) {
            return SIZES.card_covered;
        }
        match density {
            Density::Full => {
                let note = Theme::built_in().text.body.line + LINE_GAP;
                SIZES.card + self.notes(night).count() as f32 * note
            }
            Density::TwoLines => SIZES.two_lines,
            Density::OneLine => SIZES.one_line,
        }
    }

    /// An estimate, for sharing out the room before anything is laid out.
    pub fn case_height(&self, night: &Night) -> f32 {
        let letters = night.case_text(&self.call).words().chars().count();
        letters.div_ceil(CASE_LETTERS_A_LINE) as f32 * Theme::built_in().text.aside.line
    }

    /// The most pressing comes first.
    pub fn notes(&self, night: &Night) -> impl Iterator<Item = Note> {
        let call = &self.call;
        let template = night.template(call);
        let is_a_tail =
            night.story(call).is_some_and(|it| matches!(it.personal, Some(Personal::Tail(_))));
        let others = [
            call.people().map(Note::People),
            is_a_tail.then_some(Note::Tail),
            night.envelope(call).map(|envelope| Note::Envelope(envelope.heat)),
            night.side(call).map(|_| Note::Side),
            call.barred.map(Note::Barred),
            template.two_hander.then_some(Note::TwoHander),
            (night.is_dark(night.place(call).at) && !night.needs_an_expert(call))
                .then_some(Note::Dark),
            template.leads_to.is_some().then_some(Note::Lead),
            matches!(call.origin, Origin::FollowUp { .. }).then_some(Note::FollowUp),
        ];
        night.booked(call.id).map(Note::Booked).chain(others.into_iter().flatten())
    }
}
