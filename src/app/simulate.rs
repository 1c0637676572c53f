//! `simulate`: bots play with no window.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use serde::Serialize;

use super::report::{self, CampaignRun, Row, Run};
use super::{App, cli};
use crate::content::CHAPTERS;
use crate::sim::dispatch::{Event, Night, Tape};
use crate::storage;

type Watcher<'a> = &'a mut dyn FnMut(&Night, &[Event]);

#[derive(Serialize)]
struct Summary<R> {
    met_share: f64,
    runs: Vec<R>,
}

pub fn run(app: &App, args: &cli::Simulate) -> Result<()> {
    let (content, bot) = (&app.content, args.bot);
    let Some(chapter) = args.chapter else {
        return run_seeds(args, |seed, watch| {
            let mut career = bot.play_campaign(content, seed, CHAPTERS, watch);
            let run = CampaignRun::of(content, &career);
            (run, career.nights.pop().map(|played| played.tape))
        });
    };
    let agency = app.reference(chapter)?;
    run_seeds(args, |seed, watch| {
        let played = bot.play_until(agency.setup(content, seed).into(), |night, events| {
            watch(night, events);
            false
        });
        (Run::of(&played.night), Some(played.tape))
    })
}

fn run_seeds<R: Row>(
    args: &cli::Simulate,
    play: impl Fn(u64, Watcher) -> (R, Option<Tape>),
) -> Result<()> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let last_seed = (args.seed.checked_add(args.runs - 1))
        .ok_or_else(|| cli::misuse("--seed and --runs go past the largest seed"))?;
    let progress = if args.events { ProgressBar::hidden() } else { ProgressBar::new(args.runs) };
    let mut runs = Vec::new();
    for seed in args.seed..=last_seed {
        let mut lines = Vec::new();
        let (run, tape) = play(seed, &mut |night, events| {
            if args.events {
                lines.extend(events.iter().map(|event| report::event_json(seed, night, event)));
            }
        });
        if let Some((path, tape)) = args.record.as_ref().zip(tape).filter(|_| seed == args.seed) {
            storage::write(path, tape.to_text().as_bytes())?;
        }
        lines.iter().try_for_each(|line| report::print_json(out, line))?;
        runs.push(run);
        progress.inc(1);
    }
    progress.finish_and_clear();

    let met = runs.iter().filter(|run| run.met()).count();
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
