//! The recent frames, with everything measured about each.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::jobs::{self, Finished};
use super::{Entry, Kind, PENDING, WAKE_UPS};
use crate::host;

/// The renderer's passes, in the order they run.
pub const PASSES: [&str; 3] = ["scenery", "moving", "screen"];

/// Room made in advance: more than ten seconds at 240 frames a second.
const FRAMES_RESERVED: usize = 2_560;
const ENTRIES_A_FRAME: usize = 16;
const USAGE_INTERVAL: Duration = Duration::from_secs(1);

/// What one frame asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counters {
    pub draw_calls: u32,
    /// Scene objects in the picture, those in the backdrop included; rain and the HUD are not.
    pub instances: u32,
    pub upload_bytes: u32,
    /// Of pixels, by clears, copies and full-screen draws. Small quads and text are not counted.
    pub bytes_read: u64,
    pub bytes_written: u64,
}

/// What the GPU said of a frame, some frames later.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GpuFrame {
    /// When each pass that ran began and ended, from the start of the first.
    pub passes: [Option<[Duration; 2]>; PASSES.len()],
    pub fragments: Option<u64>,
}

impl GpuFrame {
    pub fn pass(&self, pass: usize) -> Option<Duration> {
        self.passes[pass].map(|[from, to]| to - from)
    }
}

/// A render pass that a pack adds, such as one of its buffers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackPass {
    pub name: &'static str,
    /// From the start of the frame's first pass.
    pub span: [Duration; 2],
}

/// One slot's or pack pass's part of a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlotCost {
    pub name: &'static str,
    /// A position in [`PASSES`].
    pub pass: usize,
    pub gpu_ms: Option<f64>,
    pub fragments: Option<u64>,
}

/// What is known of a frame as it ends, besides its scopes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub counters: Counters,
    /// When the oldest input that it is the first to show arrived.
    pub input_at: Option<Instant>,
    /// The display's interval, and the one that the frame was due after. `None` if it was not due,
    /// as after a rest.
    pub refresh_and_due: Option<[Duration; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct FrameRecord {
    pub number: u64,
    pub began: Instant,
    pub ended: Instant,
    /// Since the frame before ended.
    pub interval: Duration,
    /// The main thread's work, without waits.
    pub cpu: Duration,
    /// The part of `cpu` in which the thread was running, and not pre-empted or blocked.
    pub thread_cpu: Duration,
    /// From an input to the end of the present that first shows it.
    pub input_latency: Option<Duration>,
    pub missed_refreshes: u32,
    /// Whether `interval` is the frame's own doing, and not a rest's.
    pub was_due: bool,
    pub counters: Counters,
    pub gpu: GpuFrame,
}

impl FrameRecord {
    pub fn length(&self) -> Duration {
        if self.was_due { self.interval } else { self.ended - self.began }
    }
}

/// What is too slow or too steady to measure in every frame.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub at: Instant,
    pub wake_ups_a_second: f32,
    pub process_mib: Option<f64>,
    pub gpu_mib: Option<f64>,
}

pub struct Timeline {
    /// The zero of a trace's clock.
    pub epoch: Instant,
    kept: Duration,
    /// A trace looks for its worst frames from this one on.
    pub first_of_interest: u64,
    has_rested: bool,
    pub(super) frames: VecDeque<FrameRecord>,
    /// Each with its frame's number.
    pub(super) entries: VecDeque<(u64, Entry)>,
    pub(super) pack_passes: VecDeque<(u64, PackPass)>,
    /// In the order that they ended.
    pub(super) jobs: VecDeque<Finished>,
    pub(super) usage: VecDeque<Usage>,
    /// The system's count at the last sample.
    wake_ups: u64,
}

impl Timeline {
    /// Starts recording on this thread. Frames older than `kept` are forgotten.
    pub fn record(epoch: Instant, kept: Duration) -> Self {
        super::start();
        Self {
            epoch,
            kept,
            first_of_interest: 0,
            has_rested: false,
            frames: VecDeque::with_capacity(FRAMES_RESERVED),
            entries: VecDeque::with_capacity(FRAMES_RESERVED * ENTRIES_A_FRAME),
            pack_passes: VecDeque::new(),
            jobs: VecDeque::new(),
            usage: VecDeque::new(),
            wake_ups: 0,
        }
    }

    pub fn frames(&self) -> impl DoubleEndedIterator<Item = &FrameRecord> + Clone {
        self.frames.iter()
    }

    pub fn usage(&self) -> impl DoubleEndedIterator<Item = &Usage> + Clone {
        self.usage.iter()
    }

    /// Gives the frame everything recorded since the last one ended.
    pub fn end_frame(&mut self, number: u64, began: Instant, outcome: Outcome) -> FrameRecord {
        let ended = Instant::now();
        while let Some(old) = self.frames.pop_front_if(|old| ended - old.ended > self.kept) {
            while self.entries.pop_front_if(|(frame, _)| *frame <= old.number).is_some() {}
            while self.pack_passes.pop_front_if(|(frame, _)| *frame <= old.number).is_some() {}
            while self.jobs.pop_front_if(|job| job.span[1] < old.ended).is_some() {}
        }
        jobs::collect(&mut self.jobs);
        let (mut cpu, mut thread_cpu) = (Duration::ZERO, Duration::ZERO);
        PENDING.with_borrow_mut(|pending| {
            for entry in pending.drain(..) {
                if let Kind::Scope { until, on_cpu: Some(on_cpu) } = entry.kind {
                    cpu += until - entry.at;
                    thread_cpu += on_cpu;
                }
                self.entries.push_back((number, entry));
            }
        });
        let has_rested = std::mem::take(&mut self.has_rested);
        let interval =
            ended - self.frames.back().filter(|_| !has_rested).map_or(began, |last| last.ended);
        let missed = |[refresh, due]: [Duration; 2]| {
            interval.saturating_sub(due).div_duration_f32(refresh).round() as u32
        };
        let record = FrameRecord {
            number,
            began,
            ended,
            interval,
            cpu,
            thread_cpu,
            input_latency: outcome.input_at.map(|at| ended - at),
            missed_refreshes: outcome.refresh_and_due.map_or(0, missed),
            was_due: outcome.refresh_and_due.is_some(),
            counters: outcome.counters,
            gpu: GpuFrame::default(),
        };
        self.frames.push_back(record);
        record
    }

    /// The time until the next frame begins is no part of its interval.
    pub fn note_a_rest(&mut self) {
        self.has_rested = true;
    }

    /// Does nothing more often than once a second.
    pub fn sample_usage(&mut self, gpu_bytes: impl FnOnce() -> Option<u64>) {
        let Some(at) = self.frames.back().map(|frame| frame.ended) else { return };
        let before = self.usage.back().map(|usage| usage.at);
        if before.is_some_and(|before| at - before < USAGE_INTERVAL) {
            return;
        }
        while self.usage.pop_front_if(|old| at - old.at > self.kept).is_some() {}
        let mebibytes = |bytes: u64| (bytes as f64 / f64::from(1 << 20) * 10.0).round() / 10.0;
        let wake_ups = match host::wake_ups() {
            Some(total) => total - std::mem::replace(&mut self.wake_ups, total),
            None => WAKE_UPS.take().into(),
        };
        self.usage.push_back(Usage {
            at,
            wake_ups_a_second: wake_ups as f32 / (at - before.unwrap_or(self.epoch)).as_secs_f32(),
            process_mib: host::resident_bytes().map(mebibytes),
            gpu_mib: gpu_bytes().map(mebibytes),
        });
    }

    pub fn report_gpu(&mut self, number: u64, gpu: GpuFrame, pack_passes: &[PackPass]) {
        self.pack_passes.extend(pack_passes.iter().map(|&pass| (number, pass)));
        if let Some(frame) = self.frames.iter_mut().rev().find(|frame| frame.number == number) {
            frame.gpu = gpu;
        }
    }

    /// A copy of its end, for another thread to write out.
    pub fn last(&self, length: Duration) -> Self {
        let newest = self.frames.back().map_or(self.epoch, |frame| frame.ended);
        let first = self.frames.partition_point(|frame| newest - frame.ended > length);
        let number = self.frames.get(first).map_or(0, |frame| frame.number);
        let first_entry = self.entries.partition_point(|(frame, _)| *frame < number);
        Self {
            epoch: self.epoch,
            kept: length,
            first_of_interest: 0,
            has_rested: false,
            frames: self.frames.range(first..).copied().collect(),
            entries: self.entries.range(first_entry..).copied().collect(),
            pack_passes: self.pack_passes.iter().filter(|it| it.0 >= number).copied().collect(),
            jobs: self.jobs.iter().filter(|it| newest - it.span[1] <= length).copied().collect(),
            wake_ups: self.wake_ups,
            usage: self.usage.iter().filter(|it| newest - it.at <= length).copied().collect(),
        }
    }

    /// What it takes to record as many scopes as this timeline's frames had, for one frame.
    pub fn cost_of_recording(&self, skipped_frames: usize) -> Option<Duration> {
        let first = self.frames.get(skipped_frames)?.number;
        let mut scratch = Self::record(self.epoch, Duration::ZERO);
        let mut entries = self.entries.iter().skip_while(|(frame, _)| *frame < first).peekable();
        let mut times = Vec::new();
        for frame in self.frames.range(skipped_frames..) {
            let began = Instant::now();
            while let Some((_, entry)) = entries.next_if(|(number, _)| *number == frame.number) {
                match entry.kind {
                    Kind::Scope { on_cpu: Some(_), .. } => drop(super::work(entry.name)),
                    Kind::Scope { on_cpu: None, .. } => drop(super::scope(entry.name)),
                    Kind::Mark { subject } => super::mark(entry.name, subject),
                }
            }
            scratch.end_frame(frame.number, began, Outcome::default());
            times.push(began.elapsed());
        }
        times.sort();
        times.get(times.len() / 2).copied()
    }
}
