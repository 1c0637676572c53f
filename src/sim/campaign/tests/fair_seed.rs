use crate::content::{Content, Leeway};
use crate::sim::bots::{Bot, FairSeedSearch, Verdict};
use crate::sim::campaign::Agency;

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
        let agency = Agency { chapter: 3, heat: 35, ..Agency::new(content, seed) };
        let Verdict { seed, advice } = verdict(&agency);
        assert!(
            advice.is_none()
                && Bot::Planner.play(agency.setup(content, seed).into()).night.tally().met
        );
        swapped += u32::from(seed != agency.night_seed());
    }
    assert!((1..12).contains(&swapped), "{swapped}");
    let hopeless = Agency { chapter: 6, heat: 70, ..Agency::new(content, 1) };
    assert!(verdict(&hopeless).advice.unwrap().lie_low);
}
