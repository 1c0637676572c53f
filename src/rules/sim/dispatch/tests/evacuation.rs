use super::*;
use crate::content::{Help, TimeOfDay};
use crate::sim::bots::{Bot, reference};

/// The long night, with only its rescues to come, as the first of them lands.
fn at_the_first_rescue(change: impl FnOnce(&mut Setup)) -> (Desk, Call) {
    let mut desk = Desk::on(7, change);
    desk.night.to_come = rescue::deal_rescues(&desk.night.setup).into();
    desk.wait_until(|night| !night.open.is_empty());
    let call = desk.night.open[0];
    (desk, call)
}

fn best_hand(desk: &Desk, call: &Call) -> RosterIndex {
    let work = |&who: &RosterIndex| desk.night.assess(call, who).job.work;
    let able = desk.night.everyone().filter(|&who| desk.night.assess(call, who).qualifies());
    able.min_by_key(work).unwrap()
}

#[test]
fn the_trade_stops_and_everyone_in_danger_calls_once_before_the_wall_goes() {
    for seed in 0..20 {
        let setup = chapter(7, seed);
        let begins = setup.evacuation_begins().unwrap();
        let mut people = 0;
        for call in deal::deal(&setup, &[]) {
            match call.origin {
                Origin::Rescue { people: here } => {
                    assert!((begins..setup.evacuation_ends()).contains(&call.lands));
                    people += here;
                }
                Origin::Dealt | Origin::Envelope { .. } => assert!(call.lands <= begins),
                _ => {}
            }
        }
        assert_eq!(people, Night::new(setup.into()).headcount().unwrap().in_danger);
    }
}

#[test]
fn the_clock_slows_for_it_and_still_tells_the_time() {
    let setup = chapter(7, 1);
    let ticks = |from, to| setup.tick_at(to) - setup.tick_at(from);
    let hour_before = ticks(TimeOfDay(1, 0), TimeOfDay(2, 0));
    assert!(ticks(TimeOfDay(3, 0), TimeOfDay(4, 0)) > 2 * hour_before);
    for time in [TimeOfDay(22, 15), TimeOfDay(2, 30), TimeOfDay(3, 52)] {
        assert_eq!(setup.time_at(setup.tick_at(time)), time);
    }
}

#[test]
fn a_rescue_counts_people_and_moves_neither_the_take_nor_the_heat() {
    let singly = |setup: &mut Setup| {
        setup.heat = 50;
        setup.rescues.retain(|rescue| !rescue.job.two_hander);
    };
    let (mut desk, call) = at_the_first_rescue(singly);
    desk.send(&call, best_hand(&desk, &call)).unwrap();
    desk.see_out(&call);
    assert_eq!(desk.night.tally().rescued, call.people().unwrap());
    desk.wait_until(|night| night.finish.is_some());
    assert!(desk.night.tally().lost > 10 && desk.night.tally().take == 0);
    assert!(desk.night.settled.iter().all(|settled| settled.heat_change == 0));
    assert!(desk.night.tally().met, "the long night is won by lasting");
}

#[test]
fn everyone_can_be_sent_on_from_the_road() {
    let (mut desk, call) =
        at_the_first_rescue(|setup| setup.rescues.retain(|rescue| !rescue.job.two_hander));
    let who = best_hand(&desk, &call);
    desk.send(&call, who).unwrap();
    desk.see_out(&call);
    assert!(!desk.night.setup.kit(who).radio && desk.night.is_on_call(who));
}

#[test]
fn an_ally_counts_in_the_preview_and_one_who_waits_for_the_siren_does_not() {
    let allies = &Content::built_in().story.allies;
    let siren = &allies.iter().find(|ally| ally.help.after.is_some()).unwrap().help;
    let work = |helps: Vec<Help>| {
        let (desk, call) = at_the_first_rescue(|setup| setup.helps = helps);
        desk.night.assess(&call, SHADOW).job.work
    };
    let alone = work(Vec::new());
    assert_eq!(work(vec![siren.clone()]), alone);
    assert_eq!(work(vec![Help { after: None, ..siren.clone() }]), alone * 80 / 100);
}

#[test]
fn the_agency_remembers_who_was_got_out() {
    let content = Content::built_in();
    let mut agency = reference(content, 7, 1).unwrap();
    let night = Bot::Planner.play(agency.setup(content, 1).into()).night;
    agency.settle(content, &night);
    assert_eq!(Some(agency.headcount), night.headcount());
    assert!(agency.headcount.rescued > agency.headcount.in_danger / 2);
}
