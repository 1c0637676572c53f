//! Micro-benchmarks of the reducer, the HUD and the mixer. `cargo bench` runs them.

use std::hint::black_box;

use audio::Mixer;
use criterion::{Criterion, criterion_group, criterion_main};
use frame::{Cue, Mix, Viewport};
use game::staging;
use rules::content::{Content, Recording};
use rules::sim::bots::Bot;
use rules::sim::campaign::Agency;

/// Plays the whole tape of a first night.
fn reducer(criterion: &mut Criterion) {
    let content = Content::built_in();
    let tape = Bot::Steady.play(Agency::new(content, 1).setup(content, 1).into()).tape;
    criterion.bench_function("reducer/night", |bencher| bencher.iter(|| tape.verify()));
}

/// Describes, lays out and paints a busy desk.
fn desk(criterion: &mut Criterion) {
    let content = Content::built_in();
    let scenes =
        [("shift", staging::busy_tape(content)), ("stress", staging::stress_tape(content, 0))];
    for (name, (tape, at)) in scenes {
        let mut game = staging::replay(content, tape, at);
        criterion.bench_function(&format!("frame/{name}"), |bencher| {
            bencher.iter(|| {
                black_box(game.frame(Viewport::new([1440, 900], 1.0)));
            });
        });
        // The window's size changes each time, so that the HUD is laid out afresh.
        let mut wobble = 0;
        criterion.bench_function(&format!("hud/{name}"), |bencher| {
            bencher.iter(|| {
                wobble ^= 1;
                black_box(game.frame(Viewport::new([1440 + wobble, 900 + wobble], 1.0)));
            });
        });
    }
}

/// Mixes one second at 48 kHz with every bus busy: a storm, a record, a voice and a klaxon. Its time
/// against one second is the share of real time that sound takes.
fn sound(criterion: &mut Criterion) {
    let loops = [("bed/room", 1.0), ("bed/rain", 1.0), ("bed/storm", 1.0)];
    let mix = Mix { master: 1.0, buses: [0.5; 4], loops, is_mono: false };
    let (mut mixer, mut tap) = Mixer::new(48_000, &mix);
    let mut samples = vec![0.0_f32; 2 * 48_000];
    let mut second = 0;
    criterion.bench_function("sound/second", |bencher| {
        bencher.iter(|| {
            if second % 30 == 0 {
                mixer.play(Cue::new("music/dusk"));
            }
            second += 1;
            mixer.play(Cue::new(&Recording::all()[second % 100].clip));
            mixer.play(Cue::new("effects/klaxon").panned(0.5));
            for buffer in samples.chunks_mut(1_024) {
                tap.fill(buffer, 2);
            }
            black_box(&samples);
        });
    });
}

criterion_group!(benches, reducer, desk, sound);
criterion_main!(benches);
