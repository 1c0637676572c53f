use std::sync::Arc;

use datafile::Validate;
use proptest::prelude::*;

use super::*;
use crate::content::{Content, Entry, Museum, Plan, Tile};
use crate::sim::seconds;
use crate::sim::tape::Reducer;

fn setup(seed: u64) -> Arc<Setup> {
    Arc::new(Setup::new(seed, Content::built_in().museum.clone()))
}

fn small_plan() -> Plan {
    let rows = ["####T####", "#......P#", "L.V.....R", "#.......#", "####D##G#"];
    Plan(rows.map(String::from).into())
}

/// One exhibit, robbers a second apart, and a guard with their face to the wall.
fn crowded(seed: u64, robbers: usize) -> (Round, Vec<Event>) {
    let museum =
        Museum { plan: small_plan(), first_s: 1, gap_s: (1, 1), ..setup(0).museum.clone() };
    let (mut round, mut events) = (Round::new(Arc::new(Setup::new(seed, museum))), Vec::new());
    round.steer = Steer::new(0, 0, 90);
    while round.robbers.len() < robbers {
        round.step(&mut events);
    }
    round.next_arrival = 0;
    (round, events)
}

fn run_until(round: &mut Round, is_done: impl Fn(&Round) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    while !is_done(round) {
        assert!(!round.is_over(), "{round:?}");
        round.step(&mut events);
    }
    events
}

/// Holds the light on one robber, from on top of them, and on nobody else for long.
fn catch(round: &mut Round, id: u32) -> Event {
    let (mut events, post) = (Vec::new(), round.guard);
    while let Some(robber) = round.robbers.iter().find(|robber| robber.id == id) {
        round.guard = robber.at;
        round
            .robbers
            .iter_mut()
            .filter(|robber| robber.id != id)
            .for_each(|robber| robber.exposure = 0);
        round.step(&mut events);
    }
    round.guard = post;
    *events.iter().find(|event| matches!(event, Event::Caught { .. })).unwrap()
}

#[test]
fn entering_reserves_a_random_free_exhibit_and_becomes_looting() {
    let mut chosen = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let mut round = Round::new(setup(seed));
        run_until(&mut round, |it| it.robbers.len() == 1);
        assert_eq!(round.robbers[0].stage, Stage::Entering);
        run_until(&mut round, |it| it.robbers[0].stage != Stage::Entering);
        let Stage::Looting(exhibit) = round.robbers[0].stage else { panic!("{round:?}") };
        assert_eq!(round.exhibits[exhibit].1, Fate::Reserved(1));
        chosen.extend((round.robbers[0].entry == Entry::Left).then_some(exhibit));
    }
    assert!(chosen.len() >= 8, "{chosen:?}");
}

#[test]
fn with_nothing_free_a_robber_cases_one_tile_after_another() {
    let (mut round, _) = crowded(1, 2);
    // The first keeps their reservation, and never gets there.
    run_until(&mut round, |it| it.robbers[0].stage == Stage::Looting(0));
    round.robbers.remove(0);
    run_until(&mut round, |it| it.robbers[0].stage == Stage::Casing);
    let mut goals = vec![];
    for _ in 0..4 {
        goals.push(round.robbers[0].path.back().copied().unwrap());
        run_until(&mut round, |it| it.robbers[0].path.is_empty());
        assert_eq!(round.robbers[0].at, Point::center(goals[goals.len() - 1]));
        round.step(&mut Vec::new());
    }
    assert!(
        goals.array_windows().all(|[one, next]| one != next)
            && round.robbers[0].stage == Stage::Casing
    );
}

#[test]
fn casing_looks_for_a_free_exhibit_at_each_turn_and_on_arrival() {
    let (turning, straight) =
        ([Tile(2, 1), Tile(3, 1), Tile(3, 2), Tile(3, 3)], [Tile(2, 1), Tile(3, 1), Tile(4, 1)]);
    for (path, looks_at) in [(&turning[..], Tile(3, 1)), (&straight, Tile(4, 1))] {
        let (mut round, _) = crowded(1, 1);
        let robber = &mut round.robbers[0];
        (robber.at, robber.stage, robber.path) =
            (Point::center(Tile(1, 1)), Stage::Casing, path.to_vec().into());
        let events = run_until(&mut round, |it| it.robbers[0].stage != Stage::Casing);
        assert_eq!(events, [Event::Reserved { robber: 1, exhibit: 0 }]);
        assert_eq!(round.robbers[0].at, Point::center(looks_at));
    }
}

#[test]
fn looting_becomes_escaping_and_the_exhibit_leaves_by_the_way_in() {
    for seed in 0..10 {
        let (mut round, _) = crowded(seed, 1);
        let entry = round.robbers[0].entry;
        run_until(&mut round, |it| it.robbers[0].stage == Stage::Escaping(0));
        assert_eq!(
            (round.robbers[0].at.tile(), round.exhibits[0].1),
            (round.exhibits[0].0, Fate::Carried(1))
        );
        let (lifted, tiles) = (round.now, round.robbers[0].path.len() as u32);
        assert_eq!(
            (round.robbers[0].path.back(), round.score()),
            (Some(&round.plan().entry(entry)), 250)
        );
        let events = run_until(&mut round, Round::is_over);
        assert_eq!(events, [Event::Stolen { robber: 1, exhibit: 0, entry }, Event::Finished]);
        assert_eq!(
            (round.now - lifted, round.score()),
            (tiles * (TILE as u32 / round.rules().laden_speed) + 1, 0)
        );
    }
}

#[test]
fn a_catch_frees_whatever_the_robber_had() {
    for stage in [Stage::Looting(0), Stage::Escaping(0)] {
        let (mut round, _) = (0..)
            .map(|seed| crowded(seed, 1))
            .find(|it| it.0.robbers[0].entry == Entry::Left)
            .unwrap();
        run_until(&mut round, |it| it.robbers[0].stage == stage);
        let (began, caught) = (round.now, catch(&mut round, 1));
        assert!(
            matches!(caught, Event::Caught { recovered, .. } if recovered.is_some() == (stage == Stage::Escaping(0)))
        );
        assert_eq!(
            (round.now - began, round.exhibits[0].1, round.score()),
            (seconds(2), Fate::Free, 350)
        );
    }
    let (mut round, _) =
        (0..).map(|seed| crowded(seed, 2)).find(|it| it.0.robbers[0].entry == Entry::Left).unwrap();
    run_until(&mut round, |it| it.robbers[1].stage == Stage::Casing);
    catch(&mut round, 2);
    assert!(round.robbers.len() == 1 && round.exhibits[0].1 != Fate::Free);
}

#[test]
fn the_mark_empties_when_the_robber_leaves_the_cone() {
    let (mut round, _) = crowded(1, 1);
    let post = std::mem::replace(&mut round.guard, round.robbers[0].at);
    run_until(&mut round, |it| it.robbers[0].exposure == 30);
    round.guard = post;
    round.step(&mut Vec::new());
    assert_eq!(round.robbers[0].exposure, 0);
}

#[test]
fn the_cone_is_fifty_degrees_by_seven_tiles_and_walls_stop_it() {
    let mut round = Round::new(setup(1));
    (round.guard, round.steer) = (Point::center(Tile(9, 8)), Steer::new(0, 0, 0));
    let is_lit =
        |degrees, length| round.is_lit(round.guard + Point::heading(degrees).resized(length));
    assert!(is_lit(0, 7 * TILE - 9) && !is_lit(0, 7 * TILE + 9) && !is_lit(180, TILE));
    assert!(is_lit(24, TILE) && is_lit(-24, TILE) && !is_lit(26, TILE) && !is_lit(-26, TILE));
    // A pillar stands at (10, 9).
    assert!(is_lit(15, 4 * TILE) && !is_lit(22, 4 * TILE));
}

#[test]
fn arrivals_tighten_from_fifteen_seconds_to_six_and_use_every_way_in() {
    let mut entries = Vec::new();
    for seed in 0..4 {
        let mut times = Vec::new();
        play(Watchman::Steady, setup(seed), |round, events| {
            for event in events {
                if let Event::Entered { entry, .. } = event {
                    times.push(round.now);
                    entries.push(*entry);
                }
            }
            false
        });
        let gaps: Vec<_> = times.array_windows().map(|[one, next]| next - one).collect();
        assert!(
            gaps[0] > seconds(14)
                && gaps[gaps.len() - 1] < seconds(7)
                && gaps.is_sorted_by(|a, b| a > b)
        );
    }
    assert!(Entry::ALL.iter().all(|entry| entries.contains(entry)));
}

#[test]
fn a_bad_plan_is_refused_with_the_place_named() {
    for (row, marks, words) in [
        (1, "#.....#P", "row 2 of the plan is 8 tiles wide"),
        (1, "#..é...P#", "row 2, column 4 of the plan is 'é'"),
        (1, "#...#..P#", "the top window at row 1, column 5 is walled off"),
        (0, "P###T####", "the exhibit at row 1, column 1 is walled off"),
        (0, "#########", "one top window (T), and has 0"),
    ] {
        let mut plan = small_plan();
        plan.0[row] = marks.into();
        let cause = plan.validate().unwrap_err().to_string();
        assert!(cause.contains(words), "{cause}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn every_exhibit_is_accounted_for_and_nobody_walks_through_a_wall(
        seed: u64,
        gap in 1..9_u32,
        steers in prop::collection::vec((-1..=1, -1..=1, 0..360, 1..200_u32), 60),
    ) {
        let museum = Museum { gap_s: (gap, gap), ..setup(0).museum.clone() };
        let (mut round, mut events) = (Round::new(Arc::new(Setup::new(seed, museum))), Vec::new());
        for (across, down, facing, ticks) in steers {
            round.order(Steer::new(across, down, facing), &mut events).unwrap();
            for _ in 0..ticks {
                let before = round.clone();
                round.step(&mut events);
                let robbers = round.robbers.iter().filter_map(|it| Some((it.at, before.robbers.iter().find(|old| old.id == it.id)?.at)));
                for (at, was) in robbers.chain([(round.guard, before.guard)]) {
                    prop_assert!(!round.plan().is_wall(at.tile()) && (at - was).length() <= 400);
                }
                for (index, (_, fate)) in round.exhibits.iter().enumerate() {
                    let claim = |it: &Robber| match it.stage {
                        Stage::Looting(exhibit) if exhibit == index => Some(Fate::Reserved(it.id)),
                        Stage::Escaping(exhibit) if exhibit == index => Some(Fate::Carried(it.id)),
                        _ => None,
                    };
                    let thefts = events.iter().filter(|it| matches!(it, Event::Stolen { exhibit, .. } if *exhibit == index));
                    let claims: Vec<_> = round.robbers.iter().filter_map(claim).chain(thefts.map(|_| Fate::Stolen)).collect();
                    prop_assert_eq!(claims, Vec::from_iter(Some(*fate).filter(|it| *it != Fate::Free)));
                }
            }
        }
    }
}

#[test]
fn the_guard_steps_round_a_corner_but_not_along_a_wall() {
    let rows = ["####T####", "#P......#", "L...#...R", "#.......#", "#V......#", "####D##G#"];
    let museum = Museum { plan: Plan(rows.map(String::from).into()), ..setup(0).museum.clone() };
    let walk_right_from = |start: Point| {
        let mut round = Round::new(Arc::new(Setup::new(1, museum.clone())));
        (round.guard, round.steer) = (start, Steer::new(1, 0, 0));
        for _ in 0..seconds(2) {
            round.step(&mut Vec::new());
        }
        round.guard
    };
    // Each is headed for the pillar, with the middle of their body inside its edge.
    for offset in [-TILE * 2 / 5, TILE * 2 / 5] {
        assert!(walk_right_from(Point::center(Tile(2, 2)) + Point(0, offset)).tile().0 > 4);
    }
    let facing_a_wall = Point::center(Tile(6, 4));
    assert_eq!(walk_right_from(facing_a_wall).1, facing_a_wall.1);
}
