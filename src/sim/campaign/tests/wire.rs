use proptest::prelude::*;

use crate::content::{Content, Leeway};
use crate::sim::bots::{Audition, Bot, Verdict};
use crate::sim::campaign::Agency;
use crate::sim::campaign::wire::{BadCode, Code};

/// A code that someone has shared must go on dealing the same night.
#[test]
fn a_code_deals_the_same_night_in_every_release() {
    assert_eq!(Code::wire(20_261_225).to_string(), "4TJJ-T874");
    let hashes = (0..=7).map(|chapter| {
        let setup = Code { chapter, seed: 20_261_225 }.setup(Content::built_in());
        Bot::Steady.play(setup.into()).night.hash().to_string()[..6].to_owned()
    });
    assert_eq!(
        hashes.collect::<Vec<_>>().join(" "),
        "5863b8 752e9f 3d1862 658dbc 7ffb18 00b2c3 6456e1 d302b7"
    );
}

#[test]
fn a_code_is_read_as_people_write_it_and_a_bad_one_is_explained() {
    let code = Code { chapter: 1, seed: 7 };
    assert_eq!(
        format!(" {} ", code).to_lowercase().replace('0', "o").replace('-', " ").parse(),
        Ok(code)
    );
    assert_eq!(
        ["ABCD-EFGU", "ABC"].map(str::parse::<Code>),
        [Err(BadCode::Letter('U')), Err(BadCode::Length)]
    );
}

fn verdict(agency: &Agency) -> Verdict {
    let mut audition = Audition::new(agency, Content::built_in(), Leeway::NORMAL);
    loop {
        audition.run(5_000);
        if let Some(verdict) = audition.verdict {
            return verdict;
        }
    }
}

#[test]
fn a_fair_night_is_one_that_planner_meets_and_a_hopeless_one_gets_advice() {
    let content = Content::built_in();
    let mut swapped = 0;
    for seed in 0..12 {
        let agency = Agency { chapter: 2, heat: 35, ..Agency::new(content, seed) };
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

proptest! {
    #![proptest_config(crate::seeded_cases(200))]

    #[test]
    fn any_night_has_a_code_and_any_slip_in_it_is_caught(seed: u64, shift in 0..60_u32, chapter in 0..=7_usize, at in 0..8_usize) {
        let code = Code { chapter, seed: seed >> shift };
        let mut letters = code.to_string().replace('-', "").into_bytes();
        prop_assert_eq!(code.to_string().parse(), Ok(code));
        letters[at] = if letters[at] == b'7' { b'K' } else { b'7' };
        prop_assert_eq!(String::from_utf8(letters).unwrap().parse::<Code>(), Err(BadCode::Check));
    }
}
