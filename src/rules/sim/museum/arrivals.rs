//! Who comes in, by which way, and when.

use super::event::Event;
use super::kit::Latch;
use super::robber::Robber;
use super::round::Round;
use crate::content::Entry;
use crate::sim::{Dice, Stream, Tick, ramp, seconds};

/// How long an endless night takes to reach its last gap.
const ENDLESS_RISE: Tick = seconds(420);
/// In a building after the first, more wait outside.
const MOST_INSIDE: usize = 24;

impl Round {
    pub(super) fn admit(&mut self, events: &mut Vec<Event>) {
        let (first, last) = self.building().map_or(self.rules().gap_s, |building| building.gap_s);
        let rise =
            if self.setup.is_endless() { ENDLESS_RISE } else { seconds(self.rules().round_s) };
        self.next_arrival =
            self.now + ramp((seconds(first), seconds(last)), self.now.min(rise), rise);
        let mut dice = Dice::new(self.setup.seed, Stream::Entries, &[self.arrivals + 1]);
        if self.building().is_some() {
            return self.admit_a_party(&mut dice, events);
        }
        self.arrivals += 1;
        let entry = Entry::ALL[dice.below(Entry::ALL.len())];
        self.robbers.push(Robber::new(self.arrivals, entry, None, self));
        events.push(Event::Entered { robber: self.arrivals, entry });
    }

    fn admit_a_party(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        let setup = self.setup.clone();
        let Some(party) = setup.building.as_ref().and_then(|building| dice.pick(&building.parties))
        else {
            return;
        };
        let mut ways = Entry::ALL;
        dice.shuffle(&mut ways);
        // They try one other way before they take on a lock.
        if self.latch(ways[0]) == Latch::Locked {
            ways.swap(0, dice.below(Entry::ALL.len()));
        }
        for (name, entry) in
            party.iter().zip(ways).take(MOST_INSIDE.saturating_sub(self.robbers.len()))
        {
            let Some(kind) = setup.kinds.iter().position(|kind| kind.name == *name) else {
                continue;
            };
            self.arrivals += 1;
            let mut robber = Robber::new(self.arrivals, entry, Some(kind), self);
            if !robber.begin_forcing(self, events) {
                events.push(match setup.kinds[kind].slips_in {
                    true => Event::SlippedIn { robber: robber.id, entry },
                    false => Event::Entered { robber: robber.id, entry },
                });
            }
            self.robbers.push(robber);
        }
    }
}
