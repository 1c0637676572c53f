//! A call's place in the queue, and how much room its card wants.

use crate::hud::SIZES;
use crate::sim::Tick;
use crate::sim::dispatch::{Call, Night, Origin, Outcome, RosterIndex};
use crate::ui::Theme;

/// Between the lines of a card.
pub const LINE_GAP: f32 = 1.0;

pub struct QueueEntry {
    pub call: Call,
    /// Set once the call has ended. Its card stays a moment to say how.
    pub outcome: Option<Outcome>,
    /// The key that picks it. It keeps the same one for as long as it waits.
    pub key: Option<usize>,
    /// Since the call landed or, once it has ended, since then.
    pub age: Tick,
    /// The room that it has just now, with the gap below it.
    pub height: f32,
}

/// Whatever else the player must know before choosing, a line each.
#[derive(Clone, Copy)]
pub enum Note {
    Barred(RosterIndex),
    Booked(RosterIndex),
    TwoHander,
    Lead,
    FollowUp,
    Dark,
}

impl QueueEntry {
    pub fn is_waiting(&self, night: &Night) -> bool {
        self.outcome.is_none() && !night.is_covered(&self.call)
    }

    pub fn card_height(&self, night: &Night) -> f32 {
        if self.is_waiting(night) {
            let note = Theme::built_in().text.body.line + LINE_GAP;
            SIZES.card + self.notes(night).count() as f32 * note
        } else {
            SIZES.card_covered
        }
    }

    pub fn notes(&self, night: &Night) -> impl Iterator<Item = Note> {
        let call = &self.call;
        let template = night.template(call);
        [
            template.two_hander.then_some(Note::TwoHander),
            template.leads_to.is_some().then_some(Note::Lead),
            matches!(call.origin, Origin::FollowUp { .. }).then_some(Note::FollowUp),
            night.is_dark(night.place(call).at).then_some(Note::Dark),
            call.barred.map(Note::Barred),
        ]
        .into_iter()
        .flatten()
        .chain(night.booked(call.id).map(Note::Booked))
    }
}
