//! `bench`, `compare` and traces.

use serde_json::{Value, json};

use super::{GPU_GIVES_FIGURES, Sandbox, assert_has};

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
        if GPU_GIVES_FIGURES {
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
            if GPU_GIVES_FIGURES {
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
    if GPU_GIVES_FIGURES {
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
        // Repairs to the panels count as `screen` and come first, so only the ends have an order.
        assert!(span(frame).0 < span(moving).0 && span(moving).1 <= span(screen).1);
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
fn a_report_names_its_work_and_explains_its_worst_frames() {
    let sandbox = Sandbox::new();
    sandbox.run("simulate --museum --record round.ron");
    sandbox.write("pack/post.wgsl", super::project_file("shaders/present.wgsl"));
    let report = sandbox.json("bench --tape round.ron --frames 9 --warm-up 0 --size 320x200 --shaders pack --json --trace t.json");
    assert_eq!(
        [&report["tape"]["name"], &report["packs"][0]["name"], &report["content"]],
        [&json!("round.ron"), &json!("pack"), &Value::Null]
    );
    assert_has(&report, "missed_refreshes tracing_ms gpu_memory_mib present_mode");
    assert_has(&report["thread_cpu_ms"], "p50 p99");
    assert_has(&report["memory"][0], "seconds process_mib gpu_mib");
    let worst = &report["worst_frames"][0];
    assert!(worst["frame_ms"] == report["frame_ms"]["max"] && worst["events"].is_array());
    assert_has(&worst["scopes"][0], "name ms");

    let trace = Trace::parse(&sandbox.read("t.json"));
    assert_eq!(span(trace.named("X", "start-up")[0]).0, 0);
    for scope in ["read the command line", "load the content", "stage the scene", "load the packs"]
    {
        assert_eq!(trace.named("X", scope).len(), 1, "{scope}");
    }
}

#[test]
fn by_slot_lists_every_slot_and_pack_pass_with_timestamps_or_without() {
    let sandbox = Sandbox::new();
    let reading = |lines, color| {
        format!("{lines}\n@fragment fn fs_main() -> @location(0) vec4f {{ return {color}; }}")
    };
    sandbox.write(
        "pack/post.wgsl",
        reading("// @buffer half half.wgsl 0.5", "textureLoad(half, vec2i(), 0)"),
    );
    sandbox.write("pack/half.wgsl", reading("", "vec4f(1.0)"));
    let bench = "bench --by-slot --frames 3 --size 320x200 --shaders pack --json";
    let [with, without] =
        ["", "--no-gpu-timing"].map(|flag| sandbox.json(&format!("{bench} {flag}")));
    for report in [&with, &without] {
        for slot in
            ["buildings", "ground", "neon", "rain", "beacons", "half", "post", "hud", "text"]
        {
            assert!(report["slots"][slot]["gpu_ms"].is_number(), "{slot}: {report}");
        }
    }
    assert_eq!(without["slot_method"], "left_out");
    if GPU_GIVES_FIGURES {
        assert!(
            (160 * 100..2 * 160 * 100)
                .contains(&with["slots"]["half"]["fragments"].as_u64().unwrap())
        );
    }
}

#[test]
fn all_frames_are_the_whole_tape() {
    let sandbox = Sandbox::new();
    sandbox.run("content export short");
    let rules = sandbox.read("short/museum.ron");
    let length = rules.lines().find(|line| line.trim().starts_with("round_s:")).unwrap();
    sandbox.write("short/museum.ron", rules.replace(length, "round_s: 10,"));
    sandbox.run("simulate --museum --content short --record round.ron");
    assert_eq!(
        sandbox.json("bench --tape round.ron --frames all --size 64x40 --json")["frames"],
        600
    );
}

#[test]
fn a_trace_shows_the_workers_and_each_buffer_of_a_pack() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/post.glsl", "// @buffer iChannel1 glow.glsl 1\nvoid mainImage(out vec4 c, vec2 at) { c = texture(iChannel1, at / iResolution.xy); }");
    sandbox.write(
        "pack/glow.glsl",
        "void mainImage(out vec4 c, vec2 at) { c = vec4(at / iResolution.xy, 0, 1); }",
    );
    sandbox.run("bench --frames 3 --size 320x200 --shaders pack --trace trace.json");
    let trace = Trace::parse(&sandbox.read("trace.json"));
    let main_thread = &trace.named("X", "frame")[0]["tid"];
    assert!(trace.named("X", "compile rain").iter().any(|job| job["tid"] != *main_thread));
    assert_eq!(trace.named("X", "iChannel1").len() >= 3, GPU_GIVES_FIGURES);
}

#[cfg(target_os = "linux")]
#[test]
fn the_budget_passes_the_stock_game_and_fails_a_heavy_pack() {
    let sandbox = Sandbox::new();
    let line = "bench --budget --frames 1 --warm-up 0 --size 320x200 --json";
    let pixels =
        |flags| sandbox.json(&format!("{line} {flags}"))["budget"]["pixels"]["count"].as_u64();
    assert!(pixels("--quality low") < pixels("--scene museum"));
    let heavy = "void mainImage(out vec4 c, vec2 at) {
        c = vec4(at, 0, 1);
        for (int i = 0; i < 400; i++) { if (at.x > 0.) break; c = sin(c) + 1.; }
    }";
    sandbox.write("heavy.glsl", heavy);
    let output = sandbox.command(&format!("{line} --shaders heavy.glsl")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["budget"]["fits"]), (Some(1), &false.into()));
    sandbox.write("light.glsl", heavy.replace("400", "4"));
    assert_eq!(sandbox.json(&format!("{line} --shaders light.glsl"))["budget"]["fits"], true);
}

#[test]
fn at_low_quality_a_retina_surface_has_a_quarter_of_the_pixels() {
    let sandbox = Sandbox::new();
    let report =
        sandbox.json("bench --frames 1 --warm-up 0 --size 1280x720 --scale 2 --quality low --json");
    assert_eq!([&report["size"], &report["surface"]], [&json!([2560, 1440]), &json!([1280, 720])]);
}
