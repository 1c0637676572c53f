//! Uploads a frame's uniforms to their places in the one buffer.

use frame::Frame;

use crate::gpu::bindings::Bindings;
use crate::gpu::draw::Work;
use crate::gpu::timing::Pass;
use crate::gpu::uniforms::{
    Extras, Globals, LENS_AT, Lens, MOOD_AT, SIGHT_AT, SLOT_BYTES, SightUniform,
};

impl Bindings {
    /// What every shader may read, in one copy. `globals` are those of the three passes.
    pub fn upload(&self, work: &mut Work, frame: &Frame, globals: &[Globals; 3]) {
        let mut bytes = [0; LENS_AT + size_of::<Lens>()];
        for (slot, globals) in bytes.chunks_mut(SLOT_BYTES).zip(globals) {
            slot[..size_of::<Globals>()].copy_from_slice(bytemuck::bytes_of(globals));
        }
        let lens = Lens::new(frame, &globals[Pass::Moving as usize]);
        bytes[LENS_AT..].copy_from_slice(bytemuck::bytes_of(&lens));
        work.upload(&self.uniforms, 0, &bytes);
        if let Some(sight) = frame.scene.sight {
            work.upload(&self.uniforms, SIGHT_AT, bytemuck::bytes_of(&SightUniform::from(sight)));
        }
    }

    pub fn upload_scenery_globals(&self, work: &mut Work, globals: Globals) {
        let offset = Pass::Scenery as usize * SLOT_BYTES;
        work.upload(&self.uniforms, offset, bytemuck::bytes_of(&globals));
    }

    pub fn upload_extras(&self, work: &mut Work, extras: Extras) {
        work.upload(&self.uniforms, MOOD_AT, bytemuck::bytes_of(&extras));
    }
}
