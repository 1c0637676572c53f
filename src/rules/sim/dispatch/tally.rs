use super::{Finish, Night};
use crate::content::Target;

/// Envelopes count towards the take and the heat, and towards nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub calls: u32,
    pub closed: u32,
    pub clean: u32,
    pub lost: u32,
    pub take: u32,
    pub heat: u32,
    /// People got out.
    pub rescued: u32,
    /// False until sunrise.
    pub met: bool,
}

impl Night {
    pub fn target(&self) -> Option<Target> {
        let mut target = self.leeway.target(&self.setup.chapter, self.setup.number)?;
        if self.setup.is_the_last_of_a_run() {
            target.take += self.debt();
        }
        Some(target)
    }

    pub fn tally(&self) -> Tally {
        let calls = self.open.iter().filter(|call| !call.is_an_envelope()).count() as u32;
        let mut tally = Tally { calls, heat: self.heat, ..Tally::default() };
        for settled in &self.settled {
            tally.take += settled.outcome.pay();
            if !settled.call.is_an_envelope() {
                tally.calls += 1;
                tally.closed += u32::from(settled.outcome.is_closed());
                tally.clean += u32::from(settled.outcome.is_clean());
                tally.lost += u32::from(settled.outcome.is_lost());
            }
        }
        tally.rescued = self.headcount().unwrap_or_default().rescued;
        tally.met = self.finish == Some(Finish::Sunrise)
            && self.target().is_none_or(|target| {
                tally.closed >= target.closed
                    && tally.clean >= target.clean
                    && tally.take >= target.take
                    && tally.heat < target.heat_under
            });
        tally
    }

    /// Dollars by which the take, with the jobs in hand, is ahead of an even pace to its target.
    /// The pace runs to the last call, since jobs in hand are counted.
    pub fn take_ahead_of_pace(&self) -> i64 {
        let Some(target) = self.target() else { return 0 };
        let last_call = self.setup.trade_ends();
        let due = i64::from(target.take) * i64::from(self.now.min(last_call))
            / i64::from(last_call.max(1));
        let pay = |id| Some(self.duties[self.crew(id).next()?].job()?.pay);
        let in_hand: u32 = self.open.iter().filter_map(|call| pay(call.id)).sum();
        i64::from(self.tally().take + in_hand) - due
    }
}
