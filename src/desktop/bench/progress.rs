//! How far a long run has got: a bar on a terminal, and otherwise a line now and then.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const BETWEEN_LINES: Duration = Duration::from_secs(5);

pub struct Progress {
    bar: ProgressBar,
    /// `None` on a terminal.
    told_at: Option<Instant>,
}

impl Progress {
    pub fn new(unit: &'static str, total: u32) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
        let bar = ProgressBar::new(total.into()).with_message(unit);
        let bar = bar.with_style(style.expect("the template is valid"));
        Self { bar, told_at: (!io::stderr().is_terminal()).then(Instant::now) }
    }

    pub fn advance(&mut self) {
        self.bar.inc(1);
        if self.told_at.take_if(|at| at.elapsed() > BETWEEN_LINES).is_some() {
            let (done, total) = (self.bar.position(), self.bar.length().unwrap_or(0));
            let _ = writeln!(io::stderr(), "{done} of {total} {}", self.bar.message());
            self.told_at = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
