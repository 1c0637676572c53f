//! Asks the GPU how long each pass took and how many fragments it shaded, and never waits to hear.
//!
//! The two kinds of query share one readback, which is why no profiling crate does this for us.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Gpu;
use crate::trace::{GpuFrame, PASSES};

/// Frames whose results can be on their way at once. If all are, a frame goes unmeasured.
const IN_FLIGHT: usize = 4;
const QUERIES: u32 = PASSES.len() as u32;
/// Timestamps are resolved to the start of the buffer, and fragment counts here.
const FRAGMENTS_AT: u64 = wgpu::QUERY_RESOLVE_BUFFER_ALIGNMENT;

/// The first three are positions in [`PASSES`].
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Scenery,
    Moving,
    Screen,
    /// A post shader that reads its last frame splits the screen pass in two, timed as one.
    Feedback,
    ScreenAfterFeedback,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Measure {
    Nothing,
    Time,
    TimeAndFragments,
}

struct Readback {
    buffer: wgpu::Buffer,
    /// The frame's number, the first pass that it ran, and whether it ran the feedback pass.
    holds: Option<(u64, Pass, bool)>,
    is_mapped: Arc<AtomicBool>,
}

pub struct Timing {
    timestamps: Option<wgpu::QuerySet>,
    fragments: Option<wgpu::QuerySet>,
    resolved: wgpu::Buffer,
    readbacks: [Readback; IN_FLIGHT],
}

impl Timing {
    pub fn new(gpu: &Gpu, measure: Measure) -> Self {
        use wgpu::{BufferUsages as Usages, Features, QueryType};

        let queries = |label, needs, feature, ty, count| {
            let descriptor = wgpu::QuerySetDescriptor { label: Some(label), ty, count };
            let is_wanted = measure >= needs && gpu.device.features().contains(feature);
            is_wanted.then(|| gpu.device.create_query_set(&descriptor))
        };
        let shaded = QueryType::PipelineStatistics(
            wgpu::PipelineStatisticsTypes::FRAGMENT_SHADER_INVOCATIONS,
        );
        let buffer = |label, usage| gpu.buffer(label, 2 * FRAGMENTS_AT as usize, usage);
        Self {
            timestamps: queries(
                "pass times",
                Measure::Time,
                Features::TIMESTAMP_QUERY,
                QueryType::Timestamp,
                2 * QUERIES,
            ),
            fragments: queries(
                "fragments",
                Measure::TimeAndFragments,
                Features::PIPELINE_STATISTICS_QUERY,
                shaded,
                QUERIES + 1,
            ),
            resolved: buffer("query results", Usages::QUERY_RESOLVE | Usages::COPY_SRC),
            readbacks: std::array::from_fn(|_| Readback {
                buffer: buffer("query readback", Usages::COPY_DST | Usages::MAP_READ),
                holds: None,
                is_mapped: Arc::default(),
            }),
        }
    }

    /// Runs a labelled, measured render pass with one colour target.
    pub fn pass(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        which: Pass,
        color: wgpu::RenderPassColorAttachment,
        depth: Option<wgpu::RenderPassDepthStencilAttachment>,
        draw: impl FnOnce(&mut wgpu::RenderPass),
    ) {
        let index = (which as u32).min(Pass::Screen as u32);
        let pass = &mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(PASSES[index as usize]),
            color_attachments: &[Some(color)],
            depth_stencil_attachment: depth,
            timestamp_writes: self.timestamps.as_ref().map(|query_set| {
                wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: (which != Pass::ScreenAfterFeedback)
                        .then_some(2 * index),
                    end_of_pass_write_index: (which != Pass::Feedback).then_some(2 * index + 1),
                }
            }),
            ..Default::default()
        });
        let Some(fragments) = &self.fragments else { return draw(pass) };
        pass.begin_pipeline_statistics_query(
            fragments,
            if which == Pass::Feedback { QUERIES } else { index },
        );
        draw(pass);
        pass.end_pipeline_statistics_query();
    }

    /// Sends for the results of the passes from `first` on.
    pub fn request(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: u64,
        first: Pass,
        has_feedback: bool,
    ) {
        let is_measured = self.timestamps.is_some() || self.fragments.is_some();
        let Some(readback) = self.readbacks.iter_mut().find(|it| is_measured && it.holds.is_none())
        else {
            return;
        };
        if let Some(timestamps) = &self.timestamps {
            encoder.resolve_query_set(timestamps, 2 * first as u32..2 * QUERIES, &self.resolved, 0);
        }
        if let Some(fragments) = &self.fragments {
            encoder.resolve_query_set(
                fragments,
                first as u32..QUERIES + u32::from(has_feedback),
                &self.resolved,
                FRAGMENTS_AT,
            );
        }
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &readback.buffer, 0, None);
        let is_mapped = Arc::clone(&readback.is_mapped);
        encoder.map_buffer_on_submit(&readback.buffer, wgpu::MapMode::Read, .., move |result| {
            is_mapped.store(result.is_ok(), Ordering::Release);
        });
        readback.holds = Some((frame, first, has_feedback));
    }

    /// A frame whose results have come back.
    pub fn take_result(&mut self, gpu: &Gpu) -> Option<(u64, GpuFrame)> {
        let readback =
            self.readbacks.iter_mut().find(|it| it.is_mapped.swap(false, Ordering::Acquire))?;
        let (number, first, has_feedback) = readback.holds.take()?;
        let mut words = [0u64; 2 * FRAGMENTS_AT as usize / 8];
        bytemuck::cast_slice_mut(&mut words)
            .copy_from_slice(&readback.buffer.get_mapped_range(..).ok()?);
        readback.buffer.unmap();

        let ran = PASSES.len() - first as usize;
        let (stamps, fragments) = (
            &words[..2 * ran],
            &words[FRAGMENTS_AT as usize / 8..][..ran + usize::from(has_feedback)],
        );
        let mut frame = GpuFrame {
            fragments: self.fragments.as_ref().map(|_| fragments.iter().sum()),
            ..GpuFrame::default()
        };
        if self.timestamps.is_some() {
            let passes = spans(stamps, gpu.queue.get_timestamp_period());
            frame.passes[first as usize..]
                .iter_mut()
                .zip(passes)
                .for_each(|(slot, span)| *slot = span);
        }
        Some((number, frame))
    }
}

/// Some Macs answer with zeros, or with an end before its beginning. Those are no measurement.
pub(super) fn spans(
    stamps: &[u64],
    nanoseconds_a_tick: f32,
) -> impl Iterator<Item = Option<[Duration; 2]>> {
    let start = stamps.iter().copied().filter(|&stamp| stamp != 0).min().unwrap_or(0);
    let since_start = move |stamp: u64| {
        Duration::from_nanos(((stamp - start) as f64 * f64::from(nanoseconds_a_tick)) as u64)
    };
    stamps
        .as_chunks()
        .0
        .iter()
        .map(move |&[from, to]| (0 < from && from <= to).then(|| [from, to].map(since_start)))
}
