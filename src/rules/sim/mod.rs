//! The rules. Integers only, with no clock and no hash-map order, so that a seed and a list of
//! orders give the same night on every machine and in every release.

mod any_code;
mod any_tape;
pub mod bots;
pub mod campaign;
mod code_digits;
pub mod debrief;
mod dice;
pub mod dispatch;
pub mod museum;
pub mod night_code;
pub mod run;
pub mod samples;
pub mod streets;
pub mod tape;

pub use any_code::AnyCode;
pub use any_tape::AnyTape;
pub use datafile::Digest;
pub use dice::{Dice, Stream};

/// A moment or a duration, in sixtieths of a second.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 60;

pub const fn seconds(count: u32) -> Tick {
    count * TICKS_PER_SECOND
}

/// The value `step` steps of `steps` along the line from `ends.0` to `ends.1`, held at its end.
fn ramp(ends: (u32, u32), step: u32, steps: u32) -> u32 {
    let (steps, step) = (u64::from(steps.max(1)), u64::from(step.min(steps)));
    ((u64::from(ends.0) * (steps - step) + u64::from(ends.1) * step) / steps) as u32
}
