//! The locks that the guard hangs on the ways in.

use super::event::Event;
use super::geometry::{Point, TILE};
use super::kit::Latch;
use super::round::Round;
use crate::content::Entry;
use crate::sim::{Tick, seconds};

const REACH: i32 = 2 * TILE;

impl Round {
    pub fn latch(&self, entry: Entry) -> Latch {
        self.latches[entry as usize]
    }

    /// `None` in a building that has no locks.
    pub fn locks_in_hand(&self) -> Option<u32> {
        let hung = self.latches.iter().filter(|&&latch| latch != Latch::Bare).count();
        Some(self.building()?.locks?.count - hung as u32)
    }

    /// The way whose latch the guard could reach.
    pub fn way_in_reach(&self) -> Option<Entry> {
        self.building()?.locks?;
        Entry::ALL.into_iter().find(|&entry| {
            let at = Point::center(self.way(entry));
            (at - self.guard).length() <= REACH && self.is_in_line_of_sight(at)
        })
    }

    /// How long it takes to get through its lock. Zero if it has none that holds.
    pub(super) fn time_to_force(&self, entry: Entry) -> Tick {
        let locks = self.building().and_then(|building| building.locks);
        locks
            .filter(|_| self.latch(entry) == Latch::Locked)
            .map_or(0, |locks| seconds(locks.force_s))
    }

    pub(super) fn hang_or_take_a_lock(&mut self, events: &mut Vec<Event>) {
        let Some(entry) = self.way_in_reach() else { return };
        if self.latch(entry) != Latch::Bare {
            self.latches[entry as usize] = Latch::Bare;
            events.push(Event::Unlocked(entry));
        } else if self.locks_in_hand() > Some(0) {
            self.latches[entry as usize] = Latch::Locked;
            events.push(Event::Locked(entry));
        }
    }

    pub(super) fn shut_a_forced_lock(&mut self, events: &mut Vec<Event>) {
        if self.latches.contains(&Latch::Forced)
            && let Some(entry) = self.way_in_reach().filter(|&it| self.latch(it) == Latch::Forced)
        {
            self.latches[entry as usize] = Latch::Locked;
            events.push(Event::Locked(entry));
        }
    }
}
