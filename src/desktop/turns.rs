//! Lets two benches take turns a few frames at a time, so that both meet the same machine.
//!
//! A shared machine's speed can change by half within a second. The bench prints a line when its
//! turn is over, and waits for one. A build that knows nothing of this runs to its end in one turn.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::JoinHandle;

use anyhow::{Context, Result, ensure};

const VARIABLE: &str = "NIGHT_SHIFT_TAKES_TURNS";
const OVER: &str = "turn over\n";
pub const FRAMES_A_TURN: u32 = 3;

/// For a bench whose turn is over. False at once, if it is not taking turns.
pub fn wait_for_the_next() -> io::Result<bool> {
    if std::env::var_os(VARIABLE).is_none() {
        return Ok(false);
    }
    io::stdout().write_all(OVER.as_bytes())?;
    io::stdin().read_line(&mut String::new())?;
    Ok(true)
}

/// What each command printed.
pub fn run_in_turns([first, second]: [&mut Command; 2]) -> Result<[String; 2]> {
    let mut both = [Running::start(first)?, Running::start(second)?];
    while both.iter().any(|running| running.is_waiting) {
        for running in both.iter_mut().filter(|running| running.is_waiting) {
            writeln!(running.child.stdin.as_ref().expect("it is piped"))?;
            running.finish_the_turn()?;
        }
    }
    let [first_run, second_run] = both;
    Ok([first_run.end(first)?, second_run.end(second)?])
}

struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
    printed: String,
    /// Read on another thread, so that the child never waits to write it.
    complaint: JoinHandle<Vec<u8>>,
    is_waiting: bool,
}

impl Running {
    /// Returns once it has warmed up.
    fn start(command: &mut Command) -> Result<Self> {
        command
            .env(VARIABLE, "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let spawned = command.spawn();
        let mut child = spawned
            .with_context(|| format!("{} cannot be run", command.get_program().display()))?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut errors = child.stderr.take().expect("it is piped");
        let complaint = std::thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = errors.read_to_end(&mut bytes);
            bytes
        });
        let mut running =
            Self { child, output, printed: String::new(), complaint, is_waiting: false };
        running.finish_the_turn()?;
        Ok(running)
    }

    fn finish_the_turn(&mut self) -> io::Result<()> {
        loop {
            let mut line = String::new();
            let has_ended = self.output.read_line(&mut line)? == 0;
            self.is_waiting = line == OVER;
            if has_ended || self.is_waiting {
                return Ok(());
            }
            self.printed += &line;
        }
    }

    fn end(mut self, command: &Command) -> Result<String> {
        let (status, complaint) = (self.child.wait()?, self.complaint.join().unwrap_or_default());
        let words: Vec<_> = command.get_args().map(|word| word.to_string_lossy()).collect();
        let (program, complaint) =
            (command.get_program().display(), String::from_utf8_lossy(&complaint));
        ensure!(
            status.success(),
            "`{program} {}` failed:\n{}",
            words.join(" "),
            complaint.trim_end()
        );
        Ok(self.printed)
    }
}
