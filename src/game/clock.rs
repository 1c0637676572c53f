//! The calendar date, for scores and the wire.

pub trait Clock {
    /// The player's own date, as 2026-12-25.
    fn today(&self) -> String;
    /// As 20261225.
    fn utc_date(&self) -> u64;
    /// The player's own year, month from 0, day from 1, and seconds since midnight.
    fn date_and_seconds(&self) -> [f32; 4];
}

/// Always the same day, so that screenshots do not change.
pub struct FixedClock;

impl Clock for FixedClock {
    fn today(&self) -> String {
        "1974-11-03".into()
    }

    fn utc_date(&self) -> u64 {
        19_741_103
    }

    fn date_and_seconds(&self) -> [f32; 4] {
        [1974.0, 10.0, 3.0, 19.0 * 3_600.0]
    }
}
