//! The command line. Scripts depend on these names: add freely, rename nothing.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::{ArgGroup, Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use frame::Viewport;
use game::settings::{Quality, Settings};
use game::staging::{SCREENS, Stage};
use render::Backend;
use rules::sim::bots::{Bot, Drafter};
use rules::sim::{AnyCode, Tick};
use shell::painter::Painting;

pub use super::flag_values::{FrameCount, Setting};
use super::flag_values::{frame_count, number, one_of, setting, size, ticks_to_think};
use super::threshold::{Threshold, parse_threshold};

/// Work the night desk of a detective agency. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "night-shift", version)]
pub struct Cli {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Options for any command")]
pub struct Options {
    /// Where saves, settings and packs are kept [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// A folder of RON files that replace the built-in ones of the same name
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// A shader pack: a folder, a zip, or one WGSL, Shadertoy or .cube file. Give it again to stack another
    #[arg(long, global = true, value_name = "PACK")]
    pub shaders: Vec<PathBuf>,
    /// Start as if this export, save, tape or pack had been dropped on the window
    #[arg(long, value_name = "FILE")]
    pub import: Vec<PathBuf>,
    /// The graphics API to use, in place of the first that works
    #[arg(long, global = true, value_name = "NAME", value_parser = one_of(&Backend::ALL, Backend::name))]
    pub backend: Option<Backend>,
    /// A preset of render scale and rain, for this run [default: as in the settings]
    #[arg(long, global = true, value_parser = one_of(&Quality::ALL, Quality::name))]
    quality: Option<Quality>,
    /// Open no sound device
    #[arg(long, global = true)]
    pub mute: bool,
    /// Stock shaders, lowest quality and default settings for this run; no setting is overwritten
    #[arg(long, global = true)]
    pub safe_mode: bool,
    /// Ask the GPU for no timestamps or statistics, as if it had none
    #[arg(long, global = true)]
    pub no_gpu_timing: bool,
    /// In a window, save a trace after any frame longer than this [default: 50]
    #[arg(long, global = true, value_name = "MS", num_args = 0..=1, require_equals = true, default_missing_value = "50", value_parser = number(1.0, 60_000.0).map(|ms| Duration::from_secs_f32(ms / 1_000.0)))]
    pub trace_hitches: Option<Duration>,
}

impl Options {
    /// The one that was named, or else the system's usual place. `None` with no home folder.
    pub fn data_dir(&self) -> Option<PathBuf> {
        let usual =
            || Some(directories::ProjectDirs::from("", "", "night-shift")?.data_dir().into());
        self.data_dir.clone().or_else(usual)
    }

    pub fn overriding(&self, settings: Settings) -> Settings {
        if self.safe_mode {
            return Settings::default().with_quality(Quality::Low);
        }
        self.quality.map_or(settings, |quality| settings.with_quality(quality))
    }

    /// Those that change what is drawn, as another copy of the program would be given them.
    pub fn drawing_flags(&self) -> Vec<OsString> {
        let mut flags = Vec::new();
        let mut add = |flag: &str, value: &OsStr| flags.extend([flag.into(), value.to_owned()]);
        for pack in &self.shaders {
            add("--shaders", pack.as_ref());
        }
        if let Some(folder) = &self.content {
            add("--content", folder.as_ref());
        }
        if let Some(backend) = self.backend {
            add("--backend", backend.name().as_ref());
        }
        if let Some(quality) = self.quality {
            add("--quality", quality.name().as_ref());
        }
        flags.extend(self.safe_mode.then(|| "--safe-mode".into()));
        flags.extend(self.no_gpu_timing.then(|| "--no-gpu-timing".into()));
        flags
    }

    pub fn painting(&self) -> Painting {
        let paths: Vec<_> = self.packs().iter().map(|path| path.display().to_string()).collect();
        let packs = (!paths.is_empty()).then(|| paths.join(", "));
        Painting { backend: self.backend, has_no_gpu_timing: self.no_gpu_timing, packs }
    }

    /// The lowest first.
    pub fn packs(&self) -> &[PathBuf] {
        if self.safe_mode { &[] } else { &self.shaders }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a practice night, run or round
    Play(Play),
    /// Let a bot play, with no window or GPU
    Simulate(Simulate),
    /// Watch a tape, or verify it
    Replay(Replay),
    /// Draw one frame to a PNG file, with no window
    Screenshot(Screenshot),
    /// Time the same frames on any machine
    Bench(Bench),
    /// Set bench reports side by side; exit 1 if the second side is worse, and 3 if that cannot be told
    Compare(Compare),
    /// Bench two packs, settings or binaries in turn until it is clear whether B is slower
    Alternate(Alternate),
    /// Start a shader pack, or check one
    #[command(subcommand)]
    Shaders(Shaders),
    /// Start a folder of content files, or check one
    #[command(subcommand)]
    Content(Content),
}

#[derive(Subcommand)]
pub enum Content {
    /// Write the built-in content files, for --content to read back
    Export { dir: PathBuf },
    /// Validate a content mod, and report text that no font covers
    Check { dir: PathBuf },
}

#[derive(Subcommand)]
pub enum Shaders {
    /// Write the stock shaders as a pack
    Export { dir: PathBuf },
    /// Validate a pack with no GPU, and translate it for other systems
    Check {
        dir: PathBuf,
        /// Print the faults, warnings and changes as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
#[command(group = ArgGroup::new("subject").required(true))]
pub struct Play {
    /// Which night, from 1
    #[arg(long, group = "subject", value_name = "N")]
    pub chapter: Option<usize>,
    /// A round in the museum
    #[arg(long, group = "subject")]
    pub museum: bool,
    /// The night or the run that a code names
    #[arg(long, group = "subject", conflicts_with = "seed")]
    pub code: Option<AnyCode>,
    #[command(flatten)]
    pub run: RunChoice,
    /// The museum's round, from 1 to 5 [default: 1]
    #[arg(long, value_name = "N", conflicts_with_all = ["chapter", "code", "run"])]
    pub round: Option<usize>,
    /// Deals the calls [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Write a trace that Perfetto opens
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Keep the night as a tape
    #[arg(long, value_name = "TAPE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
#[command(group = ArgGroup::new("subject").required(true))]
pub struct Simulate {
    /// One night, from the ladder's reference roster, kit and heat
    #[arg(long, group = "subject", value_name = "N")]
    pub chapter: Option<usize>,
    /// All seven nights, shopping between them
    #[arg(long, group = "subject", conflicts_with_all = ["rank", "crew"])]
    pub campaign: bool,
    /// A round in the museum, for the bots idle, steady and hunter
    #[arg(long, group = "subject")]
    pub museum: bool,
    /// The night or the run that a code names
    #[arg(long, group = "subject", conflicts_with_all = ["seed", "runs"])]
    pub code: Option<AnyCode>,
    #[command(flatten)]
    pub run: RunChoice,
    /// The museum's round, from 1 to 5 [default: 1]
    #[arg(long, value_name = "N", conflicts_with_all = ["chapter", "code", "run", "campaign"])]
    pub round: Option<usize>,
    /// How a run's house rules are picked [default: judging]
    #[arg(long, value_name = "WAY", conflicts_with_all = ["chapter", "campaign", "museum"], value_parser = one_of(&Drafter::ALL, Drafter::name))]
    pub draft: Option<Drafter>,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "steady", value_parser = one_of(&Player::ALL, Player::name))]
    pub bot: Player,
    /// Seconds between the bot's looks at the desk, in place of its own interval
    #[arg(long, value_name = "SECONDS", conflicts_with = "museum", value_parser = ticks_to_think)]
    pub think: Option<Tick>,
    /// The first run's seed; later runs count up from it
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// How many seeds to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub runs: u64,
    /// Keep the first run, or its last night, as a tape
    #[arg(long, value_name = "TAPE")]
    pub record: Option<PathBuf>,
    /// Print the results as one JSON object
    #[arg(long, conflicts_with = "events")]
    pub json: bool,
    /// Print every event as a line of JSON
    #[arg(long)]
    pub events: bool,
}

/// A bot of either game.
#[derive(Clone, Copy)]
pub enum Player {
    Dispatcher(Bot),
    Hunter,
}

impl Player {
    const ALL: [Self; Bot::ALL.len() + 1] = {
        let (mut all, mut index) = ([Self::Hunter; _], 0);
        while index < Bot::ALL.len() {
            all[index] = Self::Dispatcher(Bot::ALL[index]);
            index += 1;
        }
        all
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Dispatcher(bot) => bot.name(),
            Self::Hunter => "hunter",
        }
    }
}

#[derive(Args)]
pub struct RunChoice {
    /// A run of six nights, with every card open
    #[arg(long = "run", id = "run", group = "subject")]
    pub is_chosen: bool,
    /// The run's rank [default: 1]
    #[arg(long, value_name = "N", conflicts_with_all = ["chapter", "museum", "code"])]
    pub rank: Option<usize>,
    /// The run's crew, such as old-firm [default: the seed picks one]
    #[arg(long, value_name = "ID", conflicts_with_all = ["chapter", "museum", "code"])]
    pub crew: Option<String>,
}

#[derive(Args)]
pub struct Replay {
    /// A tape written by --record
    pub tape: PathBuf,
    /// Check the tape and print its result, with no window
    #[arg(long)]
    pub headless: bool,
    /// Render the whole mix to this file, with no window or sound device
    #[arg(long, value_name = "OUT.wav")]
    pub audio: Option<PathBuf>,
    /// Write a trace that Perfetto opens
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(group = ArgGroup::new("subject").required(true))]
pub struct Screenshot {
    /// Print every screen's name
    #[arg(long, group = "subject")]
    pub list: bool,
    /// One of the screens from --list
    #[arg(long, group = "subject", value_name = "NAME", requires = "out", value_parser = one_of(SCREENS, |screen| screen.0))]
    pub screen: Option<(&'static str, Stage)>,
    /// A tape to take the picture from
    #[arg(long, group = "subject", requires_all = ["at", "out"])]
    pub tape: Option<PathBuf>,
    /// Seconds into the tape
    #[arg(long, value_name = "SECONDS", conflicts_with_all = ["screen", "list"], value_parser = number(0.0, 86_400.0))]
    pub at: Option<f32>,
    #[command(flatten)]
    pub picture: Picture,
    /// The interface's size, as in the settings
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(80..=200))]
    pub interface: u32,
    /// Run this many frames first, each a sixtieth of a second, for an effect that builds on its last frame
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(0..=36_000))]
    pub frames: u32,
    /// Show how many times each pixel is shaded
    #[arg(long)]
    pub overdraw: bool,
    /// The file to write
    #[arg(long, value_name = "PNG")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Bench {
    /// What to draw
    #[arg(long, value_enum, default_value = "shift", conflicts_with = "tape")]
    pub scene: BenchScene,
    /// Draw a tape from its start instead
    #[arg(long)]
    pub tape: Option<PathBuf>,
    /// Frames to time, each a sixtieth of a second of play, or `all` for the rest of the game
    #[arg(long, value_name = "N", default_value = "300", value_parser = frame_count)]
    pub frames: FrameCount,
    /// Also measure each slot and pack pass
    #[arg(long)]
    pub by_slot: bool,
    /// Also say whether a frame fits a model of the 2019 laptop, and exit with 1 if not
    #[arg(long)]
    pub budget: bool,
    #[command(flatten)]
    pub picture: Picture,
    /// Present each frame in a real window
    #[arg(long)]
    pub window: bool,
    /// Write a trace that Perfetto opens
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write a row for each timed frame
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Frames drawn before timing starts, while drivers compile and caches fill
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(0..=1_000_000))]
    pub warm_up: u32,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Compare {
    /// A.json and B.json from `bench --json`; or with --against, all of A's reports
    #[arg(value_name = "REPORT", required = true)]
    pub reports: Vec<PathBuf>,
    /// B's reports, which are the ones judged
    #[arg(long, value_name = "REPORT", num_args = 1..)]
    pub against: Vec<PathBuf>,
    #[command(flatten)]
    pub gate: Gate,
}

#[derive(Args)]
pub struct Alternate {
    /// The flags that only A's `bench` gets, in quotes
    #[arg(long, value_name = "FLAGS", default_value = "", allow_hyphen_values = true)]
    pub a: String,
    /// The flags that only B's gets
    #[arg(long, value_name = "FLAGS", default_value = "", allow_hyphen_values = true)]
    pub b: String,
    /// The program that is A [default: this one]
    #[arg(long, value_name = "FILE")]
    pub a_binary: Option<PathBuf>,
    /// The program that is B [default: this one]
    #[arg(long, value_name = "FILE")]
    pub b_binary: Option<PathBuf>,
    /// Stop after this many runs of each, clear or not
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u32).range(3..=1_000))]
    pub rounds: u32,
    #[command(flatten)]
    pub gate: Gate,
    /// The flags that both get
    #[arg(last = true, value_name = "BENCH FLAGS")]
    pub shared: Vec<String>,
}

#[derive(Args)]
pub struct Gate {
    /// How much worse B may be in frame, tail, cpu, pass, slot, counter or memory. Give it again for another
    #[arg(long = "threshold", value_name = "GROUP=PERCENT", value_parser = parse_threshold)]
    pub thresholds: Vec<Threshold>,
    /// Exit 1 if the two sides differ in any way but speed, even in quality or packs
    #[arg(long)]
    pub same_work: bool,
    /// Print the verdicts as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum BenchScene {
    /// The middle of a busy night
    Shift,
    /// Ten times the calls, operatives and rain
    Stress,
    /// A busy night under the pause menu
    Paused,
    /// A robber in the flashlight
    Museum,
    /// One textured full-screen pass, and nothing else
    Floor,
}

#[derive(Args)]
pub struct Picture {
    /// Logical size; the picture has this many pixels times the scale
    #[arg(long, value_name = "WxH", default_value = "1440x900", value_parser = size)]
    size: [u32; 2],
    /// Physical pixels to a logical one
    #[arg(long, value_name = "F", default_value_t = 1.0, value_parser = number(0.5, 4.0))]
    pub scale: f32,
    /// Set a pack's parameter to a number, on, off or #rrggbb. Give it again for another
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = setting)]
    pub parameters: Vec<Setting>,
}

impl Picture {
    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.size.map(|side| (side as f32 * self.scale).round() as u32), self.scale)
    }
}

/// A usage error that shows only once the content is loaded.
pub fn misuse(message: impl Display) -> anyhow::Error {
    Cli::command()
        .error(clap::error::ErrorKind::InvalidValue, super::terminal::printable(message))
        .into()
}
