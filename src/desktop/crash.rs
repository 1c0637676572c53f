//! After a panic: a log and the tape in the data folder, and the last save left as it was.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Mutex;

use anyhow::anyhow;
use game::Game;
use game::storage::file;

/// The latest panic on any thread, with its backtrace.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// `None` if it panicked. The game outlives a panic on another thread, which only leaves a log.
pub fn guard<T>(data_dir: &Path, work: impl FnOnce() -> T) -> Option<T> {
    let (main, elsewhere) =
        (std::thread::current().id(), data_dir.join("crashes/other-thread.log"));
    panic::set_hook(Box::new(move |panic| {
        let (version, os) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let log =
            format!("Night Shift {version} on {os}\n{panic}\n\n{}", Backtrace::force_capture());
        if std::thread::current().id() != main
            && file::write_within(&elsewhere, log.as_bytes()).is_ok()
        {
            let _ = writeln!(
                io::stderr(),
                "warning: a thread has crashed; see {}",
                elsewhere.display()
            );
        }
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = log;
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

pub fn report(game: &Game, data_dir: &Path) -> anyhow::Error {
    let log = LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default();
    let name = jiff::ZonedDateTime::now().strftime("crash-%Y-%m-%d-%H%M%S").to_string();
    let path = data_dir.join("crashes").join(name);
    let (log_path, tape_path) = (path.with_extension("log"), path.with_extension("ron"));

    let mut message = "Night Shift has crashed. Your last save is untouched.".to_owned();
    message += &match file::write_within(&log_path, log.as_bytes()) {
        Ok(()) => format!("\nThe log is in {}", log_path.display()),
        Err(cause) => format!("\n{cause}\n{log}"),
    };
    // The state that panicked once may do so again.
    let tape = guard(data_dir, || Some(game.tape()?.to_text())).flatten();
    if tape.is_some_and(|tape| file::write_within(&tape_path, tape.as_bytes()).is_ok()) {
        message += &format!("\nThe tape is in {}", tape_path.display());
    }
    anyhow!(message)
}
