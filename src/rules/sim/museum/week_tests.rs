//! The rounds after the first.

use std::sync::Arc;

use datafile::Validate;
use datafile::bundle::Bundle;
use proptest::prelude::*;

use super::*;
use crate::content::{BUILT_IN, Content, Entry, Plan, Tile};
use crate::sim::tape::{Recorder, Reducer};
use crate::sim::{Dice, Stream, Tick, seconds};

const HALL: [&str; 7] = [
    "########T########",
    "#...............#",
    "#...............#",
    "L.......S.......R",
    "#...............#",
    "#V.............G#",
    "########D########",
];
const LEFT: i32 = 180;

/// One hall under a round's rules, with one exhibit, and the guard facing a corner. Nobody comes.
struct Hall {
    round: Round,
    events: Vec<Event>,
}

impl Hall {
    fn of_round(number: usize) -> Self {
        let mut setup = Setup::of_round(Content::built_in(), number, 1);
        let building = setup.building.as_mut().unwrap();
        building.plan = Plan(HALL.map(String::from).into());
        building.exhibits.truncate(1);
        setup.validate().unwrap();
        let mut round = Round::new(Arc::new(setup));
        (round.next_arrival, round.steer) = (0, Steer::new(0, 0, 45));
        Self { round, events: Vec::new() }
    }

    fn let_in(&mut self, kind: &str, entry: Entry) {
        let kind = self.round.setup.kinds.iter().position(|it| it.name == kind);
        let mut robber = Robber::new(1, entry, kind, &self.round);
        robber.begin_forcing(&self.round, &mut self.events);
        self.round.robbers.push(robber);
    }

    fn stand(&mut self, tile: Tile, steer: Steer) {
        self.round.guard = Point::center(tile);
        self.round.order(steer, &mut self.events).unwrap();
    }

    /// Returns the ticks that it took.
    fn wait_for(&mut self, name: &str) -> Tick {
        let began = self.round.now;
        self.events.clear();
        while !self.events.iter().any(|event| event.name() == name) {
            assert!(!self.round.is_over(), "no {name} among {:?}", self.events);
            self.round.step(&mut self.events);
        }
        self.round.now - began
    }

    fn wait(&mut self, ticks: Tick) {
        (0..ticks).for_each(|_| self.round.step(&mut self.events));
    }

    fn reach(&mut self, tile: Tile) {
        for is_reaching in [true, false] {
            self.stand(tile, Steer { is_reaching, ..Steer::new(0, 0, LEFT) });
        }
    }
}

#[test]
fn a_thief_who_meets_the_beam_leaves_by_another_way() {
    for (is_watched, way_out) in [(false, true), (true, false)] {
        let mut hall = Hall::of_round(2);
        hall.let_in("Prowler", Entry::Left);
        hall.wait_for("lifted");
        if is_watched {
            hall.stand(Tile(0, 3), Steer::new(0, 0, 0));
        }
        hall.wait_for("stolen");
        let by_the_left = |it: &Event| matches!(it, Event::Stolen { entry: Entry::Left, .. });
        assert_eq!(hall.events.iter().any(by_the_left), way_out);
    }
}

#[test]
fn a_lock_holds_for_its_time_hangs_open_and_shuts_as_the_guard_goes_by() {
    let mut hall = Hall::of_round(3);
    for tile in [Tile(1, 3), Tile(8, 1), Tile(15, 3)] {
        hall.reach(tile);
    }
    let latches = [Entry::Left, Entry::Top, Entry::Right].map(|entry| hall.round.latch(entry));
    assert_eq!(latches, [Latch::Locked, Latch::Locked, Latch::Bare]);
    hall.stand(Tile(15, 5), Steer::new(0, 0, 45));
    hall.let_in("Prowler", Entry::Left);
    assert_eq!(hall.wait_for("forced"), seconds(7));
    assert_eq!(
        (hall.round.latch(Entry::Left), hall.round.locks_in_hand()),
        (Latch::Forced, Some(0))
    );
    hall.stand(Tile(2, 3), Steer::new(0, 0, 270));
    hall.wait_for("locked");
    hall.reach(Tile(2, 3));
    assert_eq!(hall.round.locks_in_hand(), Some(1));
}

#[test]
fn a_decoy_takes_nothing_and_leaves() {
    let mut hall = Hall::of_round(4);
    hall.let_in("Decoy", Entry::Top);
    assert!(hall.wait_for("left") > seconds(22));
    assert_eq!((hall.round.exhibits[0].1, hall.round.robbers.len()), (Fate::Free, 0));
}

#[test]
fn a_pair_comes_by_two_ways_and_only_one_is_heard() {
    let mut pairs = 0;
    play(Watchman::Idle, Setup::of_round(Content::built_in(), 4, 1).into(), |_, events| {
        if let [.., Event::Entered { entry: loud, .. }, Event::SlippedIn { entry: quiet, .. }] =
            events
        {
            assert_ne!(loud, quiet);
            pairs += 1;
        }
        false
    });
    assert!(pairs >= 3);
}

#[test]
fn a_poser_stands_still_until_the_beam_has_stayed_on_him() {
    let mut hall = Hall::of_round(4);
    hall.let_in("Poser", Entry::Left);
    hall.wait(seconds(2));
    let at = hall.round.robbers[0].at;
    for _ in 0..3 {
        hall.stand(Tile(5, 3), Steer::new(0, 0, LEFT));
        hall.wait(seconds(1) / 2);
        hall.stand(Tile(5, 3), Steer::new(0, 0, 0));
        hall.wait(1);
    }
    let poser = &hall.round.robbers[0];
    assert!(poser.is_posing() && poser.at == at && poser.exposure == 0);
    hall.stand(Tile(5, 3), Steer::new(0, 0, LEFT));
    assert_eq!(hall.wait_for("unmasked"), seconds(1));
}

#[test]
fn the_battery_runs_flat_and_comes_back_in_the_dark() {
    let mut hall = Hall::of_round(5);
    let battery = hall.round.battery().unwrap();
    assert_eq!(hall.wait_for("battery_flat"), seconds(battery.lasts_s));
    assert!(!hall.round.is_lit(hall.round.guard + Point(TILE / 4, TILE / 4)));
    hall.stand(Tile(15, 5), Steer { is_dark: true, ..Steer::new(0, 0, 45) });
    hall.wait(seconds(battery.charges_s));
    assert_eq!((hall.round.charge(), hall.round.is_light_on()), (1_000, false));
}

#[test]
fn a_sprinter_is_caught_by_an_ambush_and_not_by_a_light_that_is_left_on() {
    for is_an_ambush in [true, false] {
        let mut hall = Hall::of_round(5);
        hall.stand(Tile(6, 3), Steer { is_dark: is_an_ambush, ..Steer::new(0, 0, LEFT) });
        hall.let_in("Sprinter", Entry::Left);
        hall.wait(seconds(1) + 1);
        if is_an_ambush {
            hall.wait(seconds(1));
        } else {
            hall.round.robbers[0].exposure = 0;
        }
        hall.stand(Tile(6, 3), Steer::new(0, 0, LEFT));
        hall.wait(seconds(3));
        assert_eq!(hall.round.caught, u32::from(is_an_ambush));
    }
}

#[test]
fn an_endless_night_ends_when_half_is_gone() {
    let round =
        play(Watchman::Idle, Setup::of_round(Content::built_in(), 6, 1).into(), |_, _| false).0;
    let dearest = (0..round.exhibits.len()).map(|it| round.value_of(it)).max().unwrap();
    assert!(!round.has_kept_most() && 2 * (round.kept_value() + dearest) > round.whole_value());
    assert_eq!(round.score(), round.catch_points + round.now / seconds(1) * 10);
}

#[test]
fn hunter_keeps_most_where_steady_does_not() {
    for number in 2..=5 {
        let met = |watchman| {
            let setup = |seed| Setup::of_round(Content::built_in(), number, seed).into();
            (1..=6)
                .filter(|&seed| play(watchman, setup(seed), |_, _| false).0.has_kept_most())
                .count()
        };
        assert!(met(Watchman::Hunter) >= 4 && met(Watchman::Steady) <= 2, "round {number}");
    }
}

#[test]
fn a_bad_building_is_refused_by_name_and_place() {
    let text = BUILT_IN.iter().find(|file| file.0 == "week.ron").unwrap().1;
    for (good, bad, words) in [
        (
            "\"#######T#####################\"",
            "\"#######T####################?\"",
            ["The Lathrop House", "row 1, column 29"],
        ),
        ("(\"tusks\", \"the ivory\", 600), ", "", ["Pier 9 Bonded", "lists 8 exhibits"]),
        ("[[\"Sprinter\"]]", "[[\"Ghost\"]]", ["The Harbor Board", "Ghost"]),
        ("drawing: \"cat\"", "drawing: \"dog\"", ["week.ron", "dog"]),
    ] {
        assert!(text.contains(good), "{good}");
        let files = vec![("week.ron".to_owned(), text.replace(good, bad).into_bytes())];
        let error = Content::load(Some(Bundle::in_memory("mod", files).unwrap()), |_| Ok(()))
            .unwrap_err()
            .to_string();
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(30))]

    #[test]
    fn whatever_the_guard_does_nobody_passes_through_him_or_a_wall_and_the_tape_plays(seed: u64, number in 2..=6_usize) {
        let mut round = Round::new(Setup::of_round(Content::built_in(), number, seed).into());
        let (mut recorder, mut dice) = (Recorder::default(), Dice::new(seed, Stream::Bot, &[]));
        let events = &mut Vec::new();
        while !round.is_over() {
            if dice.chance(3) {
                let [across, down] = [(); 2].map(|()| dice.below(3) as i32 - 1);
                let (is_reaching, is_dark) = (dice.chance(50), dice.chance(40));
                let steer = Steer { is_reaching, is_dark, ..Steer::new(across, down, dice.below(360) as i32) };
                recorder.order(&mut round, steer, events).unwrap();
            }
            let before = round.clone();
            recorder.step(&mut round, events);
            for robber in &round.robbers {
                prop_assert!(!round.plan().is_wall(robber.at.tile()));
                let was_clear = before.robbers.iter().any(|it| it.id == robber.id && (it.at - before.guard).length() > TILE / 2);
                prop_assert!(!was_clear || (robber.at - round.guard).length() > TILE / 3);
            }
            for (index, &(_, fate)) in round.exhibits.iter().enumerate() {
                let holders = round.robbers.iter().filter(|it| [Stage::Looting(index), Stage::Escaping(index)].contains(&it.stage));
                prop_assert_eq!(holders.count(), usize::from(matches!(fate, Fate::Reserved(_) | Fate::Carried(_))));
            }
        }
        let written = Tape::parse("round.ron".as_ref(), &recorder.tape(&round).to_text()).unwrap();
        prop_assert_eq!(written.verify().unwrap().hash(), round.hash());
    }
}
