//! The verdict on one figure.

use serde::Serialize;

use super::reports::Run;
use super::rules::Rule;
use super::statistics::{self, Estimate};
use crate::threshold::{Allowance, Threshold};

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub a: f64,
    pub b: f64,
    pub change_pct: f64,
    /// `None` if nothing tells it.
    pub noise_pct: Option<f64>,
    /// `None` for a figure that is not judged.
    pub threshold_pct: Option<f64>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A loss above the threshold is ruled out.
    Same,
    /// Such a loss is neither shown nor ruled out.
    Unclear,
    Worse,
    Better,
}

pub struct Sides<'a> {
    /// Neither may be empty.
    pub runs: [&'a [Run]; 2],
    pub thresholds: &'a [Threshold],
    pub is_paired: bool,
}

/// Where B's figure may truly lie, with A's taken as exact.
#[derive(Clone, Copy)]
struct Interval {
    least: f64,
    most: f64,
}

impl Sides<'_> {
    /// `None` unless every report has the figure.
    pub fn row(&self, rule: &Rule, path: &[&str]) -> Option<Row> {
        let [a, b] = self.runs.map(|runs| figures(runs, path));
        let estimate = Estimate::of(&a?, &b?, self.is_paired);
        let Estimate { a, b, margin, .. } = estimate;
        let (noise, interval) = match margin {
            _ if self.are_the_same_reports() => (Some(0.0), Interval { least: b, most: b }),
            Some(margin) => (
                Some(margin.exp_m1()),
                Interval { least: b / margin.exp(), most: b * margin.exp() },
            ),
            None => {
                let noise = self.noise_within_runs(path);
                let doubt = noise.unwrap_or(0.0);
                (noise.map(|noise| noise / a), Interval { least: b - doubt, most: b + doubt })
            }
        };
        let allowance = rule.group.map(|group| group.allowance(self.thresholds));
        Some(Row {
            name: path.join("."),
            a: rounded(a),
            b: rounded(b),
            change_pct: rounded(100.0 * (b / a - 1.0)),
            noise_pct: noise.map(|noise| rounded(100.0 * noise)),
            threshold_pct: allowance.map(|allowance| rounded(100.0 * allowance.threshold)),
            verdict: match allowance {
                Some(allowance) => verdict(estimate, interval, allowance, rule.least_change),
                None => Verdict::Same,
            },
        })
    }

    /// Then B is A, however noisy the run was.
    fn are_the_same_reports(&self) -> bool {
        let [a, b] = self.runs;
        a.iter().all(|run| b.contains(run)) && b.iter().all(|run| a.contains(run))
    }

    /// Of the difference between the sides' means. A report gives the noise of each of its medians.
    fn noise_within_runs(&self, path: &[&str]) -> Option<f64> {
        let [spread @ .., "p50"] = path else { return None };
        let noise_path = [spread, &["noise"]].concat();
        let mut variance = 0.0;
        for runs in self.runs {
            let squares = figures(runs, &noise_path)?.into_iter().map(|noise| noise * noise);
            variance += statistics::sum(squares) / runs.len().pow(2) as f64;
        }
        Some(variance.sqrt())
    }
}

fn verdict(estimate: Estimate, b: Interval, allowance: Allowance, least_change: f64) -> Verdict {
    let a = estimate.a;
    let (lower, higher) = (a.min(estimate.b), a.max(estimate.b));
    let has_changed_by =
        |share: f64| higher > lower * (1.0 + share) && higher - lower > least_change;
    let is_beyond_noise = b.least > a || b.most < a;
    let is_shown = if estimate.margin.is_some() {
        // More reports must never let through what one a side would have caught.
        (is_beyond_noise && has_changed_by(allowance.threshold))
            || (estimate.are_apart && has_changed_by(allowance.glaring))
    } else {
        is_beyond_noise && has_changed_by(allowance.glaring)
    };
    let most_allowed = (a * (1.0 + allowance.threshold)).max(a + least_change);
    if is_shown && estimate.b > a {
        Verdict::Worse
    } else if is_shown {
        Verdict::Better
    } else if b.most <= most_allowed {
        Verdict::Same
    } else {
        Verdict::Unclear
    }
}

fn figures(runs: &[Run], path: &[&str]) -> Option<Vec<f64>> {
    runs.iter().map(|run| run.figure(path)).collect()
}

fn rounded(figure: f64) -> f64 {
    (figure * 1_000.0).round() / 1_000.0
}
