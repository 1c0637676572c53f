//! `bench`, `compare` and traces.

use serde_json::{Value, json};

use super::{Sandbox, assert_has, gpu_figure_is_due};

pub struct Trace(Vec<Value>);

impl Trace {
    pub fn parse(text: &str) -> Self {
        let mut trace: Value = serde_json::from_str(text).unwrap();
        Self(serde_json::from_value(trace["traceEvents"].take()).unwrap())
    }

    pub fn named(&self, phase: &str, name: &str) -> Vec<&Value> {
        self.0.iter().filter(|event| event["ph"] == phase && event["name"] == name).collect()
    }

    /// When each frame began, in seconds.
    pub fn frame_starts(&self) -> Vec<f64> {
        self.named("X", "frame").iter().map(|frame| frame["ts"].as_f64().unwrap() / 1e6).collect()
    }
}

fn span(slice: &Value) -> (u64, u64) {
    let start = slice["ts"].as_u64().unwrap();
    (start, start + slice["dur"].as_u64().unwrap())
}

#[test]
fn every_scene_keeps_to_its_counted_budget() {
    // A whole second, since a card that slides in fills a dozen frames with moving text.
    let sandbox = Sandbox::new();
    for scene in ["shift", "stress", "paused"] {
        let report = sandbox.json(&format!("bench --scene {scene} --frames 60 --warm-up 2 --json"));
        assert_has(
            &report,
            "build adapter driver backend quality hash upload_bytes_p99 peak_rss_mib first_frame_ms",
        );
        for spread in [&report["frame_ms"], &report["cpu_ms"]] {
            assert_has(spread, "p50 p95 p99 max noise");
        }
        if gpu_figure_is_due(&report["gpu_ms"]) {
            assert_has(&report["gpu_ms"]["screen"], "p50 p95 p99 max noise");
        }
        assert_eq!(
            [&report["size"], &report["frames"], &report["scene"]],
            [&json!([1440, 900]), &json!(60), &json!(scene)]
        );
        let count = |field: &str| report[field].as_u64().unwrap();
        assert!((8..=16).contains(&count("draw_calls")), "{report}");
        if scene != "stress" {
            assert!(
                (1_000..=1_800).contains(&count("instances")) && count("upload_bytes") <= 16 << 10,
                "{report}"
            );
            if gpu_figure_is_due(&report["fragments"]) {
                assert!(
                    (1440 * 900 / 2..=3 * 1440 * 900).contains(&count("fragments")),
                    "{report}"
                );
            }
        }
    }
}

#[test]
fn the_hash_follows_the_frames_played_and_nothing_else() {
    let sandbox = Sandbox::new();
    let hash =
        |options| sandbox.json(&format!("bench --size 320x200 --json {options}"))["hash"].take();
    assert_eq!(hash("--frames 4"), hash("--frames 4 --warm-up 0 --quality low"));
    assert_ne!(hash("--frames 4"), hash("--frames 5"));
}

#[test]
fn the_csv_has_a_row_for_each_timed_frame_and_agrees_with_the_report() {
    let sandbox = Sandbox::new();
    let report =
        sandbox.json("bench --frames 5 --warm-up 3 --size 320x200 --json --csv frames.csv");
    let text = sandbox.read("frames.csv");
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        (rows.len(), &rows[0][..3], rows[1][0]),
        (6, &["frame", "frame_ms", "cpu_ms"][..], "3")
    );
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    let slowest = rows[1..].iter().map(|row| row[1].parse().unwrap()).fold(0.0, f64::max);
    assert_eq!(report["frame_ms"]["max"], slowest);
}

#[test]
fn a_trace_has_nested_scopes_gpu_passes_by_frame_counters_and_game_events() {
    let sandbox = Sandbox::new();
    sandbox.run("simulate --chapter 1 --record night.ron");
    sandbox
        .run("bench --tape night.ron --frames 190 --warm-up 0 --size 320x200 --trace trace.json");
    let trace = Trace::parse(&sandbox.read("trace.json"));

    let frames = trace.named("X", "frame");
    assert_eq!(
        [
            frames.len(),
            trace.named("C", "draw_calls").len(),
            trace.named("C", "upload_bytes").len()
        ],
        [190; 3]
    );
    for (outer, inner) in
        [("frame", "build"), ("build", "layout"), ("frame", "encode"), ("encode", "moving pass")]
    {
        let (outers, inners) = (trace.named("X", outer), trace.named("X", inner));
        assert!(inners.len() >= outers.len(), "{inner}");
        for inner in inners {
            let (from, to) = span(inner);
            assert!(outers.iter().any(|outer| span(outer).0 <= from && to <= span(outer).1));
        }
    }
    // The first call lands at 3 s.
    assert_eq!(trace.named("i", "call")[0]["args"], json!({"frame": 179, "id": 1}));
    if gpu_figure_is_due(&frames[100]["args"]["gpu_ms"]) {
        assert_passes_follow_their_frames(&trace, &frames);
    }
}

fn assert_passes_follow_their_frames(trace: &Trace, frames: &[&Value]) {
    let (scenery, moving, screen) =
        (trace.named("X", "scenery"), trace.named("X", "moving"), trace.named("X", "screen"));
    assert_eq!([scenery.len(), moving.len(), screen.len()], [1, 190, 190]);
    for ((frame, moving), screen) in frames.iter().zip(moving).zip(screen) {
        assert!(
            frame["args"]["frame"] == screen["args"]["frame"] && moving["tid"] != screen["tid"]
        );
        assert!(span(frame).0 < span(moving).0 && span(moving).0 <= span(screen).0);
    }
}

#[test]
fn without_timestamp_queries_gpu_times_are_null() {
    let sandbox = Sandbox::new();
    let report =
        sandbox.json("bench --frames 3 --size 320x200 --json --trace trace.json --no-gpu-timing");
    let trace = Trace::parse(&sandbox.read("trace.json"));
    assert!(report["gpu_ms"].is_null() && report["cpu_ms"]["p50"].as_f64() > Some(0.0));
    assert!(
        trace.named("X", "screen").is_empty()
            && trace.named("X", "frame")[5]["args"]["gpu_ms"].is_null()
    );
}

#[test]
fn a_headless_replay_traces_the_games_events() {
    let sandbox = Sandbox::new();
    sandbox.run("simulate --chapter 1 --record night.ron");
    let run = sandbox.json("replay night.ron --headless --json --trace trace.json");
    let trace = Trace::parse(&sandbox.read("trace.json"));
    assert_eq!(
        [&run["calls"], &run["closed"]],
        [trace.named("i", "call").len(), trace.named("i", "closed").len()]
    );
}

#[test]
fn compare_fails_only_when_b_is_slower_beyond_noise() {
    let sandbox = Sandbox::new();
    let mut report = sandbox.json("bench --frames 2 --size 320x200 --json");
    for (name, p50, noise) in
        [("a", 10.0, 0.1), ("close", 10.4, 0.1), ("slow", 12.0, 0.1), ("noisy", 12.0, 3.0)]
    {
        (report["frame_ms"]["p50"], report["frame_ms"]["noise"]) = (p50.into(), noise.into());
        sandbox.write(name, format!("\u{feff}{report:#}\r\n"));
    }
    assert!(sandbox.run("compare slow a").contains("faster"));
    assert!(
        sandbox.run("compare a close").contains("+4.0%")
            && sandbox.run("compare a noisy").contains("±30.0%")
    );
    let output = sandbox.command("compare a slow").output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stdout).contains("slower")
    );

    sandbox.write("frozen", super::project_file("tests/frozen/bench-v1.json"));
    assert!(sandbox.run("compare frozen frozen").contains("+0.0%"));

    sandbox.write("other", r#"{"met_share": 1}"#);
    sandbox.assert_fails("compare a other", 1, &["other", "frame_ms"]);
    sandbox.assert_fails("compare gone a", 1, &["gone"]);
}
