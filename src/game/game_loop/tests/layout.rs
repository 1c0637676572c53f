use rules::content::Crossing;
use ui::Gesture;

use super::*;
use crate::hud::map::card_id;
use crate::scene::markers::{HEAD_HEIGHT, HEAD_RADIUS, Map};

const VIEWPORTS: [([u32; 2], f32); 5] = [
    ([1280, 720], 1.0),
    ([1440, 900], 1.0),
    ([2880, 1800], 2.0),
    ([1920, 1080], 1.5),
    ([2560, 1080], 1.0),
];

fn viewports() -> impl Iterator<Item = Viewport> {
    VIEWPORTS.into_iter().map(|(pixels, scale)| Viewport::new(pixels, scale))
}

fn viewports_and_scales() -> impl Iterator<Item = (Viewport, u32)> {
    viewports().flat_map(|viewport| [80, 100, 125, 150, 200].map(|percent| (viewport, percent)))
}

/// Eight operatives, and calls landing faster than any expire.
pub(super) fn crowded() -> Player {
    let mut setup = first_night(1);
    for (name, like) in [("Wilhelmina Moe", 0), ("Zed Quist", 5)] {
        setup.roster.push(rules::content::Operative {
            id: None,
            name: name.into(),
            ..setup.roster[like].clone()
        });
    }
    (setup.chapter.gap_s, setup.heat) = ((2, 2), 70);
    let mut player = Player::at_the_desk(setup);
    while !player.sees("12 WAITING") {
        player.wait(30);
    }
    player.wait(20);
    player
}

#[test]
fn no_screen_clips_or_overlaps_its_text() {
    let mut faults = std::collections::BTreeSet::new();
    for (name, stage) in staging::SCREENS {
        let mut game = stage(Content::built_in(), Viewport::new([1440, 900], 1.0));
        let on_the_desktop = viewports_and_scales().map(|it| (it, Capabilities::DESKTOP));
        let in_a_browser =
            [100, 200].map(|pct| ((Viewport::new([1280, 720], 1.0), pct), Capabilities::BROWSER));
        for ((viewport, interface_pct), capabilities) in on_the_desktop.chain(in_a_browser) {
            game.handle(Event::Capabilities(capabilities));
            game.handle(super::mods::status_with(&[]));
            game.handle(Event::OverrideSettings(Box::new(Settings {
                interface_pct,
                ..Settings::default()
            })));
            game.ui.pointer.start_afresh();
            // Down through whatever scrolls.
            for _ in 0..8 {
                game.frame(viewport);
                faults.extend(
                    game.ui
                        .text_faults()
                        .iter()
                        .map(|it| format!("{name} {}: {it}", game.ui.size())),
                );
                game.handle(Event::Input(Input::Key { action: KeyAction::PageDown, down: true }));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_card_keeps_both_of_its_sides_at_any_scale() {
    for (viewport, interface_pct) in viewports_and_scales() {
        let mut player = Player { viewport, ..staged("dispatch") };
        player.set(|settings| settings.interface_pct = interface_pct);
        let hud = &player.game.frame(viewport).0.hud;
        for shape in hud.shapes[frame::Layer::Panels as usize].iter() {
            let is_whole = shape.clip.size().x == shape.rect.size().x;
            assert!(is_whole || !shape.edge.is_visible(), "{viewport:?} {interface_pct}");
        }
    }
}

#[test]
fn eight_operatives_and_twelve_calls_fit_or_scroll() {
    for (viewport, interface_pct) in viewports_and_scales() {
        let mut player = Player { viewport, ..crowded() };
        player.set(|settings| settings.interface_pct = interface_pct);
        player.labels();
        player.game.gesture(card_id(1), Gesture::Click);
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..50 {
            seen.extend(player.labels().into_iter().map(|(label, _)| label));
            assert_eq!(player.game.ui.text_faults(), [""; 0], "{viewport:?} {interface_pct}");
            for panel in ["CALLS", "ROSTER"] {
                let inside = (player.find(panel) + Vec2::Y * 40.0) * interface_pct as f32 / 100.0;
                player.game.handle(Event::Input(Input::Pointer(Some(inside))));
                player.game.handle(Event::Input(Input::Wheel(48.0)));
            }
        }
        let keys = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-", "="];
        assert!(
            keys.iter().all(|key| seen.contains(*key))
                && seen.iter().any(|it| it.ends_with("Quist")),
            "{viewport:?} {interface_pct}"
        );
    }
}

#[test]
fn every_crossing_and_its_beacon_lie_between_the_panels() {
    for viewport in viewports() {
        let mut player = Player { viewport, ..crowded() };
        let night = Night::new(first_night(1).into());
        let frame = player.game.frame(viewport).0;
        let (camera, palette) = (frame.scene.camera, frame.scene.palette);
        let map = Map { night: &night, camera, palette, selected: None };
        for corner in [Crossing(0, 0), Crossing(0, 6), Crossing(6, 0), Crossing(6, 6)] {
            let foot = map.point(corner.into());
            let beacon = Rect { min: foot - Vec2::Y * HEAD_HEIGHT, max: foot }.shrunk(-HEAD_RADIUS);
            assert!(frame.hud.opaque.iter().all(|panel| panel.intersection(beacon).is_empty()));
        }
    }
}

#[test]
fn every_shipped_line_has_its_glyphs() {
    let content = Content::built_in();
    let text = format!("{content:?}");
    let mut ui = Ui::new();
    let styles = &ui.theme.text;
    let letters: String = text.chars().collect::<std::collections::BTreeSet<_>>().iter().collect();
    ui.begin(Viewport::new([4_000, 900], 1.0));
    for style in [styles.name, styles.body, styles.strong] {
        ui.text(style, ui.theme.color.ink, &letters);
    }
    ui.lay_out();
    ui.paint(&mut Default::default());
    assert_eq!(ui.text_faults(), [""; 0]);
}

#[test]
fn text_colours_have_a_contrast_of_four_and_a_half_to_one() {
    let luminance = |color: frame::Color| {
        let linear = color
            .rgb()
            .map(|c| if c < 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
        linear.dot(glam::vec3(0.2126, 0.7152, 0.0722)) + 0.05
    };
    for color in [Theme::built_in(), Theme::color_safe(), Theme::paper()].map(|it| it.color) {
        for ink in [
            color.ink,
            color.ink_dim,
            color.amber,
            color.cyan,
            color.red,
            color.green,
            color.sodium,
        ] {
            for paper in [color.panel, color.card, color.card.mix(color.amber, 0.1)] {
                let ratio = luminance(ink) / luminance(paper);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{ink:?} on {paper:?}");
            }
        }
    }
}

#[test]
fn any_window_size_gives_a_frame() {
    let mut player = crowded();
    for pixels in [[0, 0], [1, 1], [160, 28], [300, 2_000]] {
        let frame = player.game.frame(Viewport::new(pixels, 2.0)).0;
        assert!(frame.scene.camera.zoom > 0.0 && frame.scene.camera.origin.is_finite());
    }
}

#[test]
fn control_characters_and_mixed_directions_are_shown_without_a_panic() {
    let mut player = Player::at_the_title(1);
    player.game.handle(Event::Notice(
        "start \u{5d0}\u{5d1}\u{2029}abc\u{1c}\u{627}\u{85}\0\r\u{1b} end".into(),
    ));
    assert!(player.sees("start") && player.sees("end"));
}

#[test]
fn the_radio_is_captioned_at_every_interface_size_while_a_call_is_selected() {
    for interface_pct in [100, 150, 200] {
        let mut player = Player::at_the_desk(first_night(1));
        player.set(|it| it.interface_pct = interface_pct);
        player.wait(seconds(4));
        player.strike("1");
        assert!(player.sees("WHO TAKES") && player.sees("SWITCHBOARD"), "{interface_pct}");
        player.assert_tidy();
    }
}
