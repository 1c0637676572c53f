//! Proof that the GPU really carried out a frame.
//!
//! wgpu takes a Metal command buffer that failed, or that the system killed, for one that finished.
//! So a frame ends by copying a fresh number to where it can be read back, and is timed.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use web_time::Instant;

use crate::gpu::device::Gpu;

/// What became of a frame that was given to the GPU.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Receipt {
    pub was_carried_out: bool,
    pub took: Duration,
}

pub struct Receipts {
    source: wgpu::Buffer,
    readback: wgpu::Buffer,
    number: u32,
    /// For the one frame being followed: set to how long it took, once the GPU has answered.
    answer: Option<Arc<OnceLock<Duration>>>,
}

impl Receipts {
    pub fn new(gpu: &Gpu) -> Self {
        use wgpu::BufferUsages as Usages;

        let buffer = |label, usage| gpu.buffer(label, size_of::<u32>(), Usages::COPY_DST | usage);
        Self {
            source: buffer("receipt", Usages::COPY_SRC),
            readback: buffer("receipt readback", Usages::MAP_READ),
            number: 0,
            answer: None,
        }
    }

    /// Follows this frame, unless an earlier one is still being followed.
    pub fn request(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) {
        if self.answer.is_some() {
            return;
        }
        self.number += 1;
        gpu.queue.write_buffer(&self.source, 0, &self.number.to_le_bytes());
        encoder.copy_buffer_to_buffer(&self.source, 0, &self.readback, 0, None);
        let (answer, began) = (Arc::new(OnceLock::new()), Instant::now());
        self.answer = Some(Arc::clone(&answer));
        encoder.map_buffer_on_submit(&self.readback, wgpu::MapMode::Read, .., move |_| {
            let _ = answer.set(began.elapsed());
        });
    }

    pub fn take(&mut self) -> Option<Receipt> {
        let took = *self.answer.as_ref()?.get()?;
        self.answer = None;
        let Ok(bytes) = self.readback.get_mapped_range(..) else {
            return Some(Receipt { was_carried_out: false, took });
        };
        let was_carried_out = bytes[..] == self.number.to_le_bytes();
        drop(bytes);
        self.readback.unmap();
        Some(Receipt { was_carried_out, took })
    }
}
