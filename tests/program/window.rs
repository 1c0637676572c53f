//! The real window on a private X server, with real pointer and key events.

use super::desktop::{AMBER, CYAN, Desktop, Process, RED, WIDTH, wait_for};
use super::profiling::Trace;

#[test]
fn real_clicks_dispatch_an_operative_and_the_order_is_on_the_tape() {
    let desktop = Desktop::new();
    let events = desktop.sandbox.events("simulate --chapter 1 --seed 7 --events");
    let sent = events.iter().find(|event| event["event"] == "sent" && event["call"] == 1).unwrap();
    let operative = sent["operative"].as_u64().unwrap() as u32;
    let (stripe, row_edge, row_y) = (23, WIDTH - 23, 165 + 94 * operative);

    let line = "play --chapter 1 --seed 7 --backend vulkan --record night.ron";
    let mut game = Process(desktop.launch(line).spawn().unwrap());
    wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(stripe, 200)));
    // The game drops a click on what has only just appeared.
    desktop.xdotool("search --name Night.Shift windowfocus --sync mousemove 140 160 sleep 0.3");
    desktop.let_frames_pass();
    desktop.xdotool("click 1");
    wait_for("the operative to glow", || desktop.pixel(row_edge, row_y) == AMBER);
    desktop.xdotool(&format!("mousemove 1280 {row_y} click 1"));
    wait_for("the card to be covered", || desktop.pixel(stripe, 140) == CYAN);

    desktop.xdotool("key space");
    wait_for("the pause menu", || desktop.pixel(stripe, 140) != CYAN);
    desktop.xdotool("key Up Return");
    wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());

    let order = format!("Send(call: 1, operative: {operative}, long_shot: false)");
    assert!(desktop.sandbox.read("night.ron").contains(&order));
    assert!(
        desktop.sandbox.json("replay night.ron --headless --json")["calls"].as_u64() >= Some(1)
    );
}

#[test]
fn bench_runs_in_a_window_on_vulkan_and_gl() {
    let desktop = Desktop::new();
    for backend in ["vulkan", "gl"] {
        let line = format!("bench --window --frames 3 --size 640x400 --json --backend {backend}");
        let output = desktop.launch(&line).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((&report["backend"], &report["size"]), (&backend.into(), &[640, 400].into()));
    }
}

#[test]
fn frames_keep_to_the_cap_slow_down_when_paused_and_stop_when_minimised() {
    let desktop = Desktop::new();
    let _manager = desktop.manage();

    let line = "play --chapter 1 --seed 7 --quality low --trace trace.json";
    let mut game = Process(desktop.launch(line).spawn().unwrap());
    wait_for("the first card", || {
        [AMBER, RED].contains(&desktop.pixel(23, 200))
            || [AMBER, RED].contains(&desktop.pixel(24, 200))
    });
    let window = "search --name Night.Shift";
    desktop.xdotool(&format!("{window} windowminimize"));
    desktop.xdotool("sleep 4");
    desktop.xdotool(&format!("{window} windowactivate"));
    desktop.let_frames_pass();
    desktop.xdotool(&format!("{window} windowfocus --sync key F3 space"));
    wait_for("a pause", || desktop.is_paused());
    desktop.xdotool("sleep 4 key F4");
    let snapshots = desktop.sandbox.path("night-shift/traces");
    wait_for("the snapshot", || snapshots.exists());
    desktop.xdotool("key alt+F4");
    wait_for("the game to close", || game.0.try_wait().unwrap().is_some());

    let starts = Trace::parse(&desktop.sandbox.read("trace.json")).frame_starts();
    let most_in_a_second = |starts: &[f64]| {
        let within =
            |from: &f64| starts.iter().filter(|at| (*from..from + 1.0).contains(at)).count();
        starts.iter().map(within).max().unwrap()
    };
    assert!(
        starts.windows(2).any(|pair| pair[1] - pair[0] > 2.0),
        "it drew while minimised: {starts:?}"
    );
    assert!(most_in_a_second(&starts) <= 36);

    let snapshot = snapshots.read_dir().unwrap().next().unwrap().unwrap().path();
    let starts = Trace::parse(&std::fs::read_to_string(snapshot).unwrap()).frame_starts();
    let end = starts.last().unwrap();
    assert!((4.0..11.0).contains(&(end - starts[0])));
    let paused: Vec<_> = starts.iter().copied().filter(|at| *at > end - 2.5).collect();
    assert!(most_in_a_second(&paused) <= 10);
}

#[test]
fn real_keys_walk_the_guard_and_the_real_pointer_aims_the_light() {
    let desktop = Desktop::new();
    let mut game = Process(
        desktop.launch("play --museum --seed 7 --quality low --record round.ron").spawn().unwrap(),
    );
    let has_a_button = || desktop.shows_the_museums_card();
    wait_for("the card", has_a_button);
    desktop.xdotool("search --name Night.Shift windowfocus --sync key space");
    wait_for("the round", || !has_a_button());
    for input in ["keydown a", "keyup a mousemove 1400 300", "mousemove 1400 530"] {
        desktop.xdotool(&format!("{input} sleep 1"));
        desktop.let_frames_pass();
    }
    desktop.xdotool("key Escape");
    wait_for("the pause menu", || (300..600).any(|y| desktop.pixel(800, y) == AMBER));
    desktop.xdotool("key Up Return");
    wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());

    let tape = desktop.sandbox.read("round.ron");
    let steers: Vec<_> =
        tape.lines().filter_map(|line| line.split_once(", (")).map(|it| it.1).collect();
    let facing: i32 = steers[steers.len() - 1].split([' ', ')']).nth(2).unwrap().parse().unwrap();
    assert!(
        steers.iter().any(|it| it.starts_with("-1, 0")) && !(10..350).contains(&facing),
        "{steers:?}"
    );
    desktop.sandbox.run("replay round.ron --headless");
}
