//! What the game tells the mixer. A clip is named by its path under `assets/audio`, less `.ogg`.

/// A clip plays on the bus that its folder is named after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bus {
    Bed,
    Radio,
    Music,
    Effects,
}

impl Bus {
    pub const ALL: [Self; 4] = [Self::Bed, Self::Radio, Self::Music, Self::Effects];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bed => "bed",
            Self::Radio => "radio",
            Self::Music => "music",
            Self::Effects => "effects",
        }
    }
}

/// One clip, played once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub clip: &'static str,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    pub gain: f32,
}

impl Cue {
    pub const fn new(clip: &'static str) -> Self {
        Self { clip, pan: 0.0, gain: 1.0 }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

/// All that lasts, so that a new device can pick up from this alone. Gains are amplitudes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub master: f32,
    /// In the order of [`Bus::ALL`].
    pub buses: [f32; 4],
    /// The clips that loop, and their gains.
    pub loops: [(&'static str, f32); 3],
    pub is_mono: bool,
}
