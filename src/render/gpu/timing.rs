//! Asks the GPU how long each pass took and how many fragments it shaded, and never waits to hear.
//!
//! The two kinds of query share one readback, which is why no profiling crate does this for us.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use frame::trace::{GpuFrame, PASSES, PackPass, SlotCost, milliseconds};

use crate::gpu::device::Gpu;

/// Frames whose results can be on their way at once. If all are, a frame goes unmeasured.
const IN_FLIGHT: usize = 4;
/// Render passes in a frame. Any more go unmeasured.
const MOST_SEGMENTS: usize = 256;
/// Timestamps are resolved to the start of the buffer, and fragment counts here.
const FRAGMENTS_AT: usize = 2 * MOST_SEGMENTS * size_of::<u64>();
const RESULT_BYTES: usize = FRAGMENTS_AT + MOST_SEGMENTS * size_of::<u64>();

/// In the order of [`frame::trace::PASSES`]. A pack can split each into many render passes.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Scenery,
    Moving,
    Screen,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Measure {
    Nothing,
    Time,
    TimeAndFragments,
}

/// One render pass.
#[derive(Clone, Copy)]
pub struct Segment {
    pub pass: Pass,
    pub name: &'static str,
}

/// Of the kept panels.
pub const REPAIRS: Segment = Segment { pass: Pass::Screen, name: "repairs" };

struct Readback {
    buffer: wgpu::Buffer,
    /// The number of the frame whose results it holds or awaits.
    frame: Option<u64>,
    segments: Vec<(Segment, bool)>,
    is_mapped: Arc<AtomicBool>,
}

pub struct Timing {
    /// Timing a pass splits it, and a tile-based GPU then stores and loads the whole window.
    pub is_wanted: bool,
    timestamps: Option<wgpu::QuerySet>,
    fragments: Option<wgpu::QuerySet>,
    resolved: wgpu::Buffer,
    /// Of the frame being encoded, each with whether it holds one draw alone.
    segments: Vec<(Segment, bool)>,
    readbacks: [Readback; IN_FLIGHT],
    /// Of the last frame that was split into its draws.
    slot_costs: Vec<SlotCost>,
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
        let buffer = |label, usage| gpu.buffer(label, RESULT_BYTES, usage);
        Self {
            is_wanted: true,
            timestamps: queries(
                "pass times",
                Measure::Time,
                Features::TIMESTAMP_QUERY,
                QueryType::Timestamp,
                2 * MOST_SEGMENTS as u32,
            ),
            fragments: queries(
                "fragments",
                Measure::TimeAndFragments,
                Features::PIPELINE_STATISTICS_QUERY,
                shaded,
                MOST_SEGMENTS as u32,
            ),
            resolved: buffer("query results", Usages::QUERY_RESOLVE | Usages::COPY_SRC),
            segments: Vec::new(),
            slot_costs: Vec::new(),
            readbacks: std::array::from_fn(|_| Readback {
                buffer: buffer("query readback", Usages::COPY_DST | Usages::MAP_READ),
                frame: None,
                segments: Vec::new(),
                is_mapped: Arc::default(),
            }),
        }
    }

    pub fn begin_frame(&mut self) {
        self.segments.clear();
    }

    /// Begins a labelled, measured render pass, which must be given to [`Self::end`].
    pub fn begin(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        segment: Segment,
        is_one_draw: bool,
        color: wgpu::RenderPassColorAttachment,
        depth: Option<wgpu::RenderPassDepthStencilAttachment>,
    ) -> wgpu::RenderPass<'static> {
        let index = self.segments.len() as u32;
        self.segments.push((segment, is_one_draw));
        let is_measured = self.is_measuring_this_pass();
        let timestamp_writes = self.timestamps.as_ref().filter(|_| is_measured).map(|query_set| {
            wgpu::RenderPassTimestampWrites {
                query_set,
                beginning_of_pass_write_index: Some(2 * index),
                end_of_pass_write_index: Some(2 * index + 1),
            }
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(segment.name),
            color_attachments: &[Some(color)],
            depth_stencil_attachment: depth,
            timestamp_writes,
            ..Default::default()
        });
        if let Some(fragments) = self.fragments.as_ref().filter(|_| is_measured) {
            pass.begin_pipeline_statistics_query(fragments, index);
        }
        pass.forget_lifetime()
    }

    pub fn end(&self, mut pass: wgpu::RenderPass) {
        if self.fragments.is_some() && self.is_measuring_this_pass() {
            pass.end_pipeline_statistics_query();
        }
    }

    fn is_measuring_this_pass(&self) -> bool {
        self.is_wanted && self.segments.len() <= MOST_SEGMENTS
    }

    /// Sends for the results of this frame's passes.
    pub fn request(&mut self, encoder: &mut wgpu::CommandEncoder, frame: u64) {
        if !self.has_timestamps() && self.segments.iter().any(|(_, is_one_draw)| *is_one_draw) {
            // Which slots were drawn is known even if nothing more is.
            self.slot_costs = slot_costs(&self.segments, &[], &[]);
        }
        let is_measured = self.is_wanted && (self.timestamps.is_some() || self.fragments.is_some());
        let Some(readback) = self.readbacks.iter_mut().find(|it| is_measured && it.frame.is_none())
        else {
            return;
        };
        self.segments.truncate(MOST_SEGMENTS);
        let count = self.segments.len() as u32;
        if let Some(timestamps) = &self.timestamps {
            encoder.resolve_query_set(timestamps, 0..2 * count, &self.resolved, 0);
        }
        if let Some(fragments) = &self.fragments {
            encoder.resolve_query_set(fragments, 0..count, &self.resolved, FRAGMENTS_AT as u64);
        }
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &readback.buffer, 0, None);
        let is_mapped = Arc::clone(&readback.is_mapped);
        encoder.map_buffer_on_submit(&readback.buffer, wgpu::MapMode::Read, .., move |result| {
            is_mapped.store(result.is_ok(), Ordering::Release);
        });
        readback.frame = Some(frame);
        readback.segments.clone_from(&self.segments);
    }

    /// A frame whose results have come back.
    pub fn take_result(&mut self, gpu: &Gpu) -> Option<(u64, GpuFrame, Vec<PackPass>)> {
        let readback =
            self.readbacks.iter_mut().find(|it| it.is_mapped.swap(false, Ordering::Acquire))?;
        let number = readback.frame.take()?;
        let mut words = [0u64; RESULT_BYTES / size_of::<u64>()];
        bytemuck::cast_slice_mut(&mut words)
            .copy_from_slice(&readback.buffer.get_mapped_range(..).ok()?);
        readback.buffer.unmap();

        let (stamps, fragments) = words.split_at(2 * MOST_SEGMENTS);
        let count = readback.segments.len();
        let mut frame = GpuFrame::default();
        let fragments = if self.fragments.is_some() { &fragments[..count] } else { &[] };
        let stamps = if self.timestamps.is_some() { &stamps[..2 * count] } else { &[] };
        frame.fragments = self.fragments.as_ref().map(|_| fragments.iter().sum());
        let spans = || spans(stamps, gpu.queue.get_timestamp_period());
        let mut pack_passes = Vec::new();
        for (&(segment, is_one_draw), span) in readback.segments.iter().zip(spans()) {
            let Some([from, to]) = span else { continue };
            if !is_one_draw && !PASSES.contains(&segment.name) && segment.name != REPAIRS.name {
                pack_passes.push(PackPass { name: segment.name, span: [from, to] });
            }
            // Another pass's segments may lie between this one's, so theirs are set end to end.
            let whole = &mut frame.passes[segment.pass as usize];
            let earlier = whole.map_or(Duration::ZERO, |[from, to]| to - from);
            *whole = Some([from.saturating_sub(earlier), to]);
        }
        if readback.segments.iter().any(|(_, is_one_draw)| *is_one_draw) {
            self.slot_costs =
                slot_costs(&readback.segments, &spans().collect::<Vec<_>>(), fragments);
        }
        Some((number, frame, pack_passes))
    }

    pub fn has_timestamps(&self) -> bool {
        self.timestamps.is_some()
    }

    pub fn take_slot_costs(&mut self) -> Vec<SlotCost> {
        std::mem::take(&mut self.slot_costs)
    }
}

/// A slot that is drawn more than once has the sum.
fn slot_costs(
    segments: &[(Segment, bool)],
    spans: &[Option<[Duration; 2]>],
    fragments: &[u64],
) -> Vec<SlotCost> {
    let mut costs: Vec<SlotCost> = Vec::new();
    for (index, (segment, _)) in segments.iter().enumerate().filter(|(_, it)| it.1) {
        let position = costs.iter().position(|it| it.name == segment.name).unwrap_or_else(|| {
            costs.push(SlotCost {
                name: segment.name,
                pass: segment.pass as usize,
                gpu_ms: None,
                fragments: None,
            });
            costs.len() - 1
        });
        let cost = &mut costs[position];
        if let Some(&Some([from, to])) = spans.get(index) {
            *cost.gpu_ms.get_or_insert(0.0) += milliseconds(to - from);
        }
        if let Some(count) = fragments.get(index) {
            *cost.fragments.get_or_insert(0) += count;
        }
    }
    costs
}

/// Some Macs answer with zeros, or with an end before its beginning. Those are no measurement.
pub(crate) fn spans(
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
