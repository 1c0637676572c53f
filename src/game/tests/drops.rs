//! Files that are dropped on the window or the page, and a tab that closes.

use super::*;
use crate::packs::Packs;
use crate::profile::Phase;
use crate::render::pack;

fn compile(player: &mut Player) {
    player.game.update_packs(|packs| packs.iter().map(|files| pack::check(files)).collect());
}

fn is_shown(player: &mut Player, words: &str) -> bool {
    player.game.frame(player.viewport);
    player.game.labels().iter().any(|label| label.0.contains(words))
}

#[test]
fn packs_are_held_in_memory_where_there_is_no_data_folder() {
    let mut player = Player::at_the_title(1);
    player
        .game
        .profile
        .change_pack_choices(|it| it.set_stack(vec!["gone".into(), "two-strip".into()]));
    player.game.set_packs(Packs::in_memory(player.game.profile(), false));
    let red = b"void mainImage(out vec4 color, in vec2 at) { color = vec4(1, 0, 0, 1); }".to_vec();
    player.game.hold_pack("red.glsl", vec![("red.glsl".into(), red.clone())]);
    player.game.hold_pack("download", vec![("top/post.glsl".into(), red)]);
    compile(&mut player);
    let status = player.game.pack_status();
    let stack: Vec<_> =
        status.stack.iter().map(|it| (&*it.name, it.report.changes.len())).collect();
    assert_eq!(stack, [("two-strip", 1), ("red.glsl", 1), ("download", 1)]);
    assert_eq!((status.installed.len(), status.faults().count()), (8, 0));

    let mut player = Player::at_the_title(1);
    player.game.hold_pack("notes.txt", vec![("notes.txt".into(), Vec::new())]);
    assert!(is_shown(&mut player, "a pack is a folder"));
}

#[test]
fn a_wrong_file_under_import_is_not_taken_for_a_pack() {
    let mut player = Player::at_the_title(1);
    player.game.import_or_refuse("notes.txt", b"milk");
    assert!(is_shown(&mut player, "Choose the zip that EXPORT made"));
}

#[test]
fn a_notice_waits_on_a_page_but_gives_way_to_a_running_night() {
    for (mut player, stays) in [(Player::at_the_title(1), true), (staged("shift"), false)] {
        player.game.notify("Some news.".into());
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
        Some(AnyTape::Night(tape)) => (tape.setup, crate::sim::dispatch::Recorder::default()),
        _ => panic!("a night is in hand"),
    };
    let mut night = crate::sim::dispatch::Night::new(setup);
    recorder.step(&mut night, &mut Vec::new());
    assert!(player.game.import("short.ron", recorder.tape(&night).to_text().as_bytes()));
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
    player.game.pause_and_save();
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
    player.game.import("night.ron", include_bytes!("../../../tests/frozen/tape-v2.ron"));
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
