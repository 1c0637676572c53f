//! `compare` and `alternate`.

use serde_json::{Value, json};

use super::Sandbox;

#[test]
fn compare_fails_only_when_b_is_slower_beyond_noise() {
    let sandbox = Sandbox::new();
    let mut report = sandbox.json("bench --frames 2 --size 320x200 --json");
    (report["gpu_ms"], report["redraw_ms"]) = (Value::Null, Value::Null);
    report["cpu_ms"]["noise"] = 0.into();
    for (name, p50, noise) in
        [("a", 10.0, 0.1), ("close", 10.2, 0.1), ("slow", 12.0, 0.1), ("noisy", 12.0, 3.0)]
    {
        (report["frame_ms"]["p50"], report["frame_ms"]["noise"]) = (p50.into(), noise.into());
        sandbox.write(name, format!("\u{feff}{report:#}\r\n"));
    }
    assert!(sandbox.run("compare slow a").contains("faster"));
    assert!(sandbox.run("compare a close").contains("+2.0%"));
    assert_eq!(judge(&sandbox, "compare a noisy --json").0, 3);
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

fn quieten(value: &mut Value) {
    for (key, inner) in value.as_object_mut().into_iter().flatten() {
        if key == "noise" { *inner = 0.into() } else { quieten(inner) }
    }
}

/// The first release's report with no noise, and one figure times `factor`.
fn write_report(sandbox: &Sandbox, name: &str, pointer: &str, factor: f64) {
    let mut report: Value =
        serde_json::from_str(&super::project_file("tests/frozen/bench-v1.json")).unwrap();
    quieten(&mut report);
    let figure = report.pointer_mut(pointer).unwrap();
    *figure = (figure.as_f64().unwrap() * factor).into();
    sandbox.write(name, report.to_string());
}

/// The exit status, and the JSON.
fn judge(sandbox: &Sandbox, line: &str) -> (i32, Value) {
    let output = sandbox.command(line).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn tails_passes_counters_and_memory_are_judged_too() {
    let sandbox = Sandbox::new();
    write_report(&sandbox, "a", "/frame_ms/p50", 1.0);
    for (name, factor, group) in [
        ("frame_ms.p99", 45.0, "tail"),
        ("cpu_ms.p50", 10.0, "cpu"),
        ("gpu_ms.moving.p50", 3.66, "pass"),
        ("draw_calls", 75.0, "counter"),
        ("peak_rss_mib", 2.0, "memory"),
    ] {
        write_report(&sandbox, "b", &format!("/{}", name.replace('.', "/")), factor);
        let (status, verdicts) = judge(&sandbox, "compare a b --json");
        assert_eq!((status, &verdicts["regressions"]), (1, &json!([name])));
        sandbox.run(&format!("compare a b --threshold {group}=10000"));
        sandbox.run("compare b a");
    }
    sandbox.assert_fails("compare a b --threshold speed=5", 2, &["GROUP=PERCENT"]);
    sandbox.assert_fails("compare a", 2, &["--against"]);
}

#[test]
fn several_reports_a_side_are_judged_by_how_they_scatter() {
    let sandbox = Sandbox::new();
    for (index, factor) in [1.0, 1.01, 0.99, 1.1, 1.11, 1.09, 0.9, 1.4].into_iter().enumerate() {
        write_report(&sandbox, &index.to_string(), "/frame_ms/p50", factor);
    }
    assert_eq!(judge(&sandbox, "compare --json 0 3").0, 3);
    sandbox.run("compare 0 1 2 --against 1 2 0");
    assert_eq!(judge(&sandbox, "compare --json 0 1 2 --against 3 4 5").0, 1);
    assert_eq!(judge(&sandbox, "compare --json 0 1 2 --against 3 6 7").0, 3);
}

fn write_changed(sandbox: &Sandbox, name: &str, changes: &[(&str, Value)]) {
    write_report(sandbox, name, "/frames", 1.0);
    let mut report: Value = serde_json::from_str(&sandbox.read(name)).unwrap();
    for (field, value) in changes {
        report[field] = value.clone();
    }
    sandbox.write(name, report.to_string());
}

#[test]
fn reports_of_other_work_never_pass() {
    let sandbox = Sandbox::new();
    write_changed(&sandbox, "a", &[("tape", Value::Null)]);
    for (field, value) in [
        ("scene", json!("museum")),
        ("size", json!([9, 9])),
        ("tape", json!({"name": "night.ron", "digest": "1"})),
        ("adapter", json!("another")),
    ] {
        write_changed(&sandbox, "b", &[(field, value)]);
        let (status, verdicts) = judge(&sandbox, "compare a b --json");
        assert_eq!((status, &verdicts["verdict"]), (3, &json!("unclear")), "{field}");
    }
    write_changed(&sandbox, "b", &[("quality", json!("custom"))]);
    let told = "These reports are not of the same work.\nnote: quality differs";
    assert!(sandbox.run("compare a b").starts_with(told));
    assert_eq!(judge(&sandbox, "compare a b --same-work --json").0, 1);
    assert_eq!(judge(&sandbox, "compare a --against a b --json").0, 3);
}

#[test]
fn the_order_of_the_reports_changes_nothing() {
    let sandbox = Sandbox::new();
    for (name, p50, noise) in [("a", 10.0, 0.1), ("b1", 20.0, 12.0), ("b2", 20.0, 0.2)] {
        write_changed(&sandbox, name, &[("frame_ms", json!({"p50": p50, "noise": noise}))]);
    }
    let verdict = judge(&sandbox, "compare --json a --against b1 b2");
    assert_eq!(verdict, judge(&sandbox, "compare --json a --against b2 b1"));
    assert_eq!(verdict.0, 1);
}

#[test]
fn a_loss_of_nine_per_cent_never_passes_however_many_reports_there_are() {
    let sandbox = Sandbox::new();
    for (index, wobble) in [1.0, 1.03, 0.97, 1.01, 0.99].into_iter().enumerate() {
        write_report(&sandbox, &format!("a{index}"), "/frame_ms/p50", wobble);
        write_report(&sandbox, &format!("b{index}"), "/frame_ms/p50", 1.09 / wobble);
    }
    let statuses = [1, 2, 5].map(|count| {
        let side = |name| (0..count).map(|index| format!("{name}{index} ")).collect::<String>();
        judge(&sandbox, &format!("compare --json {} --against {}", side("a"), side("b"))).0
    });
    assert_eq!(statuses, [3, 3, 1]);
}

#[test]
fn the_backdrops_shaders_are_judged_by_default() {
    let sandbox = Sandbox::new();
    let mut report = sandbox.json("bench --frames 2 --size 320x200 --json");
    report["redraw_ms"]["noise"] = 0.into();
    sandbox.write("a", report.to_string());
    report["redraw_ms"]["p50"] = (3.0 * report["redraw_ms"]["p50"].as_f64().unwrap()).into();
    sandbox.write("b", report.to_string());
    let (status, verdicts) = judge(&sandbox, "compare a b --json");
    assert_eq!((status, &verdicts["regressions"]), (1, &json!(["redraw_ms.p50"])));
}

#[test]
fn alternate_gives_each_side_its_own_flags() {
    let sandbox = Sandbox::new();
    let (status, verdicts) = judge(
        &sandbox,
        "alternate --b --scene=stress --rounds 3 --json -- --frames 2 --warm-up 1 --size 320x200",
    );
    assert_eq!((status, &verdicts["reports"]), (1, &json!([3, 3])));
    assert!(
        verdicts["regressions"].as_array().unwrap().contains(&json!("upload_bytes")),
        "{verdicts}"
    );
    sandbox.assert_fails(
        "alternate --b --shaders=gone -- --frames 1 --size 64x40",
        1,
        &["gone", "no such folder"],
    );
}

#[test]
fn a_second_report_a_side_does_not_hide_a_glaring_change() {
    let sandbox = Sandbox::new();
    for (name, factor) in [("a1", 1.0), ("a2", 1.3), ("b1", 1.8), ("b2", 2.4), ("b3", 1.1)] {
        write_report(&sandbox, name, "/frame_ms/p50", factor);
    }
    assert_eq!(judge(&sandbox, "compare a1 a2 --against b1 b2 --json").0, 1);
    let (status, verdicts) = judge(&sandbox, "compare a1 a2 --against b1 b3 --json");
    assert_eq!((status, &verdicts["rows"][0]["verdict"]), (3, &json!("unclear")));
}
