//! `simulate`: bots play with no window.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use serde::Serialize;

use super::report::{self, Run};
use super::{App, cli};
use crate::storage;

#[derive(Serialize)]
struct Summary {
    met_share: f64,
    runs: Vec<Run>,
}

pub fn run(app: &App, args: &cli::Simulate) -> Result<()> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let last_seed = (args.seed.checked_add(args.runs - 1))
        .ok_or_else(|| cli::misuse("--seed and --runs go past the largest seed"))?;
    let progress = if args.events { ProgressBar::hidden() } else { ProgressBar::new(args.runs) };
    let mut runs = Vec::new();
    for seed in args.seed..=last_seed {
        let mut lines = Vec::new();
        let played = args.bot.play_until(app.setup(args.chapter, seed)?.into(), |night, events| {
            if args.events {
                lines.extend(events.iter().map(|event| report::event_json(night, event)));
            }
            false
        });
        if let Some(path) = args.record.as_ref().filter(|_| seed == args.seed) {
            storage::write(path, played.tape.to_text().as_bytes())?;
        }
        lines.iter().try_for_each(|line| report::print_json(out, line))?;
        runs.push(Run::of(&played.night));
        progress.inc(1);
    }
    progress.finish_and_clear();

    let met = runs.iter().filter(|run| run.met).count();
    let met_share = met as f64 / runs.len() as f64;
    if args.json {
        report::print_json(out, &Summary { met_share, runs })?;
    } else if !args.events {
        report::print_table(out, &runs)?;
        let (bot, percent) = (args.bot.name(), 100.0 * met_share);
        writeln!(out, "{bot} met the target on {met} of {} ({percent:.1}%)", runs.len())?;
    }
    Ok(out.flush()?)
}
