//! A run's cards at the desk: what their clauses do to an order, and their tricks.

use super::*;
use crate::content::{Card, MAX_PAY};

const WIRETAP: &str = "10-39";

fn card(name: &str) -> Card {
    Content::built_in().run.cards().find(|card| card.name == name).unwrap().clone()
}

fn desk_under(names: &[&str]) -> Desk {
    Desk::on(5, |setup| setup.house = names.iter().map(|name| card(name)).collect())
}

fn play(desk: &mut Desk, on: Mark) -> Result<(), Refusal> {
    desk.order(Order::Trick { card: 0, on })
}

#[test]
fn cards_take_their_turns_at_a_fee_and_the_last_figure_is_what_is_paid() {
    let plain = desk_under(&[]).work(WIRETAP, WIRE).outcome.pay();
    let mut desk = desk_under(&["Quiet Money", "The Shyster", "Taxi Meter"]);
    let call = desk.call(WIRETAP);
    let job = desk.night.assess(&call, WIRE).job;
    let steps: Vec<_> = desk.night.pay_steps(&job).map(|it| (it.card, it.pct, it.pay)).collect();
    assert_eq!(steps, [(0, 145, plain * 145 / 100), (2, 70, plain * 145 / 100 * 7 / 10)]);
    desk.send(&call, WIRE).unwrap();
    assert_eq!(desk.see_out(&call).outcome.pay(), steps[1].2);
}

#[test]
fn a_count_is_fixed_at_the_order() {
    let mut desk = desk_under(&["Card Table"]);
    let [first, second] = [WIRETAP, "10-17"].map(|code| desk.call(code));
    let promised = desk.night.assess(&first, WIRE).job.pay;
    desk.send(&first, WIRE).unwrap();
    desk.send(&second, HEAVY).unwrap();
    assert_eq!(desk.see_out(&first).outcome.pay(), promised);
}

#[test]
fn a_feint_earns_nothing_from_a_rule_about_company() {
    let alone = desk_under(&["Double Billing"]).work(WIRETAP, WIRE).outcome.pay();
    for is_a_feint in [false, true] {
        let mut desk = desk_under(&["Double Billing"]);
        let [decoy, call] = ["10-17", WIRETAP].map(|code| desk.call(code));
        desk.send(&decoy, HEAVY).unwrap();
        desk.send(&call, WIRE).unwrap();
        if is_a_feint {
            desk.order(Order::Recall { operative: HEAVY }).unwrap();
        }
        let pay = desk.see_out(&call).outcome.pay();
        assert!(if is_a_feint { pay == alone } else { pay > 2 * alone }, "{pay} {alone}");
    }
}

#[test]
fn no_stack_of_cards_overflows_a_fee() {
    let greedy: Card = ron::from_str(
        "(name: \"Greed\", text: \"More.\", clauses: [(when: Always, gives: [PayPct(300), \
         PayPct(300), PayPer(AtHq, 100), WorkPct(10)])])",
    )
    .unwrap();
    let mut desk = Desk::on(5, |setup| setup.house = vec![greedy; 32]);
    assert_eq!(desk.work(WIRETAP, WIRE).outcome.pay(), MAX_PAY);
}

#[test]
fn a_call_is_stalled_once_and_the_uses_run_out() {
    let mut desk = desk_under(&["Please Hold"]);
    while desk.night.uses_left(0) > 0 {
        let call = desk.call(WIRETAP);
        play(&mut desk, Mark::Call(call.id)).unwrap();
        assert_eq!(desk.night.call(call.id).unwrap().deadline, call.deadline + seconds(50));
        assert!(play(&mut desk, Mark::Call(call.id)).is_err());
    }
    let call = desk.call(WIRETAP);
    assert_eq!(play(&mut desk, Mark::Call(call.id)), Err(Refusal::NoTrick));
}

#[test]
fn a_call_that_is_sold_pays_and_is_not_lost() {
    let mut desk = desk_under(&["The Competition"]);
    let [kept, sold] = [WIRETAP, "10-17"].map(|code| desk.call(code));
    desk.send(&kept, WIRE).unwrap();
    assert_eq!(play(&mut desk, Mark::Call(kept.id)), Err(Refusal::NotNow));
    let (price, heat) = (3 * desk.night.base_pay(&sold), desk.night.heat);
    play(&mut desk, Mark::Call(sold.id)).unwrap();
    let tally = desk.night.tally();
    assert_eq!((tally.take, tally.lost, tally.closed, tally.heat), (price, 0, 0, heat));
}

#[test]
fn haggling_trades_time_for_pay() {
    let plain = desk_under(&[]).work(WIRETAP, WIRE).outcome.pay();
    let mut desk = desk_under(&["Hard Bargain"]);
    let call = desk.call(WIRETAP);
    play(&mut desk, Mark::Call(call.id)).unwrap();
    let left = desk.night.call(call.id).unwrap().deadline - desk.night.now;
    assert_eq!(left, (call.deadline - desk.night.now).div_ceil(2));
    desk.send(&call, WIRE).unwrap();
    assert_eq!(desk.see_out(&call).outcome.pay(), 2 * plain);
}

#[test]
fn a_cab_brings_home_only_someone_who_is_on_the_way() {
    let mut desk = desk_under(&["Night Cab"]);
    assert_eq!(play(&mut desk, Mark::Operative(WIRE)), Err(Refusal::NotNow));
    assert_eq!(play(&mut desk, Mark::Operative(99)), Err(Refusal::NotNow));
    desk.work(WIRETAP, WIRE);
    play(&mut desk, Mark::Operative(WIRE)).unwrap();
    assert_eq!(desk.night.duties[WIRE], Duty::Available);
}

#[test]
fn a_marker_takes_off_heat_and_on_the_last_night_raises_its_own_take() {
    for (run_night, rise) in [(5, 0), (6, 400)] {
        let mut desk = Desk::on(5, |setup| {
            (setup.house, setup.heat) = (vec![card("The Marker")], 25);
            setup.run_night = Some(run_night);
        });
        let take = desk.night.target().unwrap().take;
        play(&mut desk, Mark::Nothing).unwrap();
        assert_eq!((desk.night.heat, desk.night.debt()), (7, 400));
        assert_eq!(desk.night.target().unwrap().take, take + rise);
    }
}

#[test]
fn ringing_lands_an_envelope_of_its_own_each_time() {
    let mut desk = desk_under(&["Black Book"]);
    for _ in 0..2 {
        play(&mut desk, Mark::Nothing).unwrap();
    }
    let [one, other] = desk.night.open[..] else { panic!("two have landed") };
    assert!(one.is_an_envelope() && other.is_an_envelope() && one.id != other.id);
}

#[test]
fn a_tip_off_names_the_calls_that_land_next() {
    let mut night = Night::new(
        Setup { house: vec![card("Tip-Off")], story: Vec::new(), ..chapter(5, 1) }.into(),
    );
    let told: Vec<_> =
        night.tipped_off().map(|(at, template)| (at, template.code.clone())).collect();
    while night.now < told.last().unwrap().0 {
        night.step(&mut Vec::new());
    }
    let calls = night.open.iter().filter(|call| !call.is_an_envelope());
    assert_eq!(
        calls.map(|it| (it.landed, night.template(it).code.clone())).collect::<Vec<_>>(),
        told
    );
}

#[test]
fn with_a_relay_a_booking_leaves_from_the_scene() {
    let arrival = |names: &[&str]| {
        let mut desk = desk_under(names);
        let first = desk.land(WIRETAP, THREE_BLOCKS, false);
        desk.send(&first, WIRE).unwrap();
        desk.wait_until(|night| night.duties[WIRE].is_at_the_scene());
        let second = desk.land(WIRETAP, THREE_BLOCKS, false);
        desk.order(Order::Book { call: second.id, operative: WIRE }).unwrap();
        desk.see_out(&second).at
    };
    assert!(arrival(&["Straight On"]) + seconds(20) < arrival(&[]));
}
