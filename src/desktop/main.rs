//! The program: its command line, its window and the wiring between the parts.

mod bench;
mod clashes;
mod cli;
mod clock;
mod content_check;
mod crash;
mod export;
mod flag_values;
mod gate;
#[cfg(feature = "glsl")]
mod glsl_process;
mod launcher;
mod mixdown;
mod pack_check;
mod play;
mod report;
mod screenshot;
mod shaders;
mod signals;
mod simulate;
mod terminal;
mod threshold;
mod turns;
mod window;

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use datafile::FileError;
use frame::trace;
use rules::content::{CHAPTERS, Content};
use rules::sim::AnyTape;
use rules::sim::bots::References;
use rules::sim::dispatch::Setup;
use rules::sim::run::{Book, RunCode};
use shell::packs::MOST_STACKED;

use cli::{Cli, Command, Options};

/// `--trace` on a longer session keeps its end.
const LONGEST_TRACE: Duration = Duration::from_secs(20 * 60);

/// The exit status of a gate that has neither found a loss nor ruled one out.
const COULD_NOT_TELL: u8 = 3;

fn main() -> ExitCode {
    let started = Instant::now();
    #[cfg(feature = "glsl")]
    {
        if std::env::args_os().nth(1).is_some_and(|it| it == glsl_process::ARGUMENT) {
            return glsl_process::serve().unwrap_or(ExitCode::FAILURE);
        }
        shading::workshop::install(&glsl_process::GlslProcess);
    }
    let Cli { options, command } =
        Cli::parse_from(std::env::args_os().filter(|it| !launcher::is_from_the_finder(it)));
    let is_double_clicked = command.is_none();
    let Err(error) = execute(options, command, started) else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    // A reader such as `head` has seen all it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::complain(format_args!("error: {error:#}"));
    if is_double_clicked {
        launcher::show_fatal_error(&error);
    }
    if error.is::<gate::CouldNotTell>() {
        ExitCode::from(COULD_NOT_TELL)
    } else {
        ExitCode::FAILURE
    }
}

fn execute(options: Options, command: Option<Command>, started: Instant) -> Result<()> {
    if matches!(command, None | Some(Command::Play(_) | Command::Replay(_) | Command::Bench(_))) {
        trace::start();
        drop(trace::scope_since("read the command line", started));
    }
    if let Some(command) = &command {
        clashes::check(&options, command)?;
    }
    let content =
        trace::opaque("load the content", || game::load_content(options.content.as_deref()))?;
    let app = App { content, references: References::default(), options, started };
    if app.options.content.is_some() {
        content_check::warn(&app.content);
    }
    if app.options.packs().len() > MOST_STACKED {
        return Err(cli::misuse(format_args!("at most {MOST_STACKED} packs can be stacked")));
    }
    match command {
        None => play::title(&app),
        Some(Command::Play(args)) => play::practice(&app, &args),
        Some(Command::Replay(args)) => play::replay(&app, &args),
        Some(Command::Simulate(args)) => simulate::run(&app, &args),
        Some(Command::Screenshot(args)) => screenshot::run(&app, &args),
        Some(Command::Compare(args)) => gate::compare(&args),
        Some(Command::Alternate(args)) => gate::alternate::run(&args, &app.options),
        Some(Command::Shaders(command)) => shaders::run(&command),
        Some(Command::Content(cli::Content::Export { dir })) => export::content(&dir),
        Some(Command::Content(cli::Content::Check { dir })) => content_check::run(&dir),
        Some(Command::Bench(args)) => bench::run(&app, &args),
    }
}

/// What every command starts with.
struct App {
    options: Options,
    content: Content,
    references: References,
    started: Instant,
}

impl App {
    /// The night that practice and the ladder deal from a seed.
    fn night_of(&self, chapter: usize, seed: u64) -> Result<Setup> {
        let find = || self.references.get(&self.content, chapter, seed);
        let agency = trace::opaque("find the reference agency", find).ok_or_else(|| {
            cli::misuse(format_args!("there is no chapter {chapter}; the last is {CHAPTERS}"))
        })?;
        Ok(agency.setup(&self.content, seed))
    }

    /// The endless night has the day's seed, and so is not offered.
    fn round_of(&self, round: Option<usize>) -> Result<usize> {
        let last = 1 + self.content.week.buildings.iter().take_while(|it| !it.is_endless).count();
        match round.unwrap_or(1) {
            round if (1..=last).contains(&round) => Ok(round),
            round => Err(cli::misuse(format_args!(
                "there is no round {round}; they run from 1 to {last}"
            ))),
        }
    }

    fn run_of(&self, choice: &cli::RunChoice, seed: u64) -> Result<RunCode> {
        let run = Book::rules_of(Book::version_for(&self.content), &self.content);
        let (rank, highest) = (choice.rank.unwrap_or(1), run.ranks.len());
        if !(1..=highest).contains(&rank) {
            return Err(cli::misuse(format_args!(
                "there is no rank {rank}; they run from 1 to {highest}"
            )));
        }
        let ids: Vec<_> = run.crews.iter().map(|crew| crew.id.as_str()).collect();
        let find = |id: &String| {
            let found = ids.iter().position(|own| own.eq_ignore_ascii_case(id));
            found.ok_or_else(|| {
                cli::misuse(format_args!("there is no crew {id:?}; they are {}", ids.join(", ")))
            })
        };
        let crew = choice.crew.as_ref().map(find).transpose()?;
        Ok(RunCode::with_every_card(&self.content, seed, crew, rank))
    }
}

/// A tape that is known to play.
fn read_tape(path: &Path) -> Result<AnyTape, FileError> {
    let _scope = trace::scope("read the tape");
    AnyTape::parse(path, &datafile::read_up_to(path, datafile::MAX_WRITTEN_BYTES)?)
}
