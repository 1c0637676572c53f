use super::*;
use crate::content::Skill::{Force, Medical, Stealth, Tech};
use crate::content::TimeOfDay;

fn rich(chapter: usize) -> Agency {
    Agency { cash: 50_000, heat: 20, ..agency(chapter) }
}

fn buy(agency: &mut Agency, purchase: Purchase) -> Result<(), Unavailable> {
    agency.buy(content(), purchase)
}

fn next_day(agency: &mut Agency) {
    agency.settle(content(), &work(agency, Bot::Idle, 1));
}

#[test]
fn one_of_three_resumes_is_hired_a_day_up_to_eight_desks_and_down_to_four() {
    assert!(content().resumes.iter().all(|resume| (400..=2_000).contains(&resume.price)));
    let mut agency = rich(2);
    for _ in 0..2 {
        let (offers, cash) = (agency.resumes(content()).collect::<Vec<_>>(), agency.cash);
        assert_eq!((offers.len(), buy(&mut agency, Purchase::Hire(2))), (3, Ok(())));
        assert_eq!(
            (&agency.staff.last().unwrap().operative, agency.cash),
            (&offers[2].operative, cash - offers[2].price)
        );
        assert_eq!(buy(&mut agency, Purchase::Hire(0)), Err(Unavailable::AlreadyHired));
        next_day(&mut agency);
    }
    assert_eq!(buy(&mut agency, Purchase::Hire(0)), Err(Unavailable::DesksFull));
    while buy(&mut agency, Purchase::LetGo(0)).is_ok() {}
    assert_eq!(agency.staff.len(), 4);
}

#[test]
fn gear_is_four_items_for_one_night_and_no_rating_passes_three() {
    let mut agency = rich(2);
    assert_eq!(buy(&mut agency, Purchase::Gear(0, Stealth)), Err(Unavailable::Expert));
    buy(&mut agency, Purchase::Gear(0, Tech)).unwrap();
    assert_eq!(buy(&mut agency, Purchase::Gear(0, Tech)), Err(Unavailable::Expert));
    buy(&mut agency, Purchase::Gear(0, Force)).unwrap();
    buy(&mut agency, Purchase::Gear(1, Tech)).unwrap();
    buy(&mut agency, Purchase::Gear(2, Tech)).unwrap();
    assert_eq!(buy(&mut agency, Purchase::Gear(4, Tech)), Err(Unavailable::Limit));
    let tech = |agency: &Agency| agency.setup(content(), 1).roster[0].skills[Tech];
    assert_eq!(tech(&agency), 3);
    next_day(&mut agency);
    assert_eq!(tech(&agency), 2);
}

#[test]
fn training_opens_at_five_takes_one_pupil_and_lasts() {
    assert_eq!(buy(&mut rich(4), Purchase::Train(0, Medical)), Err(Unavailable::NotOpenYet));
    let mut agency = rich(5);
    buy(&mut agency, Purchase::Train(0, Medical)).unwrap();
    assert_eq!(buy(&mut agency, Purchase::Train(1, Tech)), Err(Unavailable::Limit));
    let tonight = |agency: &Agency| {
        let setup = agency.setup(content(), 1);
        (setup.roster[0].skills[Medical], setup.kits[0].reports_at)
    };
    assert_eq!(tonight(&agency), (1, Some(TimeOfDay(21, 0))));
    next_day(&mut agency);
    assert_eq!(tonight(&agency), (1, None));
}

#[test]
fn radios_and_unused_favors_are_kept_and_lying_low_cools() {
    let mut agency = rich(2);
    for purchase in [Purchase::Radio(1), Purchase::Favor, Purchase::Favor, Purchase::LieLow(15)] {
        buy(&mut agency, purchase).unwrap();
    }
    assert_eq!(buy(&mut agency, Purchase::Radio(1)), Err(Unavailable::Owned));
    assert_eq!(buy(&mut agency, Purchase::Favor), Err(Unavailable::Limit));
    assert_eq!(buy(&mut agency, Purchase::LieLow(6)), Err(Unavailable::TooCool));
    assert_eq!(agency.heat, 5);
    next_day(&mut agency);
    assert!(agency.staff[1].radio && agency.favors == 2);
}

#[test]
fn nothing_is_sold_on_credit() {
    let mut agency = Agency { cash: content().campaign.radio - 1, ..agency(2) };
    let before = agency.clone();
    assert_eq!((buy(&mut agency, Purchase::Radio(0)), &agency), (Err(Unavailable::Cash), &before));
}

#[test]
fn the_city_licenses_three_radios() {
    let mut agency = rich(2);
    for who in 0..3 {
        buy(&mut agency, Purchase::Radio(who)).unwrap();
    }
    assert_eq!(buy(&mut agency, Purchase::Radio(3)), Err(Unavailable::Unlicensed));
}
