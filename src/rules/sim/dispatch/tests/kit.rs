//! What the store's goods do at the desk.

use super::*;
use crate::content::{PerkStat, TimeOfDay};

#[test]
fn a_radio_gives_an_exact_eta_and_takes_a_call_from_the_road() {
    let mut desk = Desk::with(|setup| setup.kits[SHADOW].radio = true);
    desk.work("10-22", EX_COP);
    let next = desk.call("10-22");
    assert_eq!(desk.send(&next, EX_COP), Err(Refusal::Busy));

    desk.work("10-39", SHADOW);
    desk.wait(seconds(1));
    let (eta, from) = (desk.night.preview(&next, SHADOW).unwrap().arrives, desk.night.spot(SHADOW));
    desk.send(&next, SHADOW).unwrap();
    let (departs, arrives) = desk.night.duties[SHADOW].span().unwrap();
    assert_eq!((eta.earliest, eta.latest), (arrives - departs, arrives - departs));
    assert!(eta.latest < seconds(6) && desk.night.spot(SHADOW) == from);
}

#[test]
fn an_armed_favor_cancels_the_heat_of_one_loss() {
    let mut desk = Desk::with(|setup| setup.favors = 1);
    let lose = |desk: &mut Desk| {
        let call = desk.land("10-17", ONE_BLOCK, true);
        desk.see_out(&call).heat_change
    };
    assert_eq!(lose(&mut desk), 14);
    desk.order(Order::Favor { armed: true }).unwrap();
    assert_eq!([lose(&mut desk), lose(&mut desk)], [0, 14]);
    assert_eq!(desk.order(Order::Favor { armed: true }), Err(Refusal::NoFavor));
}

#[test]
fn a_trainee_reports_at_nine() {
    let mut desk = Desk::with(|setup| setup.kits[HEAVY].reports_at = Some(TimeOfDay(21, 0)));
    desk.wait_for_return(HEAVY);
    assert_eq!(desk.night.setup.time_at(desk.night.now), TimeOfDay(21, 0));
}

#[test]
fn each_perk_changes_its_own_figure_and_no_other() {
    let figures = |perks: Vec<_>| {
        let mut desk = Desk::on(3, |setup| setup.kits[SHADOW].perks = perks);
        let call = desk.call("10-12");
        let Preview { assessment: Assessment { job, .. }, arrives: eta, .. } =
            desk.night.preview(&call, SHADOW).unwrap();
        [
            (PerkStat::Drive, eta.latest),
            (PerkStat::Work, job.work),
            (PerkStat::Rest, job.rest),
            (PerkStat::Wound, job.wound_pct),
            (PerkStat::LongShot, job.odds_pct),
        ]
    };
    for perk in &Content::built_in().campaign.perks {
        let scaled = |(stat, figure)| {
            (stat, if stat == perk.stat { figure * perk.pct / 100 } else { figure })
        };
        assert_eq!(figures(vec![perk.clone()]), figures(Vec::new()).map(scaled));
    }
}

#[test]
fn being_on_notice_halves_the_countdown() {
    let desk = Desk::with(|setup| (setup.heat, setup.on_notice) = (90, true));
    assert_eq!(desk.night.notice_ends, Some(seconds(45)));
}
