//! Each kind of occasion and effect, through the built-in habits.

use super::*;
use crate::content::Skill;

const BOTTOMS: Crossing = ONE_BLOCK;
const ALSO_BOTTOMS: Crossing = Crossing(2, 4);
const UPTOWN: Crossing = Crossing(2, 3);

/// Night 4, on which `who` has the habit of this name.
pub fn desk_with(who: RosterIndex, name: &str) -> Desk {
    let all =
        Content::built_in().characters.iter().flat_map(|it| it.deeper.iter().chain([&it.habit]));
    let habit = all.into_iter().find(|habit| habit.name == name).unwrap().clone();
    Desk::on(4, |setup| {
        setup.heat = 20;
        setup.kits[who].habits.push(habit);
    })
}

impl Desk {
    pub fn has_a_habit_for(&self, call: &Call, who: RosterIndex) -> bool {
        self.night.habits(self.night.assess(call, who).job.habits).next().is_some()
    }
}

#[test]
fn pruitt_halves_an_envelope_unless_a_colleague_is_in_the_district() {
    let mut desk = desk_with(SHADOW, "Never There");
    let envelope = desk.envelope(Skill::Stealth);
    let full = desk.night.envelope(&envelope).unwrap().heat as i32;
    assert_eq!(desk.night.preview(&envelope, SHADOW).unwrap().heat_change.most, full / 2);
    let next_door = desk.land("10-17", desk.night.place(&envelope).at, false);
    assert!(!desk.has_a_habit_for(&next_door, SHADOW));
    desk.send(&next_door, HEAVY).unwrap();
    assert_eq!(desk.night.preview(&envelope, SHADOW).unwrap().heat_change.most, full);
}

#[test]
fn a_habit_counts_as_things_stood_when_the_order_was_given() {
    let mut desk = desk_with(DOCTOR, "Doctor Is In");
    let (first, hard, hers) = (desk.call("10-22"), desk.call("10-66"), desk.call("10-54"));
    desk.send(&first, SHADOW).unwrap();
    desk.order(Order::Book { call: hard.id, operative: SHADOW }).unwrap();
    assert!(!desk.has_a_habit_for(&hers, DOCTOR));
    desk.send(&hers, DOCTOR).unwrap();
    assert_eq!(desk.night.assess(&hard, WIRE).job.rest, seconds(15));
    desk.see_out(&hard);
    assert!(matches!(desk.night.duties[SHADOW], Duty::Returning { then: Homecoming::Ready, .. }));
}

#[test]
fn a_wire_sharpens_colleagues_in_its_district_for_a_while() {
    let mut desk = desk_with(WIRE, "Leaves a Wire");
    desk.work("10-39", WIRE);
    let grade = |desk: &mut Desk, at| {
        let call = desk.land("10-32", at, false);
        desk.night.assess(&call, HEAVY).job.grade
    };
    assert_eq!(
        [grade(&mut desk, ALSO_BOTTOMS), grade(&mut desk, UPTOWN)],
        [Grade::Clean, Grade::Rough]
    );
    desk.wait(seconds(90));
    assert_eq!(grade(&mut desk, ALSO_BOTTOMS), Grade::Rough);
}

#[test]
fn dunphy_runs_the_lights_free_on_his_old_beat_alone() {
    for (at, heat) in [(BOTTOMS, 20), (UPTOWN, 25)] {
        let mut desk = desk_with(EX_COP, "Old Beat");
        let call = desk.land("10-22", at, false);
        desk.order(Order::RunTheLights { call: call.id, operative: EX_COP }).unwrap();
        assert_eq!(desk.night.heat, heat);
    }
}

#[test]
fn hruska_apologizes_only_for_rough_work() {
    let mut desk = desk_with(HEAVY, "Apologizes");
    assert_eq!(desk.work("10-32", HEAVY).heat_change, 3 - 12);
    desk.wait_for_return(HEAVY);
    assert_eq!(desk.work("10-17", HEAVY).heat_change, -3);
}

#[test]
fn habits_of_order_look_at_the_call_before() {
    for (name, code, at, applies) in [
        ("Warm Hands", "10-66", BOTTOMS, true),
        ("Warm Hands", "10-39", BOTTOMS, false),
        ("New Name", "10-22", UPTOWN, true),
        ("New Name", "10-22", ALSO_BOTTOMS, false),
    ] {
        let mut desk = desk_with(SHADOW, name);
        let first = desk.call("10-22");
        assert!(!desk.has_a_habit_for(&first, SHADOW));
        desk.send(&first, SHADOW).unwrap();
        let next = desk.land(code, at, false);
        assert_eq!(desk.has_a_habit_for(&next, SHADOW), applies, "{name} {code}");
    }
}

#[test]
fn a_quicker_drive_shows_in_the_eta_and_comes_true() {
    let drive = |mut desk: Desk| {
        let call = desk.land("10-39", Crossing(6, 6), false);
        let eta = desk.night.preview(&call, WIRE).unwrap().arrives;
        desk.send(&call, WIRE).unwrap();
        let (from, to) = desk.night.duties[WIRE].span().unwrap();
        assert!((eta.earliest..=eta.latest).contains(&(to - from)));
        to - from
    };
    assert_eq!(drive(desk_with(WIRE, "Long Wave")), drive(Desk::on(4, |_| {})) * 40 / 100);
}
