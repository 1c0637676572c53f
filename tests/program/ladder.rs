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

#[test]
fn chapter_3() {
    assert_rung(3, [0..=0, 25..=65, 70..=100, 90..=100]);
}

#[test]
fn chapter_6() {
    assert_rung(6, [0..=0, 0..=10, 15..=55, 75..=100]);
}

#[test]
fn chapter_7() {
    assert_rung(7, [0..=0, 0..=15, 20..=70, 70..=100]);
}

#[test]
fn planner_finishes_nine_campaigns_in_ten_with_at_most_three_retries() {
    let summary = Sandbox::new().json("simulate --campaign --bot planner --runs 50 --json");
    let finished = summary["runs"].as_array().unwrap().iter().filter(|run| run["met"] == true);
    let count = finished.inspect(|run| {
        let retries = run["retries"].as_u64().unwrap() as usize;
        assert!(retries <= 3 && run["ending"].is_string());
        assert_eq!(run["nights"].as_array().unwrap().len(), 7 + retries);
    });
    assert!(count.count() >= 45);
}

#[test]
fn green_books_and_a_bot_gives_orders_only_as_often_as_it_thinks() {
    let sandbox = Sandbox::new();
    let events = sandbox.events("simulate --chapter 1 --bot green --think 7.5 --events");
    let bookings: Vec<_> = events.iter().filter(|event| event["event"] == "booked").collect();
    assert!(!bookings.is_empty());
    assert!(bookings.iter().all(|event| event["t"].as_f64().unwrap() % 7.5 == 0.0));
    for interval in ["0", "nan", "61", "soon"] {
        sandbox.assert_fails(
            &format!("simulate --chapter 1 --think {interval}"),
            2,
            &["0.1 to 60"],
        );
    }
}
