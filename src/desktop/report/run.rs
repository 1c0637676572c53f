//! A run of six nights, as `simulate` prints it.

use std::fmt;

use rules::sim::bots::PlayedRun;
use rules::sim::run::Fate;
use serde::Serialize;

use super::{Row, Run};

#[derive(Serialize)]
pub struct WholeRun {
    seed: u64,
    /// Under a mod there is none.
    code: Option<String>,
    rank: usize,
    crew: String,
    adversary: String,
    met: bool,
    ending: &'static str,
    rules: Vec<String>,
    nights: Vec<RunNight>,
}

#[derive(Serialize)]
struct RunNight {
    condition: String,
    asked: u32,
    /// Less than was asked, if it was marked down.
    target: u32,
    proved: bool,
    #[serde(flatten)]
    result: Run,
}

impl WholeRun {
    pub fn of(PlayedRun { run, nights, .. }: &PlayedRun) -> Self {
        let nights = run.nights.iter().zip(nights).map(|(record, played)| RunNight {
            condition: record.condition.clone(),
            asked: record.asked,
            target: record.deal.take,
            proved: record.deal.is_proved,
            result: Run::of(&played.night),
        });
        Self {
            seed: run.code.seed,
            code: run.code.version.map(|_| run.code.to_string()),
            rank: run.code.rank,
            crew: run.crew_id.clone(),
            adversary: run.adversary.name.clone(),
            met: run.fate() == Some(Fate::Won),
            ending: match run.fate() {
                Some(Fate::Won) => "won",
                Some(Fate::Scraped) => "settled",
                Some(Fate::Beaten) => "beaten",
                Some(Fate::StruckOut) => "struck_out",
                Some(Fate::GivenUp) | None => "given_up",
            },
            rules: run.rules.iter().map(|rule| rule.name.clone()).collect(),
            nights: nights.collect(),
        }
    }
}

impl Row for WholeRun {
    const HEADING: &str = "    seed  crew            nights  ending      rules";
    const GOAL: &str = "won the run";

    fn met(&self) -> bool {
        self.met
    }
}

impl fmt::Display for WholeRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, crew, ending, rules, nights, .. } = self;
        write!(f, "{seed:8}  {crew:14}  {:6}  {ending:10}  {}", nights.len(), rules.join(", "))
    }
}
