//! The desk says what an order gives up.

use ui::input::Finger;

use super::controls::tail_job;
use super::*;
use crate::hud::map::{card_id, row_id};

#[test]
fn pointing_at_a_row_marks_the_card_that_it_gives_up() {
    let mut player = staged("cost");
    assert!(
        player.sees("GIVEN UP") && player.sees("gives up") && player.sees("Leaves nobody with")
    );
    player.game.handle(Event::Input(Input::Pointer(None)));
    assert!(!player.sees("GIVEN UP") && player.sees("gives up"));
}

#[test]
fn a_card_shows_the_heat_of_its_loss_and_the_bar_counts_it_once_it_is_certain() {
    let (mut player, night, call) = tail_job();
    assert!(player.sees("if lost +8") && !player.sees("HEAT →"));
    player.wait(call.deadline - night.now - seconds(2));
    assert!(player.sees("Out of reach") && player.sees("HEAT → "));
}

#[test]
fn the_first_night_shows_the_rent_beside_the_closes() {
    let mut player = Player::at_the_title(1);
    player.click("NEW CAMPAIGN");
    player.take_the_desk();
    assert!(player.sees("TAKE / RENT") && player.sees("$0/3,500"));
}

#[test]
fn skills_pins_and_refuse_survive_every_size() {
    for interface_pct in [100, 125, 150, 200] {
        let mut player = Player { viewport: Viewport::new([1366, 768], 1.0), ..staged("envelope") };
        player.set(|it| it.interface_pct = interface_pct);
        let night = player.night().unwrap().clone();
        let envelope = night.waiting().find(|call| call.is_an_envelope()).unwrap();
        player.labels();
        player.game.ui.pointer.reveal(card_id(envelope.id));
        assert!(player.sees("REFUSE") && player.sees("WHO TAKES"), "{interface_pct}");
        let labels = player.labels().into_iter().map(|it| it.0).skip_while(|it| it != "ROSTER");
        let skills = ["STH", "FRC", "NEG", "TCH", "MED"];
        let shown = labels.filter(|label| skills.iter().any(|skill| label.starts_with(skill)));
        assert!(shown.count() >= 3 * night.duties.len(), "{interface_pct}");
        let pin = crate::hud::map::beacon_id(envelope.id);
        assert!(player.game.ui.pointer.center_of(pin).is_some(), "{interface_pct}");
    }
}

#[test]
fn keys_rise_down_the_queue_all_night() {
    let tape = rules::sim::bots::Bot::Careless.play(first_night(3).into()).tape;
    let mut player = Player::tall(staging::replay(Content::built_in(), tape, 0));
    let mut most = 0;
    for _ in 0..180 {
        player.wait(seconds(2));
        let labels = player.labels();
        let queue =
            labels.iter().skip_while(|it| it.0 != "CALLS").take_while(|it| it.0 != "NEXT »");
        let keys: Vec<u8> =
            queue.filter(|it| it.1.min.x < 60.0).filter_map(|it| it.0.parse().ok()).collect();
        assert!(keys.is_sorted_by(|one, next| one < next), "{keys:?}");
        most = most.max(keys.len());
    }
    assert!(most >= 3);
}

#[test]
fn a_finger_leaves_no_callout_behind() {
    let (mut player, ..) = tail_job();
    player.strike("1");
    player.labels();
    let at = player.game.ui.pointer.center_of(row_id(1)).unwrap();
    player.game.take_a_look();
    player.game.handle(Event::Input(Input::Touch(Finger::Down, at)));
    assert!(player.sees("is free again in"));
    player.game.handle(Event::Input(Input::Touch(Finger::Up, at)));
    assert!(!player.sees("is free again in"));
}

#[test]
fn the_store_says_what_a_purchase_does_tonight() {
    let mut player = staged("store");
    assert!(player.sees("less work on about") && player.sees("need rest at HQ"));
    assert!(player.sees("next loss (up to 14)"));
}
