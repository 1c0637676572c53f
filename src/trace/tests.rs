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
    let frame = timeline.end_frame(0, timeline.epoch, Counters::default());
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
        timeline.end_frame(number, timeline.epoch, Counters::default());
    }
    assert_eq!(
        (timeline.frames.len(), timeline.entries.len(), timeline.frames[0].number),
        (1, 1, 4)
    );
}
