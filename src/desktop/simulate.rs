//! `simulate`: bots play with no window.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use game::storage::file;
use indicatif::ProgressBar;
use rules::content::{CHAPTERS, RUN_NIGHTS};
use rules::sim::bots::{Bot, Drafter, PacedBot, RunBot};
use rules::sim::dispatch::Setup;
use rules::sim::museum::{self, Watchman};
use rules::sim::run::{self, Book, RunCode};
use rules::sim::{AnyCode, AnyTape};
use serde::Serialize;

use super::cli::Player;
use super::report::{self, CampaignRun, RoundRun, Row, Run, WholeRun};
use super::{App, cli};

/// Takes an event's line of JSON, and makes it only if it is wanted.
type Log<'a> = &'a mut dyn FnMut(&dyn Fn() -> serde_json::Value);

#[derive(Serialize)]
struct Summary<R> {
    met_share: f64,
    runs: Vec<R>,
}

pub fn run(app: &App, args: &cli::Simulate) -> Result<()> {
    if args.museum {
        return rounds(app, args);
    }
    let Player::Dispatcher(bot) = args.bot else {
        return Err(cli::misuse("hunter plays only with --museum"));
    };
    let (content, mut bot) = (&app.content, bot.at_its_own_pace());
    if let Some(thinks) = args.think {
        bot.thinks = thinks;
    }
    if let Some(AnyCode::Run(code)) = args.code {
        return run_seeds(args, code.seed, |_, log| whole_run(app, args, bot, code, log));
    }
    if args.run.is_chosen {
        app.run_of(&args.run, args.seed)?;
        return run_seeds(args, args.seed, |seed, log| {
            let code = app.run_of(&args.run, seed).expect("the choice has been checked");
            whole_run(app, args, bot, code, log)
        });
    }
    if let Some(AnyCode::Night(code)) = args.code {
        return run_seeds(args, code.seed, |_, log| night(bot, code.setup(), log));
    }
    if let Some(chapter) = args.chapter {
        app.night_of(chapter, args.seed)?;
        return run_seeds(args, args.seed, |seed, log| {
            night(bot, app.night_of(chapter, seed).expect("the chapter has been checked"), log)
        });
    }
    run_seeds(args, args.seed, |seed, log| {
        let mut career = bot.play_campaign(content, seed, CHAPTERS, |night, events| {
            for event in events {
                log(&|| report::event_json(seed, night, event));
            }
        });
        let run = CampaignRun::of(content, &career);
        (run, career.nights.pop().map(|played| played.tape.into()))
    })
}

fn night(bot: PacedBot, setup: Setup, log: Log) -> (Run, Option<AnyTape>) {
    let played = bot.play_until(setup.into(), |night, events| {
        for event in events {
            log(&|| report::event_json(night.setup.seed, night, event));
        }
        false
    });
    (Run::of(&played.night), Some(played.tape.into()))
}

fn whole_run(
    app: &App,
    args: &cli::Simulate,
    bot: PacedBot,
    code: RunCode,
    log: Log,
) -> (WholeRun, Option<AnyTape>) {
    let book = Book::of(code.version, &app.content);
    let bot = RunBot::new(bot, args.draft.unwrap_or(Drafter::Judging));
    let mut played = bot.play(run::Run::new(code, &book), &book, RUN_NIGHTS, |night, events| {
        for event in events {
            log(&|| report::event_json(code.seed, night, event));
        }
    });
    (WholeRun::of(&played), played.nights.pop().map(|night| night.tape.into()))
}

fn rounds(app: &App, args: &cli::Simulate) -> Result<()> {
    let watchman = match args.bot {
        Player::Dispatcher(Bot::Idle) => Watchman::Idle,
        Player::Dispatcher(Bot::Steady) => Watchman::Steady,
        Player::Hunter => Watchman::Hunter,
        Player::Dispatcher(_) => {
            return Err(cli::misuse("the museum's bots are hunter, idle and steady"));
        }
    };
    let number = app.round_of(args.round)?;
    run_seeds(args, args.seed, |seed, log| {
        let setup = museum::Setup::of_round(&app.content, number, seed);
        let (round, tape) = museum::play(watchman, setup.into(), |round, events| {
            for event in events {
                log(&|| report::round_event_json(round, event));
            }
            false
        });
        (RoundRun::of(&round), Some(tape.into()))
    })
}

fn run_seeds<R: Row>(
    args: &cli::Simulate,
    first_seed: u64,
    play: impl Fn(u64, Log) -> (R, Option<AnyTape>),
) -> Result<()> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let last_seed = (first_seed.checked_add(args.runs - 1))
        .ok_or_else(|| cli::misuse("--seed and --runs go past the largest seed"))?;
    let progress = if args.events { ProgressBar::hidden() } else { ProgressBar::new(args.runs) };
    let mut runs = Vec::new();
    for seed in first_seed..=last_seed {
        let mut lines = Vec::new();
        let (run, tape) = play(seed, &mut |line| lines.extend(args.events.then(line)));
        if let Some((path, tape)) = args.record.as_ref().zip(tape).filter(|_| seed == first_seed) {
            file::write(path, tape.to_text().as_bytes())?;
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
        writeln!(out, "{bot} {} on {met} of {} ({percent:.1}%)", R::GOAL, runs.len())?;
    }
    Ok(out.flush()?)
}
