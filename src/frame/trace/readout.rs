use std::time::Duration;

use super::{Counters, FrameRecord, PASSES, Timeline, Usage};

/// The figures are averages over this many frames, and change this seldom, so that they can be read.
const AVERAGED: usize = 20;

/// What the in-game overlay shows. Times are milliseconds.
#[derive(Clone, Copy)]
pub struct Readout {
    /// Newest first.
    pub intervals: [f32; Self::HISTORY],
    pub frame: f32,
    pub cpu: f32,
    pub thread_cpu: f32,
    /// `None` for a pass that has not run lately, or that the GPU cannot time.
    pub passes: [Option<f32>; PASSES.len()],
    pub counters: Counters,
    /// Of the latest input among the frames in `intervals`.
    pub input_latency: Option<f32>,
    /// Among those frames.
    pub missed_refreshes: u32,
    pub usage: Option<Usage>,
}

impl Readout {
    pub const HISTORY: usize = 120;
}

impl Timeline {
    pub fn readout(&self) -> Readout {
        let milliseconds = |duration: Duration| duration.as_secs_f32() * 1_000.0;
        let mut intervals = [0.0; Readout::HISTORY];
        for (interval, frame) in intervals.iter_mut().zip(self.frames().rev()) {
            *interval = milliseconds(frame.length());
        }
        let settled = self
            .frames()
            .rev()
            .skip(self.frames.back().map_or(0, |it| it.number as usize % AVERAGED));
        let mean = |measure: &dyn Fn(&FrameRecord) -> Option<Duration>| {
            let measured = settled.clone().take(AVERAGED).filter_map(measure);
            measured
                .clone()
                .sum::<Duration>()
                .checked_div(measured.count() as u32)
                .map(milliseconds)
        };
        let shown = settled.clone().take(Readout::HISTORY);
        Readout {
            intervals,
            frame: mean(&|frame| Some(frame.length())).unwrap_or(0.0),
            cpu: mean(&|frame| Some(frame.cpu)).unwrap_or(0.0),
            thread_cpu: mean(&|frame| Some(frame.thread_cpu)).unwrap_or(0.0),
            passes: std::array::from_fn(|pass| mean(&|frame| frame.gpu.pass(pass))),
            counters: settled.clone().next().map(|frame| frame.counters).unwrap_or_default(),
            input_latency: shown.clone().find_map(|frame| frame.input_latency).map(milliseconds),
            missed_refreshes: shown.map(|frame| frame.missed_refreshes).sum(),
            usage: self.usage.back().copied(),
        }
    }
}
