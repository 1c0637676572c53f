//! Decodes a clip for `web/decoder.js`. Safari on the laptops that this is made for cannot read Ogg.

use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Clip(StaticSoundData);

#[wasm_bindgen]
impl Clip {
    #[wasm_bindgen(constructor)]
    pub fn decode(ogg: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self(StaticSoundData::from_cursor(Cursor::new(ogg))?))
    }

    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate(&self) -> u32 {
        self.0.sample_rate
    }

    pub fn left(&self) -> Vec<f32> {
        self.0.frames.iter().map(|frame| frame.left).collect()
    }

    pub fn right(&self) -> Vec<f32> {
        self.0.frames.iter().map(|frame| frame.right).collect()
    }
}
