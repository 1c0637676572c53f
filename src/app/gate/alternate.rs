//! `alternate`: benches A and B in turn until it is clear whether B is slower.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

use super::judgement::Judgement;
use super::reports::Run;
use crate::app::cli;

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
    for side in &mut sides {
        bench(side)?;
    }
    let mut runs = [Vec::new(), Vec::new()];
    loop {
        let round = runs[0].len() + 1;
        // Whichever goes second may find the machine warmer, so they take turns at that too.
        for side in [round % 2, 1 - round % 2] {
            runs[side].push(bench(&mut sides[side])?);
        }
        let [a, b] =
            [0, 1].map(|side| runs[side][round - 1].figure(&["frame_ms", "p50"]).unwrap_or(0.0));
        writeln!(io::stderr(), "round {round}: A {a:.2} ms, B {b:.2} ms")?;
        let mut judgement = Judgement::of(&runs[0], &runs[1], &args.gate.thresholds, true);
        let is_clear = round >= FEWEST_ROUNDS && judgement.settles_the_frame_time();
        if is_clear || round >= args.rounds as usize {
            judgement.is_clear = Some(is_clear);
            return super::conclude(&judgement, &args.gate, ["A".into(), "B".into()]);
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

fn bench(command: &mut Command) -> Result<Run> {
    let output = command
        .output()
        .with_context(|| format!("{} cannot be run", command.get_program().display()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{}", complaint.trim_end());
    Run::parse(&String::from_utf8_lossy(&output.stdout))
        .map_err(|cause| anyhow!("{command:?}: {cause}"))
}
