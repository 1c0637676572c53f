//! A verdict on every figure that two sides share.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;

use super::reports::Run;
use super::rules::{Group, RULES, Rule, Threshold};
use super::statistics::Estimate;

#[derive(Serialize)]
pub struct Judgement {
    pub same_work: bool,
    differences: Vec<String>,
    /// How many A has, and how many B has.
    reports: [usize; 2],
    /// Only `alternate` says: whether it stopped because it was sure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_clear: Option<bool>,
    /// The names of the rows that are worse.
    pub regressions: Vec<String>,
    /// The figures that only some of the reports have.
    unjudged: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    a: f64,
    b: f64,
    change_pct: f64,
    /// `None` if nothing tells it.
    noise_pct: Option<f64>,
    /// `None` for a figure that is not judged.
    threshold_pct: Option<f64>,
    verdict: Verdict,
    #[serde(skip)]
    estimate: Estimate,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Same,
    /// Past what is allowed, but within the noise.
    Unclear,
    Worse,
    Better,
}

struct Sides<'a> {
    runs: [&'a [Run]; 2],
    thresholds: &'a [Threshold],
    is_paired: bool,
}

impl Judgement {
    /// Neither side may be empty.
    pub fn of(a: &[Run], b: &[Run], thresholds: &[Threshold], is_paired: bool) -> Self {
        let mut differences = Vec::new();
        for difference in a.iter().chain(b).flat_map(|run| a[0].differences(run)) {
            if !differences.contains(&difference) {
                differences.push(difference);
            }
        }
        let sides = Sides { runs: [a, b], thresholds, is_paired };
        let (mut rows, mut unjudged) = (Vec::new(), Vec::new());
        for rule in RULES {
            for path in sides.paths(rule) {
                match sides.row(rule, &path) {
                    Some(row) => rows.push(row),
                    None => unjudged.push(path.join(".")),
                }
            }
        }
        let worse = rows.iter().filter(|row| row.verdict == Verdict::Worse);
        Self {
            same_work: differences.is_empty(),
            differences,
            reports: [a.len(), b.len()],
            is_clear: None,
            regressions: worse.map(|row| row.name.clone()).collect(),
            unjudged,
            rows,
        }
    }

    /// Whether the median frame is surely past its threshold, or surely within twice that.
    pub fn settles_the_frame_time(&self) -> bool {
        let frame = &self.rows[0];
        let threshold = frame.threshold_pct.unwrap_or(0.0) / 100.0;
        matches!(frame.verdict, Verdict::Worse | Verdict::Better)
            || frame.estimate.is_within(2.0 * threshold)
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.same_work {
            writeln!(out, "These reports are not of the same work.")?;
        }
        for difference in &self.differences {
            writeln!(out, "note: {difference}")?;
        }
        let [a, b] =
            [("A", 0), ("B", 1)].map(|(side, at)| format!("{side} ({})", self.reports[at]));
        writeln!(out, "{:26} {a:>11} {b:>11}    change     noise  allowed", "")?;
        for row in &self.rows {
            let is_a_time = row.name.contains("_ms");
            let verdict = match row.verdict {
                _ if row.threshold_pct.is_none() => "",
                Verdict::Same => "same",
                Verdict::Unclear => "unclear",
                Verdict::Worse => {
                    if is_a_time {
                        "slower"
                    } else {
                        "more"
                    }
                }
                Verdict::Better => {
                    if is_a_time {
                        "faster"
                    } else {
                        "less"
                    }
                }
            };
            let Row { name, a, b, change_pct, .. } = row;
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
            )?;
        }
        if !self.unjudged.is_empty() {
            writeln!(
                out,
                "Not judged, since some reports lack them: {}",
                self.unjudged.join(", ")
            )?;
        }
        if self.is_clear == Some(false) {
            writeln!(
                out,
                "The rounds ran out before the frame time was sure. Allow more --rounds or --frames."
            )?;
        }
        Ok(())
    }
}

impl Sides<'_> {
    /// Those of the rule's figures that any report has.
    fn paths(&self, rule: &Rule) -> BTreeSet<Vec<&str>> {
        let mut paths = BTreeSet::new();
        for run in self.runs.into_iter().flatten() {
            match *rule.path {
                [map, "*", field] => {
                    paths.extend(run.keys_of(map).map(|key| vec![map, key, field]))
                }
                _ => paths.extend(run.figure(rule.path).map(|_| rule.path.to_vec())),
            }
        }
        paths
    }

    /// `None` unless every report has the figure.
    fn row(&self, rule: &Rule, path: &[&str]) -> Option<Row> {
        let figures =
            |runs: &[Run]| runs.iter().map(|run| run.figure(path)).collect::<Option<Vec<_>>>();
        let estimate =
            Estimate::of(&figures(self.runs[0])?, &figures(self.runs[1])?, self.is_paired);
        let (a, b, change) = (estimate.a, estimate.b, estimate.change());
        let noise = match estimate.margin {
            Some(margin) => Some(margin.exp_m1()),
            None => self.noise_within_runs(path).map(|noise| noise / a),
        };
        let allowed =
            |has_several| rule.group.map(|it: Group| it.threshold(self.thresholds, has_several));
        let threshold = allowed(estimate.margin.is_some());
        // More reports must never let through what one a side would have caught.
        let is_glaring =
            estimate.are_apart && allowed(false).is_some_and(|it| a.max(b) > a.min(b) * (1.0 + it));
        let is_beyond_noise = match estimate.margin {
            Some(_) => estimate.is_certain() || is_glaring,
            None => change.abs() > noise.unwrap_or(0.0),
        };
        let verdict = match threshold {
            Some(_) if (b - a).abs() <= rule.least_change => Verdict::Same,
            Some(threshold) if b > a * (1.0 + threshold) && is_beyond_noise => Verdict::Worse,
            Some(threshold) if b > a * (1.0 + threshold) => Verdict::Unclear,
            Some(threshold) if a > b * (1.0 + threshold) && is_beyond_noise => Verdict::Better,
            _ => Verdict::Same,
        };
        let rounded = |figure: f64| (figure * 1_000.0).round() / 1_000.0;
        Some(Row {
            name: path.join("."),
            a: rounded(a),
            b: rounded(b),
            change_pct: rounded(100.0 * change),
            noise_pct: noise.map(|it| rounded(100.0 * it)),
            threshold_pct: threshold.map(|it| rounded(100.0 * it)),
            verdict,
            estimate,
        })
    }

    /// A report gives the noise of each of its medians.
    fn noise_within_runs(&self, path: &[&str]) -> Option<f64> {
        let [spread @ .., "p50"] = path else { return None };
        let noise = [spread, &["noise"]].concat();
        let [a, b] = self.runs.map(|runs| runs[0].figure(&noise));
        Some(a?.hypot(b?))
    }
}
