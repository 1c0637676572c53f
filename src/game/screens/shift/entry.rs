//! A call's place in the queue, and how much room its card wants.

use std::cell::Cell;

use rules::sim::Tick;
use rules::sim::dispatch::{Call, Night, Origin, Outcome, Personal, RosterIndex};
use ui::Theme;

use crate::hud::SIZES;
use crate::hud::format::in_seconds;

/// Between the lines of a card.
pub const LINE_GAP: f32 = 1.0;
/// A little under what a card's width holds, so that a case rarely needs more lines than reckoned.
const CASE_LETTERS_A_LINE: usize = 28;

pub struct QueueEntry {
    pub call: Call,
    /// Set once the call has ended. Its card stays a moment to say how.
    pub outcome: Option<Outcome>,
    /// The key that picks it while it waits.
    pub key: Option<usize>,
    /// Since the call landed or, once it has ended, since then.
    pub age: Tick,
    /// As it is just now, on its way to what it should be.
    pub shape: Shape,
    /// As last laid out. The room stays the card's until it has folded, even once the case is gone.
    pub measured_case: Cell<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    /// Its address, its pay and its notes.
    pub has_details: bool,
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
    Priority,
    /// With its heat.
    Envelope(u32),
    /// It is a story call.
    Caller,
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
pub fn gap(has_details: bool) -> f32 {
    if has_details { 2.0 * SIZES.compact_gap } else { SIZES.compact_gap }
}

impl QueueEntry {
    pub fn new(call: Call) -> Self {
        let shape = Shape { has_details: true, height: 0.0, case_share: 0.0 };
        Self { call, outcome: None, key: None, age: 0, shape, measured_case: Cell::default() }
    }

    /// Falls from 1 to 0 as a new card comes in.
    pub fn left_to_slide(&self) -> f32 {
        if self.outcome.is_some() {
            return 0.0;
        }
        (1.0 - in_seconds(self.age) / Theme::built_in().seconds.slide).max(0.0)
    }

    pub fn is_waiting(&self, night: &Night) -> bool {
        self.outcome.is_none() && !night.is_covered(&self.call)
    }

    pub fn has_gone_wrong(&self, night: &Night) -> bool {
        self.outcome.is_none() && night.is_late(&self.call)
    }

    /// With the gap below it, and without its case.
    pub fn card_height(&self, night: &Night, has_details: bool) -> f32 {
        let line = Theme::built_in().text.body.line + LINE_GAP;
        let card = if !self.is_waiting(night) {
            SIZES.card_covered
        } else if has_details {
            SIZES.card + (1 + self.notes(night).count()) as f32 * line
        } else {
            SIZES.card_tight
        };
        card + gap(has_details)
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
            call.is_an_envelope().then(|| Note::Envelope(night.heat_of_an_envelope(call))),
            night.side(call).map(|_| Note::Side),
            call.barred.map(Note::Barred),
            template.two_hander.then_some(Note::TwoHander),
            (night.is_dark(night.place(call).at) && !night.needs_an_expert(call))
                .then_some(Note::Dark),
            template.leads_to.is_some().then_some(Note::Lead),
            matches!(call.origin, Origin::FollowUp { .. }).then_some(Note::FollowUp),
            call.priority.then_some(Note::Priority),
            night.story(call).filter(|_| !call.is_an_envelope()).map(|_| Note::Caller),
        ];
        night.booked(call.id).map(Note::Booked).chain(others.into_iter().flatten())
    }
}
