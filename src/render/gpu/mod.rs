//! The device, and the means of drawing with it: pipelines, bindings, batches and timing.

pub mod adapters;
pub mod backend;
pub mod batch;
pub mod bindings;
pub mod builder;
#[cfg(target_family = "wasm")]
pub mod canvas;
pub mod device;
pub mod direct_shaders;
pub mod draw;
pub mod error;
pub mod frame_uniforms;
pub mod offscreen;
pub mod part;
pub mod receipts;
pub mod stock;
pub mod surface;
pub mod texture;
pub mod timing;
pub mod uniforms;
pub mod vertex_layout;
