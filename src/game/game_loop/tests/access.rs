//! Each setting does what it says, at once.

use rules::content::{Assist, Difficulty};
use rules::sim::bots::Bot;

use super::controls::tail_job;
use super::*;

#[test]
fn speed_scales_the_clock_from_half_to_three_times() {
    for (keys, time) in [(&["BracketLeft"; 9], "19:34"), (&["BracketRight"; 9], "22:04")] {
        let (mut player, ..) = tail_job();
        player.set(|it| it.difficulty = Difficulty::Easy);
        keys.iter().for_each(|key| player.strike(key));
        player.wait(seconds(50));
        assert!(player.sees(time), "{time}");
    }
}

#[test]
fn the_difficulties_are_in_order() {
    let content = Content::built_in();
    let met = |difficulty| {
        let play = |seed| {
            let (mut night, events) = (
                Night::new(
                    Agency { chapter: 2, heat: 20, ..Agency::new(content, 0) }
                        .setup(content, seed)
                        .into(),
                ),
                &mut Vec::new(),
            );
            night.order(Order::Leeway(content.campaign.leeway(difficulty)), events).unwrap();
            while night.finish.is_none() {
                night.step(events);
                Bot::Steady.decide(&night).map(|order| night.order(order, events));
            }
            night.tally().met
        };
        (0..60).filter(|&seed| play(seed)).count()
    };
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(met);
    assert!(easy > normal + 5 && normal > hard + 5, "{easy} {normal} {hard}");
}

#[test]
fn orders_can_be_given_on_hold_except_on_hard_and_the_tape_says_so() {
    for (difficulty, is_allowed, assists) in [
        (Difficulty::Easy, true, vec![Assist::Easy, Assist::PausedOrders]),
        (Difficulty::Hard, false, vec![]),
    ] {
        let (mut player, ..) = tail_job();
        player.set(|it| (it.paused_orders, it.difficulty) = (true, difficulty));
        player.strike("Space");
        player.wait(seconds(60));
        player.strike("1");
        player.strike("Z");
        assert!(player.sees("19:04"));
        assert_eq!(player.sees("EN ROUTE"), is_allowed);
        assert_eq!(player.sees("RESUME"), !is_allowed);
        player.game.quit();
        let tape = player.tapes().remove(0);
        assert!(tape.verify().is_ok() && tape.assists.iter().eq(&assists));
        assert_eq!(tape.orders.iter().any(|it| matches!(it.1, Order::Send { .. })), is_allowed);
    }
}

#[test]
fn losing_focus_pauses_only_if_that_is_set() {
    for is_set in [true, false] {
        let (mut player, ..) = tail_job();
        player.set(|it| it.pause_unfocused = is_set);
        player.game.handle(Event::Input(Input::Blur));
        assert_eq!(player.sees("RESUME"), is_set);
    }
}

#[test]
fn a_card_can_be_dragged_to_an_operative_only_if_that_is_set() {
    for is_set in [true, false] {
        let (mut player, ..) = tail_job();
        player.set(|it| it.drag_to_send = is_set);
        player.hover("Tail Subject");
        player.game.handle(Event::Input(Input::Button { down: true }));
        player.hover("Ida Pruitt");
        player.wait(1);
        assert_eq!(player.sees("CLEAN $180"), is_set);
        player.game.handle(Event::Input(Input::Button { down: false }));
        assert_eq!(player.orders_on_quitting().len(), usize::from(is_set));
    }
}

#[test]
fn what_is_shown_follows_the_settings() {
    let (mut player, ..) = tail_job();
    let looks = |player: &mut Player| {
        let words = (player.sees("TCH +"), player.sees("SWITCHBOARD"));
        let scene = &player.game.frame(player.viewport).0.scene;
        let is_red = scene.beacons[0].color == Theme::built_in().color.red
            || scene.beacons[0].color == Theme::built_in().color.amber;
        [
            words.0,
            words.1,
            is_red,
            scene.has_scanlines,
            scene.camera.slide != Vec2::ZERO,
            !scene.has_reduced_motion,
        ]
    };
    assert_eq!(looks(&mut player), [true; 6]);
    player.set(|it| {
        *it = Settings {
            expert: true,
            captions: false,
            safe_colors: true,
            scanlines: false,
            reduced_motion: true,
            ..*it
        }
    });
    assert_eq!(looks(&mut player), [false; 6]);
}

#[test]
fn clicks_land_at_any_interface_size() {
    let (mut player, ..) = tail_job();
    player.set(|it| it.interface_pct = 200);
    let at = player.find("Tail Subject");
    player.click_at(2.0 * at);
    assert!(player.sees("WHO TAKES") && player.game.ui.size() == Vec2::new(720.0, 450.0));
}

/// The matrices approximate protanopia, deuteranopia and tritanopia, on linear light.
#[test]
fn the_safe_palette_keeps_good_and_bad_apart() {
    let dichromacies = [
        [0.112, 0.888, 0.0, 0.112, 0.888, 0.0, 0.004, -0.004, 1.0],
        [0.293, 0.707, 0.0, 0.293, 0.707, 0.0, -0.022, 0.022, 1.0],
        [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
    ];
    let color = Theme::color_safe().color;
    for rows in dichromacies {
        let matrix = glam::Mat3::from_cols_array(&rows).transpose();
        let seen =
            |it: frame::Color| (matrix * it.rgb().powf(2.2)).max(glam::Vec3::ZERO).powf(1.0 / 2.2);
        for (one, other) in [
            (color.red, color.green),
            (color.red, color.amber),
            (color.amber, color.green),
            (color.amber, color.cyan),
        ] {
            assert!(seen(one).distance(seen(other)) > 0.3, "{one:?} {other:?} {rows:?}");
        }
    }
}
