//! The Ogg files built into the program.

use std::collections::BTreeMap;
use std::io::Cursor;

use frame::{Bus, trace};
use include_dir::{Dir, include_dir};
use kira::sound::static_sound::StaticSoundData;

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/audio");

/// Effects are short and frequent, so they alone are kept once decoded. Music is decoded whole too,
/// since kira's streaming decoder wakes every millisecond.
#[derive(Default)]
pub struct Clips(BTreeMap<&'static str, StaticSoundData>);

impl Clips {
    pub fn decoded(&mut self, clip: &'static str) -> Option<StaticSoundData> {
        if let Some(kept) = self.0.get(clip) {
            return Some(kept.clone());
        }
        let _job = trace::job("decode a sound");
        let decoded = StaticSoundData::from_cursor(bytes(clip)?).ok()?;
        if bus(clip) == Bus::Effects {
            self.0.insert(clip, decoded.clone());
        }
        Some(decoded)
    }
}

pub fn bus(clip: &str) -> Bus {
    Bus::ALL.into_iter().find(|bus| clip.starts_with(bus.name())).unwrap_or(Bus::Effects)
}

fn bytes(clip: &str) -> Option<Cursor<&'static [u8]>> {
    Some(Cursor::new(FILES.get_file(format!("{clip}.ogg"))?.contents()))
}
