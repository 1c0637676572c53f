//! The longest frames of a timeline, each with where its time went and what the game was doing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use super::{FrameRecord, Kind, PASSES, Timeline, milliseconds};

const FRAMES: usize = 5;
const SCOPES: usize = 5;

#[derive(Serialize)]
pub struct WorstFrame {
    frame: u64,
    frame_ms: f64,
    cpu_ms: f64,
    thread_cpu_ms: f64,
    gpu_ms: Option<BTreeMap<&'static str, f64>>,
    /// The longest first.
    scopes: Vec<OwnTime>,
    /// Those of the frame before too, since an event's cost may come a frame after it.
    events: Vec<Event>,
}

/// A scope's time without that of the scopes inside it.
#[derive(Serialize)]
struct OwnTime {
    name: &'static str,
    ms: f64,
}

#[derive(Serialize)]
struct Event {
    name: &'static str,
    id: Option<u32>,
}

impl FrameRecord {
    /// `None` if no pass was timed.
    pub(super) fn gpu_ms(&self) -> Option<BTreeMap<&'static str, f64>> {
        let passes = PASSES.iter().enumerate();
        let timed =
            passes.filter_map(|(pass, &name)| Some((name, milliseconds(self.gpu.pass(pass)?))));
        Some(timed.collect::<BTreeMap<_, _>>()).filter(|passes| !passes.is_empty())
    }
}

impl Timeline {
    /// The worst first.
    pub fn worst_frames(&self, skipped_frames: usize) -> Vec<WorstFrame> {
        let mut frames: Vec<_> = self.frames().skip(skipped_frames).collect();
        frames.sort_by_key(|frame| Reverse(frame.length()));
        frames.into_iter().take(FRAMES).map(|frame| self.explain(frame)).collect()
    }

    fn explain(&self, frame: &FrameRecord) -> WorstFrame {
        let start = self.entries.partition_point(|(number, _)| number + 1 < frame.number);
        let entries = self.entries.range(start..).take_while(|(number, _)| *number <= frame.number);
        let (mut own_times, mut events) = (BTreeMap::<_, Duration>::new(), Vec::new());
        // A scope is recorded as it ends, so those inside it come just before it.
        let mut ended: Vec<(Instant, Duration)> = Vec::new();
        for &(number, entry) in entries {
            match entry.kind {
                Kind::Mark { subject } => events.push(Event { name: entry.name, id: subject }),
                Kind::Scope { until, .. }
                    if number == frame.number && until > frame.ended - frame.length() =>
                {
                    let mut own = until - entry.at;
                    while let Some((_, inner)) = ended.pop_if(|(began, _)| *began >= entry.at) {
                        own = own.saturating_sub(inner);
                    }
                    ended.push((entry.at, until - entry.at));
                    *own_times.entry(entry.name).or_default() += own;
                }
                Kind::Scope { .. } => {}
            }
        }
        let mut scopes: Vec<_> = own_times.into_iter().collect();
        scopes.sort_by_key(|&(_, own)| Reverse(own));
        let scopes = scopes
            .into_iter()
            .take(SCOPES)
            .map(|(name, own)| OwnTime { name, ms: milliseconds(own) });
        WorstFrame {
            frame: frame.number,
            frame_ms: milliseconds(frame.length()),
            cpu_ms: milliseconds(frame.cpu),
            thread_cpu_ms: milliseconds(frame.thread_cpu),
            gpu_ms: frame.gpu_ms(),
            scopes: scopes.collect(),
            events,
        }
    }
}

impl fmt::Display for WorstFrame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "frame {}, {:.1} ms:", self.frame, self.frame_ms)?;
        for (index, OwnTime { name, ms }) in self.scopes.iter().take(3).enumerate() {
            write!(f, "{} {name} {ms:.1}", if index == 0 { "" } else { "," })?;
        }
        if let Some((pass, ms)) =
            self.gpu_ms.iter().flatten().max_by(|one, other| one.1.total_cmp(other.1))
        {
            write!(f, "; GPU {pass} {ms:.1}")?;
        }
        for (index, event) in self.events.iter().take(4).enumerate() {
            write!(f, "{} {}", if index == 0 { "; after" } else { "," }, event.name)?;
        }
        Ok(())
    }
}
