use serde::Serialize;

use crate::gate::students_t;

/// A run is cut into this many stretches to see how much its median wanders.
const STRETCHES: usize = 10;

/// Milliseconds.
#[derive(Clone, Copy, Serialize)]
pub struct Spread {
    pub p50: f64,
    pub p95: f64,
    pub p99: f64,
    pub max: f64,
    /// Half the width of the 95% interval round `p50`.
    pub noise: f64,
}

impl Spread {
    /// `samples` are in the order taken. `None` if there are none.
    pub fn of(samples: &[f64]) -> Option<Self> {
        let [p50, p95, p99, max] = [50, 95, 99, 100].map(|percent| percentile(samples, percent));
        Some(Self { p50: p50?, p95: p95?, p99: p99?, max: max?, noise: noise(samples) })
    }
}

/// By nearest rank, so that every figure is one that a real frame had.
pub fn percentile(samples: &[f64], percent: usize) -> Option<f64> {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get((sorted.len() * percent).div_ceil(100).checked_sub(1)?).copied()
}

/// Neighbouring frames are slow together, so whole stretches are the independent samples.
fn noise(samples: &[f64]) -> f64 {
    let stretches = samples.chunks(samples.len().div_ceil(STRETCHES));
    let medians: Vec<_> = stretches.filter_map(|stretch| percentile(stretch, 50)).collect();
    if medians.len() < 2 {
        return 0.0;
    }
    let t = students_t(0.95, medians.len() - 1);
    let count = medians.len() as f64;
    let mean = medians.iter().sum::<f64>() / count;
    let variance =
        medians.iter().map(|median| (median - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (t * (variance / count).sqrt() * 1_000.0).round() / 1_000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let samples: Vec<_> = (1..=200).rev().map(f64::from).collect();
        let Spread { p50, p95, p99, max, .. } = Spread::of(&samples).unwrap();
        assert_eq!([p50, p95, p99, max], [100.0, 190.0, 198.0, 200.0]);
        assert!(Spread::of(&[]).is_none());
    }

    #[test]
    fn drift_is_noise_and_a_lone_hitch_is_not() {
        let mut hitched = [10.0; 100];
        hitched[40] = 500.0;
        let drifting: Vec<_> = (0..100).map(|frame| if frame < 50 { 9.0 } else { 11.0 }).collect();
        assert_eq!([noise(&hitched), noise(&drifting), noise(&[3.0])], [0.0, 0.754, 0.0]);
    }
}
