//! What a frame may cost, in things that can be counted.

use frame::Layer;

use super::*;
use crate::settings::Quality;

/// Shaping allocates, so this also shows that no unchanged text is shaped.
#[test]
fn a_frame_in_which_no_text_changes_allocates_nothing() {
    for name in ["shift", "dispatch", "storm", "two-hander", "long-night", "run-desk"] {
        let mut player = staged(name);
        let words = |player: &Player| -> Vec<_> {
            player.game.ui.labels().into_iter().map(|it| it.0).collect()
        };
        // The first frames shape specimens of the type.
        for _ in 0..seconds(3) {
            player.game.frame(player.viewport);
        }
        let mut allocating = Vec::new();
        let mut steady = 0;
        for frame in 0..seconds(4) {
            let before = words(&player);
            let layouts = player.game.ui.layouts_computed();
            let allocations = allocation_counter::measure(|| {
                player.game.advance(Duration::from_micros(16_667));
                player.game.frame(player.viewport);
            });
            // While a card slides or folds, taffy allocates as it lays the queue out again.
            if before == words(&player) && layouts == player.game.ui.layouts_computed() {
                steady += 1;
                allocating.extend((allocations.count_total > 0).then_some(frame));
            }
        }
        assert!(steady > seconds(1), "{name} had only {steady} steady frames");
        assert_eq!(allocating, [0; 0], "{name}");
    }
}

#[test]
fn most_frames_keep_the_panels_and_show_what_a_whole_frame_would_two_ticks_late_at_most() {
    let busy = || {
        let (tape, at) = staging::busy_tape(Content::built_in());
        let mut player = Player::of(staging::replay(Content::built_in(), tape, at));
        // A caption is on the map's layer, but is kept with the panels.
        player.set(|settings| settings.captions = false);
        player
    };
    let layer = |player: &Player, layer: Layer| {
        let hud = &player.game.frame.hud;
        let texts = hud.texts[layer as usize].iter().map(|it| (it.at, it.shaped.size, it.color));
        (hud.shapes[layer as usize].clone(), Vec::from_iter(texts))
    };
    let (mut thrifty, mut thorough) = (busy(), busy());
    let mut lately = Vec::new();
    let mut kept = 0;
    for tick in 0..seconds(20) {
        thorough.game.is_frame_stale = true;
        for player in [&mut thrifty, &mut thorough] {
            player.wait(1);
            player.game.frame(player.viewport);
        }
        kept += u32::from(thrifty.game.ticks_since_panels > 0);
        lately.insert(0, layer(&thorough, Layer::Panels));
        lately.truncate(3);
        assert!(lately.contains(&layer(&thrifty, Layer::Panels)), "the panels at {tick}");
        assert!(thrifty.game.ui.widgets().eq(thorough.game.ui.widgets()), "the widgets at {tick}");
        assert!(layer(&thrifty, Layer::Map) == layer(&thorough, Layer::Map), "the map at {tick}");
    }
    assert!(kept > seconds(10), "{kept}");
}

#[test]
fn a_click_on_kept_panels_lands_and_shows_at_once() {
    let mut player = staged("shift");
    while player.game.ticks_since_panels == 0 || !player.game.has_settled() {
        player.wait(1);
        player.game.frame(player.viewport);
    }
    let plus = player.game.ui.pointer.center_of("faster".into());
    player.game.handle(Event::Input(Input::Pointer(plus)));
    player.game.handle(Event::Input(Input::Button { down: true }));
    player.game.handle(Event::Input(Input::Button { down: false }));
    assert!(!player.labels().iter().any(|(label, _)| label == "1×"));
}

#[test]
fn stress_has_ten_times_the_calls_markers_and_rain() {
    let load = |(tape, at), adjust: fn(Game) -> Game| {
        let mut game = adjust(staging::replay(Content::built_in(), tape, at));
        let scene = &game.frame(Viewport::new([1440, 900], 1.0)).0.scene;
        let markers = scene.beacons.len() + scene.dots.len() + scene.routes.len();
        [scene.beacons.len(), markers, scene.rain_streaks as usize]
    };
    let usual = load(staging::busy_tape(Content::built_in()), |game| game);
    let stress = load(staging::stress_tape(Content::built_in(), 0), staging::downpour);
    assert!(
        usual.iter().zip(stress).all(|(usual, stress)| stress >= 10 * usual),
        "{usual:?} {stress:?}"
    );
}

#[test]
fn a_paused_game_goes_idle_and_input_wakes_it() {
    let mut player = staged("shift");
    player.wait(seconds(1));
    assert!(player.game.activity() != Activity::Idle);
    player.press(KeyAction::Pause);
    let time = player.game.frame(player.viewport).0.scene.time;
    player.wait(seconds(1));
    assert!(
        player.game.activity() == Activity::Idle
            && player.game.frame(player.viewport).0.scene.time == time
    );
    player.hover("RESUME");
    assert!(player.game.activity() != Activity::Idle);
}

#[test]
fn settings_apply_at_once_and_are_saved() {
    let mut player = staged("pause");
    let picture = |player: &mut Player| {
        let frame = player.game.frame(player.viewport).0;
        (frame.scene.render_scale, frame.scene.rain_streaks, frame.viewport.scale)
    };
    assert_eq!(picture(&mut player), (1.0, 1_400, 1.0));
    for label in ["SETTINGS", "PICTURE", "LOW", "2,800", "30", "OFF"] {
        player.click(label);
    }
    assert_eq!(picture(&mut player), (0.5, 2_800, 1.0));

    let expected = Settings {
        rain: 2_800,
        frame_cap: 30,
        step_down: false,
        ..Settings::default().with_quality(Quality::Low)
    };
    assert_eq!(player.stored_settings(), expected);
}

#[test]
fn play_steps_down_for_late_frames_and_not_for_stalls() {
    let cap_after = |step_down, pattern: &[u64], frames| {
        let mut player = staged("shift");
        let settings = Settings { step_down, ..Settings::default() };
        player.game.handle(Event::OverrideSettings(Box::new(settings)));
        for &milliseconds in pattern.iter().cycle().take(frames) {
            let budget = Duration::from_secs(1) / player.game.frame_cap();
            let interval = Duration::from_millis(milliseconds).max(budget);
            player.game.judge_frame(crate::Shown { interval, budget, can_shrink: false });
        }
        assert_eq!(*player.game.settings(), settings);
        player.game.frame_cap()
    };
    assert_eq!(cap_after(true, &[17, 16, 17, 900], 2_000), 60);
    assert_eq!(cap_after(true, &[900], 30), 15);
    assert_eq!(cap_after(true, &[33], 200), 30);
    assert_eq!(cap_after(false, &[33], 2_000), 60);
}

#[test]
fn a_menu_slows_down_when_it_is_left_alone_or_behind_another_window() {
    let mut player = Player::at_the_title(1);
    player.wait(seconds(29));
    assert_eq!(player.game.frame_cap(), 30);
    player.wait(seconds(2));
    assert_eq!(player.game.frame_cap(), 10);
    player.game.handle(Event::Input(Input::Blur));
    player.wait(seconds(1));
    assert_eq!(player.game.frame_cap(), 4);
    player.game.handle(Event::Input(Input::Focus));
    assert_eq!(player.game.frame_cap(), 30);

    let mut player = staged("shift");
    player.wait(seconds(31));
    assert_eq!(player.game.frame_cap(), 60);
}
