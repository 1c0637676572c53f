use super::*;
use crate::content::HQ;
use crate::sim::streets::{BLOCK, Spot};

fn no_traffic() -> Desk {
    Desk::with(|setup| setup.rules.travel.traffic_pct = (100, 100))
}

#[test]
fn a_drive_takes_four_seconds_and_seven_a_block_within_the_range_shown() {
    let drives: Vec<_> = (0..300)
        .map(|seed| {
            let mut desk = Desk::with(|setup| setup.seed = seed);
            let call = desk.land("10-22", THREE_BLOCKS, false);
            let eta = desk.night.preview(&call, SHADOW).unwrap().arrives;
            assert_eq!(
                (eta.earliest, eta.latest),
                (seconds(25) * 85 / 100, seconds(25) * 115 / 100)
            );
            desk.send(&call, SHADOW).unwrap();
            desk.night.duties[SHADOW].span().map(|(from, to)| to - from).unwrap()
        })
        .collect();
    assert_eq!((drives.iter().min(), drives.iter().max()), (Some(&1_275), Some(&1_725)));
}

#[test]
fn a_dot_keeps_to_the_streets_there_and_back() {
    let mut desk = Desk::new();
    let call = desk.land("10-22", THREE_BLOCKS, false);
    desk.send(&call, SHADOW).unwrap();
    let mut path: Vec<Spot> = vec![HQ.into()];
    while desk.night.duties[SHADOW] != Duty::Available {
        desk.wait(1);
        path.push(desk.night.spot(SHADOW));
    }
    assert!(path.iter().all(|spot| spot.x % BLOCK == 0 || spot.y % BLOCK == 0));
    assert!(
        path.windows(2)
            .all(|step| step[0].x.abs_diff(step[1].x) + step[0].y.abs_diff(step[1].y) <= 3)
    );
    assert!(path.contains(&THREE_BLOCKS.into()));
    assert_eq!(path.last(), Some(&Crossing(3, 3).into()));
}

#[test]
fn arrival_wins_a_tie_with_expiry_and_a_tick_later_loses() {
    let outcome = |ticks_late: Tick| {
        let mut desk = no_traffic();
        let call = desk.call("10-22");
        desk.wait(seconds(75 - 11) + ticks_late);
        desk.send(&call, SHADOW).unwrap();
        let outcome = desk.see_out(&call).outcome;
        assert!(matches!(desk.night.duties[SHADOW], Duty::Returning { .. }));
        outcome
    };
    assert!(outcome(0).is_clean());
    assert_eq!(outcome(1), Outcome::Lost(Loss::TooLate(SHADOW)));
}

#[test]
fn someone_who_may_be_late_still_glows() {
    let mut desk = Desk::new();
    let call = desk.call("10-22");
    let timings = [60, 4, 4].map(|wait| {
        desk.wait(seconds(wait));
        let assessment = desk.night.assess(&call, SHADOW);
        assert!(assessment.can_send());
        assessment.timing
    });
    assert_eq!(timings, [Timing::InTime, Timing::DependsOnTraffic, Timing::TooLate]);
}

#[test]
fn a_recall_turns_the_driver_round_and_puts_the_call_back() {
    let mut desk = no_traffic();
    let call = desk.land("10-22", THREE_BLOCKS, false);
    desk.send(&call, SHADOW).unwrap();
    desk.wait(seconds(25) / 2);
    let reached = desk.night.spot(SHADOW);
    desk.order(Order::Recall { operative: SHADOW }).unwrap();
    assert_eq!(desk.night.spot(SHADOW), reached);
    assert_eq!(desk.night.waiting().collect::<Vec<_>>(), [&call]);
    let (from, to) = desk.night.duties[SHADOW].span().unwrap();
    assert_eq!(to - from, seconds(4) + seconds(7) * 3 / 2);
    desk.send(&call, EX_COP).unwrap();
    assert!(desk.see_out(&call).outcome.is_clean());
}
