use frame::Camera;
use rules::sim::dispatch::Call;

use super::*;

/// A desk with a Tail Subject waiting. Every call that follows is another.
pub(super) fn tail_job() -> (Player, Night, Call) {
    let mut setup = first_night(1);
    setup.templates.truncate(1);
    let (mut player, mut night) = (Player::at_the_desk(setup.clone()), Night::new(setup.into()));
    player.wait(seconds(4));
    (0..seconds(4)).for_each(|_| night.step(&mut Vec::new()));
    let call = night.open[0];
    (player, night, call)
}

fn is_selected(player: &mut Player) -> bool {
    player.sees("WHO TAKES IT?")
}

fn send(operative: usize, long_shot: bool) -> Order {
    Order::Send { call: 1, operative, long_shot }
}

#[test]
fn a_card_or_its_beacon_selects_and_a_second_click_or_escape_deselects() {
    let (mut player, ..) = tail_job();
    player.click("Tail Subject");
    assert!(is_selected(&mut player) && player.sees("CLEAN $180") && player.sees("ROUGH $150"));
    player.click("Tail Subject");
    assert!(!is_selected(&mut player));
    player.labels();
    player.click_at(player.game.ui.pointer.center_of(crate::hud::map::beacon_id(1)).unwrap());
    assert!(is_selected(&mut player));
    player.press(KeyAction::Back);
    assert!(!is_selected(&mut player) && !player.sees("RESUME"));
}

#[test]
fn an_unqualified_operative_flashes_the_reason_and_nothing_else() {
    let (mut player, ..) = tail_job();

    player.click("Tail Subject");
    player.click("Gus Hruska");
    let offers =
        |player: &mut Player| player.labels().iter().filter(|it| it.0.contains("anyway")).count();
    assert!(is_selected(&mut player) && player.sees("Needs STH"));
    assert_eq!(offers(&mut player), 2);
    player.wait(seconds(2));
    assert_eq!(offers(&mut player), 3);
    assert_eq!(player.orders_on_quitting(), []);
}

#[test]
fn a_long_shot_takes_shift_or_its_own_control() {
    let (mut player, ..) = tail_job();
    player.click("Tail Subject");
    player
        .game
        .handle(Event::Input(Input::Modifiers(Modifiers { shift: true, ..Modifiers::default() })));
    player.click("Gus Hruska");
    assert_eq!(player.orders_on_quitting(), [send(1, true)]);

    let (mut player, ..) = tail_job();
    player.click("Tail Subject");
    player.click("send anyway · 35%");
    assert_eq!(player.orders_on_quitting(), [send(4, true)]);
}

#[test]
fn a_driver_can_be_recalled() {
    let (mut player, ..) = tail_job();
    player.click("Tail Subject");
    player.click("Ida Pruitt");
    assert!(player.sees("EN ROUTE") && !is_selected(&mut player));
    player.wait(1);
    player.click("RECALL");
    assert!(player.sees("RETURNING") && player.sees("1 WAITING"));
    assert_eq!(player.orders_on_quitting(), [send(0, false), Order::Recall { operative: 0 }]);
}

#[test]
fn a_card_shows_its_case_and_hovering_adds_the_distance() {
    let (mut player, night, call) = tail_job();
    assert!(player.sees(night.case_text(&call).words()) && !player.sees("blocks"));
    player.hover("Tail Subject");
    assert!(player.sees("blocks"));
}

#[test]
fn a_selection_ends_with_its_call_and_does_not_move_to_another() {
    let (mut player, night, call) = tail_job();
    player.click("Tail Subject");
    player.wait(call.deadline - night.now - 1);
    assert!(is_selected(&mut player));
    player.wait(1);
    assert!(!is_selected(&mut player) && player.sees("WAITING"));
}

#[test]
fn cards_hold_still_during_a_click() {
    let (mut player, mut night, first) = tail_job();
    player.labels();
    player.wait(first.deadline - night.now - 1);
    (night.now..first.deadline - 1).for_each(|_| night.step(&mut Vec::new()));
    let place = night.address(night.open.iter().max_by_key(|call| call.deadline).unwrap());
    let before = player.find(place);
    player.game.take_a_look();
    player.game.handle(Event::Input(Input::Pointer(Some(before))));
    player.game.handle(Event::Input(Input::Button { down: true }));
    player.wait(seconds(5));
    assert_eq!(player.find(place), before);
    player.game.handle(Event::Input(Input::Button { down: false }));
    assert!(is_selected(&mut player));
    player.game.handle(Event::Input(Input::Pointer(None)));
    let second = |player: &mut Player| {
        player.labels();
        player.game.ui.pointer.center_of(crate::hud::map::card_id(night.open[1].id)).unwrap()
    };
    let held = second(&mut player);
    player.wait(seconds(1));
    assert!(second(&mut player).y < held.y);
}

#[test]
fn space_pauses_the_clock_and_blocks_the_desk() {
    let (mut player, ..) = tail_job();
    player.press(KeyAction::Pause);
    player.wait(seconds(100));
    player.click("Tail Subject");
    player.click("HOW TO PLAY");
    player.press(KeyAction::Back);
    player.press(KeyAction::Down);
    player.press(KeyAction::Confirm);
    assert!(player.sees("19:04") && !player.sees("RESUME") && !is_selected(&mut player));
}

#[test]
fn keys_nudge_the_camera_until_released_or_focus_is_lost() {
    let (mut player, ..) = tail_job();
    player.set(|settings| settings.pause_unfocused = false);
    let slide_after = |player: &mut Player, input| {
        player.game.handle(Event::Input(input));
        player.wait(seconds(3));
        player.game.frame(player.viewport).0.scene.camera.slide
    };
    let nudged = slide_after(&mut player, Input::Key { action: KeyAction::Left, down: true });
    assert!(nudged.x > 50.0 && nudged.x <= Camera::MAX_SLIDE);
    assert!(slide_after(&mut player, Input::Blur).x < 8.0);
}
