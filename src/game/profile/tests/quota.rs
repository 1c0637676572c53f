//! A browser's storage is small, and saves come first in it.

use super::*;

fn leave_unfinished(profile: &mut Profile, seed: u64) {
    let code = Code::new(1, seed);
    profile.open_coded_night(code);
    profile.save_coded_night(code, &played_for(1, code.setup()), false);
}

fn seeds_kept(profile: &mut Profile) -> Vec<u64> {
    profile.unfinished_nights().iter().map(|night| night.code.seed).collect()
}

/// With room for three tapes and little else, and those of seeds 1 to 3 in it.
fn full_of_tapes() -> Profile {
    let tape_bytes = played_for(1, Code::new(1, 1).setup()).to_text().len();
    let storage = MemoryStorage::with_quota(3 * tape_bytes + 100);
    let mut profile = Profile::open(storage, FixedClock, Content::built_in(), 1, false);
    for seed in 1..=3 {
        leave_unfinished(&mut profile, seed);
    }
    profile
}

#[test]
fn only_the_latest_unfinished_nights_are_kept_and_opening_a_code_makes_none() {
    let mut profile = Profile::in_memory(Content::built_in(), 1);
    for seed in 1..=10 {
        leave_unfinished(&mut profile, seed);
    }
    let unbegun = Code::new(1, 11);
    profile.open_coded_night(unbegun);
    profile.save_coded_night(unbegun, &played_for(0, unbegun.setup()), false);
    assert_eq!(seeds_kept(&mut profile), [10, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn the_oldest_tape_gives_way_to_a_save_and_the_player_is_told() {
    let mut profile = full_of_tapes();
    profile.open_slot(0, Content::built_in());
    profile.change_campaign(|save| save.agency.cash = 5);
    assert_eq!(profile.save_failure(), None);
    assert!(notices(&mut profile).contains("a tape was deleted"));

    leave_unfinished(&mut profile, 4);
    assert!(profile.save_failure().unwrap().starts_with("This night is not saved."));
    assert_eq!((seeds_kept(&mut profile), profile.read_slot(0)), (vec![3, 2], holding(5)));
    let mut elsewhere = Profile::in_memory(Content::built_in(), 1);
    elsewhere.import("files.zip", &profile.export());
    assert!(seeds_kept(&mut elsewhere).contains(&4));
}

#[test]
fn no_tape_goes_for_a_save_that_would_not_fit_anyway() {
    let mut profile = full_of_tapes();
    profile.open_slot(0, Content::built_in());
    profile.change_campaign(|save| save.agency.heard.insert("x".repeat(1 << 20)));
    assert!(profile.save_failure().is_some());
    assert_eq!((seeds_kept(&mut profile), notices(&mut profile)), (vec![3, 2, 1], String::new()));
}
