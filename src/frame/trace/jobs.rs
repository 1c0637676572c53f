//! What other threads do, for the main thread's timeline to collect.

use std::sync::Mutex;

use web_time::Instant;

/// What may finish between two frames. The rest is dropped.
const MOST_WAITING: usize = 256;

static FINISHED: Mutex<Vec<Finished>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub(super) struct Finished {
    pub name: &'static str,
    pub span: [Instant; 2],
}

/// Times the rest of the block that holds it.
#[must_use]
pub enum Job {
    /// In a browser, or when a frame cannot wait, the main thread does the work itself.
    OnTheMainThread(super::Scope),
    Elsewhere {
        name: &'static str,
        began: Instant,
    },
}

pub fn job(name: &'static str) -> Job {
    if super::IS_RECORDING.get() {
        Job::OnTheMainThread(super::scope(name))
    } else {
        Job::Elsewhere { name, began: Instant::now() }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Self::Elsewhere { name, began } = *self
            && let Ok(mut finished) = FINISHED.lock()
            && finished.len() < MOST_WAITING
        {
            finished.push(Finished { name, span: [began, Instant::now()] });
        }
    }
}

pub(super) fn collect(into: &mut impl Extend<Finished>) {
    if let Ok(mut finished) = FINISHED.lock() {
        into.extend(finished.drain(..));
    }
}
