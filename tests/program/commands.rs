use serde_json::Value;

use super::{Sandbox, assert_has, project_file};

/// Width, height, and how many different colours it has.
fn picture(sandbox: &Sandbox, name: &str) -> (u32, u32, usize) {
    let file = std::io::BufReader::new(std::fs::File::open(sandbox.path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    (info.width, info.height, bytes.chunks(3).collect::<std::collections::HashSet<_>>().len())
}

#[test]
fn simulate_plays_the_seeds_given() {
    let sandbox = Sandbox::new();
    let summary = sandbox.json("simulate --chapter 1 --bot careless --seed 40 --runs 3 --json");
    let runs = summary["runs"].as_array().unwrap();
    assert_eq!(
        runs.iter().map(|run| run["seed"].as_u64().unwrap()).collect::<Vec<_>>(),
        [40, 41, 42]
    );
    assert_has(&runs[0], "calls closed clean lost take heat met hash");
    assert_eq!(
        sandbox.json("simulate --chapter 1 --bot careless --seed 41 --json")["runs"][0],
        runs[1]
    );
    assert!(
        sandbox
            .run("simulate --chapter 1 --bot careless --seed 41")
            .contains(runs[1]["hash"].as_str().unwrap())
    );
}

#[test]
fn events_add_up_to_the_tally() {
    let sandbox = Sandbox::new();
    let events = sandbox.events("simulate --chapter 1 --bot careless --events");
    let run = &sandbox.json("simulate --chapter 1 --bot careless --json")["runs"][0];
    for (kind, total, fields) in [
        ("call", "calls", "seed t call code priority timer heat text"),
        ("closed", "closed", "seed t call skills long_shot clean pay heat_change"),
        ("lost", "lost", "seed t call heat_change"),
    ] {
        let of_kind = events.iter().filter(|event| event["event"] == kind);
        assert_eq!(of_kind.inspect(|event| assert_has(event, fields)).count(), run[total]);
    }
    assert_eq!(events.iter().filter_map(|event| event["pay"].as_u64()).sum::<u64>(), run["take"]);
}

#[test]
fn a_recorded_tape_replays_to_the_same_run_whatever_the_content() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mod/rules.ron",
        project_file("assets/data/rules.ron").replace("block_s: 7", "block_s: 3"),
    );
    let modded = sandbox.json("--content mod simulate --chapter 1 --record night.ron --json");
    assert_ne!(modded, sandbox.json("simulate --chapter 1 --json"));
    assert_eq!(sandbox.json("replay night.ron --headless --json"), modded["runs"][0]);
}

#[test]
fn a_tape_of_each_version_still_plays() {
    let sandbox = Sandbox::new();
    for name in
        ["tape-v1", "tape-v1-orders", "tape-v2", "tape-v2-choice", "tape-v2-bribe", "tape-v3"]
    {
        sandbox.write("old.ron", project_file(&format!("tests/frozen/{name}.ron")));
        let expected: Value =
            serde_json::from_str(&project_file(&format!("tests/frozen/{name}.json"))).unwrap();
        let run = sandbox.json("replay old.ron --headless --json");
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&run[field], value, "{name}: {field}");
        }
    }
}

#[test]
fn files_work_as_editors_save_them() {
    let sandbox = Sandbox::new();
    let places = project_file("assets/data/places.ron").replace("Pier 9", "Café Zoë");
    let windows = format!("\u{feff}\r\n{}\r\n\r\n", places.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        sandbox.write("mod/places.ron", bytes);
        assert!(
            sandbox
                .run("simulate --chapter 1 --runs 5 --events --content mod")
                .contains("Café Zoë")
        );
    }
}

#[test]
fn every_listed_screen_can_be_drawn() {
    let sandbox = Sandbox::new();
    let list = sandbox.run("screenshot --list");
    assert!(
        ["title", "shift", "pause", "sunrise"]
            .iter()
            .all(|name| list.lines().any(|it| it == *name))
    );
    for name in list.lines() {
        sandbox.run(&format!("screenshot --screen {name} --size 640x360 --out shot.png"));
        assert!(picture(&sandbox, "shot.png").2 > 1_000, "{name} is blank");
    }
}

#[test]
fn a_screenshot_of_a_tape_shows_the_moment_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.run("simulate --chapter 1 --record night.ron");
    let shots = [100, 100, 200].map(|at| {
        sandbox.run(&format!(
            "screenshot --tape night.ron --at {at} --size 320x200 --scale 2 --out shot.png"
        ));
        std::fs::read(sandbox.path("shot.png")).unwrap()
    });
    assert!(matches!(picture(&sandbox, "shot.png"), (640, 400, _)));
    assert!(shots[0] == shots[1] && shots[0] != shots[2]);
}

#[test]
fn a_code_names_one_night_whatever_the_content() {
    let sandbox = Sandbox::new();
    let retuned = project_file("assets/data/rules.ron").replace("first_s: 3", "first_s: 9");
    sandbox.write("mod/rules.ron", retuned);
    let run = sandbox.json("simulate --code 4tjj-t874 --json");
    assert_eq!(
        (&run["runs"][0]["seed"], &run["runs"][0]["chapter"]),
        (&20_261_225.into(), &3.into())
    );
    assert_eq!(sandbox.json("--content mod simulate --code 4TJJT874 --json"), run);
    sandbox.assert_fails("simulate --code 4TJJ-T875", 2, &["does not check out"]);
    sandbox.assert_fails("simulate --code 4TJJ-T874 --runs 2", 2, &["--runs"]);
    sandbox.assert_fails("play --code 4TJJ-T874 --seed 2", 2, &["--seed"]);
}

#[test]
fn rewording_the_content_changes_no_roll_and_no_id() {
    let sandbox = Sandbox::new();
    for file in ["operatives", "resumes", "places", "story", "calls"] {
        let mut text = project_file(&format!("assets/data/{file}.ron"));
        for field in ["name: \"", "text: \""] {
            let mut parts = text.split(field);
            let head = parts.next().unwrap().to_owned();
            text = parts.fold(head, |text, part| text + field + "Q" + &part[1..]);
        }
        sandbox.write(&format!("mod/{file}.ron"), text);
    }
    let line = "simulate --campaign --bot planner --events";
    let [mut stock, mut reworded] =
        [line, &format!("--content mod {line}")].map(|it| sandbox.events(it));
    assert_ne!(stock, reworded);
    for event in stock.iter_mut().chain(&mut reworded) {
        event["text"].take();
    }
    assert_eq!(stock, reworded);
    for (field, value) in
        [("operative_id", "Ida Pruitt"), ("story", "stove"), ("text_id", "10-22.1")]
    {
        assert!(reworded.iter().any(|event| event[field] == value), "{field}");
    }
}
