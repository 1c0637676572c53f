//! A result says what it was made under: a mod, or a difficulty that was lowered.

use rules::content::{Assist, CHAPTERS};
use rules::sim::bots::Bot;

use super::*;

fn with_a_place_less() -> Content {
    let mut content = Content::built_in().clone();
    content.places.pop();
    content.modded.nights = Some(Default::default());
    content.modded.name = Some("smaller".into());
    content
}

#[test]
fn sunrise_offers_no_code_for_a_night_that_none_deals() {
    let (_, stage) = staging::SCREENS.iter().find(|screen| screen.0 == "sunrise").unwrap();
    for (content, has_a_code) in [(Content::built_in(), true), (&with_a_place_less(), false)] {
        let mut player = Player::of(stage(content, Viewport::new([1440, 900], 1.0)));
        player.game.signal(Signal::Key(KeyAction::Copy));
        let is_copied = !player.game.take_output().requests.is_empty();
        assert_eq!([player.sees("CODE 3U-"), player.sees("COPY CODE"), is_copied], [has_a_code; 3]);
    }
}

#[test]
fn a_long_night_stays_on_the_board_of_the_content_that_dealt_it() {
    let (stock, modded) = (Content::built_in(), &with_a_place_less());
    for (dealt_by, opened_with) in [(modded, stock), (stock, modded)] {
        let mut profile = Profile::in_memory(dealt_by, 1);
        profile.open_slot(0, dealt_by);
        profile.change_campaign(|save| {
            save.agency.chapter = CHAPTERS;
            save.set_night(Bot::Idle.play(save.agency.setup(dealt_by, 1).into()).tape);
        });
        let mut game = Game::new(opened_with.clone(), profile, Route::Continue);
        for content in [dealt_by, opened_with] {
            game.content = content.clone();
            game.carry_out(Transition::Open(Route::Continue));
        }
        let [score] = game.profile.campaign().scores.all_scores() else { panic!("not one score") };
        assert_eq!(score.content_mod, dealt_by.modded.nights);
    }
}

fn is_eased(player: &mut Player) -> bool {
    player.wait(1);
    matches!(player.game.tape(), Some(AnyTape::Night(tape)) if tape.assists.contains(&Assist::Eased))
}

#[test]
fn a_night_that_was_briefed_on_hard_is_marked_if_any_of_it_is_played_below_that() {
    let mut player = Player::tall(Player::at_the_title(1).game);
    player.set(|settings| settings.difficulty = Difficulty::Hard);
    player.click("NEW CAMPAIGN");
    let setup = player.take_the_desk();
    assert!(!is_eased(&mut player));
    player.set(|settings| settings.difficulty = Difficulty::Normal);
    assert!(is_eased(&mut player));

    player.work_the_night(setup, Bot::Idle, &[]);
    assert!(player.sees("eased"));
    player.assert_tidy();
    player.click("RETRY");
    assert!(is_eased(&mut player));
}

#[test]
fn dropping_from_hard_in_mid_night_is_marked_and_rising_to_it_is_not() {
    let mut player = Player::at_the_desk(first_night(1));
    for (difficulty, is_marked) in
        [(Difficulty::Normal, false), (Difficulty::Hard, false), (Difficulty::Normal, true)]
    {
        player.set(|settings| settings.difficulty = difficulty);
        assert_eq!(is_eased(&mut player), is_marked);
    }
}
