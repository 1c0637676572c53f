//! `alternate`: benches A and B in turn until it is clear whether B is slower.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};

use super::judgement::Judgement;
use super::reports::Run;
use super::row::{Sides, Verdict};
use crate::{cli, turns};

/// Fewer pairs than this can agree by luck.
const FEWEST_ROUNDS: usize = 5;
/// Short runs keep each pair close together in time.
const FRAMES: &str = "60";

pub fn run(args: &cli::Alternate, options: &cli::Options) -> Result<()> {
    let own = std::env::current_exe()?;
    let mut sides = [
        command(args.a_binary.as_deref().unwrap_or(&own), &args.a, args, options)?,
        command(args.b_binary.as_deref().unwrap_or(&own), &args.b, args, options)?,
    ];
    // The first run of each fills the driver's shader cache.
    bench(&mut sides, false)?;
    let mut runs = [Vec::new(), Vec::new()];
    loop {
        let round = runs[0].len() + 1;
        // Whichever goes second may find the machine warmer, so they take turns at that too.
        for (runs, run) in runs.iter_mut().zip(bench(&mut sides, round % 2 == 1)?) {
            runs.push(run);
        }
        let [a, b] =
            [0, 1].map(|side| runs[side][round - 1].figure(&["frame_ms", "p50"]).unwrap_or(0.0));
        writeln!(io::stderr(), "round {round}: A {a:.2} ms, B {b:.2} ms")?;
        let runs = [&runs[0][..], &runs[1]];
        let sides = Sides { runs, thresholds: &args.gate.thresholds, is_paired: true };
        let mut judgement = Judgement::of(&sides, args.a != args.b);
        let is_clear = judgement.verdict != Verdict::Unclear;
        let is_settled = is_clear && round >= FEWEST_ROUNDS;
        if is_settled || !judgement.obstacles.is_empty() || round >= args.rounds as usize {
            judgement.is_clear = Some(is_clear);
            let names = ["A".into(), "B".into()];
            return super::conclude(
                &judgement,
                &args.gate,
                names,
                "Allow more --rounds or --frames",
            );
        }
    }
}

fn command(
    binary: &Path,
    own_flags: &str,
    args: &cli::Alternate,
    options: &cli::Options,
) -> Result<Command> {
    // A backslash in a Windows path is no escape.
    let own_flags = if cfg!(windows) { own_flags.replace('\\', "/") } else { own_flags.into() };
    let own_flags = shlex::split(&own_flags)
        .ok_or_else(|| cli::misuse("a quote in --a or --b is never closed"))?;
    let mut command = Command::new(binary);
    command
        .args(["bench", "--json"])
        .args(options.drawing_flags())
        .args(&args.shared)
        .args(&own_flags);
    if !args.shared.iter().chain(&own_flags).any(|flag| flag.starts_with("--frames")) {
        command.args(["--frames", FRAMES]);
    }
    Ok(command)
}

/// A's report and B's.
fn bench([a, b]: &mut [Command; 2], does_b_lead: bool) -> Result<[Run; 2]> {
    let mut printed = turns::run_in_turns(if does_b_lead { [b, a] } else { [a, b] })?;
    if does_b_lead {
        printed.reverse();
    }
    let [a, b] = printed.map(|text| Run::parse(&text));
    Ok([
        a.map_err(|cause| anyhow!("A's output is {cause}"))?,
        b.map_err(|cause| anyhow!("B's output is {cause}"))?,
    ])
}
