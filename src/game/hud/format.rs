//! Numbers as the HUD writes them, without allocating.

use std::fmt::{self, Display, Write};

use rules::content::Operative;
use rules::sim::{TICKS_PER_SECOND, Tick};

/// `-1,240`
pub fn number(value: i64) -> impl Display {
    fn grouped(f: &mut fmt::Formatter, value: i64) -> fmt::Result {
        if value.unsigned_abs() < 1_000 {
            return write!(f, "{value}");
        }
        grouped(f, value / 1_000)?;
        write!(f, ",{:03}", value.unsigned_abs() % 1_000)
    }
    fmt::from_fn(move |f| grouped(f, value))
}

/// `$1,240`
pub fn money(dollars: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "${}", number(dollars.into())))
}

/// Rounded up, so that a countdown shows zero only when it has run out.
pub fn whole_seconds(ticks: Tick) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND)
}

/// `0:52`
pub fn countdown(ticks: Tick) -> impl Display {
    let seconds = whole_seconds(ticks);
    fmt::from_fn(move |f| write!(f, "{}:{:02}", seconds / 60, seconds % 60))
}

pub fn initials(operative: &Operative) -> impl Display {
    fmt::from_fn(|f| operative.initials().try_for_each(|letter| f.write_char(letter)))
}

pub fn upper(text: &str) -> impl Display {
    fmt::from_fn(|f| text.chars().flat_map(char::to_uppercase).try_for_each(|c| f.write_char(c)))
}

/// `1 block`, `3 blocks`
pub fn count(number: u32, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" }))
}

pub fn in_seconds(ticks: Tick) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

pub fn people(count: u32) -> impl Display {
    fmt::from_fn(
        move |f| if count == 1 { f.write_str("1 person") } else { write!(f, "{count} people") },
    )
}

/// `×1.35`, for 135 per cent.
pub fn times(pct: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "×{}", pct as f32 / 100.0))
}

/// `the Wiretap`, but `A Friendly Word` and `The Cordon`.
pub fn the(title: &str) -> impl Display {
    let has_an_article = ["The ", "A ", "An "].iter().any(|article| title.starts_with(article));
    fmt::from_fn(move |f| write!(f, "{}{title}", if has_an_article { "" } else { "the " }))
}
