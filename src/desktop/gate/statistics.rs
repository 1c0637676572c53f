//! How much B's figures differ from A's, and how sure that is.
//!
//! Times vary by a share of themselves, so all of this works on their logarithms.

use statrs::distribution::{ContinuousCDF, StudentsT};

const CONFIDENCE: f64 = 0.99;
/// So that a figure of zero has a logarithm.
const SMALLEST: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// Geometric means.
    pub a: f64,
    pub b: f64,
    /// Half the width of the 99% interval round the logarithm of B over A. `None` with too few runs.
    pub margin: Option<f64>,
    /// Every one of B's is on the same side of every one of A's.
    pub are_apart: bool,
}

/// Standard errors from the middle to either end of an interval of this confidence.
pub fn students_t(confidence: f64, degrees_of_freedom: usize) -> f64 {
    let distribution = StudentsT::new(0.0, 1.0, degrees_of_freedom as f64);
    distribution.expect("there is a degree of freedom").inverse_cdf(0.5 + confidence / 2.0)
}

impl Estimate {
    /// With `is_paired`, each of A's was taken beside the same one of B's, so the machine's drift
    /// cancels.
    pub fn of(a: &[f64], b: &[f64], is_paired: bool) -> Self {
        let (a, b) = (logarithms(a), logarithms(b));
        let (freedom, squares, weight) = if is_paired {
            let differences: Vec<_> = a.iter().zip(&b).map(|(a, b)| b - a).collect();
            (a.len() - 1, sum_of_squares(&differences), 1.0 / a.len() as f64)
        } else {
            let weight = 1.0 / a.len() as f64 + 1.0 / b.len() as f64;
            (a.len() + b.len() - 2, sum_of_squares(&a) + sum_of_squares(&b), weight)
        };
        // With one degree of freedom the interval is so wide that nothing could ever fail.
        let t = (freedom > 1).then(|| students_t(CONFIDENCE, freedom));
        let margin = t.map(|t| t * (squares / freedom as f64 * weight).sqrt());
        let are_apart = is_all_above(&a, &b) || is_all_above(&b, &a);
        Self { a: mean(&a).exp(), b: mean(&b).exp(), margin, are_apart }
    }
}

fn logarithms(figures: &[f64]) -> Vec<f64> {
    figures.iter().map(|figure| figure.max(SMALLEST).ln()).collect()
}

fn is_all_above(upper: &[f64], lower: &[f64]) -> bool {
    upper.iter().all(|high| lower.iter().all(|low| high > low))
}

/// In order of size, so that not even the rounding depends on the order of the reports.
pub fn sum(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.iter().sum()
}

fn mean(values: &[f64]) -> f64 {
    sum(values.iter().copied()) / values.len() as f64
}

fn sum_of_squares(values: &[f64]) -> f64 {
    let mean = mean(values);
    sum(values.iter().map(|value| (value - mean).powi(2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairing_sees_a_change_that_drift_hides() {
        let (a, b) = ([10.0, 14.0, 20.0, 12.0], [11.5, 16.2, 22.9, 13.8]);
        let margin = |is_paired| Estimate::of(&a, &b, is_paired).margin.unwrap();
        assert!(margin(false) > 0.5 && margin(true) < 0.02);
        assert!(Estimate::of(&a[..1], &b[..1], false).margin.is_none());
    }
}
