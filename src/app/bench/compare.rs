//! `compare`: two bench reports side by side.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::statistics::Spread;
use crate::app::cli;
use crate::datafile::{self, FileError};

/// One run cannot show how much the next would differ, so no change under this share is believed.
const NOISE_FLOOR: f64 = 0.05;
/// If these differ, the two runs did different work.
const CONDITIONS: [&str; 9] =
    ["adapter", "backend", "size", "scale", "quality", "scene", "window", "frames", "hash"];
const COUNTS: [&str; 6] =
    ["draw_calls", "instances", "upload_bytes", "fragments", "first_frame_ms", "peak_rss_mib"];

#[derive(Deserialize)]
struct Run {
    frame_ms: Spread,
    cpu_ms: Spread,
    gpu_ms: Option<BTreeMap<String, Spread>>,
    #[serde(flatten)]
    rest: BTreeMap<String, Value>,
}

impl Run {
    fn load(path: &Path) -> Result<Self, FileError> {
        let refuse = |cause: &dyn std::fmt::Display| {
            FileError::new(path, format_args!("not a report from `bench --json`: {cause}"))
        };
        let run: Self =
            serde_json::from_str(&datafile::read(path)?).map_err(|cause| refuse(&cause))?;
        if run.frame_ms.p50 > 0.0 {
            Ok(run)
        } else {
            Err(refuse(&"frame_ms.p50 is not above zero"))
        }
    }
}

pub fn run(args: &cli::Compare) -> Result<()> {
    let (a, b) = (Run::load(&args.a)?, Run::load(&args.b)?);
    let out = &mut io::stdout();
    for condition in CONDITIONS {
        if let (Some(in_a), Some(in_b)) = (a.rest.get(condition), b.rest.get(condition))
            && in_a != in_b
        {
            writeln!(out, "note: {condition} differs: {in_a} and {in_b}")?;
        }
    }
    writeln!(out, "p50                       A          B    change     noise")?;
    let is_slower = timing(out, "frame_ms", a.frame_ms, b.frame_ms)?;
    timing(out, "cpu_ms", a.cpu_ms, b.cpu_ms)?;
    for (pass, &in_a) in a.gpu_ms.iter().flatten() {
        if let Some(&in_b) = b.gpu_ms.as_ref().and_then(|passes| passes.get(pass)) {
            timing(out, &format!("gpu_ms {pass}"), in_a, in_b)?;
        }
    }
    for name in COUNTS {
        if let [Some(in_a), Some(in_b)] = [&a, &b].map(|run| run.rest.get(name)?.as_f64()) {
            writeln!(out, "{name:16} {in_a:10.0} {in_b:10.0}")?;
        }
    }
    ensure!(!is_slower, "{}: slower than {} beyond noise", args.b.display(), args.a.display());
    Ok(())
}

/// Prints one row. True if B is slower beyond noise.
fn timing(out: &mut impl Write, name: &str, a: Spread, b: Spread) -> io::Result<bool> {
    let base = a.p50.max(f64::MIN_POSITIVE);
    let (change, noise) =
        ((b.p50 - a.p50) / base, (a.noise.hypot(b.noise) / base).max(NOISE_FLOOR));
    let verdict = match change {
        _ if change > noise => "slower",
        _ if change < -noise => "faster",
        _ => "same",
    };
    let (percent, margin) = (100.0 * change, format!("±{:.1}%", 100.0 * noise));
    writeln!(
        out,
        "{name:16} {:10.3} {:10.3} {percent:+8.1}% {margin:>9}  {verdict}",
        a.p50, b.p50
    )?;
    Ok(change > noise)
}
