//! The museum through its screens.

use rules::sim::museum::{self, Latch, Point, Round, Watchman};
use ui::input::Finger;

use super::*;
use crate::modes::RoundMode;
use crate::scene::museum::world_from_point;

fn sit_out_the_round(player: &mut Player) {
    player.click("START THE ROUND");
    player.wait(seconds(153));
}

#[test]
fn the_card_comes_before_a_round_and_has_the_best_scores() {
    let mut player = Player::at_the_title(1);
    player.click("THE MUSEUM");
    player.wait(seconds(10));
    assert!(player.sees("2:30"));
    sit_out_the_round(&mut player);
    assert!(
        player.sees("YOUR BEST")
            && player.game.profile.records().museum(Content::built_in()).len() == 1
    );

    player.click("BACK");
    player.click("THE MUSEUM");
    player.wait(seconds(2));
    assert!(player.sees("BEST SCORES"));
    player.press(KeyAction::Back);
    assert!(player.sees("NEW CAMPAIGN"), "Esc starts no game");
}

#[test]
fn the_card_can_be_left_without_starting_the_round() {
    let mut player = Player::at_the_title(1);
    player.click("THE MUSEUM");
    player.wait(1);
    assert!(player.game.take_output().state.has_a_game);
    player.click("NOT NOW");
    assert!(player.sees("NEW CAMPAIGN") && !player.game.take_output().state.has_a_game);
}

#[test]
fn the_side_contract_pays_by_score_once_a_chapter() {
    let offer = "MUSEUM JOB · PAYS UP TO $400";
    let mut player = staged("store");
    // A round too short to lose anything in.
    player.game.content.museum.round_s = 5;
    let cash = player.save().agency.cash;
    player.click(offer);
    player.wait(1);
    assert!(player.sees("THE WAXWORKS"));
    player.click("START THE ROUND");
    player.wait(seconds(2));
    player.click_each(&["PAUSE", "BACK TO THE OFFICE", offer, "CARRY ON WITH 0:03 LEFT"]);
    player.wait(seconds(6));
    assert!(player.sees("THE CONTRACT PAYS $375"));
    player.click("BACK TO THE OFFICE");
    assert!(player.save().contract.is_none());
    assert!(player.sees(&dollars(cash + 375)) && !player.sees(offer));
    player.game.profile.change_campaign(|save| save.agency.chapter += 1);
    assert!(player.sees(offer));
    assert_eq!(Content::built_in().museum.contract_pay(4_000), 400);
}

#[test]
fn every_way_in_is_captioned_as_it_sounds() {
    let (tape, _) = staging::museum_tape(Content::built_in());
    let mut player = Player::of(staging::replay(Content::built_in(), tape, 0));
    let mut heard = 0;
    for _ in 0..seconds(150) {
        player.wait(1);
        for cue in player.game.take_output().cues {
            let caption = match (cue.clip, cue.pan) {
                ("effects/window", ..-0.8) => "left window",
                ("effects/window", 0.8..) => "right window",
                ("effects/window", _) => "top window",
                ("effects/door", _) => "The door",
                ("effects/vent", _) => "The vent",
                ("effects/sneak", _) => "Footsteps",
                _ => continue,
            };
            assert!(player.sees(caption), "{caption}");
            heard += 1;
        }
    }
    assert!(heard > 15);
}

#[test]
fn by_keyboard_the_guard_faces_the_way_they_walk_until_the_pointer_moves() {
    let mut player = Player::at_the_title(1);
    player.click("THE MUSEUM");
    player.wait(1);
    player.press(KeyAction::Pause);
    let mut facing_after = |inputs: &[Input]| {
        for &input in inputs {
            player.game.handle(Event::Input(input));
            player.wait(40);
        }
        player.game.frame(player.viewport).0.scene.sight.unwrap().facing.round()
    };
    assert_eq!(facing_after(&[Input::Key { action: KeyAction::Right, down: true }]), Vec2::X);
    let pointer = [800.0, 20.0].map(|x| Input::Pointer(Some(Vec2::new(x, 540.0))));
    assert_eq!(facing_after(&pointer), -Vec2::X);
}

fn in_round(number: usize) -> Player {
    let content = Content::built_in();
    let route = Route::round(number, 1, RoundMode::Practice);
    let mut player = Player::of(Game::new(content.clone(), Profile::in_memory(content, 1), route));
    player.wait(1);
    player.click("START THE ROUND");
    player
}

impl Player {
    fn round(&self) -> Round {
        let Some(AnyTape::Round(tape)) = self.game.tape() else { panic!("no round is on") };
        tape.verify().unwrap()
    }

    fn hold_a_finger_on(&mut self, point: Point, ticks: u32) {
        let world = world_from_point(self.round().plan(), point);
        let at = self.game.frame(self.viewport).0.scene.camera.project(world);
        self.game.handle(Event::Input(Input::Touch(Finger::Down, at)));
        self.wait(ticks);
        self.game.handle(Event::Input(Input::Touch(Finger::Up, at)));
        self.wait(1);
    }
}

#[test]
fn a_finger_leads_the_guard_round_the_walls_to_hang_a_lock() {
    let mut player = in_round(3);
    let entry = rules::content::Entry::Top;
    player.hold_a_finger_on(Point::center(player.round().way(entry)), seconds(7));
    assert_eq!(player.round().steer.walk, Point(0, 0));
    player.click("LOCK IT [E]");
    player.wait(1);
    assert!(player.round().latch(entry) == Latch::Locked && player.sees("LOCKED"));
    player.wait(1);
    player.press(KeyAction::Next);
    player.wait(1);
    assert_eq!(player.round().locks_in_hand(), Some(2));
}

#[test]
fn in_the_dark_nothing_shows_but_the_guard_and_ripples() {
    let mut player = in_round(5);
    player.press(KeyAction::Lights);
    player.wait(seconds(20));
    let scene = &player.game.frame(player.viewport).0.scene;
    assert!(scene.sight.is_none() && scene.figures.len() == 1);
    player.click("SWITCH ON  [R]");
    player.wait(1);
    assert!(player.round().is_light_on());
}

#[test]
fn keeping_most_opens_the_next_building_and_each_has_its_own_scores() {
    use crate::modes::Mode;
    let content = Content::built_in();
    let mut player = Player::at_the_title(1);
    for (number, watchman, last_open) in
        [(1, Watchman::Idle, 1), (1, Watchman::Hunter, 2), (2, Watchman::Idle, 2)]
    {
        let (round, tape) =
            museum::play(watchman, museum::Setup::of_round(content, number, 1).into(), |_, _| {
                false
            });
        RoundMode::Scored.settle(&round, &tape, content, &mut player.game.profile);
        assert_eq!(player.game.profile.records().last_open_round(content), last_open);
    }
    assert_eq!(
        [1, 2, 3].map(|round| player.game.profile.records().round(round, content).len()),
        [2, 1, 0]
    );
    player.click("THE MUSEUM");
    player.wait(1);
    assert!(player.sees("THE LATHROP HOUSE") && player.sees("to open Pier 9 Bonded"));
    player.click("The Museum");
    player.wait(1);
    assert!(player.sees("half of the collection"));
}

#[test]
fn the_endless_night_has_the_days_seed() {
    let mut player = staged("museum-week");
    assert!(player.sees("Last as long as you can."));
    assert_eq!(player.round().setup.seed, player.game.profile.clock().utc_date());
}

#[test]
fn each_new_thing_is_heard_captioned_and_explained() {
    for (number, clip, caption, tip) in [
        (3, "effects/force", "A crowbar", "stuck at your lock"),
        (4, "effects/clatter", "Clattering", "had shoes on"),
        (5, "effects/gasp", "Dazzled", "outruns the beam"),
    ] {
        let setup = museum::Setup::of_round(Content::built_in(), number, 1);
        let tape = museum::play(Watchman::Hunter, setup.into(), |_, _| false).1;
        let mut player = Player::of(staging::replay(Content::built_in(), tape, 0));
        let mut found = [false; 2];
        for _ in 0..seconds(150) / 3 {
            player.wait(3);
            let is_heard = player.game.take_output().cues.iter().any(|cue| cue.clip == clip);
            found = [found[0] || (is_heard && player.sees(caption)), found[1] || player.sees(tip)];
        }
        assert_eq!(found, [true; 2], "round {number}");
    }
}
