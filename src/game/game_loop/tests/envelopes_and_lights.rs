//! Envelopes, the take and the lights, at the desk.

use rules::sim::bots::Bot;
use rules::sim::samples::with_envelopes_and_lights;

use super::*;

/// An envelope for Pruitt is the only call for a long while.
fn with_an_envelope() -> Player {
    let mut setup = with_envelopes_and_lights(first_night(1));
    setup.envelopes.retain(|it| it.job.required == [rules::content::Skill::Stealth]);
    setup.envelopes.truncate(1);
    setup.rules.calls.first_s = 300;
    setup.favors = 1;
    let mut player = Player::at_the_desk(setup);
    while !player.sees("ENVELOPE") {
        player.wait(seconds(1));
    }
    player.wait(seconds(1));
    player
}

#[test]
fn an_envelope_is_explained_and_can_be_refused_with_a_click() {
    let mut player = with_an_envelope();
    assert!(player.sees("NEW · ENVELOPES") && player.sees("heat +8") && player.sees("BEHIND"));
    player.assert_tidy();
    player.click("REFUSE");
    assert!(player.sees("PASSED") && !player.sees("WAITING"));
    assert!(matches!(player.orders_on_quitting()[..], [Order::Refuse { .. }]));
}

#[test]
fn heat_that_is_committed_shows_in_the_top_bar() {
    let mut player = with_an_envelope();
    player.strike("1");
    assert!(player.sees("heat +8") && !player.sees("HEAT → 8"));
    player.strike("Z");
    assert!(player.sees("HEAT → 8"));
}

#[test]
fn an_armed_favor_is_counted_on_the_row_and_in_the_heat_to_come() {
    let mut player = with_an_envelope();
    player.strike("F");
    player.strike("1");
    let labels = player.labels().into_iter().map(|it| it.0);
    assert!(labels.skip_while(|it| it != "WHO TAKES IT?").all(|it| it != "heat +8"));
    assert!(player.sees("WHO TAKES"));
    player.strike("Z");
    assert!(!player.sees("HEAT →"));
    player.strike("F");
    assert!(player.sees("HEAT → 8"));
}

#[test]
fn a_row_that_would_be_late_offers_the_lights() {
    let mut setup = with_envelopes_and_lights(first_night(1));
    setup.templates.truncate(1);
    setup.chapter.envelopes = None;
    let mut player = Player::at_the_desk(setup);
    player.wait(seconds(4));
    player.strike("1");
    assert!(!player.sees("lights +5"));
    while !player.sees("Can't arrive in time") {
        player.wait(seconds(1));
    }
    player.assert_tidy();
    player.click("lights +5");
    assert!(matches!(player.orders_on_quitting()[..], [Order::RunTheLights { call: 1, .. }]));
}

#[test]
fn any_order_can_run_the_lights_once_they_are_armed() {
    let mut setup = with_envelopes_and_lights(first_night(1));
    setup.templates.truncate(1);
    let mut player = Player::at_the_desk(setup);
    player.wait(seconds(4));
    player.strike("1");
    player.click("RUN THE LIGHTS +5");
    player.strike("R");
    assert!(player.sees("RUN THE LIGHTS"));
    player.strike("R");
    assert!(player.sees("heat +2") && player.sees("LIGHTS ARE ON"));
    player.strike("Z");
    assert!(player.sees("RUN THE LIGHTS"));
    assert_eq!(player.orders_on_quitting(), [Order::RunTheLights { call: 1, operative: 0 }]);
}

#[test]
fn a_night_with_envelopes_and_lights_is_tidy_from_dusk_to_the_debrief_at_every_size() {
    let content = Content::built_in();
    let setup = with_envelopes_and_lights(
        Agency { chapter: 6, ..Agency::new(content, 0) }.setup(content, 3),
    );
    let tape = Bot::Cautious.play(setup.into()).tape;
    for interface_pct in [100, 150, 200] {
        let mut player = Player::of(staging::replay(content, tape.clone(), 0));
        player.viewport = Viewport::new([1280, 720], 1.0);
        player.set(|it| it.interface_pct = interface_pct);
        for key in ["1", "2", "Z", "3", "X"].into_iter().cycle().take(150) {
            player.wait(seconds(4));
            player.game.handle(Event::Input(Input::OtherButton));
            player.assert_tidy();
            player.strike(key);
            player.assert_tidy();
        }
        assert!(interface_pct > 100 || player.sees("from envelopes"));
    }
}
