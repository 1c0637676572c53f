//! A campaign's first night, taught by doing. The clock waits for the first order, and each later
//! tip waits for its moment.

use rules::sim::bots::first_lesson;
use rules::sim::dispatch::{Call, Event, Night, RosterIndex};
use rules::sim::{Tick, seconds};

use super::prospect::Prospect;

const TIP_LASTS: Tick = seconds(10);
/// By then the player knows whether the pace suits them.
const SPEED_TIP_AT: Tick = seconds(40);

#[derive(Clone, Copy, PartialEq)]
pub enum Tip {
    Recall,
    Booking,
    Speed,
}

pub struct Coach {
    has_sent: bool,
    /// Whom to name for the first call.
    pub best: Option<RosterIndex>,
    untold: Vec<Tip>,
    /// With how long it has been showing.
    pub showing: Option<(Tip, Tick)>,
}

impl Coach {
    pub fn new(night: &Night) -> Self {
        let untold = vec![Tip::Recall, Tip::Booking, Tip::Speed];
        Self { has_sent: false, best: first_lesson(night), untold, showing: None }
    }

    pub fn holds(&self, night: &Night) -> bool {
        !self.has_sent && !night.open.is_empty()
    }

    pub fn is_speaking(&self) -> bool {
        !self.has_sent || self.showing.is_some()
    }

    pub fn on_event(&mut self, night: &Night, event: &Event) {
        match event {
            Event::Landed { .. } if !self.has_sent => self.best = first_lesson(night),
            Event::Sent { .. } => self.has_sent = true,
            Event::Booked { .. } => self.untold.retain(|&tip| tip != Tip::Booking),
            _ => {}
        }
    }

    /// Before the first order it declines every tip, and after that only the one showing.
    pub fn dismiss(&mut self) {
        if !self.has_sent {
            self.untold.clear();
        }
        self.has_sent = true;
        self.showing = None;
    }

    /// A new tip waits while something else `is_being_told`.
    pub fn tick(&mut self, night: &Night, selected: Option<&Call>, is_being_told: bool) {
        if let Some((tip, age)) = self.showing {
            self.showing = (age < TIP_LASTS).then_some((tip, age + 1));
            return;
        }
        let can_book = |call| {
            night
                .everyone()
                .any(|who| matches!(Prospect::of(night, call, who, false), Prospect::Book(_)))
        };
        let is_due = |tip: &Tip| match tip {
            Tip::Recall => self.has_sent,
            Tip::Booking => selected.is_some_and(can_book),
            Tip::Speed => night.now >= SPEED_TIP_AT,
        };
        if let Some(index) = self.untold.iter().position(is_due).filter(|_| !is_being_told) {
            self.showing = Some((self.untold.remove(index), 0));
        }
    }
}
