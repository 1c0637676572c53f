use super::*;

fn at_heat(heat: u32) -> Desk {
    Desk::with(|setup| setup.heat = heat)
}

#[test]
fn a_loss_costs_8_a_priority_loss_14_and_a_clean_close_relieves_3() {
    let lose = |priority| {
        let mut desk = Desk::new();
        let call = desk.land("10-17", ONE_BLOCK, priority);
        let settled = desk.see_out(&call);
        assert_eq!((settled.at, settled.outcome), (call.deadline, Outcome::Lost(Loss::Unanswered)));
        (desk.night.heat, desk.night.tally().take)
    };
    assert_eq!([lose(false), lose(true)], [(8, 0), (14, 0)]);

    let close = |heat, who| {
        let mut desk = at_heat(heat);
        (desk.work("10-22", who).heat_change, desk.night.heat)
    };
    assert_eq!(
        [close(20, SHADOW), close(1, SHADOW), close(20, WIRE)],
        [(-3, 17), (-3, 0), (0, 20)]
    );
}

#[test]
fn heat_falls_a_point_a_minute() {
    let mut desk = at_heat(10);
    desk.wait(seconds(60) - 1);
    assert_eq!(desk.night.heat, 10);
    desk.wait(1 + seconds(120));
    assert_eq!(desk.night.heat, 7);
}

#[test]
fn the_bands_begin_at_30_60_and_85() {
    use Band::*;
    let bands = [29, 30, 59, 60, 84, 85].map(|heat| at_heat(heat).night.band());
    assert_eq!(bands, [Quiet, Watched, Watched, Hot, Hot, Burnt]);
}

#[test]
fn when_hot_one_call_in_five_has_a_10_99_that_never_names_the_only_one_who_qualifies() {
    let barred = |heat, code| -> Vec<_> {
        let bar = |seed| {
            let mut desk = Desk::with(|setup| (setup.seed, setup.heat) = (seed, heat));
            let call = desk.call(code);
            let who = call.barred?;
            assert_eq!(desk.long_shot(&call, who), Err(Refusal::Barred));
            Some(who)
        };
        (0..1_000).filter_map(bar).collect()
    };
    assert_eq!(barred(59, "10-22"), Vec::<RosterIndex>::new());
    let tails = barred(60, "10-22");
    assert!((170..230).contains(&tails.len()), "{}", tails.len());
    assert!(tails.iter().all(|who| [SHADOW, WIRE, EX_COP].contains(who)));
    assert!(!barred(60, "10-12").contains(&EX_COP));
}

#[test]
fn the_notice_ends_the_shift_after_90_seconds_and_open_calls_add_no_heat() {
    let mut desk = at_heat(90);
    desk.wait(seconds(80));
    let (waiting, covered) = (desk.call("10-22"), desk.call("10-39"));
    desk.send(&covered, WIRE).unwrap();
    desk.wait(seconds(30));
    assert_eq!((desk.night.now, desk.night.finish), (seconds(90), Some(Finish::ShutDown)));
    for call in [waiting, covered] {
        let Settled { outcome, heat_change, .. } = desk.see_out(&call);
        assert_eq!((outcome, heat_change), (Outcome::Lost(Loss::Abandoned), 0));
    }
    assert_eq!((desk.night.heat, desk.night.tally().lost), (89, 2));
}

#[test]
fn the_notice_cancels_below_85_and_restarts_in_full() {
    let mut desk = at_heat(86);
    desk.work("10-22", SHADOW);
    assert_eq!(desk.night.notice_ends, None);
    let call = desk.call("10-17");
    let lost_at = desk.see_out(&call).at;
    assert_eq!(desk.night.notice_ends, Some(lost_at + seconds(90)));
}

#[test]
fn heat_of_100_ends_the_shift_at_once() {
    let mut desk = at_heat(95);
    let call = desk.call("10-17");
    assert_eq!(desk.see_out(&call).heat_change, 8);
    assert_eq!((desk.night.heat, desk.night.finish), (100, Some(Finish::ShutDown)));
}
