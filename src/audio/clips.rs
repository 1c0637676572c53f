//! The Ogg files built into the program.

use std::collections::BTreeMap;
use std::io::Cursor;

use frame::Bus;
use include_dir::{Dir, include_dir};
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::StreamingSoundData;

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/audio");

/// Effects are short and frequent, so they alone are kept once decoded.
#[derive(Default)]
pub struct Clips(BTreeMap<&'static str, StaticSoundData>);

impl Clips {
    pub fn decoded(&mut self, clip: &'static str) -> Option<StaticSoundData> {
        if let Some(kept) = self.0.get(clip) {
            return Some(kept.clone());
        }
        let decoded = StaticSoundData::from_cursor(bytes(clip)?).ok()?;
        if bus(clip) == Bus::Effects {
            self.0.insert(clip, decoded.clone());
        }
        Some(decoded)
    }
}

pub fn streamed(clip: &str) -> Option<StreamingSoundData<FromFileError>> {
    StreamingSoundData::from_cursor(bytes(clip)?).ok()
}

pub fn bus(clip: &str) -> Bus {
    Bus::ALL.into_iter().find(|bus| clip.starts_with(bus.name())).unwrap_or(Bus::Effects)
}

fn bytes(clip: &str) -> Option<Cursor<&'static [u8]>> {
    Some(Cursor::new(FILES.get_file(format!("{clip}.ogg"))?.contents()))
}
