//! Where the time goes: scopes and marks from anywhere on the main thread, gathered frame by frame.
//!
//! Recording is always on in a window, so that the last ten seconds can be saved after a hitch.
//! It costs two clock reads a scope, and does not allocate.

mod chrome;
mod readout;
#[cfg(test)]
mod tests;
mod timeline;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Instant;

pub use readout::Readout;
pub use timeline::{Counters, FrameRecord, GpuFrame, PASSES, Timeline};

/// What one frame may record. The rest is dropped.
const PENDING_LIMIT: usize = 1_024;

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static PENDING: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
struct Entry {
    name: &'static str,
    at: Instant,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Scope { until: Instant, is_work: bool },
    Mark { subject: Option<u32> },
}

/// Times the rest of the block that holds it.
#[must_use]
pub struct Scope {
    name: &'static str,
    began: Option<Instant>,
    is_work: bool,
    #[cfg(feature = "tracy")]
    _zone: Option<tracy_client::Span>,
}

#[track_caller]
pub fn scope(name: &'static str) -> Scope {
    let began = IS_RECORDING.get().then(Instant::now);
    #[cfg(feature = "tracy")]
    let at = std::panic::Location::caller();
    Scope {
        name,
        began,
        is_work: false,
        #[cfg(feature = "tracy")]
        _zone: began
            .and(tracy_client::Client::running())
            .map(|tracy| tracy.span_alloc(Some(name), name, at.file(), at.line(), 0)),
    }
}

/// A scope that counts towards the frame's CPU time. These must not nest, or wait for anything.
#[track_caller]
pub fn work(name: &'static str) -> Scope {
    let mut scope = scope(name);
    scope.is_work = true;
    scope
}

impl Drop for Scope {
    fn drop(&mut self) {
        if let Some(at) = self.began {
            record(self.name, at, Kind::Scope { until: Instant::now(), is_work: self.is_work });
        }
    }
}

/// Something that happened in the game, and the id of whatever it happened to.
pub fn mark(name: &'static str, subject: Option<u32>) {
    if IS_RECORDING.get() {
        record(name, Instant::now(), Kind::Mark { subject });
        #[cfg(feature = "tracy")]
        tracy_client::Client::running().inspect(|tracy| tracy.message(name, 0));
    }
}

/// One scope for all of `act`, with nothing inside it recorded: for fast-forwarding through play.
#[track_caller]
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

fn record(name: &'static str, at: Instant, kind: Kind) {
    PENDING.with_borrow_mut(|pending| {
        if pending.len() < PENDING_LIMIT {
            pending.push(Entry { name, at, kind });
        }
    });
}
