//! A habit that rests on a colleague, who then turns back.

use super::habits::desk_with;
use super::*;
use crate::content::Skill;

/// The heavy has Zielke's habit and is on his way to a decoy, next door to an envelope.
fn with_a_decoy() -> (Desk, Call) {
    let mut desk = desk_with(HEAVY, "Bigger Charge");
    let envelope = desk.envelope(Skill::Stealth);
    let decoy = desk.land("10-17", desk.night.place(&envelope).at, false);
    desk.send(&decoy, HEAVY).unwrap();
    (desk, envelope)
}

fn lapses(desk: &Desk) -> usize {
    desk.events.iter().filter(|event| matches!(event, Event::HabitLapsed { .. })).count()
}

#[test]
fn recalling_the_decoy_costs_the_envelope_its_discount() {
    for is_recalled in [false, true] {
        let (mut desk, envelope) = with_a_decoy();
        let full = desk.night.envelope(&envelope).unwrap().heat as i32;
        desk.send(&envelope, SHADOW).unwrap();
        assert!(desk.night.habits_resting_on(HEAVY).map(|(who, _)| who).eq([SHADOW]));
        if is_recalled {
            desk.order(Order::Recall { operative: HEAVY }).unwrap();
        }
        let heat = desk.see_out(&envelope).heat_change;
        assert_eq!(lapses(&desk), usize::from(is_recalled));
        assert_eq!(heat == full, is_recalled, "{heat} of {full}");
    }
}

#[test]
fn a_booking_loses_the_habit_too() {
    let (mut desk, envelope) = with_a_decoy();
    let errand = desk.call("10-22");
    desk.send(&errand, SHADOW).unwrap();
    desk.night.open[0].deadline += seconds(200);
    desk.order(Order::Book { call: envelope.id, operative: SHADOW }).unwrap();
    assert!(desk.has_a_habit_for(&envelope, SHADOW));
    desk.order(Order::Recall { operative: HEAVY }).unwrap();
    assert!(!desk.has_a_habit_for(&envelope, SHADOW));
}

#[test]
fn lights_that_were_free_are_paid_for_after_all() {
    let mut desk = desk_with(HEAVY, "Clears a Road");
    let [decoy, call] = ["10-17", "10-22"].map(|code| desk.call(code));
    desk.send(&decoy, HEAVY).unwrap();
    desk.order(Order::RunTheLights { call: call.id, operative: SHADOW }).unwrap();
    assert_eq!(desk.night.heat, 20);
    desk.order(Order::Recall { operative: HEAVY }).unwrap();
    assert_eq!(desk.night.heat, 25);
}

#[test]
fn a_drive_that_was_hastened_takes_its_full_time_after_all() {
    let arrival = |is_helped| {
        let mut desk = desk_with(HEAVY, "Quick Count");
        let [decoy, call] = ["10-17", "10-22"].map(|code| desk.land(code, THREE_BLOCKS, false));
        if is_helped {
            desk.send(&decoy, HEAVY).unwrap();
        }
        desk.send(&call, SHADOW).unwrap();
        desk.wait(seconds(2));
        if is_helped {
            desk.order(Order::Recall { operative: HEAVY }).unwrap();
        }
        desk.wait_until(|night| night.work_span(call.id).is_some());
        desk.night.now
    };
    assert!(arrival(true).abs_diff(arrival(false)) <= 2);
}

#[test]
fn a_colleague_who_finishes_takes_nothing_away() {
    let mut desk = desk_with(HEAVY, "A Diversion");
    let [decoy, call] = ["10-17", "10-66"].map(|code| desk.call(code));
    desk.send(&decoy, HEAVY).unwrap();
    desk.send(&call, SHADOW).unwrap();
    desk.see_out(&decoy);
    assert_eq!((desk.see_out(&call).heat_change, lapses(&desk)), (-6, 0));
}

#[test]
fn nothing_lapses_in_a_chapter_that_does_not_name_the_rule() {
    let (mut desk, envelope) = with_a_decoy();
    std::sync::Arc::make_mut(&mut desk.night.setup).chapter.habits_lapse = false;
    desk.send(&envelope, SHADOW).unwrap();
    desk.order(Order::Recall { operative: HEAVY }).unwrap();
    assert!(lapses(&desk) == 0 && desk.has_a_habit_for(&envelope, SHADOW));
}
