//! How much worse each group of figures may be before the gate fails.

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

pub fn parse_threshold(text: &str) -> Result<Threshold, String> {
    let expected = "expected GROUP=PERCENT, such as frame=10. The groups are frame, tail, cpu, pass, slot, counter and memory";
    let (group, percent) = text.split_once('=').ok_or(expected)?;
    let group = Group::from_str(group, true).map_err(|_| expected)?;
    match percent.trim_end_matches('%').parse::<f64>() {
        Ok(percent @ 0.0..=1e6) => Ok(Threshold { group, share: percent / 100.0 }),
        _ => Err(expected.into()),
    }
}
