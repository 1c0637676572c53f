use super::{Band, Call, Finish, Grade, Mark, RosterIndex, Settled};
use crate::content::{District, Ratings};
use crate::sim::streets::Street;

/// Something that has just happened. Whatever lasts is read from the night instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Landed {
        call: Call,
        heat: u32,
    },
    Sent {
        call: Call,
        who: RosterIndex,
        long_shot: bool,
        lights: bool,
    },
    Recalled {
        call: Call,
        who: RosterIndex,
    },
    Booked {
        call: Call,
        who: RosterIndex,
    },
    /// They came free too late for it, no longer qualify, or were booked for another.
    BookingLapsed {
        call: Call,
        who: RosterIndex,
    },
    /// Their order has lost a habit, because `leaver` turned back.
    HabitLapsed {
        call: Call,
        who: RosterIndex,
        leaver: RosterIndex,
    },
    /// As their work ends, before the call is settled.
    Rolled {
        call: Call,
        who: RosterIndex,
        roll: Roll,
    },
    Arrived {
        call: Call,
        who: RosterIndex,
    },
    Settled(Settled),
    BandChanged {
        from: Band,
        to: Band,
    },
    Wounded {
        call: Call,
        who: RosterIndex,
    },
    Resting(RosterIndex),
    FavorUsed(Call),
    Flooded(Street),
    Drained(Street),
    Blackout(District),
    PowerBack(District),
    /// `card` is a position among the night's.
    Trick {
        card: usize,
        mark: Mark,
    },
    Evacuation,
    LastCall,
    Finished(Finish),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Closed { by: RosterIndex, with: Option<RosterIndex>, grade: Grade, skills: Ratings, pay: u32 },
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Unanswered,
    /// Only one of a two-hander's pair was sent.
    ShortHanded,
    TooLate(RosterIndex),
    LongShotFailed(RosterIndex),
    /// An envelope that was turned down, or let go by.
    Refused,
    /// To a rival, for so much.
    Sold(u32),
    /// Still open when the night was cut short.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gamble {
    LongShot,
    Wound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub gamble: Gamble,
    pub odds_pct: u32,
    /// From 1 to 100.
    pub number: u32,
}

impl Roll {
    /// The long shot closes, or the wound is taken.
    pub fn comes_up(self) -> bool {
        self.number <= self.odds_pct
    }
}

impl Event {
    /// As `simulate --events` and traces spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Landed { .. } => "call",
            Self::Sent { .. } => "sent",
            Self::Recalled { .. } => "recalled",
            Self::Booked { .. } => "booked",
            Self::BookingLapsed { .. } => "booking_lapsed",
            Self::HabitLapsed { .. } => "habit_lapsed",
            Self::Arrived { .. } => "arrived",
            Self::Rolled { .. } => "rolled",
            Self::Settled(settled) if settled.outcome.is_closed() => "closed",
            Self::Settled(settled) if settled.outcome.is_sold() => "sold",
            Self::Settled(_) => "lost",
            Self::BandChanged { .. } => "band",
            Self::Wounded { .. } => "wounded",
            Self::Resting(_) => "resting",
            Self::FavorUsed(_) => "favor",
            Self::Flooded(_) => "flooded",
            Self::Drained(_) => "drained",
            Self::Blackout(_) => "blackout",
            Self::PowerBack(_) => "power_back",
            Self::Trick { .. } => "trick",
            Self::Evacuation => "evacuation",
            Self::LastCall => "last_call",
            Self::Finished(_) => "end",
        }
    }

    pub fn call(&self) -> Option<&Call> {
        match self {
            Self::Landed { call, .. }
            | Self::Sent { call, .. }
            | Self::Recalled { call, .. }
            | Self::Booked { call, .. }
            | Self::BookingLapsed { call, .. }
            | Self::HabitLapsed { call, .. }
            | Self::Arrived { call, .. }
            | Self::Rolled { call, .. }
            | Self::Settled(Settled { call, .. })
            | Self::Wounded { call, .. }
            | Self::FavorUsed(call) => Some(call),
            _ => None,
        }
    }
}

impl Outcome {
    pub fn pay(&self) -> u32 {
        match self {
            Self::Closed { pay, .. } | Self::Lost(Loss::Sold(pay)) => *pay,
            Self::Lost(_) => 0,
        }
    }

    /// A call that was sold is neither closed nor lost.
    pub fn is_lost(&self) -> bool {
        !self.is_closed() && !self.is_sold()
    }

    pub fn is_sold(&self) -> bool {
        matches!(self, Self::Lost(Loss::Sold(_)))
    }

    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Closed { .. })
    }

    pub fn was_closed_by(&self, who: RosterIndex) -> bool {
        matches!(*self, Self::Closed { by, with, .. } if by == who || with == Some(who))
    }

    pub fn is_clean(&self) -> bool {
        matches!(self, Self::Closed { grade: Grade::Clean, .. })
    }
}
