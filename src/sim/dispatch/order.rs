//! What the player can do.

use serde::{Deserialize, Serialize};

use super::{CallId, Duty, Event, Grade, Night, OperativeId, Refusal};
use crate::content::HQ;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Order {
    Send { call: CallId, operative: OperativeId, long_shot: bool },
    Recall { operative: OperativeId },
}

impl Night {
    /// A refused order changes nothing.
    pub fn order(&mut self, order: Order, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let event = match order {
            Order::Send { call, operative, long_shot } => self.send(call, operative, long_shot),
            Order::Recall { operative } => self.recall(operative),
        };
        events.push(event?);
        Ok(())
    }

    fn send(&mut self, id: CallId, who: OperativeId, long_shot: bool) -> Result<Event, Refusal> {
        let call = *self.call(id).ok_or(Refusal::NoSuchCall)?;
        self.duties.get(who).ok_or(Refusal::NoSuchOperative)?;
        let assessment = self.assess(&call, who);
        assessment.permit(long_shot)?;
        let job = assessment.job;
        self.duties[who] = Duty::EnRoute { job, trip: self.trip(who, id, self.place(&call).at) };
        Ok(Event::Sent { call, who, long_shot: job.grade == Grade::LongShot })
    }

    fn recall(&mut self, who: OperativeId) -> Result<Event, Refusal> {
        let Some(Duty::EnRoute { job, .. }) = self.duties.get(who) else {
            return Err(Refusal::NotEnRoute);
        };
        let call = *self.call(job.call).ok_or(Refusal::NoSuchCall)?;
        self.send_home(who, call.id);
        Ok(Event::Recalled { call, who })
    }

    pub(super) fn send_home(&mut self, who: OperativeId, from: CallId) {
        self.duties[who] = Duty::Returning { trip: self.trip(who, from, HQ) };
    }
}
