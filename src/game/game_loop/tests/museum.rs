//! The museum through its screens.

use super::*;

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
    ["START THE ROUND", "PAUSE", "BACK TO THE OFFICE", offer]
        .into_iter()
        .for_each(|it| player.click(it));
    player.wait(1);
    sit_out_the_round(&mut player);
    assert!(player.sees("THE CONTRACT PAYS $375"));
    player.click("BACK TO THE OFFICE");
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
