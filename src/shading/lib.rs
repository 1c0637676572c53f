//! From a pack's files to checked shader modules, with no device.
//!
//! [`reading`] finds a pack's files, [`slots`] lists what they can replace, and [`compile()`] joins
//! and checks each.

mod compile;
pub mod cost;
mod exports;
#[cfg(feature = "glslang")]
mod glslang;
pub mod reading;
pub mod slots;
mod tables;
pub mod workshop;

pub use compile::{
    BufferFormat, Changing, Compiled, Depth, Effect, Filter, Program, Sampling, Shader, Source,
    Wrap, check, compile, layout,
};
pub use exports::stock_files;

pub const INTERFACE_VERSION: u32 = 2;
