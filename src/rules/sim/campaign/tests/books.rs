use super::*;

fn total_xp(agency: &Agency) -> u32 {
    agency.staff.iter().map(|member| member.xp).sum()
}

#[test]
fn a_met_night_banks_its_take_less_overhead_and_opens_the_next() {
    let mut agency = Agency { cash: 100, ..agency(1) };
    let night = work(&agency, Bot::Careless, 1);
    let (tally, rules) = (night.tally(), &content().campaign);
    agency.settle(content(), &night);
    assert_eq!(agency.cash, 100 + tally.take - rules.rent - 6 * rules.wage);
    assert_eq!((agency.chapter, agency.heat, agency.on_notice), (2, night.heat, false));
    assert_eq!(total_xp(&agency), tally.closed + tally.clean);
}

#[test]
fn a_burnt_night_carries_capped_heat_and_notice_but_no_debt() {
    let mut agency = agency(1);
    let seed = agency.night_seed();
    agency.settle(content(), &work(&agency, Bot::Idle, seed));
    assert_eq!((agency.chapter, agency.cash, agency.heat, agency.on_notice), (1, 0, 70, true));
    assert_ne!(agency.night_seed(), seed);
}

#[test]
fn repeating_a_chapter_banks_only_what_improves_on_its_best() {
    let mut agency = Agency { cash: 10_000, ..agency(6) };
    let mut nights: Vec<_> = (1..=3).map(|seed| work(&agency, Bot::Careless, seed)).collect();
    nights.sort_by_key(|night| night.tally().take);
    let take = |index: usize| nights[index].tally().take;

    agency.settle(content(), &nights[1]);
    let (cash, xp) = (agency.cash, total_xp(&agency));
    agency.settle(content(), &nights[1]);
    assert_eq!((agency.cash, total_xp(&agency)), (cash, xp));
    agency.settle(content(), &nights[0]);
    assert_eq!(agency.cash, cash);
    agency.settle(content(), &nights[2]);
    assert_eq!((agency.chapter, agency.cash), (6, cash + take(2) - take(1)));
}

#[test]
fn a_score_is_the_take_with_bonuses() {
    let survived = work(&crate::sim::bots::reference(content(), 7, 1).unwrap(), Bot::Planner, 1);
    for (night, bonus) in [(survived, 2_000), (work(&agency(7), Bot::Idle, 1), 0)] {
        let [take, clean, lost] =
            [night.tally().take, night.tally().clean, night.tally().lost].map(i64::from);
        assert_eq!(
            score(&content().campaign.score, &night),
            take + 50 * clean - 100 * lost + 100 * i64::from(night.tally().rescued) + bonus
        );
    }
}

#[test]
fn throwing_a_night_does_not_dodge_its_overhead() {
    let (mut honest, mut thrown) = (agency(1), agency(1));
    let won = work(&honest, Bot::Steady, 1);
    honest.settle(content(), &won);
    thrown.settle(content(), &work(&thrown, Bot::Idle, 1));
    thrown.settle(content(), &won);
    assert_eq!(thrown.cash, honest.cash);
}
