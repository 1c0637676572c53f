//! Moments that a shader pack can flash at.

use frame::Mood;

/// What a tick leaves of a pulse: half after half a second.
const DECAY: f32 = 0.977_16;

#[derive(Default)]
pub struct Pulses {
    pub alarm: f32,
    pub success: f32,
}

impl Pulses {
    pub fn tick(&mut self) {
        self.alarm *= DECAY;
        self.success *= DECAY;
    }

    pub fn mood(&self, tension: f32, hour: f32) -> Mood {
        Mood { tension, hour, alarm: self.alarm, success: self.success, ..Mood::default() }
    }
}
