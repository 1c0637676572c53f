use super::*;
use crate::content::Skill;

fn terms(code: &str, who: RosterIndex) -> (Grade, u32, Tick) {
    let mut desk = Desk::new();
    let call = desk.call(code);
    let job = desk.night.assess(&call, who).job;
    (job.grade, job.pay, job.work)
}

#[test]
fn a_call_goes_from_landing_to_the_drive_home() {
    let mut desk = Desk::new();
    let settled = desk.work("10-66", SHADOW);
    let (call, who) = (settled.call, SHADOW);
    assert_eq!(
        desk.events,
        [
            Event::Landed { call, heat: 0 },
            Event::Sent { call, who, long_shot: false, lights: false },
            Event::Arrived { call, who },
            Event::Settled(settled),
        ]
    );
    assert!(matches!(desk.night.duties[who], Duty::Returning { .. }));
    let expected = Tally {
        calls: 1,
        closed: 1,
        clean: 1,
        lost: 0,
        take: 360,
        heat: 0,
        rescued: 0,
        met: false,
    };
    assert_eq!(desk.night.tally(), expected);
}

#[test]
fn ratings_decide_grade_pay_and_work() {
    assert_eq!(terms("10-66", SHADOW), (Grade::Clean, 360, seconds(16)));
    assert_eq!(terms("10-66", WIRE), (Grade::Rough, 300, seconds(16)));
    assert_eq!(terms("10-22", WIRE), (Grade::Rough, 150, seconds(11)));
    assert_eq!(terms("10-22", EX_COP), (Grade::Clean, 150, seconds(11)));
    assert_eq!(terms("10-22", SHADOW), (Grade::Clean, 180, seconds(11) * 3 / 4));
    assert_eq!(terms("10-39", DOCTOR), (Grade::Rough, 150, seconds(13)));
    // $112.50 is rounded down.
    assert_eq!(terms("10-17", TALKER), (Grade::Rough, 112, seconds(9)));
    assert_eq!(terms("10-12", SHADOW), (Grade::LongShot, 260, seconds(15)));
}

#[test]
fn pay_is_booked_when_the_work_timer_ends() {
    let mut desk = Desk::new();
    let call = desk.call("10-22");
    desk.send(&call, EX_COP).unwrap();
    desk.wait_until(|night| night.work_span(call.id).is_some());
    desk.wait(seconds(11) - 1);
    assert_eq!(desk.night.tally().take, 0);
    desk.wait(1);
    assert_eq!(desk.night.tally().take, 150);
}

#[test]
fn only_the_ex_cop_takes_a_10_12_and_only_the_shadow_does_a_10_66_clean() {
    let who_reaches =
        |code, grade| (0..6).filter(|&who| terms(code, who).0 >= grade).collect::<Vec<_>>();
    assert_eq!(who_reaches("10-12", Grade::Rough), [EX_COP]);
    assert_eq!(who_reaches("10-66", Grade::Clean), [SHADOW]);
}

#[test]
fn a_refused_order_names_its_reason_and_changes_nothing() {
    let mut desk = Desk::new();
    let (first, second) = (desk.call("10-22"), desk.call("10-22"));
    desk.send(&first, SHADOW).unwrap();
    let before = (desk.night.hash(), desk.events.len());
    assert_eq!(desk.send(&second, HEAVY), Err(Refusal::Lacks(Skill::Stealth)));
    assert_eq!(desk.send(&second, SHADOW), Err(Refusal::Busy));
    assert_eq!(desk.send(&first, EX_COP), Err(Refusal::Covered));
    assert_eq!(desk.send(&second, 99), Err(Refusal::NoSuchOperative));
    assert_eq!(desk.send(&Call { id: 0, ..first }, WIRE), Err(Refusal::NoSuchCall));
    assert_eq!(desk.order(Order::Recall { operative: WIRE }), Err(Refusal::NotEnRoute));
    assert_eq!((desk.night.hash(), desk.events.len()), before);
}

#[test]
fn long_shots_close_35_in_100_at_base_pay_and_otherwise_burn_the_approach() {
    let mut closed = 0;
    for seed in 0..2_000 {
        let mut desk = Desk::with(|setup| setup.seed = seed);
        let call = desk.call("10-17");
        desk.long_shot(&call, SHADOW).unwrap();
        let Settled { outcome, heat_change, .. } = desk.see_out(&call);
        let (again, other) = (desk.call("10-17"), desk.call("10-83"));
        let excluded = |call| desk.night.assess(call, SHADOW).excluded;
        if outcome.is_closed() {
            closed += 1;
            assert_eq!((outcome.pay(), outcome.is_clean(), excluded(&again)), (90, false, None));
        } else {
            assert_eq!((outcome, heat_change), (Outcome::Lost(Loss::LongShotFailed(SHADOW)), 8));
            assert_eq!((excluded(&again), excluded(&other)), (Some(Refusal::Burned), None));
        }
    }
    assert!((660..740).contains(&closed), "{closed} of 2000");
    assert_eq!(setup(0).rules.outcomes.long_shot_pct, 35);
}

#[test]
fn a_recall_cannot_roll_traffic_or_a_long_shot_again() {
    for seed in 0..30 {
        let attempt = |recalls| {
            let mut desk = Desk::with(|setup| setup.seed = seed);
            let call = desk.call("10-66");
            for _ in 0..recalls {
                desk.long_shot(&call, HEAVY).unwrap();
                desk.order(Order::Recall { operative: HEAVY }).unwrap();
                desk.wait_for_return(HEAVY);
            }
            desk.long_shot(&call, HEAVY).unwrap();
            let (departs, arrives) = desk.night.duties[HEAVY].span().unwrap();
            (arrives - departs, desk.see_out(&call).outcome)
        };
        assert_eq!(attempt(0), attempt(2));
    }
}
