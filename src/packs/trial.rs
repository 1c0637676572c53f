//! A marker on disk that outlives a pack which hangs the GPU, so that the next start avoids it.

use super::store::PackStore;
use crate::frame::Shading;

/// A GPU that has hung takes only two or three more frames.
const FRAMES: u32 = 12;

pub struct Trial {
    store: PackStore,
    pack: String,
    /// Frames until the marker is lifted.
    frames_left: Option<u32>,
    /// The count of screens opened, and the shading, when the pack was last in view.
    tried_on: Option<(u64, Shading)>,
}

impl Trial {
    pub fn new(store: PackStore, pack: String) -> Self {
        Self { store, pack, frames_left: None, tried_on: None }
    }

    pub fn begin(&mut self) {
        if self.frames_left.is_none() {
            self.store.set_on_trial(&self.pack, true);
        }
        self.frames_left = Some(FRAMES);
    }

    /// A new screen, a slider or the flip from stock may run some of a shader for the first time.
    pub fn follow(&mut self, screens_opened: u64, shading: Shading) {
        let conditions = (!shading.shows_stock).then_some((screens_opened, shading));
        if conditions != self.tried_on {
            self.tried_on = conditions;
            self.begin();
        }
    }

    pub fn count_frame(&mut self) {
        match self.frames_left {
            Some(..=1) => self.pass(),
            Some(left) => self.frames_left = Some(left - 1),
            None => {}
        }
    }

    pub fn pass(&mut self) {
        if self.frames_left.take().is_some() {
            self.store.set_on_trial(&self.pack, false);
        }
    }

    /// Leaves the marker for the next start to find.
    pub fn fail(&mut self) {
        self.store.set_on_trial(&self.pack, true);
        self.frames_left = None;
    }
}
