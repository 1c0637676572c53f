//! Whether each building after the first takes more than waiting at a way in.

use rules::content::Entry;
use rules::sim::museum::{self, Point, Round, Setup, Watchman};
use rules::sim::tape::Reducer;

use super::*;

fn share(rounds: &[Round], counts: impl Fn(&Round) -> bool) -> f64 {
    percent(rounds.iter().filter(|round| counts(round)).count(), rounds.len())
}

fn played(watchman: Watchman, number: usize) -> Vec<Round> {
    on_each_seed(|seed| {
        museum::play(watchman, Setup::of_round(content(), number, seed).into(), |_, _| false).0
    })
}

/// At a way in, facing the middle of the building.
fn stood_at(entry: Entry, number: usize) -> Vec<Round> {
    on_each_seed(|seed| {
        let mut round = Round::new(Setup::of_round(content(), number, seed).into());
        let middle = round.guard;
        round.guard = Point::center(round.way(entry));
        round.steer.facing = (middle - round.guard).bearing();
        while !round.is_over() {
            round.step(&mut Vec::new());
        }
        round
    })
}

#[test]
fn only_a_hunter_keeps_most_and_seldom_all() {
    let mut holds = true;
    for number in 2..=5 {
        let at_the_ways =
            Entry::ALL.map(|entry| share(&stood_at(entry, number), Round::has_kept_most));
        let idle = at_the_ways
            .into_iter()
            .fold(share(&played(Watchman::Idle, number), Round::has_kept_most), f64::max);
        let steady = share(&played(Watchman::Steady, number), Round::has_kept_most);
        let hunts = played(Watchman::Hunter, number);
        let (hunter, all) =
            (share(&hunts, Round::has_kept_most), share(&hunts, |round| round.stolen() == 0));
        println!(
            "round {number}: idle {idle}%, steady {steady}%, hunter {hunter}%, and all in {all}%"
        );
        holds &= idle <= 5.0 && steady <= 35.0 && hunter >= 80.0 && all <= 15.0;
    }
    assert!(holds);
}
