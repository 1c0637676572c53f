use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Only the pages that are touched take memory.
const DEEP_STACK_BYTES: usize = 256 << 20;

/// Work on another thread. It goes on if this is dropped.
pub struct Task<T>(JoinHandle<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(work))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// `None` if it panicked.
    pub fn wait(self) -> Option<T> {
        self.0.join().ok()
    }
}

pub fn side_by_side<T: Send>(
    first: impl FnOnce() -> T + Send,
    second: impl FnOnce() -> T,
) -> [T; 2] {
    thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        [first.join().unwrap_or_else(|panic| resume_unwind(panic)), second]
    })
}

/// For naga, which recurses as deeply as a shader nests.
pub fn on_a_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(DEEP_STACK_BYTES).spawn_scoped(scope, work);
        thread.expect("a thread can be started").join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// How long this thread has been running, and not pre-empted or blocked.
pub fn thread_cpu_time() -> Option<Duration> {
    Some(cpu_time::ThreadTime::try_now().ok()?.as_duration())
}

pub fn resident_bytes() -> Option<u64> {
    Some(memory_stats::memory_stats()?.physical_mem as u64)
}

/// How often any thread of the process has gone to sleep, a driver's included.
#[cfg(unix)]
pub fn wake_ups() -> Option<u64> {
    // SAFETY: the struct is plain numbers, and the call only fills it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage
    };
    usage.ru_nvcsw.try_into().ok()
}

#[cfg(not(unix))]
pub fn wake_ups() -> Option<u64> {
    None
}
