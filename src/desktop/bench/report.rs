//! A timedemo's results as text, JSON and CSV.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use clap::ValueEnum;
use frame::trace::{FrameRecord, PASSES, Timeline, WorstFrame, milliseconds};
use rules::sim::Digest;
use serde::Serialize;
use shell::metadata::{Metadata, Named};

use super::budget::Budget;
use super::by_slot::BySlot;
use super::statistics::{Spread, percentile};
use crate::cli;

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub metadata: Metadata,
    scene: String,
    tape: Option<Named>,
    window: bool,
    warm_up: u32,
    frames: usize,
    pub interrupted: bool,
    hash: Digest,
    frame_ms: Option<Spread>,
    cpu_ms: Option<Spread>,
    thread_cpu_ms: Option<Spread>,
    pub redraw_ms: Option<Spread>,
    gpu_ms: Option<BTreeMap<&'static str, Spread>>,
    draw_calls: Option<u64>,
    instances: Option<u64>,
    upload_bytes: Option<u64>,
    upload_bytes_p99: Option<u64>,
    bytes_read: Option<u64>,
    bytes_written: Option<u64>,
    fragments: Option<u64>,
    peak_rss_mib: Option<f64>,
    gpu_memory_mib: Option<f64>,
    memory: Vec<Memory>,
    first_frame_ms: Option<f64>,
    missed_refreshes: u32,
    tracing_ms: Option<f64>,
    worst_frames: Vec<WorstFrame>,
    #[serde(flatten)]
    pub by_slot: Option<BySlot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
}

#[derive(Serialize)]
struct Memory {
    /// From the start of `main`.
    seconds: f64,
    process_mib: Option<f64>,
    gpu_mib: Option<f64>,
}

impl Report {
    pub fn new(
        metadata: Metadata,
        args: &cli::Bench,
        hash: Digest,
        tape: Option<Named>,
        timeline: &Timeline,
    ) -> Self {
        let timed = timeline.frames().skip(args.warm_up as usize);
        let spread = |measure: &dyn Fn(&FrameRecord) -> Option<Duration>| {
            Spread::of(&timed.clone().filter_map(measure).map(milliseconds).collect::<Vec<_>>())
        };
        let count = |percent, measure: fn(&FrameRecord) -> Option<u64>| {
            let counts: Vec<_> =
                timed.clone().filter_map(measure).map(|count| count as f64).collect();
            percentile(&counts, percent).map(|count| count as u64)
        };
        let passes = PASSES
            .iter()
            .enumerate()
            .filter_map(|(pass, &name)| Some((name, spread(&|it| it.gpu.pass(pass))?)));
        let scene = args.scene.to_possible_value().filter(|_| args.tape.is_none());
        Self {
            metadata,
            scene: scene.map_or("tape".into(), |scene| scene.get_name().into()),
            window: args.window,
            warm_up: args.warm_up,
            frames: timed.clone().count(),
            hash,
            frame_ms: spread(&|frame| Some(frame.interval)),
            cpu_ms: spread(&|frame| Some(frame.cpu)),
            thread_cpu_ms: spread(&|frame| Some(frame.thread_cpu)),
            tape,
            gpu_ms: Some(passes.collect::<BTreeMap<_, _>>()).filter(|passes| !passes.is_empty()),
            draw_calls: count(50, |frame| Some(frame.counters.draw_calls.into())),
            instances: count(50, |frame| Some(frame.counters.instances.into())),
            upload_bytes: count(50, |frame| Some(frame.counters.upload_bytes.into())),
            upload_bytes_p99: count(99, |frame| Some(frame.counters.upload_bytes.into())),
            bytes_read: count(50, |frame| Some(frame.counters.bytes_read)),
            bytes_written: count(50, |frame| Some(frame.counters.bytes_written)),
            fragments: count(50, |frame| frame.gpu.fragments),
            peak_rss_mib: peak_rss_mib(),
            gpu_memory_mib: timeline.usage().filter_map(|it| it.gpu_mib).reduce(f64::max),
            memory: timeline
                .usage()
                .map(|usage| Memory {
                    seconds: (usage.at - timeline.epoch).as_millis() as f64 / 1_000.0,
                    process_mib: usage.process_mib,
                    gpu_mib: usage.gpu_mib,
                })
                .collect(),
            missed_refreshes: timed.clone().map(|frame| frame.missed_refreshes).sum(),
            tracing_ms: timeline
                .cost_of_recording(args.warm_up as usize)
                .map(|cost| cost.as_nanos() as f64 / 1e6),
            worst_frames: timeline.worst_frames(args.warm_up as usize),
            by_slot: None,
            budget: None,
            interrupted: false,
            redraw_ms: None,
            first_frame_ms: timeline
                .frames()
                .next()
                .map(|first| milliseconds(first.ended - timeline.epoch)),
        }
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Metadata { build, adapter, driver, backend, size: [width, height], quality, .. } =
            &self.metadata;
        writeln!(out, "night-shift {build} on {adapter}, {driver} ({backend})")?;
        writeln!(
            out,
            "{}, {width}x{height}, {quality} quality, {} frames\n",
            self.scene, self.frames
        )?;
        writeln!(out, "ms                 p50      p95      p99      max    noise")?;
        let own = [
            ("frame".into(), self.frame_ms),
            ("main thread".into(), self.cpu_ms),
            ("  running".into(), self.thread_cpu_ms),
            ("with backdrop".into(), self.redraw_ms),
        ];
        let passes = self
            .gpu_ms
            .iter()
            .flatten()
            .map(|(pass, spread)| (format!("GPU {pass}"), Some(*spread)));
        for (name, spread) in own.into_iter().chain(passes) {
            let Some(Spread { p50, p95, p99, max, noise }) = spread else { continue };
            writeln!(out, "{name:13} {p50:8.2} {p95:8.2} {p99:8.2} {max:8.2} {noise:8.2}")?;
        }
        writeln!(out)?;
        let counted = |count: Option<u64>| count.map(|count| count as f64);
        let screens = counted(self.fragments).map(|shaded| shaded / f64::from(width * height));
        for (name, figure, decimals) in [
            ("draw calls", counted(self.draw_calls), 0),
            ("instances", counted(self.instances), 0),
            ("bytes uploaded", counted(self.upload_bytes), 0),
            ("screens shaded", screens, 2),
            ("MB read", counted(self.bytes_read).map(|it| it / 1e6), 1),
            ("MB written", counted(self.bytes_written).map(|it| it / 1e6), 1),
            ("first frame, ms", self.first_frame_ms, 0),
            ("peak memory, MiB", self.peak_rss_mib, 0),
            ("GPU memory, MiB", self.gpu_memory_mib, 0),
            ("missed at 60 Hz", Some(self.missed_refreshes.into()), 0),
        ] {
            figure.iter().try_for_each(|figure| writeln!(out, "{name:16} {figure:5.decimals$}"))?;
        }
        writeln!(out, "\nworst frames, with each scope's own ms")?;
        for frame in &self.worst_frames {
            writeln!(out, "  {frame}")?;
        }
        self.by_slot.iter().try_for_each(|by_slot| by_slot.print(out))?;
        self.budget.iter().try_for_each(|budget| budget.print(out))
    }
}

/// One row for each timed frame. Every cell is a number, or empty where nothing was measured.
pub fn csv(timeline: &Timeline, warm_up: u32) -> String {
    let passes = PASSES.map(|pass| format!("gpu_{pass}_ms")).join(",");
    let mut text = format!(
        "frame,frame_ms,cpu_ms,{passes},draw_calls,instances,upload_bytes,fragments,thread_cpu_ms\n"
    );
    for FrameRecord { number, interval, cpu, thread_cpu, counters, gpu, .. } in
        timeline.frames().skip(warm_up as usize)
    {
        let times = [Some(*interval), Some(*cpu)]
            .into_iter()
            .chain((0..PASSES.len()).map(|pass| gpu.pass(pass)));
        let counts =
            [counters.draw_calls, counters.instances, counters.upload_bytes].map(f64::from);
        let cells = [Some(*number as f64)]
            .into_iter()
            .chain(times.map(|time| time.map(milliseconds)))
            .chain(counts.map(Some))
            .chain([gpu.fragments.map(|count| count as f64), Some(milliseconds(*thread_cpu))]);
        text += &cells
            .map(|cell| cell.map_or(String::new(), |it| it.to_string()))
            .collect::<Vec<_>>()
            .join(",");
        text += "\n";
    }
    text
}

/// Linux keeps the figure; elsewhere there is none.
fn peak_rss_mib() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some((kib.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 102.4).round() / 10.0)
}
