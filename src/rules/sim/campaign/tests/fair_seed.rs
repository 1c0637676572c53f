use crate::content::{Content, Leeway};
use crate::sim::bots::{FairSeedSearch, Verdict, honest_order};
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Night, Origin};

fn verdict(agency: &Agency) -> Verdict {
    let mut search = FairSeedSearch::new(agency, Content::built_in(), Leeway::NORMAL);
    loop {
        search.run(5_000);
        if let Some(verdict) = search.verdict {
            return verdict;
        }
    }
}

#[test]
fn a_fair_night_is_one_that_planner_meets_and_a_hopeless_one_gets_advice() {
    let content = Content::built_in();
    let mut swapped = 0;
    for seed in 0..12 {
        let agency = Agency { chapter: 3, heat: 28, ..Agency::new(content, seed) };
        let Verdict { seed, advice } = verdict(&agency);
        let mut night = Night::new(agency.setup(content, seed).into());
        while night.finish.is_none() {
            night.step(&mut Vec::new());
            if let Some(order) = honest_order(&night) {
                night.order(order, &mut Vec::new()).unwrap();
            }
        }
        assert!(
            advice.is_none()
                && night.tally().met
                && night
                    .settled
                    .iter()
                    .all(|it| !(matches!(it.call.origin, Origin::Bribe(_))
                        && it.outcome.is_closed()))
        );
        swapped += u32::from(seed != agency.night_seed());
    }
    assert!((1..12).contains(&swapped), "{swapped}");
    let hopeless = Agency { chapter: 6, heat: 70, ..Agency::new(content, 1) };
    assert!(verdict(&hopeless).advice.unwrap().lie_low);
}
