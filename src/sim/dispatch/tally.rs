use super::{Finish, Night};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub calls: u32,
    pub closed: u32,
    pub clean: u32,
    pub lost: u32,
    pub take: u32,
    pub heat: u32,
    /// False until sunrise.
    pub met: bool,
}

impl Night {
    pub fn tally(&self) -> Tally {
        let calls = (self.open.len() + self.settled.len()) as u32;
        let mut tally = Tally { calls, heat: self.heat, ..Tally::default() };
        for outcome in self.settled.iter().map(|settled| &settled.outcome) {
            tally.closed += u32::from(outcome.is_closed());
            tally.clean += u32::from(outcome.is_clean());
            tally.lost += u32::from(!outcome.is_closed());
            tally.take += outcome.pay();
        }
        tally.met = self.finish == Some(Finish::Sunrise)
            && self.setup.chapter.target.is_none_or(|target| {
                tally.closed >= target.closed
                    && tally.clean >= target.clean
                    && tally.heat < target.heat_under
            });
        tally
    }
}
