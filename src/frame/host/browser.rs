//! A page has one thread unless its server sends special headers, so all work is done on the spot.

use std::time::Duration;

const WASM_PAGE_BYTES: u64 = 64 << 10;

pub struct Task<T>(T);

impl<T> Task<T> {
    pub fn start(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn wait(self) -> Option<T> {
        Some(self.0)
    }
}

pub fn side_by_side<T>(first: impl FnOnce() -> T, second: impl FnOnce() -> T) -> [T; 2] {
    [first(), second()]
}

pub fn on_a_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn thread_cpu_time() -> Option<Duration> {
    None
}

/// The game's own, without the browser's.
pub fn resident_bytes() -> Option<u64> {
    Some(core::arch::wasm32::memory_size(0) as u64 * WASM_PAGE_BYTES)
}

pub fn wake_ups() -> Option<u64> {
    None
}
