//! A museum round's result and events, as the commands print them.

use std::fmt;

use rules::content::Entry;
use rules::sim::Digest;
use rules::sim::museum::{Event, Round};
use rules::sim::tape::Reducer;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Row, in_seconds};

#[derive(Serialize)]
pub struct RoundRun {
    seed: u64,
    caught: u32,
    stolen: u32,
    kept: u32,
    score: u32,
    /// The value that was kept, and the whole. Only after the first round.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<[u32; 2]>,
    /// The round is over, and most was kept.
    met: bool,
    hash: Digest,
}

impl RoundRun {
    pub fn of(round: &Round) -> Self {
        let (seed, caught, stolen, kept) =
            (round.setup.seed, round.caught, round.stolen(), round.kept());
        Self {
            seed,
            caught,
            stolen,
            kept,
            score: round.score(),
            value: round.building().map(|_| [round.kept_value(), round.whole_value()]),
            met: round.is_over() && round.has_kept_most(),
            hash: round.hash(),
        }
    }
}

impl Row for RoundRun {
    const HEADING: &str = "    seed  caught  stolen  kept  score  hash";
    const GOAL: &str = "kept most of the collection";

    fn met(&self) -> bool {
        self.met
    }
}

impl fmt::Display for RoundRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, caught, stolen, kept, score, hash, .. } = self;
        write!(f, "{seed:8}  {caught:6}  {stolen:6}  {kept:4}  {score:5}  {hash}")
    }
}

pub fn round_event_json(round: &Round, event: &Event) -> Value {
    let mut line = match *event {
        Event::Entered { robber, entry }
        | Event::SlippedIn { robber, entry }
        | Event::Left { robber, entry }
        | Event::Forcing { robber, entry }
        | Event::Forced { robber, entry } => {
            json!({"robber": robber, "entry": entry_id(entry)})
        }
        Event::Reserved { robber, exhibit }
        | Event::Lifted { robber, exhibit }
        | Event::Stolen { robber, exhibit, .. } => {
            json!({"robber": robber, "exhibit": exhibit})
        }
        Event::Caught { robber, recovered, .. } => {
            json!({"robber": robber, "recovered": recovered})
        }
        Event::Startled { robber, .. }
        | Event::Unmasked { robber, .. }
        | Event::Dazzled { robber, .. } => json!({"robber": robber}),
        Event::Locked(entry) | Event::Unlocked(entry) => json!({"entry": entry_id(entry)}),
        Event::Switched { is_on } => json!({"on": is_on}),
        Event::BatteryFlat => json!({}),
        Event::Finished => json!({"early": round.left() > 0}),
    };
    line["event"] = event.name().into();
    line["seed"] = round.setup.seed.into();
    line["t"] = in_seconds(round.now).into();
    line
}

/// Scripts match on these, so they are kept apart from the names on screen.
fn entry_id(entry: Entry) -> &'static str {
    match entry {
        Entry::Top => "top_window",
        Entry::Left => "left_window",
        Entry::Right => "right_window",
        Entry::Door => "door",
        Entry::Vent => "vent",
    }
}
