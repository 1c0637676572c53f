//! How much B's figures differ from A's, and how sure that is.
//!
//! Times vary by a share of themselves, so all of this works on their logarithms.

/// Student's t at 99%, two-sided, from 1 degree of freedom on. The last serves for any more.
const T_99: [f64; 12] = [63.66, 9.92, 5.84, 4.60, 4.03, 3.71, 3.50, 3.36, 3.25, 3.17, 3.11, 3.05];
/// So that a figure of zero has a logarithm.
const SMALLEST: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// Geometric means.
    pub a: f64,
    pub b: f64,
    /// Half the width of the 99% interval round the logarithm of B over A. `None` with one run a side.
    pub margin: Option<f64>,
    /// Every one of B's is on the same side of every one of A's.
    pub are_apart: bool,
}

impl Estimate {
    /// With `is_paired`, each of A's was taken beside the same one of B's, so the machine's drift
    /// cancels.
    pub fn of(a: &[f64], b: &[f64], is_paired: bool) -> Self {
        let logarithms =
            |side: &[f64]| side.iter().map(|it| it.max(SMALLEST).ln()).collect::<Vec<_>>();
        let (a, b) = (logarithms(a), logarithms(b));
        let (freedom, squares, weight) = if is_paired {
            let differences: Vec<_> = a.iter().zip(&b).map(|(a, b)| b - a).collect();
            (a.len() - 1, sum_of_squares(&differences), 1.0 / a.len() as f64)
        } else {
            let weight = 1.0 / a.len() as f64 + 1.0 / b.len() as f64;
            (a.len() + b.len() - 2, sum_of_squares(&a) + sum_of_squares(&b), weight)
        };
        // With one degree of freedom the interval is so wide that nothing could ever fail.
        let t = (freedom > 1).then(|| T_99[freedom.min(T_99.len()) - 1]);
        let margin = t.map(|t| t * (squares / freedom as f64 * weight).sqrt());
        let is_above = |upper: &[f64], lower: &[f64]| {
            upper.iter().all(|high| lower.iter().all(|low| high > low))
        };
        let are_apart = is_above(&a, &b) || is_above(&b, &a);
        Self { a: mean(&a).exp(), b: mean(&b).exp(), margin, are_apart }
    }

    /// As a share of A.
    pub fn change(&self) -> f64 {
        self.b / self.a - 1.0
    }

    /// Whether the interval leaves out no change at all.
    pub fn is_certain(&self) -> bool {
        self.margin.is_none_or(|margin| (self.b / self.a).ln().abs() > margin)
    }

    /// Whether the whole interval lies within this share of A, either way.
    pub fn is_within(&self, share: f64) -> bool {
        self.margin.is_some_and(|margin| (self.b / self.a).ln().abs() + margin < share.ln_1p())
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn sum_of_squares(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairing_sees_a_change_that_drift_hides() {
        let (a, b) = ([10.0, 14.0, 20.0, 12.0], [11.5, 16.2, 22.9, 13.8]);
        assert!(!Estimate::of(&a, &b, false).is_certain());
        let paired = Estimate::of(&a, &b, true);
        assert!(paired.is_certain() && (paired.change() - 0.15).abs() < 0.005, "{paired:?}");
        assert!(paired.is_within(0.2) && !paired.is_within(0.15));
        assert!(Estimate::of(&a[..1], &b[..1], false).margin.is_none());
    }
}
