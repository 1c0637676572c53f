//! Standing orders: a busy operative leaves for a call as soon as they are free.

use super::job::Footing;
use super::order::Manner;
use super::{Call, CallId, Event, Night, Preview, Refusal, RosterIndex, Timing};

#[derive(Clone, Copy, Debug)]
pub(super) struct Booking {
    pub who: RosterIndex,
    pub call: CallId,
    pub footing: Footing,
    pub lights: bool,
}

impl Night {
    pub fn booking(&self, who: RosterIndex) -> Option<&Call> {
        self.call(self.bookings.iter().find(|booking| booking.who == who)?.call)
    }

    /// Their standing order as it would go now, with the lights if it was given with them.
    pub fn preview_of_booking(&self, who: RosterIndex) -> Option<Preview> {
        let booking = self.bookings.iter().find(|booking| booking.who == who)?;
        self.preview_either_way(self.call(booking.call)?, who, booking.lights)
    }

    pub fn booked(&self, id: CallId) -> impl Iterator<Item = RosterIndex> {
        self.bookings.iter().filter(move |booking| booking.call == id).map(|booking| booking.who)
    }

    /// It replaces their last booking and, if the call needs no more hands, its oldest.
    pub(super) fn book(
        &mut self,
        id: CallId,
        who: RosterIndex,
        lights: bool,
        events: &mut Vec<Event>,
    ) -> Result<Event, Refusal> {
        let call = *self.call(id).ok_or(Refusal::NoSuchCall)?;
        self.duties.get(who).ok_or(Refusal::NoSuchOperative)?;
        let preview = self.preview_either_way(&call, who, lights).ok_or(Refusal::Down)?;
        match preview.assessment.permit(false) {
            Ok(()) => return Err(Refusal::NotBusy),
            Err(refusal) if !preview.assessment.qualifies() => return Err(refusal),
            Err(_) if !preview.can_be_booked() => return Err(Refusal::NoTime),
            Err(_) => {}
        }
        events.extend(
            self.booking(who)
                .filter(|old| old.id != id)
                .map(|&call| Event::BookingLapsed { call, who }),
        );
        self.bookings.retain(|booking| booking.who != who);
        let surplus =
            self.booked(id).next().filter(|_| self.booked(id).count() >= self.hands_wanted(&call));
        self.bookings.retain(|booking| Some(booking.who) != surplus);
        self.bookings.push(Booking { who, call: id, footing: preview.assessment.job.own, lights });
        Ok(Event::Booked { call, who })
    }

    pub(super) fn unbook(&mut self, who: RosterIndex) -> Result<(), Refusal> {
        let index = self.bookings.iter().position(|booking| booking.who == who);
        self.bookings.remove(index.ok_or(Refusal::NotBooked)?);
        Ok(())
    }

    /// Sends whoever has come free. Nobody is sent who could not arrive in time, or on a long shot.
    pub(super) fn keep_bookings(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&Booking { who, call: id, lights, .. }) = self.bookings.get(index) {
            let call = self.call(id).copied().filter(|call| !self.is_covered(call));
            if call.is_some() && !self.is_on_call(who) && !self.duties[who].is_wounded() {
                index += 1;
                continue;
            }
            if let Some(call) = call {
                let preview = self.preview_either_way(&call, who, lights);
                let is_in_reach = preview.is_some_and(|it| it.timing != Timing::TooLate);
                let manner = if lights { Manner::Lights } else { Manner::Ordinary };
                if !is_in_reach || self.send(id, who, manner, events).is_err() {
                    events.push(Event::BookingLapsed { call, who });
                }
            }
            self.bookings.remove(index);
        }
    }
}
