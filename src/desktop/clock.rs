//! The system's calendar.

use game::clock::Clock;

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
