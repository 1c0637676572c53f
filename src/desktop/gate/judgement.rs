//! A verdict on every figure that two sides share, and on the whole.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;

use super::reports::Run;
use super::row::{Row, Sides, Verdict};
use super::rules::{RULES, Rule};
use crate::terminal::printable;

#[derive(Serialize)]
pub struct Judgement {
    /// `worse` or `unclear` if any row is, and otherwise `same`. Reports that cannot be compared are
    /// `unclear`.
    pub verdict: Verdict,
    pub same_work: bool,
    differences: BTreeSet<String>,
    /// Those of the differences that were not asked for, and leave the figures meaning nothing.
    #[serde(skip)]
    pub obstacles: BTreeSet<String>,
    /// How many A has, and how many B has.
    reports: [usize; 2],
    /// Only `alternate` says: whether it stopped because it was sure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_clear: Option<bool>,
    /// The names of the rows that are worse.
    pub regressions: Vec<String>,
    /// The names of the rows that are unclear.
    pub unclear: Vec<String>,
    /// The figures that only some of the reports have.
    unjudged: Vec<String>,
    rows: Vec<Row>,
}

impl Judgement {
    /// With `may_differ`, the sides were told to do different work.
    pub fn of(sides: &Sides, may_differ: bool) -> Self {
        let [a, b] = sides.runs;
        let mut differences = BTreeSet::new();
        let mut obstacles = BTreeSet::new();
        for (ones, others, is_within_a_side) in [(a, a, true), (b, b, true), (a, b, false)] {
            for one in ones {
                for difference in others.iter().flat_map(|other| one.differences(other)) {
                    if is_within_a_side || !(may_differ || difference.is_worth_comparing) {
                        obstacles.insert(difference.sentence.clone());
                    }
                    differences.insert(difference.sentence);
                }
            }
        }
        let mut rows = Vec::new();
        let mut unjudged = Vec::new();
        for rule in RULES {
            for path in paths(rule, a.iter().chain(b)) {
                match sides.row(rule, &path) {
                    Some(row) => rows.push(row),
                    None => unjudged.push(path.join(".")),
                }
            }
        }
        let regressions = names_of(&rows, Verdict::Worse);
        let unclear = names_of(&rows, Verdict::Unclear);
        let verdict = if !obstacles.is_empty() {
            Verdict::Unclear
        } else if !regressions.is_empty() {
            Verdict::Worse
        } else if !unclear.is_empty() {
            Verdict::Unclear
        } else {
            Verdict::Same
        };
        Self {
            verdict,
            same_work: differences.is_empty(),
            differences,
            obstacles,
            reports: [a.len(), b.len()],
            is_clear: None,
            regressions,
            unclear,
            unjudged,
            rows,
        }
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.same_work {
            writeln!(out, "These reports are not of the same work.")?;
        }
        for difference in &self.differences {
            writeln!(out, "note: {}", printable(difference))?;
        }
        let a = format!("A ({})", self.reports[0]);
        let b = format!("B ({})", self.reports[1]);
        writeln!(out, "{:26} {a:>11} {b:>11}    change     noise  allowed", "")?;
        for row in &self.rows {
            print_row(row, out)?;
        }
        if !self.unjudged.is_empty() {
            let names = printable(self.unjudged.join(", "));
            writeln!(out, "Not judged, since some reports lack them: {names}")?;
        }
        Ok(())
    }
}

/// Those of the rule's figures that any report has.
fn paths<'a>(rule: &Rule, runs: impl Iterator<Item = &'a Run>) -> BTreeSet<Vec<&'a str>> {
    let mut paths = BTreeSet::new();
    for run in runs {
        match *rule.path {
            [map, "*", field] => paths.extend(run.keys_of(map).map(|key| vec![map, key, field])),
            _ => paths.extend(run.figure(rule.path).map(|_| rule.path.to_vec())),
        }
    }
    paths
}

fn names_of(rows: &[Row], verdict: Verdict) -> Vec<String> {
    rows.iter().filter(|row| row.verdict == verdict).map(|row| row.name.clone()).collect()
}

fn print_row(row: &Row, out: &mut impl Write) -> io::Result<()> {
    let Row { a, b, change_pct, .. } = row;
    let name = printable(&row.name);
    let is_a_time = name.contains("_ms");
    let verdict = match row.verdict {
        _ if row.threshold_pct.is_none() => "",
        Verdict::Same => "same",
        Verdict::Unclear => "unclear",
        Verdict::Worse if is_a_time => "slower",
        Verdict::Worse => "more",
        Verdict::Better if is_a_time => "faster",
        Verdict::Better => "less",
    };
    let decimals = if is_a_time { 3 } else { usize::from(name.ends_with("_mib")) };
    let noise = match row.noise_pct {
        Some(1_000.0..) => "vast".into(),
        Some(percent) => format!("±{percent:.1}%"),
        None => String::new(),
    };
    let allowed = row.threshold_pct.map_or(String::new(), |it| format!("{it}%"));
    writeln!(
        out,
        "{name:26} {a:11.decimals$} {b:11.decimals$} {change_pct:+8.1}% {noise:>9} {allowed:>8}  {verdict}"
    )
}
