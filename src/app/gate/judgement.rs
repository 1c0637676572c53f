//! A verdict on every figure that two sides share.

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
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    a: f64,
    b: f64,
    change_pct: f64,
    noise_pct: f64,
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
        let (sides, mut rows) = (Sides { runs: [a, b], thresholds, is_paired }, Vec::new());
        for rule in RULES {
            match *rule.path {
                [map, "*", field] => rows.extend(
                    a[0].keys_of(map).filter_map(|key| sides.row(rule, &[map, key, field])),
                ),
                _ => rows.extend(sides.row(rule, rule.path)),
            }
        }
        let worse = rows.iter().filter(|row| row.verdict == Verdict::Worse);
        Self {
            same_work: differences.is_empty(),
            differences,
            reports: [a.len(), b.len()],
            is_clear: None,
            regressions: worse.map(|row| row.name.clone()).collect(),
            rows,
        }
    }

    /// Whether the median frame is surely past its threshold, or surely within twice that.
    pub fn settles_the_frame_time(&self) -> bool {
        let frame = &self.rows[0];
        let threshold = frame.threshold_pct.unwrap_or(0.0) / 100.0;
        frame.verdict != Verdict::Same || frame.estimate.is_within(2.0 * threshold)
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
            let decimals = if is_a_time { 3 } else { 0 };
            let noise = format!("±{:.1}%", row.noise_pct);
            let allowed = row.threshold_pct.map_or(String::new(), |it| format!("{it}%"));
            writeln!(
                out,
                "{name:26} {a:11.decimals$} {b:11.decimals$} {change_pct:+8.1}% {noise:>9} {allowed:>8}  {verdict}"
            )?;
        }
        if self.is_clear == Some(false) {
            writeln!(
                out,
                "The machine is too noisy for a clear answer. Allow more --rounds, or more --frames."
            )?;
        }
        Ok(())
    }
}

impl Sides<'_> {
    /// `None` unless every report has the figure.
    fn row(&self, rule: &Rule, path: &[&str]) -> Option<Row> {
        let figures =
            |runs: &[Run]| runs.iter().map(|run| run.figure(path)).collect::<Option<Vec<_>>>();
        let estimate =
            Estimate::of(&figures(self.runs[0])?, &figures(self.runs[1])?, self.is_paired);
        let (a, b, change) = (estimate.a, estimate.b, estimate.change());
        let noise = estimate.margin.map_or_else(|| self.noise_within_runs(path) / a, f64::exp_m1);
        let threshold =
            rule.group.map(|it: Group| it.threshold(self.thresholds, estimate.margin.is_some()));
        let is_beyond_noise =
            estimate.is_certain() && (estimate.margin.is_some() || change.abs() > noise);
        let verdict = match threshold {
            Some(_) if !is_beyond_noise || (b - a).abs() <= rule.least_change => Verdict::Same,
            Some(threshold) if b > a * (1.0 + threshold) => Verdict::Worse,
            Some(threshold) if a > b * (1.0 + threshold) => Verdict::Better,
            _ => Verdict::Same,
        };
        let rounded = |figure: f64| (figure * 1_000.0).round() / 1_000.0;
        Some(Row {
            name: path.join("."),
            a: rounded(a),
            b: rounded(b),
            change_pct: rounded(100.0 * change),
            noise_pct: rounded(100.0 * noise),
            threshold_pct: threshold.map(|it| rounded(100.0 * it)),
            verdict,
            estimate,
        })
    }

    /// A report gives the noise of each of its medians.
    fn noise_within_runs(&self, path: &[&str]) -> f64 {
        let [spread @ .., "p50"] = path else { return 0.0 };
        let noise = [spread, &["noise"]].concat();
        let [a, b] = self.runs.map(|runs| runs[0].figure(&noise).unwrap_or(0.0));
        a.hypot(b)
    }
}
