use super::*;

/// When each ordinary call lands.
fn landings(setup: &Setup) -> Vec<Tick> {
    let calls = deal::deal(setup, &[]);
    calls.iter().filter(|it| it.origin == Origin::Dealt).map(|it| it.lands).collect()
}

#[test]
fn from_night_2_calls_land_three_at_a_time_with_lulls_between() {
    for number in 2..=7 {
        for seed in 0..20 {
            let landings = landings(&chapter(number, seed));
            let (bunches, rest) = landings.as_chunks::<3>();
            assert!(rest.is_empty());
            assert!(bunches.iter().all(|[first, _, last]| last - first <= seconds(3)));
            assert!(bunches.array_windows().all(|[one, next]| next[0] - one[2] >= seconds(20)));
        }
    }
}

#[test]
fn bunches_bring_no_more_calls_than_singles_would() {
    let count = |is_bunched: bool| -> usize {
        let calls_of = |seed| {
            let mut setup = chapter(4, seed);
            setup.chapter.bunches.take_if(|_| !is_bunched);
            landings(&setup).len()
        };
        (0..50).map(calls_of).sum()
    };
    let (singly, bunched) = (count(false), count(true));
    assert!(singly.abs_diff(bunched) * 10 <= singly, "{singly} and {bunched}");
}

#[test]
fn nothing_ordinary_lands_in_the_quiet_after_a_story_call() {
    for seed in 0..20 {
        let setup = chapter(4, seed);
        let calls = deal::deal(&setup, &[]);
        let (story, others): (Vec<&dealer::Dealt>, Vec<_>) =
            calls.iter().partition(|it| it.origin.story().is_some());
        assert!(!story.is_empty());
        for told in story {
            let quiet = told.lands..told.lands + seconds(setup.chapter.story_quiet_s);
            assert!(others.iter().all(|other| !quiet.contains(&other.lands)));
        }
    }
}
