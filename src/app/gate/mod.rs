//! Whether B is worse than A: `compare` for reports that exist, and `alternate` to make them.

pub mod alternate;
mod judgement;
mod reports;
mod rules;
mod statistics;

use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};

pub use rules::{Threshold, parse_threshold};

use super::{cli, report};
use judgement::Judgement;
use reports::Run;

pub fn compare(args: &cli::Compare) -> Result<()> {
    let (a, b) = match (&args.reports[..], &args.against[..]) {
        ([a, b], []) => (std::slice::from_ref(a), std::slice::from_ref(b)),
        (_, []) => {
            return Err(cli::misuse("give two reports, or A's reports and then --against B's"));
        }
        sides => sides,
    };
    let load =
        |paths: &[PathBuf]| paths.iter().map(|it| Run::load(it)).collect::<Result<Vec<_>, _>>();
    let judgement = Judgement::of(&load(a)?, &load(b)?, &args.gate.thresholds, false);
    conclude(&judgement, &args.gate, [a, b].map(|side| side[0].display().to_string()))
}

/// Prints the judgement, and fails if the gate does.
fn conclude(judgement: &Judgement, gate: &cli::Gate, [a, b]: [String; 2]) -> Result<()> {
    if gate.json {
        report::print_json(&mut io::stdout(), judgement)?;
    } else {
        judgement.print(&mut io::stdout())?;
    }
    ensure!(judgement.same_work || !gate.same_work, "{a} and {b} are not of the same work");
    let worse = &judgement.regressions;
    ensure!(worse.is_empty(), "{b}: slower than {a} beyond noise, in {}", worse.join(", "));
    Ok(())
}
