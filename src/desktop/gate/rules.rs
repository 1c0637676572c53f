//! Which figures of a report are judged.

use crate::threshold::Group;

pub struct Rule {
    /// The keys that lead to it in a report.
    pub path: &'static [&'static str],
    /// `None` for a figure that is only shown.
    pub group: Option<Group>,
    /// In the figure's own unit. A smaller change is never a verdict, whatever share it is.
    pub least_change: f64,
}

const fn rule(path: &'static [&'static str], group: Group, least_change: f64) -> Rule {
    Rule { path, group: Some(group), least_change }
}

/// A `*` stands for each key of that map.
pub const RULES: &[Rule] = &[
    rule(&["frame_ms", "p50"], Group::Frame, 0.0),
    rule(&["frame_ms", "p95"], Group::Tail, 4.0),
    rule(&["frame_ms", "p99"], Group::Tail, 8.0),
    rule(&["cpu_ms", "p50"], Group::Cpu, 0.05),
    rule(&["cpu_ms", "p99"], Group::Tail, 8.0),
    rule(&["gpu_ms", "*", "p50"], Group::Pass, 0.2),
    rule(&["redraw_ms", "p50"], Group::Pass, 0.2),
    rule(&["slots", "*", "gpu_ms"], Group::Slot, 1.5),
    rule(&["draw_calls"], Group::Counter, 0.0),
    rule(&["instances"], Group::Counter, 0.0),
    rule(&["upload_bytes"], Group::Counter, 1_024.0),
    rule(&["upload_bytes_p99"], Group::Counter, 1_024.0),
    rule(&["fragments"], Group::Counter, 0.0),
    rule(&["bytes_read"], Group::Counter, 1_024.0),
    rule(&["bytes_written"], Group::Counter, 1_024.0),
    rule(&["peak_rss_mib"], Group::Memory, 4.0),
    rule(&["gpu_memory_mib"], Group::Memory, 1.0),
    // It depends on the driver's shader cache more than on the game.
    Rule { path: &["first_frame_ms"], group: None, least_change: 0.0 },
];
