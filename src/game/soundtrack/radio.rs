//! One channel: lines wait their turn, the urgent first, and are dropped once they are old news.

use std::cmp::Reverse;

use rules::content::Recording;
use rules::sim::{TICKS_PER_SECOND, Tick, seconds};

use super::soundboard::{SQUELCH, Soundboard, length};

/// Dead air after each line.
const BREATH: Tick = TICKS_PER_SECOND / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Chatter,
    Reply,
    Call,
    Priority,
    Story,
}

impl Urgency {
    /// How long a line is worth hearing.
    fn patience(self) -> Tick {
        seconds(match self {
            Self::Chatter => 2,
            Self::Reply => 3,
            Self::Call => 4,
            Self::Priority => 6,
            Self::Story => 12,
        })
    }
}

struct Waiting {
    /// `None` for words that were never recorded. A burst of squelch stands for them.
    line: Option<&'static Recording>,
    urgency: Urgency,
    from: Tick,
}

#[derive(Default)]
pub struct Radio {
    /// Oldest first.
    waiting: Vec<Waiting>,
    last: Option<&'static Recording>,
    /// The last line's caption shows, and the channel is taken, until this.
    busy_until: Tick,
    clock: Tick,
}

impl Radio {
    /// Queues one of `takes`, other than the line that it would follow, to start after `delay`.
    pub fn offer(&mut self, takes: &[&'static Recording], urgency: Urgency, delay: Tick) {
        let before = self.waiting.last().map_or(self.last, |waiting| waiting.line);
        let turn = takes.iter().cycle().skip(self.clock as usize % takes.len().max(1));
        let line = turn.take(takes.len()).copied().find(|&take| Some(take) != before);
        self.waiting.push(Waiting { line, urgency, from: self.clock + delay });
    }

    pub fn is_quiet(&self) -> bool {
        self.waiting.is_empty() && self.clock >= self.busy_until
    }

    pub fn on_air(&self) -> Option<&'static Recording> {
        self.last.filter(|_| self.clock < self.busy_until)
    }

    pub fn tick(&mut self, sound: &mut Soundboard) {
        self.clock += 1;
        self.waiting.retain(|waiting| self.clock <= waiting.from + waiting.urgency.patience());
        let next =
            (0..self.waiting.len()).min_by_key(|&index| Reverse(self.waiting[index].urgency));
        let is_due = |&index: &usize| self.clock >= self.busy_until.max(self.waiting[index].from);
        let Some(next) = next.filter(is_due) else { return };
        match self.waiting.remove(next).line.filter(|&line| Some(line) != self.last) {
            Some(line) => {
                sound.speak(line);
                self.last = Some(line);
                self.busy_until = self.clock + length(line) + BREATH;
            }
            None => sound.play(SQUELCH),
        }
    }
}
