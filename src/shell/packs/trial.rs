//! A marker on disk that outlives a pack which hangs the GPU, so that the next start avoids it.

use std::time::Duration;

use frame::Shading;
use render::Receipt;

use super::store::PackStore;

/// Frames that the GPU must be seen to finish.
const GOOD_FRAMES: u32 = 8;
/// A system's watchdog lets a hung frame run for longer than this before killing it.
const STALL: Duration = Duration::from_secs(2);
/// One stall may be a driver compiling, or a window out of sight.
const STALLS_IN_A_ROW: u32 = 2;

pub struct Trial {
    store: PackStore,
    packs: Vec<String>,
    /// Good frames until the marker is lifted.
    frames_left: Option<u32>,
    stalls: u32,
    /// The count of screens opened, and the shading, when the pack was last in view.
    tried_on: Option<(u64, Shading)>,
}

impl Trial {
    pub fn new(store: PackStore, packs: Vec<String>) -> Self {
        Self { store, packs, frames_left: None, stalls: 0, tried_on: None }
    }

    pub fn is_running(&self) -> bool {
        self.frames_left.is_some()
    }

    pub fn begin(&mut self) {
        if !self.is_running() {
            self.mark(true);
        }
        self.frames_left = Some(GOOD_FRAMES);
    }

    /// A new screen, a slider or the flip from stock may run some of a shader for the first time.
    pub fn follow(&mut self, screens_opened: u64, shading: &Shading) {
        let conditions = (!shading.shows_stock).then_some((screens_opened, shading));
        if conditions != self.tried_on.as_ref().map(|(screens, shading)| (*screens, shading)) {
            self.tried_on = conditions.map(|(screens, shading)| (screens, shading.clone()));
            self.begin();
        }
    }

    /// False if this frame has failed the pack.
    pub fn judge(&mut self, receipt: Receipt) -> bool {
        let Some(left) = self.frames_left else { return true };
        self.stalls = if receipt.took < STALL { 0 } else { self.stalls + 1 };
        if !receipt.was_carried_out || self.stalls >= STALLS_IN_A_ROW {
            self.fail();
            return false;
        }
        if left <= 1 {
            self.end();
        } else if self.stalls == 0 {
            self.frames_left = Some(left - 1);
        }
        true
    }

    /// Lifts the marker, unless the last frame stalled.
    pub fn end(&mut self) {
        if self.stalls == 0 && self.frames_left.take().is_some() {
            self.mark(false);
        }
    }

    /// Leaves the marker for the next start to find.
    pub fn fail(&mut self) {
        self.mark(true);
        self.frames_left = None;
        self.stalls = 0;
        self.tried_on = None;
    }

    fn mark(&self, is_on_trial: bool) {
        for pack in &self.packs {
            self.store.set_on_trial(pack, is_on_trial);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: Receipt = Receipt { was_carried_out: true, took: Duration::from_millis(16) };
    const KILLED: Receipt = Receipt { was_carried_out: true, took: Duration::from_secs(5) };
    const IGNORED: Receipt = Receipt { was_carried_out: false, ..GOOD };

    /// Whether the pack stays in use, and whether its marker outlives the game.
    fn outcome(first_frames: &[Receipt], good_frames: usize) -> (bool, bool) {
        let folder = tempfile::TempDir::new().unwrap();
        let store = PackStore::new(folder.path());
        let mut trial = Trial::new(store.clone(), vec!["pack".into()]);
        trial.begin();
        let mut frames = first_frames.iter().chain(std::iter::repeat_n(&GOOD, good_frames));
        let is_in_use = frames.all(|&receipt| trial.judge(receipt));
        trial.end();
        (is_in_use, store.is_on_trial("pack"))
    }

    #[test]
    fn frames_that_only_seem_to_finish_do_not_clear_the_marker() {
        assert_eq!(outcome(&[], 20), (true, false));
        assert_eq!(outcome(&[KILLED], 20), (true, false));
        assert_eq!(outcome(&[KILLED], 0), (true, true));
        assert_eq!(outcome(&[KILLED, KILLED], 20), (false, true));
        assert_eq!(outcome(&[GOOD, IGNORED], 20), (false, true));
    }
}
