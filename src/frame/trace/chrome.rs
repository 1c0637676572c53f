//! A timeline in the Chrome trace event format, which Perfetto opens.

use serde::Serialize;
use serde_json::{Value, json};
use web_time::Instant;

use super::{Entry, FrameRecord, Kind, PASSES, Timeline, Usage, milliseconds};

// Tracks, as thread ids. Each pass has its own, counting up from the first.
const MAIN_THREAD: usize = 1;
const GAME_EVENTS: usize = 2;
const FIRST_PASS: usize = 3;
const PACK_PASSES: usize = FIRST_PASS + PASSES.len();
const INPUT: usize = PACK_PASSES + 1;
const FIRST_WORKER: usize = INPUT + 1;

impl Timeline {
    /// `metadata` says what was run, and on what.
    pub fn to_chrome_json(&self, metadata: &impl Serialize) -> String {
        let (frames, entries) = (self.frames(), self.entries.iter());

        let submits = entries.clone().filter(|(_, entry)| entry.name == "submit");
        let mut gpu_free = self.epoch;
        let passes = submits
            .filter_map(|(number, submit)| {
                Some((self.frames.binary_search_by_key(number, |it| it.number).ok()?, submit))
            })
            .flat_map(|(index, submit)| self.passes(&self.frames[index], submit.at, &mut gpu_free));

        let events = track_names()
            .chain(frames.flat_map(|frame| self.frame(frame)))
            .chain(entries.map(|(number, entry)| self.entry(*number, entry)))
            .chain(passes)
            .chain(self.workers())
            .chain(self.usage.iter().flat_map(|usage| self.usage_counters(usage)))
            .chain(self.start_up());
        let skipped = self.frames.partition_point(|frame| frame.number < self.first_of_interest);
        let (metadata, worst) = (json!(metadata), json!(self.worst_frames(skipped)));
        let mut text =
            format!("{{\"metadata\":{metadata},\"worst_frames\":{worst},\"traceEvents\":[");
        for (index, mut event) in events.enumerate() {
            event["pid"] = 1.into();
            text += if index == 0 { "\n" } else { ",\n" };
            text += &event.to_string();
        }
        text + "\n]}\n"
    }

    /// Whole microseconds, so that rounding cannot push a scope outside its parent.
    fn stamp(&self, at: Instant) -> u64 {
        (at - self.epoch).as_micros() as u64
    }

    fn slice(&self, name: &str, track: usize, [from, to]: [Instant; 2], args: Value) -> Value {
        let (ts, dur) = (self.stamp(from), self.stamp(to) - self.stamp(from));
        let category = if (FIRST_PASS..INPUT).contains(&track) { "gpu" } else { "cpu" };
        json!({"ph": "X", "cat": category, "name": name, "tid": track, "ts": ts, "dur": dur, "args": args})
    }

    /// Threads come and go, so each job is shown on the first track that is free.
    fn workers(&self) -> Vec<Value> {
        let mut jobs: Vec<_> = self.jobs.iter().collect();
        jobs.sort_by_key(|job| job.span[0]);
        let (mut events, mut free_from) = (Vec::new(), Vec::new());
        for job in jobs {
            let [from, to] = job.span;
            let worker = free_from.iter().position(|&at| at <= from).unwrap_or(free_from.len());
            if worker == free_from.len() {
                free_from.push(to);
                let name = format!("worker {}", worker + 1);
                events.push(naming("thread_name", FIRST_WORKER + worker, &name));
            }
            free_from[worker] = to;
            let frame = self.frames.partition_point(|frame| frame.ended < to);
            let frame = self.frames.get(frame).or(self.frames.back()).map(|frame| frame.number);
            events.push(self.slice(
                job.name,
                FIRST_WORKER + worker,
                job.span,
                json!({"frame": frame}),
            ));
        }
        events
    }

    /// From the start of `main`, if the timeline goes back that far.
    fn start_up(&self) -> Option<Value> {
        let first = self.frames.front().filter(|frame| frame.number == 0)?;
        Some(self.slice("start-up", MAIN_THREAD, [self.epoch, first.began], json!({"frame": 0})))
    }

    fn counter(&self, name: &str, at: Instant, value: impl Serialize) -> Value {
        json!({"ph": "C", "name": name, "tid": MAIN_THREAD, "ts": self.stamp(at), "args": {"value": value}})
    }

    fn usage_counters(&self, usage: &Usage) -> impl Iterator<Item = Value> {
        let figures = [
            ("wake_ups_a_second", Some(f64::from(usage.wake_ups_a_second.round()))),
            ("process_mib", usage.process_mib),
            ("gpu_mib", usage.gpu_mib),
        ];
        figures.into_iter().filter_map(|(name, value)| Some(self.counter(name, usage.at, value?)))
    }

    fn frame(&self, frame: &FrameRecord) -> Vec<Value> {
        let args = json!({
            "frame": frame.number,
            "cpu_ms": milliseconds(frame.cpu),
            "thread_cpu_ms": milliseconds(frame.thread_cpu),
            "gpu_ms": frame.gpu_ms(),
            "input_latency_ms": frame.input_latency.map(milliseconds),
        });
        let mut events = vec![self.slice("frame", MAIN_THREAD, [frame.began, frame.ended], args)];
        for (name, value) in [
            ("draw_calls", frame.counters.draw_calls),
            ("instances", frame.counters.instances),
            ("upload_bytes", frame.counters.upload_bytes),
            ("missed_refreshes", frame.missed_refreshes),
        ] {
            events.push(self.counter(name, frame.began, value));
        }
        events.push(self.counter("bytes_read", frame.began, frame.counters.bytes_read));
        events.push(self.counter("bytes_written", frame.began, frame.counters.bytes_written));
        if let Some(latency) = frame.input_latency {
            let span = [frame.ended - latency, frame.ended];
            events.push(self.slice(
                "input to present",
                INPUT,
                span,
                json!({"frame": frame.number}),
            ));
        }
        events
    }

    fn entry(&self, frame: u64, &Entry { name, at, kind }: &Entry) -> Value {
        match kind {
            Kind::Scope { until, on_cpu } => {
                let mut slice = self.slice(name, MAIN_THREAD, [at, until], json!({"frame": frame}));
                if let Some(on_cpu) = on_cpu {
                    slice["args"]["thread_cpu_ms"] = milliseconds(on_cpu).into();
                }
                slice
            }
            Kind::Mark { subject } => json!({
                "ph": "i", "s": "t", "cat": "game", "name": name, "tid": GAME_EVENTS,
                "ts": self.stamp(at), "args": {"frame": frame, "id": subject},
            }),
        }
    }

    /// wgpu gives no way to line the two clocks up. Durations are the GPU's own, and a frame is
    /// drawn as starting when it was submitted or when the one before finished, whichever is later.
    fn passes(
        &self,
        frame: &FrameRecord,
        submitted: Instant,
        gpu_free: &mut Instant,
    ) -> Vec<Value> {
        let start = submitted.max(*gpu_free);
        let mut events = Vec::new();
        for (pass, span) in frame.gpu.passes.iter().enumerate() {
            let Some([from, to]) = span.map(|span| span.map(|offset| start + offset)) else {
                continue;
            };
            *gpu_free = to.max(*gpu_free);
            events.push(self.slice(
                PASSES[pass],
                FIRST_PASS + pass,
                [from, to],
                json!({"frame": frame.number}),
            ));
            // An arrow from the submit to the pass.
            let id = frame.number * PASSES.len() as u64 + pass as u64;
            events.extend([("s", MAIN_THREAD, submitted), ("f", FIRST_PASS + pass, from)].map(|(end, track, at)| {
                json!({"ph": end, "bp": "e", "cat": "gpu", "name": "submit", "id": id, "tid": track, "ts": self.stamp(at)})
            }));
        }
        let first = self.pack_passes.partition_point(|it| it.0 < frame.number);
        for (_, pass) in self.pack_passes.range(first..).take_while(|it| it.0 == frame.number) {
            let span = pass.span.map(|offset| start + offset);
            events.push(self.slice(pass.name, PACK_PASSES, span, json!({"frame": frame.number})));
        }
        events
    }
}

fn track_names() -> impl Iterator<Item = Value> {
    let threads = ["main thread".into(), "game events".into()].into_iter();
    (MAIN_THREAD..)
        .zip(
            threads
                .chain(PASSES.map(|pass| format!("GPU {pass}")))
                .chain(["GPU pack passes".into(), "input".into()]),
        )
        .map(|(track, name)| ("thread_name", track, name))
        .chain([("process_name", MAIN_THREAD, "Night Shift".into())])
        .map(|(what, track, name)| naming(what, track, &name))
}

fn naming(what: &str, track: usize, name: &str) -> Value {
    json!({"ph": "M", "name": what, "tid": track, "args": {"name": name}})
}
