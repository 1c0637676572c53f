//! Hooks for the benches in `benches/`. Not a supported interface: anything here may change.

use std::hint::black_box;

use crate::audio::{Mixer, Pace};
use crate::content::{Content, Recording};
use crate::frame::{Cue, Mix, Viewport};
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

/// Each call mixes one second at 48 kHz with every bus busy: a storm, a record, a voice and a klaxon.
pub fn mix_a_second() -> impl FnMut() {
    let loops = [("bed/room", 1.0), ("bed/rain", 1.0), ("bed/storm", 1.0)];
    let mix = Mix { master: 1.0, buses: [0.5; 4], loops, is_mono: false };
    let (mut mixer, mut tap) = Mixer::new(48_000, &mix, Pace::Offline);
    let (mut samples, mut second) = (vec![0.0_f32; 2 * 48_000], 0);
    move || {
        if second % 30 == 0 {
            mixer.play(Cue::new("music/dusk"));
        }
        second += 1;
        mixer.play(Cue::new(&Recording::all()[second % 100].clip));
        mixer.play(Cue::new("effects/klaxon").panned(0.5));
        samples.chunks_mut(1_024).for_each(|buffer| tap.fill(buffer, 2));
        black_box(&samples);
    }
}
