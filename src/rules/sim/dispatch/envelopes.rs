//! Envelopes: extra calls that pay well, cost heat, and can be refused for nothing.

use super::{Call, CallId, Event, Loss, Night, Refusal};
use crate::content::Envelope;

impl Night {
    pub fn envelope(&self, call: &Call) -> Option<&Envelope> {
        match self.story(call) {
            Some(story) => story.bribe(),
            None => {
                self.setup.envelopes.get(call.template.checked_sub(self.setup.templates.len())?)
            }
        }
    }

    /// The heat of the envelopes that someone has been sent to or booked for, before any favor.
    pub fn heat_committed(&self) -> u32 {
        let mut heat = 0;
        for call in self.open.iter().filter(|call| call.is_an_envelope()) {
            if let Some(who) = self.crew(call.id).chain(self.booked(call.id)).next() {
                heat += self.heat_if_closed(call, &self.assess(call, who).job).max(0) as u32;
            }
        }
        heat
    }

    pub fn is_taken_on(&self, call: &Call) -> bool {
        self.crew(call.id).chain(self.booked(call.id)).next().is_some()
    }

    pub(super) fn refuse(&mut self, id: CallId, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let call = *self.call(id).ok_or(Refusal::NoSuchCall)?;
        self.envelope(&call).ok_or(Refusal::NotAnEnvelope)?;
        if self.is_taken_on(&call) {
            return Err(Refusal::Covered);
        }
        self.lose(call, Loss::Refused, events);
        Ok(())
    }
}
