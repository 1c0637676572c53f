//! Draws a [`frame::Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Draws | When |
//! |---|---|---|
//! | scenery | the backdrop: all that never moves | only when the scenery or its framing changes |
//! | moving | small quads over the backdrop | every frame |
//! | screen | the HUD | every frame |
//!
//! `renderer` runs a frame. `passes` has the three, `effects` has a pack's own, and `gpu` has what
//! they are all built from.

mod effects;
mod gpu;
mod passes;
mod renderer;
#[cfg(test)]
mod tests;

pub use wgpu::{TextureFormat as TargetFormat, TextureView as TargetView};

pub use crate::gpu::adapters::AdapterSearch;
pub use crate::gpu::backend::Backend;
#[cfg(target_family = "wasm")]
pub use crate::gpu::canvas::Canvas;
#[cfg(feature = "fault-injection")]
pub use crate::gpu::device::InjectedCompileFault;
pub use crate::gpu::device::{Gpu, ObjectCounts};
pub use crate::gpu::draw::Probe;
pub use crate::gpu::error::GpuError;
pub use crate::gpu::offscreen::Offscreen;
pub use crate::gpu::receipts::Receipt;
#[cfg(feature = "fault-injection")]
pub use crate::gpu::surface::InjectedSurfaceFault;
pub use crate::gpu::surface::WindowSurface;
pub use crate::gpu::timing::Measure;
pub use crate::renderer::{Floor, Renderer};
