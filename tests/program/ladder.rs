//! The share of 200 seeds on which each bot meets the target.

use std::ops::RangeInclusive;

use super::Sandbox;

fn assert_rung(chapter: u32, percents: [RangeInclusive<u32>; 4]) {
    for (bot, wanted) in ["idle", "careless", "steady", "planner"].into_iter().zip(percents) {
        let line = format!("simulate --chapter {chapter} --bot {bot} --runs 200 --json");
        let percent = 100.0 * Sandbox::new().json(&line)["met_share"].as_f64().unwrap();
        let wanted = f64::from(*wanted.start())..=f64::from(*wanted.end());
        assert!(wanted.contains(&percent), "{bot} meets chapter {chapter} on {percent}%");
    }
}

#[test]
fn chapter_1() {
    assert_rung(1, [0..=0, 80..=100, 95..=100, 95..=100]);
}
