//! The recent frames, with everything measured about each.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Entry, IS_RECORDING, Kind, PENDING, PENDING_LIMIT};

/// The renderer's passes, in the order they run.
pub const PASSES: [&str; 3] = ["scenery", "moving", "screen"];

/// Room made in advance: more than ten seconds at 240 frames a second.
const FRAMES_RESERVED: usize = 2_560;
const ENTRIES_A_FRAME: usize = 16;

/// What one frame asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counters {
    pub draw_calls: u32,
    /// Scene objects in the picture, those in the backdrop included; rain and the HUD are not.
    pub instances: u32,
    pub upload_bytes: u32,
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

#[derive(Clone, Copy, Debug)]
pub struct FrameRecord {
    pub number: u64,
    pub began: Instant,
    pub ended: Instant,
    /// Since the frame before ended.
    pub interval: Duration,
    /// The main thread's work, without waits.
    pub cpu: Duration,
    pub counters: Counters,
    pub gpu: GpuFrame,
}

pub struct Timeline {
    /// The zero of a trace's clock.
    pub epoch: Instant,
    kept: Duration,
    pub(super) frames: VecDeque<FrameRecord>,
    /// Each with its frame's number.
    pub(super) entries: VecDeque<(u64, Entry)>,
}

impl Timeline {
    /// Starts recording on this thread. Frames older than `kept` are forgotten.
    pub fn record(epoch: Instant, kept: Duration) -> Self {
        #[cfg(feature = "tracy")]
        tracy_client::Client::start();
        IS_RECORDING.set(true);
        PENDING.set(Vec::with_capacity(PENDING_LIMIT));
        let frames = VecDeque::with_capacity(FRAMES_RESERVED);
        Self {
            epoch,
            kept,
            frames,
            entries: VecDeque::with_capacity(FRAMES_RESERVED * ENTRIES_A_FRAME),
        }
    }

    pub fn frames(&self) -> impl DoubleEndedIterator<Item = &FrameRecord> + Clone {
        self.frames.iter()
    }

    /// Gives the frame everything recorded since the last one ended.
    pub fn end_frame(&mut self, number: u64, began: Instant, counters: Counters) -> FrameRecord {
        let ended = Instant::now();
        while let Some(old) = self.frames.pop_front_if(|old| ended - old.ended > self.kept) {
            while self.entries.pop_front_if(|(frame, _)| *frame <= old.number).is_some() {}
        }
        let mut cpu = Duration::ZERO;
        PENDING.with_borrow_mut(|pending| {
            for entry in pending.drain(..) {
                if let Kind::Scope { until, is_work: true } = entry.kind {
                    cpu += until - entry.at;
                }
                self.entries.push_back((number, entry));
            }
        });
        let interval = ended - self.frames.back().map_or(began, |last| last.ended);
        let record =
            FrameRecord { number, began, ended, interval, cpu, counters, gpu: GpuFrame::default() };
        self.frames.push_back(record);
        #[cfg(feature = "tracy")]
        tracy_client::frame_mark();
        record
    }

    pub fn report_gpu(&mut self, number: u64, gpu: GpuFrame) {
        if let Some(frame) = self.frames.iter_mut().rev().find(|frame| frame.number == number) {
            frame.gpu = gpu;
        }
    }
}
