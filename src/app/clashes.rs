//! Refuses a command line that would write over a file that it reads, or write one file twice.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::cli::{self, Command, Options};
use crate::content;
use crate::storage::file;

pub fn check(options: &Options, command: &Command) -> Result<()> {
    let (tape, outputs) = files_of(command);
    let mut taken: Vec<(PathBuf, &str)> = Vec::new();
    taken.extend(tape.map(|tape| (file::resolve(tape), "the tape being read")));
    if let Some(folder) = &options.content {
        let paths = content::BUILT_IN.iter().map(|(name, _)| file::resolve(&folder.join(name)));
        taken.extend(paths.map(|path| (path, "a content file")));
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
