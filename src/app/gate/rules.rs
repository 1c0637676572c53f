//! Which figures of a report are judged, and how much worse each may be.

use clap::ValueEnum;

/// Figures that share a threshold.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Group {
    Frame,
    Tail,
    Cpu,
    Pass,
    Slot,
    Counter,
    Memory,
}

#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    group: Group,
    /// Of A's figure.
    share: f64,
}

/// Both are shares of A's figure.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// To pass, a loss above this must be ruled out.
    pub threshold: f64,
    /// A loss above this is more than one run differs from the next, and so needs no more reports.
    pub glaring: f64,
}

impl Group {
    pub fn allowance(self, chosen: &[Threshold]) -> Allowance {
        let (threshold, glaring) = match self {
            Self::Frame => (0.05, 0.15),
            Self::Tail => (0.5, 2.0),
            Self::Cpu => (0.15, 0.5),
            Self::Pass => (0.15, 0.5),
            Self::Slot => (0.3, 1.5),
            Self::Counter => (0.1, 0.1),
            Self::Memory => (0.1, 0.25),
        };
        match chosen.iter().rfind(|it| it.group == self) {
            Some(chosen) => Allowance { threshold: chosen.share, glaring: chosen.share },
            None => Allowance { threshold, glaring },
        }
    }
}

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

pub fn parse_threshold(text: &str) -> Result<Threshold, String> {
    let expected = "expected GROUP=PERCENT, such as frame=10. The groups are frame, tail, cpu, pass, slot, counter and memory";
    let (group, percent) = text.split_once('=').ok_or(expected)?;
    let group = Group::from_str(group, true).map_err(|_| expected)?;
    match percent.trim_end_matches('%').parse::<f64>() {
        Ok(percent @ 0.0..=1e6) => Ok(Threshold { group, share: percent / 100.0 }),
        _ => Err(expected.into()),
    }
}
