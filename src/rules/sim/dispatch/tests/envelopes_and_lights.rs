//! Envelopes, the take and running the lights.

use super::*;
use crate::sim::bots::Bot;
use crate::sim::samples::with_envelopes_and_lights;

const FAR: Crossing = Crossing(6, 6);

impl Desk {
    fn with_envelopes_and_lights(change: impl FnOnce(&mut Setup)) -> Self {
        Self::on(4, |setup| {
            *setup = Setup { heat: 20, ..with_envelopes_and_lights(setup.clone()) };
            change(setup);
        })
    }

    /// An envelope that needs only this skill.
    pub(super) fn envelope(&mut self, skill: crate::content::Skill) -> Call {
        let setup = &self.night.setup;
        let deals = (0..9)
            .map(|seed| deal::deal_envelopes(&Setup { seed, ..Setup::clone(setup) }, &[], &[]));
        let dealt: Vec<_> = deals.flatten().collect();
        let needs_it = |it: &&dealer::Dealt| setup.template_at(it.template).required == [skill];
        let dealt = *dealt.iter().find(needs_it).unwrap();
        self.night.to_come.push_front(dealer::Dealt { lands: 0, ..dealt });
        self.wait(1);
        *self.night.open.last().unwrap()
    }
}

#[test]
fn envelopes_come_on_time_with_their_own_texts_and_leave_the_other_calls_alone() {
    assert!(Content::built_in().envelopes.iter().map(|it| it.job.texts.len()).sum::<usize>() >= 60);
    for seed in 0..50 {
        let (plain, costly) = (chapter(1, seed), with_envelopes_and_lights(chapter(1, seed)));
        let (mut others, mut dealt) = (deal::deal(&costly, &[]), Vec::new());
        assert!(others.is_sorted_by_key(|it| it.lands));
        dealt.extend(others.extract_if(.., |it| matches!(it.origin, Origin::Envelope { .. })));
        assert_eq!(others, deal::deal(&plain, &[]));
        assert!(dealt.len() >= 7);
        for [one, next] in dealt.array_windows() {
            assert!((seconds(30)..=seconds(50)).contains(&(next.lands - one.lands)));
        }
        for (index, one) in dealt.iter().enumerate() {
            let (Origin::Envelope { pay }, base) =
                (one.origin, costly.template_at(one.template).pay)
            else {
                unreachable!()
            };
            assert!((base / 2 - 10..=base * 3 / 2).contains(&pay));
            assert!(
                dealt[..index].iter().all(|it| (it.template, it.text) != (one.template, one.text))
            );
        }
    }
}

#[test]
fn an_envelope_pays_what_it_says_and_adds_its_heat_even_when_clean() {
    let mut desk = Desk::with_envelopes_and_lights(|_| {});
    let call = desk.envelope(crate::content::Skill::Stealth);
    let heat = desk.night.envelope(&call).unwrap().heat;
    desk.send(&call, SHADOW).unwrap();
    assert_eq!(desk.night.heat_committed(), heat);
    assert_eq!(desk.order(Order::Refuse { call: call.id }), Err(Refusal::Covered));
    let settled = desk.see_out(&call);
    assert!(settled.outcome.is_clean() && settled.heat_change == heat as i32);
    let Tally { calls, take, .. } = desk.night.tally();
    assert_eq!(
        (calls, Origin::Envelope { pay: take }, desk.night.heat_committed()),
        (0, call.origin, 0)
    );
}

#[test]
fn an_envelope_that_needs_force_can_wound_even_when_clean() {
    let mut desk = Desk::with_envelopes_and_lights(|_| {});
    let call = desk.envelope(crate::content::Skill::Force);
    let job = desk.night.assess(&call, HEAVY).job;
    assert_eq!((job.grade, job.wound_pct), (Grade::Clean, 20));
}

#[test]
fn refusing_an_envelope_or_letting_it_go_costs_nothing_and_no_other_call_can_be_refused() {
    for is_by_a_click in [true, false] {
        let mut desk = Desk::with_envelopes_and_lights(|setup| setup.favors = 1);
        desk.order(Order::Favor { armed: true }).unwrap();
        let call = desk.envelope(crate::content::Skill::Stealth);
        if is_by_a_click {
            desk.order(Order::Refuse { call: call.id }).unwrap();
        }
        let settled = desk.see_out(&call);
        assert_eq!((settled.outcome, settled.heat_change), (Outcome::Lost(Loss::Refused), 0));
        assert_eq!((desk.night.tally().lost, desk.night.favors), (0, 1));
        let call = desk.call("10-22").id;
        assert_eq!(desk.order(Order::Refuse { call }), Err(Refusal::NotAnEnvelope));
    }
}

#[test]
fn a_favor_cancels_an_envelopes_heat() {
    let mut desk = Desk::with_envelopes_and_lights(|setup| setup.favors = 1);
    desk.order(Order::Favor { armed: true }).unwrap();
    let call = desk.envelope(crate::content::Skill::Stealth);
    desk.send(&call, SHADOW).unwrap();
    assert_eq!((desk.see_out(&call).heat_change, desk.night.favors), (0, 0));
}

#[test]
fn the_lights_cut_the_drive_out_and_cost_heat_on_leaving() {
    let drive = |order: fn(CallId) -> Order| {
        let mut desk = Desk::with_envelopes_and_lights(|_| {});
        let call = desk.land("10-22", FAR, false);
        desk.order(order(call.id)).unwrap();
        let (from, to) = desk.night.duties[SHADOW].span().unwrap();
        (to - from, desk.night.heat)
    };
    let (usual, heat) = drive(|call| Order::Send { call, operative: SHADOW, long_shot: false });
    assert_eq!(
        drive(|call| Order::RunTheLights { call, operative: SHADOW }),
        (usual * 60 / 100, heat + 5)
    );

    let mut desk = Desk::new();
    let call = desk.call("10-22").id;
    assert_eq!(desk.order(Order::RunTheLights { call, operative: SHADOW }), Err(Refusal::NoLights));
}

#[test]
fn someone_busy_is_booked_to_run_the_lights_and_pays_when_they_leave() {
    let mut desk = Desk::with_envelopes_and_lights(|_| {});
    let first = desk.call("10-22");
    desk.send(&first, SHADOW).unwrap();
    let second = desk.land("10-22", FAR, false);

    assert_ne!(desk.night.preview(&second, SHADOW).unwrap().timing, Timing::InTime);
    desk.order(Order::RunTheLights { call: second.id, operative: SHADOW }).unwrap();
    assert_eq!(desk.night.heat, 20);
    desk.wait_until(|night| night.is_covered(&second));
    assert_eq!(desk.night.heat, 20 - 3 + 5);
    assert!(desk.see_out(&second).outcome.is_clean());
}

#[test]
fn a_target_can_name_a_take() {
    let take = Bot::Steady.play(setup(1).into()).night.tally().take;
    for (wanted, is_met) in [(take, true), (take + 1, false)] {
        let mut setup = setup(1);
        setup.chapter.target.as_mut().unwrap().take = wanted;
        assert_eq!(Bot::Steady.play(setup.into()).night.tally().met, is_met);
    }
}

#[test]
fn each_lazy_bot_takes_the_envelopes_of_its_one_rule() {
    let taken = |bot: Bot| -> usize {
        let nights =
            (1..=10).map(|seed| bot.play(with_envelopes_and_lights(chapter(2, seed)).into()).night);
        let closed = |night: Night| {
            night
                .settled
                .iter()
                .filter(|it| it.call.is_an_envelope() && it.outcome.is_closed())
                .count()
        };
        nights.map(closed).sum()
    };
    let [green, greedy, cautious, needy, planner] =
        [Bot::Green, Bot::Greedy, Bot::Cautious, Bot::Needy, Bot::Planner].map(taken);
    assert_eq!(green, 0);
    assert!(
        [cautious, needy, planner].iter().all(|count| (1..greedy).contains(count)),
        "{greedy} {cautious} {needy} {planner}"
    );
}
