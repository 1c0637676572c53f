//! Refuses a command line that would write over a file that it reads, or write one file twice.

use std::path::{Path, PathBuf};

use anyhow::Result;
use game::profile;
use game::storage::file;
use rules::content;
use shell::packs;
use walkdir::{DirEntry, WalkDir};

use super::cli::{self, Command, Options};

pub fn check(options: &Options, command: &Command) -> Result<()> {
    let (tape, outputs) = files_of(command);
    if outputs.iter().all(|(_, path)| path.is_none()) {
        return Ok(());
    }
    let mut taken: Vec<(PathBuf, &str)> = Vec::new();
    let mut take = |paths: Vec<PathBuf>, what| {
        taken.extend(paths.iter().map(|path| (file::resolve(path), what)));
    };
    take(tape.into_iter().map(Into::into).collect(), "the tape being read");
    take(options.import.clone(), "a file being imported");
    if let Some(folder) = &options.content {
        take(content::files_of(folder), "a content file");
    }
    for pack in &options.shaders {
        take(shading::reading::files_of(pack), "a file of a shader pack");
    }
    if let Some(folder) = options.data_dir() {
        take(players_files(&folder), "one of the player's files");
    }
    for (flag, path) in outputs {
        // A pipe or a device can take any number of writers.
        let Some(path) = path.as_deref().filter(|path| !file::is_special(path)) else { continue };
        let resolved = file::resolve(path);
        if let Some((_, what)) = taken.iter().find(|it| it.0 == resolved) {
            let path = path.display();
            return Err(cli::misuse(format_args!("{flag} {path} would overwrite {what}")));
        }
        taken.push((resolved, "another of this command's outputs"));
    }
    Ok(())
}

/// Those in the data folder that a game reads.
fn players_files(data_dir: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for name in profile::STORED.iter().chain(&packs::STORED) {
        let entries = WalkDir::new(data_dir.join(name)).into_iter().flatten();
        files.extend(entries.map(DirEntry::into_path));
    }
    files
}

/// A flag, and the file that it names.
type Output<'a> = (&'static str, &'a Option<PathBuf>);

/// The tape that the command reads, and the files that it writes.
fn files_of(command: &Command) -> (Option<&Path>, Vec<Output<'_>>) {
    match command {
        Command::Play(args) => (None, vec![("--record", &args.record), ("--trace", &args.trace)]),
        Command::Simulate(args) => (None, vec![("--record", &args.record)]),
        Command::Replay(args) => {
            (Some(&args.tape), vec![("--audio", &args.audio), ("--trace", &args.trace)])
        }
        Command::Screenshot(args) => (args.tape.as_deref(), vec![("--out", &args.out)]),
        Command::Bench(args) => {
            (args.tape.as_deref(), vec![("--csv", &args.csv), ("--trace", &args.trace)])
        }
        Command::Compare(_) | Command::Alternate(_) | Command::Shaders(_) | Command::Content(_) => {
            (None, Vec::new())
        }
    }
}
