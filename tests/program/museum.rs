//! The museum from the command line.

use super::sound::{Mixdown, clip};
use super::{Sandbox, assert_has, project_file};

#[test]
fn idle_loses_most_and_steady_keeps_most_but_rarely_all() {
    let kept = |bot: &str| -> Vec<u64> {
        let report =
            Sandbox::new().json(&format!("simulate --museum --bot {bot} --runs 200 --json"));
        assert_has(&report["runs"][0], "seed caught stolen kept score hash");
        report["runs"].as_array().unwrap().iter().map(|run| run["kept"].as_u64().unwrap()).collect()
    };
    let share = |kept: &[u64], range: std::ops::Range<u64>| {
        kept.iter().filter(|it| range.contains(it)).count() / 2
    };
    let (idle, steady) = (kept("idle"), kept("steady"));
    assert!(share(&idle, 0..5) >= 95, "{idle:?}");
    assert!(share(&steady, 6..11) >= 85 && share(&steady, 10..11) <= 15, "{steady:?}");
}

#[test]
fn a_round_replays_to_the_same_result_as_do_the_frozen_ones() {
    let sandbox = Sandbox::new();
    let run = sandbox.json("simulate --museum --seed 5 --json --record round.ron");
    assert_eq!(sandbox.json("replay round.ron --headless --json"), run["runs"][0]);
    sandbox.run("screenshot --tape round.ron --at 20 --size 320x180 --out round.png");
    for version in 1..=3 {
        let frozen =
            |ending| project_file(&format!("tests/frozen/museum-tape-v{version}.{ending}"));
        sandbox.write("old.ron", frozen("ron"));
        assert_eq!(sandbox.run("replay old.ron --headless --json"), frozen("json"));
    }
    sandbox.assert_fails("simulate --museum --bot planner", 2, &["idle and steady"]);
}

#[test]
fn a_plan_with_a_walled_off_exhibit_is_refused_by_file_and_place() {
    let sandbox = Sandbox::new();
    let plan =
        project_file("assets/data/museum.ron").replace("\"##############T", "\"P#############T");
    sandbox.write("mod/museum.ron", plan);
    sandbox.assert_fails("simulate --museum --content mod", 1, &["museum.ron", "row 1, column 1"]);
}

#[test]
fn in_the_mix_each_way_in_has_its_own_sound_and_side() {
    let sandbox = Sandbox::new();
    let events = sandbox.events("simulate --museum --seed 2 --events --record tape.ron");
    let mix = Mixdown::render(&sandbox);
    let clips = ["window", "door", "vent"].map(|name| (name, clip(&format!("effects/{name}"))));
    let mut entries = std::collections::BTreeSet::new();
    for event in events.iter().filter(|event| event["event"] == "entered") {
        let (entry, at) = (event["entry"].as_str().unwrap(), event["t"].as_f64().unwrap());
        for (name, clip) in &clips {
            let [left, right] = mix.gains(clip, at);
            let is_right = match entry {
                _ if !entry.ends_with(name) => left.max(right) < 0.3,
                "left_window" => left > 3.0 * right && left > 0.8,
                "right_window" => right > 3.0 * left && right > 0.8,
                _ => left > 0.7 && (left / right - 1.0).abs() < 0.15,
            };
            assert!(is_right, "{name} at the {entry}: {left} {right}");
        }
        entries.insert(entry);
    }
    assert_eq!(entries.len(), 5);
}

#[test]
fn its_frame_asks_no_more_than_the_citys() {
    let [museum, city] = ["museum", "shift"]
        .map(|it| Sandbox::new().json(&format!("bench --scene {it} --frames 20 --json")));
    for counter in ["draw_calls", "instances", "upload_bytes", "fragments"] {
        assert!(museum[counter].as_u64() <= city[counter].as_u64(), "{counter}: {museum} {city}");
    }
}

#[test]
fn a_later_round_is_met_by_value_and_replays() {
    let sandbox = Sandbox::new();
    let summary =
        sandbox.json("simulate --museum --round 5 --bot hunter --json --record round.ron");
    let run = &summary["runs"][0];
    let [kept, whole] = [0, 1].map(|index| run["value"][index].as_u64().unwrap());
    assert_eq!(run["met"], 2 * kept > whole);
    assert_eq!(sandbox.json("replay round.ron --headless --json"), *run);
    sandbox.write("old.ron", project_file("tests/frozen/museum-tape-v3-locks.ron"));
    let frozen = project_file("tests/frozen/museum-tape-v3-locks.json");
    assert_eq!(sandbox.run("replay old.ron --headless --json"), frozen);
    sandbox.assert_fails("simulate --museum --round 6", 2, &["1 to 5"]);
    sandbox.assert_fails("simulate --chapter 1 --bot hunter", 2, &["--museum"]);
}
