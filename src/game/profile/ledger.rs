//! Past runs, the best rank of each crew and rule, and what those have opened.

use std::collections::{BTreeMap, BTreeSet};

use datafile::{Invalid, Validate, line, within};
use rules::content::{Assists, Crew, MOST_RANKS, RUN_NIGHTS, RunRules};
use rules::sim::run::{Fate, NightRecord, RunCode};
use serde::{Deserialize, Serialize};

use super::RunSave;
use super::document::{self, Document, Versioned};
use super::guarded::GuardedStorage;

/// Past this, the oldest goes. Its ranks stay.
const RUNS_KEPT: usize = 200;
/// Of crews, of rules and of adversaries.
const MOST_NAMES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    version: u32,
    /// Oldest first.
    runs: Vec<PastRun>,
    /// The highest rank won, by the crew's name and by the rule's.
    crews: BTreeMap<String, usize>,
    rules: BTreeMap<String, usize>,
    beaten: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    pub date: String,
    pub code: RunCode,
    pub crew: String,
    pub adversary: String,
    pub rules: Vec<String>,
    pub nights: Vec<NightRecord>,
    pub fate: Fate,
    pub assists: Assists,
}

impl PastRun {
    /// One that is still under way counts as given up.
    pub fn of(RunSave { run, assists, .. }: &RunSave, date: String) -> Self {
        Self {
            date,
            code: run.code,
            crew: run.crew_name.clone(),
            adversary: run.adversary.name.clone(),
            rules: run.rules.iter().map(|rule| rule.name.clone()).collect(),
            nights: run.nights.clone(),
            fate: run.fate().unwrap_or(Fate::GivenUp),
            assists: assists.clone(),
        }
    }
}

impl Ledger {
    /// Oldest first.
    pub fn runs(&self) -> &[PastRun] {
        &self.runs
    }

    /// 0 if it has never won.
    pub fn best_of_crew(&self, name: &str) -> usize {
        self.crews.get(name).copied().unwrap_or(0)
    }

    pub fn best_of_rule(&self, name: &str) -> usize {
        self.rules.get(name).copied().unwrap_or(0)
    }

    /// How many adversaries have been beaten, counted in their order.
    pub fn tier(&self, run: &RunRules) -> usize {
        run.adversaries.iter().take_while(|it| self.beaten.contains(&it.name)).count()
    }

    pub fn has_opened(&self, crew: &Crew, run: &RunRules) -> bool {
        let best = self.crews.values().copied().max().unwrap_or(0);
        self.best_of_crew(&crew.name) > 0
            || (self.tier(run) >= crew.tier && best >= crew.after_rank)
    }

    pub fn highest_open_rank(&self, crew: &Crew, run: &RunRules) -> usize {
        (self.best_of_crew(&crew.name) + 1).min(run.ranks.len())
    }

    /// A win under a mod opens nothing.
    pub(super) fn enter(&mut self, run: PastRun) {
        if run.fate == Fate::Won && run.code.version.is_some() {
            raise(&mut self.crews, &run.crew, run.code.rank);
            for rule in &run.rules {
                raise(&mut self.rules, rule, run.code.rank);
            }
            self.beaten.insert(run.adversary.clone());
        }
        self.list(run);
    }

    fn list(&mut self, run: PastRun) {
        if !self.runs.contains(&run) {
            let place = self.runs.partition_point(|earlier| earlier.date <= run.date);
            self.runs.insert(place, run);
        }
        if self.runs.len() > RUNS_KEPT {
            self.runs.remove(0);
        }
    }

    /// Another copy of the game may have added runs since this was read.
    pub(super) fn merged_with_stored(&self, storage: &GuardedStorage) -> Self {
        let mut merged: Self = document::read(storage).unwrap_or_default();
        merged.merge(self);
        merged
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (name, &rank) in &other.crews {
            raise(&mut self.crews, name, rank);
        }
        for (name, &rank) in &other.rules {
            raise(&mut self.rules, name, rank);
        }
        self.beaten.extend(other.beaten.iter().cloned());
        for run in &other.runs {
            self.list(run.clone());
        }
    }
}

fn raise(best: &mut BTreeMap<String, usize>, name: &str, rank: usize) {
    let kept = best.entry(name.into()).or_default();
    *kept = rank.max(*kept);
}

impl Default for Ledger {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            runs: Vec::new(),
            crews: BTreeMap::new(),
            rules: BTreeMap::new(),
            beaten: BTreeSet::new(),
        }
    }
}

impl Versioned for Ledger {
    const VERSION: u32 = 1;
}

impl Document for Ledger {
    const NAME: &str = "ledger.ron";
}

impl Validate for Ledger {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        within("the number of runs", self.runs.len(), 0..=RUNS_KEPT)?;
        for count in [self.crews.len(), self.rules.len(), self.beaten.len()] {
            within("the number of names", count, 0..=MOST_NAMES)?;
        }
        for &rank in self.crews.values().chain(self.rules.values()) {
            within("a rank", rank, 1..=MOST_RANKS)?;
        }
        self.runs.iter().try_for_each(PastRun::validate)
    }
}

impl Validate for PastRun {
    fn validate(&self) -> Result<(), Invalid> {
        line("date", &self.date, 10)?;
        self.code.validate()?;
        within("the number of rules", self.rules.len(), 0..=RUN_NIGHTS)?;
        within("the number of nights", self.nights.len(), 0..=RUN_NIGHTS)?;
        for name in self.rules.iter().chain([&self.crew, &self.adversary]) {
            line("a name", name, 16)?;
        }
        self.nights.iter().try_for_each(NightRecord::validate)
    }
}
