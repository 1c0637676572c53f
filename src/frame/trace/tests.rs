use std::time::Duration;

use super::*;

#[test]
fn only_work_counts_as_cpu_time_and_opaque_scopes_hide_their_insides() {
    let mut timeline = Timeline::record(Instant::now(), Duration::MAX);
    {
        let _work = work("update");
        opaque("seek", || mark("call", Some(1)));
    }
    drop(scope("present"));
    let frame = timeline.end_frame(0, timeline.epoch, Outcome::default());
    let names: Vec<_> = timeline.entries.iter().map(|(_, entry)| entry.name).collect();
    assert_eq!(names, ["seek", "update", "present"]);
    let Entry { at, kind: Kind::Scope { until, .. }, .. } = timeline.entries[1].1 else { panic!() };
    assert_eq!(frame.cpu, until - at);
}

#[test]
fn old_frames_are_forgotten_with_their_scopes() {
    let mut timeline = Timeline::record(Instant::now(), Duration::ZERO);
    for number in 0..5 {
        drop(scope("build"));
        std::thread::sleep(Duration::from_millis(1));
        timeline.end_frame(number, timeline.epoch, Outcome::default());
    }
    assert_eq!(
        (timeline.frames.len(), timeline.entries.len(), timeline.frames[0].number),
        (1, 1, 4)
    );
}

/// A timeline of one 10 ms frame, whose scopes are given in milliseconds.
fn made_up(scopes: &[(&'static str, u64, u64)]) -> Timeline {
    let epoch = Instant::now() - Duration::from_millis(10);
    let mut timeline = Timeline::record(epoch, Duration::MAX);
    let at = |ms| epoch + Duration::from_millis(ms);
    for &(name, from, to) in scopes {
        record(name, at(from), Kind::Scope { until: at(to), on_cpu: None });
    }
    mark("blackout", Some(3));
    timeline.end_frame(0, epoch, Outcome::default());
    timeline
}

#[test]
fn a_worst_frame_blames_the_innermost_scope_and_names_the_events() {
    let timeline = made_up(&[("tick", 0, 1), ("city", 2, 8), ("screens", 1, 8), ("build", 1, 10)]);
    let worst = serde_json::json!(timeline.worst_frames(0)[0]);
    assert_eq!(worst["scopes"][0], serde_json::json!({"name": "city", "ms": 6.0}));
    assert_eq!(worst["scopes"][1], serde_json::json!({"name": "build", "ms": 2.0}));
    assert_eq!(worst["events"], serde_json::json!([{"name": "blackout", "id": 3}]));
}

#[test]
fn a_late_frame_counts_the_refreshes_that_it_missed_and_a_rest_counts_none() {
    let [refresh, late] = [1, 3].map(Duration::from_secs);
    let missed = |refresh_and_due| {
        let mut timeline = Timeline::record(Instant::now(), Duration::MAX);
        let outcome = Outcome { refresh_and_due, ..Outcome::default() };
        timeline.end_frame(0, Instant::now() - late, outcome).missed_refreshes
    };
    assert_eq!(
        [missed(Some([refresh; 2])), missed(Some([refresh, 2 * refresh])), missed(None)],
        [2, 1, 0]
    );
}
