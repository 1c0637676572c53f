use super::*;
use crate::content::Leeway;

impl Desk {
    fn book(&mut self, call: &Call, operative: RosterIndex) -> Result<(), Refusal> {
        self.order(Order::Book { call: call.id, operative })
    }

    /// The shadow is out on one tail, and another waits.
    fn with_the_shadow_out() -> (Self, Call) {
        let mut desk = Self::new();
        let (first, second) = (desk.call("10-22"), desk.call("10-22"));
        desk.send(&first, SHADOW).unwrap();
        (desk, second)
    }
}

#[test]
fn a_booked_operative_leaves_the_moment_they_are_free() {
    let (mut desk, call) = Desk::with_the_shadow_out();
    let (promised, now) = (desk.night.preview(&call, SHADOW).unwrap().arrives, desk.night.now);
    desk.book(&call, SHADOW).unwrap();
    desk.wait_until(|night| {
        assert_ne!(night.duties[SHADOW], Duty::Available);
        night.work_span(call.id).is_some()
    });
    assert!((promised.earliest..=promised.latest).contains(&(desk.night.now - now)));
    assert!(desk.see_out(&call).outcome.is_clean());
}

#[test]
fn only_the_busy_the_qualified_and_the_timely_can_be_booked() {
    let (mut desk, call) = Desk::with_the_shadow_out();
    let far = desk.land("10-22", THREE_BLOCKS, true);
    desk.night.open.last_mut().unwrap().deadline = seconds(40);
    assert_eq!(desk.book(&far, SHADOW), Err(Refusal::NoTime));
    assert_eq!(desk.book(&call, WIRE), Err(Refusal::NotBusy));
    assert!(matches!(desk.book(&call, HEAVY), Err(Refusal::Lacks(_))));
}

#[test]
fn a_booking_ends_when_cancelled_or_when_someone_else_goes() {
    for order in [
        Order::Unbook { operative: SHADOW },
        Order::Send { call: 1_001, operative: WIRE, long_shot: false },
    ] {
        let (mut desk, call) = Desk::with_the_shadow_out();
        desk.book(&call, SHADOW).unwrap();
        desk.order(order).unwrap();
        desk.wait(1);
        assert_eq!(desk.night.booking(SHADOW), None);
        desk.wait_for_return(SHADOW);
    }
}

#[test]
fn a_booking_that_can_no_longer_be_kept_sends_nobody() {
    let (mut desk, call) = Desk::with_the_shadow_out();
    desk.book(&call, SHADOW).unwrap();
    desk.night.open[1].deadline = desk.night.now + desk.night.free_in(SHADOW).unwrap().0.latest + 1;
    assert_eq!(desk.night.preview(&desk.night.open[1], SHADOW).unwrap().timing, Timing::TooLate);
    desk.wait_for_return(SHADOW);
    assert!(matches!(desk.events.last(), Some(Event::BookingLapsed { who: SHADOW, .. })));
}

#[test]
fn leeway_scales_new_timers_and_heat_and_is_held_to_its_range() {
    let mut desk = Desk::with(|setup| setup.heat = 10);
    desk.order(Order::Leeway(Leeway {
        timer_pct: 200,
        loss_pct: 50,
        relief_pct: 200,
        take_rise_pct: 0,
    }))
    .unwrap();
    let call = desk.call("10-22");
    assert_eq!((call.deadline - call.landed, desk.see_out(&call).heat_change), (seconds(150), 4));
    assert_eq!(desk.work("10-22", SHADOW).heat_change, -6);
    assert!(desk.order(Order::Leeway(Leeway { timer_pct: 1, ..Leeway::NORMAL })).is_err());
}
