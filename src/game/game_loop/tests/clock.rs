//! Holding the clock, running it on, and taking an order back before it moves.

use rules::sim::night_code::Code;

use super::controls::tail_job;
use super::*;

fn on_hold() -> Player {
    let (mut player, ..) = tail_job();
    player.set(|it| it.paused_orders = true);
    player.wait(seconds(20));
    player.click("HOLD");
    player
}

#[test]
fn an_order_on_hold_is_taken_back_without_a_trace() {
    let mut player = on_hold();
    let before = player.night().unwrap().hash();
    assert!(player.sees("ON HOLD") && !player.sees("UNDO"));
    ["1", "Z", "2", "N"].into_iter().for_each(|key| player.strike(key));
    player.wait(seconds(1));
    player.click("UNDO");
    player.press(KeyAction::Erase);
    assert_eq!(player.night().unwrap().hash(), before);
    assert_eq!(player.orders_on_quitting(), []);
}

#[test]
fn a_recall_on_hold_is_free_and_keeps_the_later_orders() {
    let mut player = on_hold();
    ["1", "Z", "2", "N"].into_iter().for_each(|key| player.strike(key));
    player.use_widget(("recall", 0));
    assert!(player.night().unwrap().is_on_call(0));
    player.click("GO ON");
    player.wait(1);
    player.press(KeyAction::Erase);
    player.game.quit();
    let tape = player.tapes().remove(0);
    assert!(tape.verify().is_ok());
    assert!(matches!(tape.orders[..], [(_, Order::Send { call: 2, operative: 5, .. })]));
}

#[test]
fn next_runs_on_to_the_next_call_and_no_further() {
    let (mut player, ..) = tail_job();
    ["1", "Z", "E"].into_iter().for_each(|key| player.strike(key));
    player.set(|it| it.paused_orders = true);
    player.press(KeyAction::Pause);
    player.wait(seconds(2));
    let night = player.night().unwrap();
    assert_eq!(night.waiting().map(|call| call.landed).collect::<Vec<_>>(), [night.now]);
}

#[test]
fn next_never_runs_past_the_last_chance_to_answer_a_call() {
    let mut setup = first_night(1);
    setup.chapter.gap_s = (300, 300);
    let mut player = Player::at_the_desk(setup);
    player.wait(seconds(4));
    player.click("NEXT »");
    player.wait(seconds(3));
    let night = player.night().unwrap();
    assert!(night.now > seconds(12) && night.last_safe_moment(&night.open[0]).is_some());
}

#[test]
fn a_speed_chosen_at_the_desk_lasts_for_that_night_only() {
    let mut player = Player::at_the_desk(first_night(1));
    player.strike("BracketRight");
    player.wait(100);
    assert_eq!(player.night().unwrap().now, 150);
    let route = Route::NewNight(first_night(2).into(), NightMode::Practice(None));
    player.game.carry_out(crate::screens::Transition::Open(route));
    player.wait(100);
    assert_eq!(player.night().unwrap().now, 100);
}

#[test]
fn a_linked_night_shows_its_buttons_and_esc_does_not_start_it() {
    let content = Content::built_in();
    let route = Route::CodedNight(Code::new(7, 1));
    let mut player = Player::of(Game::new(content.clone(), Profile::in_memory(content, 1), route));
    player.viewport = Viewport::new([1280, 720], 1.0);
    for interface_pct in [200, 100] {
        player.set(|it| it.interface_pct = interface_pct);
        assert!(player.sees("START THE NIGHT"));
    }
    player.press(KeyAction::Back);
    assert!(player.sees("Tonight's wire"));
}

#[test]
fn a_key_that_is_new_gives_way_to_the_players_own() {
    let keys: ui::input::Bindings = ron::from_str(r#"{"favor": "E"}"#).unwrap();
    assert_eq!(keys.action_of(KeyName("E")), Some(KeyAction::Favor));
    assert!(datafile::Validate::validate(&keys).is_ok());
}
