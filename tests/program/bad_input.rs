use super::{Sandbox, project_file};

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("--frobnicate", "--frobnicate"),
        ("simulate --chapter 1 --bot genius", "planner"),
        ("simulate --chapter 0", "no chapter 0"),
        ("play --chapter 9", "no chapter 9"),
        ("simulate --chapter 1 --runs 0", "--runs"),
        ("simulate --chapter 1 --json --events", "--events"),
        ("simulate --chapter 1 --seed 18446744073709551615 --runs 2", "largest seed"),
        ("screenshot --screen attic --out a.png", "sunrise"),
        ("screenshot --screen title", "--out"),
        ("screenshot --screen title --out a.png --size 0x9", "1440x900"),
        ("screenshot --screen title --out a.png --scale NaN", "--scale"),
        ("screenshot --tape t.ron --out a.png", "--at"),
    ] {
        sandbox.assert_fails(line, 2, &[cause]);
    }
}

#[test]
fn a_missing_or_damaged_tape_is_named() {
    let sandbox = Sandbox::new();
    sandbox.assert_fails("replay gone.ron --headless", 1, &["gone.ron", "os error 2"]);
    sandbox.run("simulate --chapter 1 --record good.ron");
    let good = sandbox.read("good.ron");
    sandbox.assert_fails(
        "screenshot --tape good.ron --at 9000 --out a.png",
        1,
        &["good.ron", "ends at"],
    );
    for (bytes, cause) in [
        (good[..good.len() / 2].into(), "bad.ron:"),
        (Vec::new(), "is empty"),
        (b"\x89PNG\xff\xfe".into(), "UTF-8"),
        (good.replace("seed: 1,", "seed: 2,").into(), "damaged"),
        (format!("(version: 1, x: {}", "[".repeat(100_000)).into(), "recursion limit"),
        (vec![b' '; 33 << 20], "32 MiB"),
    ] {
        sandbox.write("bad.ron", bytes);
        for command in
            ["replay bad.ron --headless --json", "replay bad.ron", "bench --tape bad.ron"]
        {
            sandbox.assert_fails(command, 1, &["bad.ron", cause]);
        }
    }
}

#[test]
fn a_mistake_in_a_content_file_is_named() {
    for (file, from, to, cause) in [
        ("rules.ron", "block_s", "blok_s", "blok_s"),
        ("rules.ron", "long_shot_pct: 35", "long_shot_pct: 135", "long_shot_pct is 135"),
        ("rules.ron", "hot_from: 60", "hot_from: 10", "hot_from is 10"),
        ("rules.ron", "base_s: 4,", "base_s: 4", "rules.ron:"),
        ("calls.ron", "[STH]", "[STEALTH]", "STEALTH"),
        ("calls.ron", "timer_s: 55", "timer_s: 5", "10-17"),
        ("calls.ron", "\"10-17\"", "\"10-22\"", "listed twice"),
        ("places.ron", "(3, 6)", "(3, 60)", "Pier 9"),
        ("calls.ron", "leads_to: \"10-62\"", "leads_to: \"10-61\"", "10-61"),
        ("story.ron", "Closed(\"cellar\")", "Closed(\"siren\")", "siren"),
        ("story.ron", "place: \"Pier 9\"", "place: \"Pier 10\"", "Pier 10"),
        ("campaign.ron", "knack: Drive", "knack: Fly", "Fly"),
        ("operatives.ron", "STH: 3", "STH: 4", "STH is 4"),
        ("operatives.ron", "Ida Pruitt", "Ida\\nPruitt", "line break"),
        ("chapters.ron", "(2, 30)", "(25, 0)", "last_call"),
    ] {
        let sandbox = Sandbox::new();
        let text = project_file(&format!("assets/data/{file}"));
        assert!(text.contains(from), "{from}");
        sandbox.write(&format!("mod/{file}"), text.replace(from, to));
        sandbox.assert_fails("--content mod simulate --chapter 1", 1, &[file, cause]);
    }
    let sandbox = Sandbox::new();
    sandbox.assert_fails("--content nowhere simulate --chapter 1", 1, &["nowhere"]);
    sandbox.write("mod/rule.ron", "()");
    sandbox.assert_fails("--content mod simulate --chapter 1", 1, &["rule.ron", "rules.ron"]);
}

#[test]
fn a_tape_that_cannot_be_written_is_reported_before_the_night_is_played() {
    let line = "play --chapter 1 --record no/such/folder.ron";
    Sandbox::new().assert_fails(line, 1, &["folder.ron", "cannot be written"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_and_no_adapter_are_explained() {
    let sandbox = Sandbox::new();
    sandbox.assert_fails("", 1, &["no display", "DISPLAY"]);
    sandbox.assert_fails("bench --window", 1, &["no display"]);
    let mut command = sandbox.command("screenshot --screen title --out a.png");
    for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(drivers, sandbox.path("none.json"));
    }
    super::assert_fails(&mut command, 1, &["no graphics adapter", "mesa-vulkan-drivers"]);
    sandbox.assert_fails("bench --backend metal", 1, &["metal", "not available"]);
}

#[test]
fn exported_content_plays_the_same_and_mistakes_in_it_are_named() {
    let sandbox = Sandbox::new();
    let line = "simulate --chapter 1 --json";
    sandbox.run("content export mod/data");
    assert_eq!(sandbox.run(&format!("{line} --content mod/data")), sandbox.run(line));
    assert_eq!(sandbox.run(&format!("{line} --content mod")), sandbox.run(line));
    for (file, from, to, words) in [
        ("museum.ron", "catch_s: 2", "catch_s: 1.5", "no separators: catch_s: 1.5"),
        ("museum.ron", "limit: 400", "limit: 2,000", "no separators: contract_limit"),
        ("museum.ron", "limit: 400", "limit: -5", "negative or too large: contract_limit"),
        ("operatives.ron", "STH: 3", "STH: 3, STH: 1", "duplicate key"),
    ] {
        let path = format!("mod/data/{file}");
        let sound = sandbox.read(&path);
        sandbox.write(&path, sound.replace(from, to));
        sandbox.assert_fails(&format!("{line} --content mod/data"), 1, &[file, words]);
        sandbox.assert_fails("content export mod/data", 1, &[file, "overwritten"]);
        sandbox.write(&path, sound);
    }
}

#[test]
fn an_output_may_not_overwrite_an_input_or_another_output() {
    let sandbox = Sandbox::new();
    sandbox.run("simulate --chapter 1 --record t.ron");
    let tape = sandbox.read("t.ron");
    for line in [
        "replay t.ron --headless --trace t.ron",
        "replay t.ron --audio ./t.ron",
        "screenshot --tape t.ron --at 1 --out t.ron",
        "bench --csv same --trace same",
        "--content . simulate --chapter 1 --record rules.ron",
    ] {
        sandbox.assert_fails(line, 2, &["would overwrite"]);
    }
    assert_eq!(sandbox.read("t.ron"), tape);
}

#[test]
fn the_serial_number_that_finder_passes_is_ignored() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("-psn_0_12345 screenshot --list"), sandbox.run("screenshot --list"));
}
