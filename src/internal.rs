//! Hooks for the benches in `benches/`. Not a supported interface: anything here may change.

use std::hint::black_box;

use crate::content::Content;
use crate::frame::Viewport;
use crate::game::staging;
use crate::sim::bots::Bot;
use crate::sim::campaign::Agency;

fn content() -> Content {
    Content::load(None).expect("the built-in content is valid")
}

/// Each call plays the whole tape of a first night through the reducer.
pub fn reducer() -> impl FnMut() {
    let content = content();
    let tape = Bot::Steady.play(Agency::new(&content, 1).setup(&content, 1).into()).tape;
    move || drop(black_box(tape.verify()))
}

/// Each call describes, lays out and paints a busy desk on which nothing has changed.
pub fn steady_frame(is_stress: bool) -> impl FnMut() {
    let mut game = desk(is_stress);
    move || {
        black_box(game.frame(Viewport::new([1440, 900], 1.0)));
    }
}

/// The same, in a window whose size changes each call, so that the HUD is laid out afresh.
pub fn hud_layout(is_stress: bool) -> impl FnMut() {
    let (mut game, mut wobble) = (desk(is_stress), 0);
    move || {
        wobble ^= 1;
        black_box(game.frame(Viewport::new([1440 + wobble, 900 + wobble], 1.0)));
    }
}

fn desk(is_stress: bool) -> crate::game::Game {
    let content = content();
    let (tape, at) =
        if is_stress { staging::stress_tape(&content, 0) } else { staging::busy_tape(&content) };
    staging::replay(&content, tape, at)
}
