//! The bots from the command line. The ladder itself is in `src/rules/balance`.

use super::Sandbox;

#[test]
fn a_campaign_reports_its_nights_its_retries_and_its_ending() {
    let summary = Sandbox::new().json("simulate --campaign --bot planner --runs 5 --json");
    let finished = summary["runs"].as_array().unwrap().iter().filter(|run| run["met"] == true);
    let count = finished.inspect(|run| {
        let retries = run["retries"].as_u64().unwrap() as usize;
        assert!(retries <= 3 && run["ending"].is_string());
        assert_eq!(run["nights"].as_array().unwrap().len(), 7 + retries);
    });
    assert!(count.count() >= 4);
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

#[test]
fn events_tell_which_calls_are_envelopes_and_who_ran_the_lights() {
    let sandbox = Sandbox::new();
    let events = sandbox.events("simulate --chapter 4 --bot planner --events");
    let of = |kind: &'static str| events.iter().filter(move |event| event["event"] == kind);
    assert!(of("call").any(|call| call["envelope"].is_u64()));
    assert!(of("call").any(|call| call.get("envelope").is_some_and(|heat| heat.is_null())));
    assert!([true, false].iter().all(|&lights| of("sent").any(|sent| sent["lights"] == lights)));
    for bot in ["greedy", "cautious", "needy"] {
        let run = sandbox.json(&format!("simulate --chapter 2 --bot {bot} --json"));
        assert!(run["runs"][0]["take"].as_u64().unwrap() > 0);
    }
}

#[test]
fn a_run_reports_its_crew_its_rules_and_its_nights_and_its_code_plays_it_again() {
    let sandbox = Sandbox::new();
    let summary =
        sandbox.json("simulate --run --rank 2 --bot planner --draft random --runs 2 --json");
    let runs = summary["runs"].as_array().unwrap();
    let won = runs.iter().filter(|run| run["met"] == true).count();
    assert!(summary["met_share"] == won as f64 / 2.0 && runs[0]["crew"] != runs[1]["crew"]);
    assert_eq!(
        runs[0]["rules"].as_array().unwrap().len(),
        runs[0]["nights"].as_array().unwrap().len()
    );
    let code = runs[0]["code"].as_str().unwrap();
    let again =
        sandbox.json(&format!("simulate --code {code} --bot planner --draft random --json"));
    assert_eq!(again["runs"][0], runs[0]);

    let idle = sandbox.json("simulate --run --crew The-Pack --bot idle --draft ranking --json");
    assert!(idle["runs"][0]["crew"] == "the-pack" && idle["runs"][0]["ending"] == "struck_out");
    sandbox.assert_fails("simulate --run --crew nobody", 2, &["nobody", "old-firm"]);
    sandbox.assert_fails("play --run --rank 11", 2, &["1 to 10"]);
    sandbox.assert_fails("simulate --campaign --rank 2", 2, &["--rank"]);
}
