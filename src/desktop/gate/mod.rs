//! Whether B is worse than A: `compare` for reports that exist, and `alternate` to make them.

pub mod alternate;
mod judgement;
mod reports;
mod row;
mod rules;
mod statistics;

use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

pub use statistics::students_t;

use super::{cli, report};
use judgement::Judgement;
use reports::Run;
use row::{Sides, Verdict};

/// The gate has neither found a loss nor ruled one out.
#[derive(Debug, thiserror::Error)]
#[error("could not tell: {0}")]
pub struct CouldNotTell(String);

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
    let runs = [&load(a)?[..], &load(b)?];
    let sides = Sides { runs, thresholds: &args.gate.thresholds, is_paired: false };
    let names = [a, b].map(|side| side[0].display().to_string());
    conclude(&Judgement::of(&sides, false), &args.gate, names, "Give it more reports a side")
}

/// Prints the judgement, and fails if the gate does. `advice` says how to get a clearer one.
fn conclude(
    judgement: &Judgement,
    gate: &cli::Gate,
    [a, b]: [String; 2],
    advice: &str,
) -> Result<()> {
    if gate.json {
        report::print_json(&mut io::stdout(), judgement)?;
    } else {
        judgement.print(&mut io::stdout())?;
    }
    ensure!(judgement.same_work || !gate.same_work, "{a} and {b} are not of the same work");
    if let Some(obstacle) = judgement.obstacles.first() {
        bail!(CouldNotTell(format!("the reports are not of the same work: {obstacle}")));
    }
    match judgement.verdict {
        Verdict::Same | Verdict::Better => Ok(()),
        Verdict::Worse => {
            bail!("{b}: slower than {a} in {}", judgement.regressions.join(", "))
        }
        Verdict::Unclear => {
            let names = judgement.unclear.join(", ");
            bail!(CouldNotTell(format!("a loss is not ruled out in {names}. {advice}")))
        }
    }
}
