//! Where the time goes: scopes and marks from anywhere on the main thread, gathered frame by frame.
//!
//! Recording is always on in a window, so that the last ten seconds can be saved after a hitch.
//! It costs two clock reads a scope, and does not allocate.

mod chrome;
mod jobs;
mod readout;
#[cfg(test)]
mod tests;
mod timeline;
mod worst;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use crate::host;
pub use jobs::{Job, job};
pub use readout::Readout;
pub use timeline::{
    Counters, FrameRecord, GpuFrame, Outcome, PASSES, PackPass, SlotCost, Timeline, Usage,
};
pub use worst::WorstFrame;

/// What one frame may record. The rest is dropped.
const PENDING_LIMIT: usize = 1_024;

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static PENDING: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
    static WAKE_UPS: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Copy)]
struct Entry {
    name: &'static str,
    at: Instant,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    /// Only work has `on_cpu`: how much of it the thread was really running.
    Scope {
        until: Instant,
        on_cpu: Option<Duration>,
    },
    Mark {
        subject: Option<u32>,
    },
}

/// Starts recording on this thread. The first frame of a [`Timeline`] gets all that comes before it.
pub fn start() {
    if !IS_RECORDING.replace(true) {
        PENDING.set(Vec::with_capacity(PENDING_LIMIT));
    }
}

/// Times the rest of the block that holds it.
#[must_use]
pub struct Scope {
    name: &'static str,
    began: Option<Instant>,
    began_on_cpu: Option<Duration>,
    is_work: bool,
}

pub fn scope(name: &'static str) -> Scope {
    Scope { name, began: IS_RECORDING.get().then(Instant::now), began_on_cpu: None, is_work: false }
}

/// For what began before recording could.
pub fn scope_since(name: &'static str, began: Instant) -> Scope {
    Scope { name, began: IS_RECORDING.get().then_some(began), began_on_cpu: None, is_work: false }
}

/// A scope that counts towards the frame's CPU time. These must not nest, or wait for anything.
pub fn work(name: &'static str) -> Scope {
    let mut scope = scope(name);
    scope.is_work = true;
    scope.began_on_cpu = scope.began.and_then(|_| host::thread_cpu_time());
    scope
}

impl Drop for Scope {
    fn drop(&mut self) {
        if let Some(at) = self.began {
            let running =
                self.began_on_cpu.and_then(|began| Some(host::thread_cpu_time()? - began));
            let until = Instant::now();
            // Where the system does not say, the thread is taken to have been running throughout.
            let on_cpu = self.is_work.then(|| running.unwrap_or(until - at));
            record(self.name, at, Kind::Scope { until, on_cpu });
        }
    }
}

/// Something that happened in the game, and the id of whatever it happened to.
pub fn mark(name: &'static str, subject: Option<u32>) {
    if IS_RECORDING.get() {
        record(name, Instant::now(), Kind::Mark { subject });
    }
}

/// The system has woken the event loop. This counts only where the system keeps no count.
pub fn count_a_wake_up() {
    WAKE_UPS.set(WAKE_UPS.get().saturating_add(1));
}

/// One scope for all of `act`, with nothing inside it recorded: for fast-forwarding through play.
pub fn opaque<T>(name: &'static str, act: impl FnOnce() -> T) -> T {
    let _scope = scope(name);
    let was_recording = IS_RECORDING.replace(false);
    let result = act();
    IS_RECORDING.set(was_recording);
    result
}

/// A name that is made at run time, as one that lasts. Each spelling is kept once, for good.
pub fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().expect("no holder of the lock panics");
    if let Some(known) = names.get(name) {
        return known;
    }
    let lasting = String::from(name).leak();
    names.insert(lasting);
    lasting
}

/// To the microsecond, as every report has them.
pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1_000.0
}

fn record(name: &'static str, at: Instant, kind: Kind) {
    PENDING.with_borrow_mut(|pending| {
        if pending.len() < PENDING_LIMIT {
            pending.push(Entry { name, at, kind });
        }
    });
}
