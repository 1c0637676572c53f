//! A timeline in the Chrome trace event format, which Perfetto opens.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Entry, FrameRecord, Kind, PASSES, Timeline};

// Tracks, as thread ids. Each pass has its own, counting up from the first.
const MAIN_THREAD: usize = 1;
const GAME_EVENTS: usize = 2;
const FIRST_PASS: usize = 3;

impl Timeline {
    /// The last `length` of the timeline. `metadata` says what was run, and on what.
    pub fn to_chrome_json(&self, length: Duration, metadata: &impl Serialize) -> String {
        let newest = self.frames.back().map_or(self.epoch, |frame| frame.ended);
        let frames = self.frames().skip_while(|frame| newest - frame.ended > length);
        let first = frames.clone().next().map_or(0, |frame| frame.number);
        let entries = self.entries.iter().filter(|(number, _)| *number >= first);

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
            .chain(passes);
        let mut text = format!("{{\"metadata\":{},\"traceEvents\":[", json!(metadata));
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
        let category = if track == MAIN_THREAD { "cpu" } else { "gpu" };
        json!({"ph": "X", "cat": category, "name": name, "tid": track, "ts": ts, "dur": dur, "args": args})
    }

    fn frame(&self, frame: &FrameRecord) -> impl Iterator<Item = Value> {
        let milliseconds = |duration: Duration| duration.as_secs_f64() * 1_000.0;
        let timed = PASSES.iter().enumerate().filter_map(|(pass, name)| {
            Some((name.to_string(), milliseconds(frame.gpu.pass(pass)?).into()))
        });
        let gpu_ms = Some(timed.collect::<Map<_, _>>()).filter(|passes| !passes.is_empty());
        let args =
            json!({"frame": frame.number, "cpu_ms": milliseconds(frame.cpu), "gpu_ms": gpu_ms});
        let counters = [
            ("draw_calls", frame.counters.draw_calls),
            ("instances", frame.counters.instances),
            ("upload_bytes", frame.counters.upload_bytes),
        ];
        let ts = self.stamp(frame.began);
        counters
            .map(|(name, value)| json!({"ph": "C", "name": name, "tid": MAIN_THREAD, "ts": ts, "args": {"value": value}}))
            .into_iter()
            .chain([self.slice("frame", MAIN_THREAD, [frame.began, frame.ended], args)])
    }

    fn entry(&self, frame: u64, &Entry { name, at, kind }: &Entry) -> Value {
        match kind {
            Kind::Scope { until, .. } => {
                self.slice(name, MAIN_THREAD, [at, until], json!({"frame": frame}))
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
        events
    }
}

fn track_names() -> impl Iterator<Item = Value> {
    let threads = ["main thread".into(), "game events".into()].into_iter();
    (MAIN_THREAD..)
        .zip(threads.chain(PASSES.map(|pass| format!("GPU {pass}"))))
        .map(|(track, name)| ("thread_name", track, name))
        .chain([("process_name", MAIN_THREAD, "Night Shift".into())])
        .map(|(what, track, name)| json!({"ph": "M", "name": what, "tid": track, "args": {"name": name}}))
}
