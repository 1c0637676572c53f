//! What the screens want heard, gathered for the mixer.

use frame::{Bus, Cue, Mix};
use rules::content::Recording;
use rules::sim::{TICKS_PER_SECOND, Tick};

use crate::settings::Settings;

pub const CLICK: Cue = Cue::new("effects/click");
pub const REFUSE: Cue = Cue::new("effects/refuse");
pub const TILL: Cue = Cue::new("effects/till");
pub const THUNDER: Cue = Cue::new("effects/thunder");

pub const STAMP: Cue = Cue::new("effects/stamp");
pub const SQUELCH: Cue = Cue::new("radio/squelch");
/// With nobody listening, as in a benchmark, cues past this many are dropped.
const UNHEARD: usize = 32;

/// Of the radio, so that two voices do not compete.
const READ_OVER_GAIN: f32 = 0.15;

pub struct Soundboard {
    cues: Vec<Cue>,
    pub is_focused: bool,
    /// A screen reader is making an announcement.
    pub is_read_over: bool,
    /// Ticks until the radio line ends.
    on_air: Tick,
}

impl Default for Soundboard {
    fn default() -> Self {
        Self { cues: Vec::with_capacity(UNHEARD), is_focused: true, is_read_over: false, on_air: 0 }
    }
}

impl Soundboard {
    pub fn play(&mut self, cue: Cue) {
        // Two of a kind at once would only be one, twice as loud.
        if self.cues.len() < UNHEARD && !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    /// The other buses duck until it ends.
    pub fn speak(&mut self, line: &'static Recording) {
        self.play(Cue::new(&line.clip));
        self.on_air = length(line);
    }

    pub fn is_on_air(&self) -> bool {
        self.on_air > 0
    }

    /// Cuts short whoever is speaking.
    pub fn hang_up(&mut self) {
        if std::mem::take(&mut self.on_air) > 0 {
            self.play(SQUELCH);
        }
    }

    pub fn tick(&mut self) {
        self.on_air = self.on_air.saturating_sub(1);
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain(..)
    }

    pub fn mix(&self, settings: &Settings, rain: f32) -> Mix {
        // Squared, so that half way along a slider sounds about half as loud.
        let gain = |percent: u32| (percent as f32 / 100.0).powi(2);
        let volume = |bus| match bus {
            Bus::Bed => settings.bed_pct,
            Bus::Radio => settings.radio_pct,
            Bus::Music => settings.music_pct,
            Bus::Effects => settings.effects_pct,
        };
        let is_ducked = self.on_air > 0 && settings.radio_pct > 0;
        let duck = |bus: Bus| match bus {
            Bus::Radio if self.is_read_over => READ_OVER_GAIN,
            _ if is_ducked || self.is_read_over => ducked_gain(bus),
            _ => 1.0,
        };
        let is_muted = settings.mute_unfocused && !self.is_focused;
        // In steps, so that a slow dawn is a few fades and not a message a tick.
        let rain = (rain * 10.0).round() / 10.0;
        Mix {
            master: if is_muted { 0.0 } else { gain(settings.master_pct) },
            buses: Bus::ALL.map(|bus| gain(volume(bus)) * duck(bus)),
            loops: [
                ("bed/room", 1.0),
                ("bed/rain", rain.min(1.0)),
                ("bed/storm", (rain - 1.0).clamp(0.0, 1.0)),
            ],
            is_mono: settings.mono,
        }
    }
}

pub fn length(line: &Recording) -> Tick {
    line.ms * TICKS_PER_SECOND / 1_000
}

/// Under a radio line. Effects carry news too, so they give way least.
fn ducked_gain(bus: Bus) -> f32 {
    match bus {
        Bus::Bed => 0.55,
        Bus::Radio => 1.0,
        Bus::Music => 0.4,
        Bus::Effects => 0.75,
    }
}
