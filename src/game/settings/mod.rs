//! The player's settings.

mod salvage;

use datafile::{Invalid, Validate, ensure, within};
use rules::content::Difficulty;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ui::input::{Bindings, Layout};

pub use salvage::{Salvaged, salvage};

/// A named pair of render scale and rain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }
}

/// Fields left out of the file keep their defaults, so that older files go on working.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub version: u32,
    /// The city's resolution against the window's.
    pub render_scale_pct: u32,
    pub rain: u32,
    /// Lower the frame rate or the resolution for this run when frames run over.
    pub step_down: bool,
    /// Frames a second; 0 for as many as the display shows.
    pub frame_cap: u32,
    pub scanlines: bool,
    /// No drifting, pulsing or flicker.
    pub reduced_motion: bool,
    pub master_pct: u32,
    pub bed_pct: u32,
    pub radio_pct: u32,
    pub music_pct: u32,
    pub effects_pct: u32,
    pub mono: bool,
    pub mute_unfocused: bool,
    pub difficulty: Difficulty,
    /// At the desk.
    pub speed_pct: u32,
    pub museum_speed_pct: u32,
    /// The pause key holds the night and leaves the desk live. Not on hard.
    pub paused_orders: bool,
    /// The clock is held whenever something wants an order. On hard too.
    pub stop_for_orders: bool,
    /// That has been offered to a screen reader's user.
    pub stops_offered: bool,
    /// While the system says that one is running, the arrows move its cursor and the radio gives way.
    pub screen_reader: bool,
    pub pause_unfocused: bool,
    pub drag_to_send: bool,
    /// Hides bonus tags.
    pub expert: bool,
    pub interface_pct: u32,
    pub safe_colors: bool,
    pub captions: bool,
    pub full_screen: bool,
    /// Names the keys that nothing else is known of.
    pub layout: Layout,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            render_scale_pct: 100,
            rain: 1_400,
            step_down: true,
            frame_cap: 60,
            scanlines: true,
            reduced_motion: false,
            master_pct: 100,
            bed_pct: 100,
            radio_pct: 100,
            music_pct: 100,
            effects_pct: 100,
            mono: false,
            mute_unfocused: true,
            difficulty: Difficulty::Normal,
            speed_pct: 100,
            museum_speed_pct: 100,
            paused_orders: false,
            stop_for_orders: false,
            stops_offered: false,
            screen_reader: true,
            pause_unfocused: true,
            drag_to_send: false,
            expert: false,
            interface_pct: 100,
            safe_colors: false,
            captions: true,
            full_screen: false,
            layout: Layout::Qwerty,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub const VERSION: u32 = 1;

    pub const SPEEDS: [u32; 6] = [50, 75, 100, 150, 200, 300];

    pub fn allows_paused_orders(&self) -> bool {
        self.stop_for_orders || (self.paused_orders && self.difficulty != Difficulty::Hard)
    }

    /// The city has no use for more than half the window's pixels each way.
    pub fn wants_a_small_surface(&self) -> bool {
        self.render_scale_pct <= 50
    }

    pub fn with_quality(self, quality: Quality) -> Self {
        let (render_scale_pct, rain) = match quality {
            Quality::Low => (50, 350),
            Quality::Medium => (75, 700),
            Quality::High => (100, 1_400),
        };
        Self { render_scale_pct, rain, ..self }
    }

    /// These, with each setting that differs between `before` and `after` as it is after.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let (mut merged, before) = (self.by_name(), before.by_name());
        merged.extend(after.by_name().into_iter().filter(|(name, value)| before[name] != *value));
        serde_json::from_value(Value::Object(merged)).expect("each value came from valid settings")
    }

    fn by_name(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("settings are a struct of plain data"),
        }
    }

    /// The next speed on offer, or this one if there is none that way.
    pub fn next_speed(speed_pct: u32, is_faster: bool) -> u32 {
        let mut speeds = Self::SPEEDS.into_iter();
        let next = if is_faster {
            speeds.find(|&it| it > speed_pct)
        } else {
            speeds.rfind(|&it| it < speed_pct)
        };
        next.unwrap_or(speed_pct)
    }

    /// `None` if they match no preset.
    pub fn quality(&self) -> Option<Quality> {
        Quality::ALL.into_iter().find(|&quality| self.with_quality(quality) == *self)
    }
}

impl Validate for Settings {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        within("render_scale_pct", self.render_scale_pct, 25..=100)?;
        within("rain", self.rain, 0..=20_000)?;
        within("master_pct", self.master_pct, 0..=100)?;
        within("bed_pct", self.bed_pct, 0..=100)?;
        within("radio_pct", self.radio_pct, 0..=100)?;
        within("music_pct", self.music_pct, 0..=100)?;
        within("effects_pct", self.effects_pct, 0..=100)?;
        within("speed_pct", self.speed_pct, 50..=300)?;
        within("museum_speed_pct", self.museum_speed_pct, 50..=300)?;
        within("interface_pct", self.interface_pct, 80..=200)?;
        self.keys.validate()?;
        let cap = self.frame_cap;
        ensure(
            cap == 0 || (10..=1_000).contains(&cap),
            format_args!("frame_cap is {cap}; it must be 0, or 10 to 1000"),
        )
    }
}
