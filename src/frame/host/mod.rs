//! What an operating system gives a program and a browser does not: threads, and a count of what it uses.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod this;

pub use this::{Task, on_a_deep_stack, resident_bytes, side_by_side, thread_cpu_time, wake_ups};
