//! The calendar date, for scores and the wire.

pub trait Clock {
    /// The player's own date, as 2026-12-25.
    fn today(&self) -> String;
    /// As 20261225.
    fn utc_date(&self) -> u64;
    /// The player's own year, month from 0, day from 1, and seconds since midnight.
    fn date_and_seconds(&self) -> [f32; 4];
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn today(&self) -> String {
        jiff::ZonedDateTime::now().date().to_string()
    }

    fn utc_date(&self) -> u64 {
        let date = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC).date();
        date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
    }

    fn date_and_seconds(&self) -> [f32; 4] {
        let now = jiff::ZonedDateTime::now();
        let seconds = now.time().duration_since(jiff::civil::Time::midnight()).as_secs_f32();
        [now.year().into(), f32::from(now.month()) - 1.0, now.day().into(), seconds]
    }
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
