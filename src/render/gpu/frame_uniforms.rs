//! Uploads a frame's uniforms to their places in the one buffer.

use frame::Frame;

use crate::gpu::bindings::Bindings;
use crate::gpu::draw::Work;
use crate::gpu::timing::Pass;
use crate::gpu::uniforms::{
    Extras, Globals, LENS_AT, Lens, MOOD_AT, SIGHT_AT, SLOT_BYTES, SightUniform,
};

impl Bindings {
    /// What every shader may read. `globals` are those of the three passes.
    pub fn upload(&self, work: &mut Work, frame: &Frame, globals: &[Globals; 3]) {
        let mut slots = [[0; SLOT_BYTES]; 3];
        for (slot, globals) in slots.iter_mut().zip(globals) {
            slot[..size_of::<Globals>()].copy_from_slice(bytemuck::bytes_of(globals));
        }
        work.upload(&self.uniforms, 0, slots.as_flattened());
        if let Some(sight) = frame.scene.sight {
            work.upload(&self.uniforms, SIGHT_AT, bytemuck::bytes_of(&SightUniform::from(sight)));
        }
    }

    pub fn upload_scenery_globals(&self, work: &mut Work, globals: Globals) {
        let offset = Pass::Scenery as usize * SLOT_BYTES;
        work.upload(&self.uniforms, offset, bytemuck::bytes_of(&globals));
    }

    pub fn upload_lens(&self, work: &mut Work, lens: Lens) {
        work.upload(&self.uniforms, LENS_AT, bytemuck::bytes_of(&lens));
    }

    pub fn upload_extras(&self, work: &mut Work, extras: Extras) {
        work.upload(&self.uniforms, MOOD_AT, bytemuck::bytes_of(&extras));
    }
}
