//! Files that are dropped on the window or the page, and a tab that closes.

use super::*;
use crate::profile::Phase;

fn is_shown(player: &mut Player, words: &str) -> bool {
    player.game.frame(player.viewport);
    player.game.labels().iter().any(|label| label.0.contains(words))
}

#[test]
fn a_wrong_file_under_import_is_not_taken_for_a_pack() {
    let mut player = Player::at_the_title(1);
    player.game.import("notes.txt", b"milk");
    assert!(is_shown(&mut player, "Choose the zip that EXPORT made"));
}

#[test]
fn a_notice_waits_on_a_page_but_gives_way_to_a_running_night() {
    for (mut player, stays) in [(Player::at_the_title(1), true), (staged("shift"), false)] {
        player.game.handle(Event::Notice("Some news.".into()));
        assert!(is_shown(&mut player, "Some news."));
        player.wait(seconds(11));
        assert!(is_shown(&mut player, "Some news."));
        player.wait(seconds(2));
        assert_eq!(is_shown(&mut player, "Some news."), stays);
    }
}

#[test]
fn a_dropped_tape_that_stops_short_leads_to_the_title() {
    let mut player = staged("shift");
    let (setup, mut recorder) = match player.game.tape() {
        Some(AnyTape::Night(tape)) => (tape.setup, rules::sim::dispatch::Recorder::default()),
        _ => panic!("a night is in hand"),
    };
    let mut night = rules::sim::dispatch::Night::new(setup);
    recorder.step(&mut night, &mut Vec::new());
    player.game.import("short.ron", recorder.tape(&night).to_text().as_bytes());
    player.click("WATCH THE TAPE");
    player.wait(seconds(4));
    assert!(is_shown(&mut player, "NEW CAMPAIGN"));
}

#[test]
fn a_closing_tab_saves_the_night_to_the_tick() {
    let mut player = Player::at_the_title(1);
    player.click("NEW CAMPAIGN");
    player.wait(seconds(5));
    player.click("TAKE THE DESK");
    player.wait(seconds(2));
    player.game.handle(Event::Suspend);
    let Phase::Night(saved) = &player.game.profile().campaign().phase else {
        panic!("no night is saved")
    };
    assert!(player.game.is_paused() && saved.end.0 >= seconds(2));
    assert_eq!(Some(saved.end.0), player.game.tape().map(|tape| tape.length()));
}

#[test]
fn a_tape_that_is_dropped_on_a_game_waits_for_the_players_word() {
    let mut player = staged("museum-card");
    player.press(KeyAction::Confirm);
    player.wait(seconds(3));
    let round = player.game.tape();
    player.game.import("night.ron", include_bytes!("../../../../tests/frozen/tape-v2.ron"));
    player.wait(seconds(3));
    assert!(player.sees("Leave this game for the tape?"));
    player.press(KeyAction::Confirm);
    assert!(player.sees("RESUME") && player.game.tape() == round);
}

#[test]
fn imported_settings_replace_the_players_only_if_they_say_so() {
    let mut player = Player::at_the_title(1);
    for (answer, is_taken) in [("KEEP MINE", false), ("REPLACE MINE", true)] {
        player.game.import("settings.ron", b"(version: 1, mono: true)");
        assert!(!player.game.settings().mono);
        player.click(answer);
        assert_eq!([player.game.settings().mono, player.stored_settings().mono], [is_taken; 2]);
    }
}

#[test]
fn a_drop_dismisses_only_the_notices_that_a_frame_has_had() {
    let mut player = Player::at_the_title(1);
    player.game.handle(Event::Notice("Some news.".into()));
    player.game.handle(Event::PackDropped);
    assert!(is_shown(&mut player, "Some news."));
    player.game.handle(Event::PackDropped);
    assert!(!is_shown(&mut player, "Some news."));
}
