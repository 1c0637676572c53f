//! What a laptop does to a renderer over an evening.

use super::*;
use crate::audio::{Mixer, Pace};
use crate::content::Content;
use crate::game::staging;
use crate::sim::bots::{self, Bot};

#[test]
fn any_run_of_sizes_and_scales_is_drawn() {
    for backend in backends() {
        let (tape, at) = staging::busy_tape(Content::built_in());
        let mut game = staging::replay(Content::built_in(), tape, at);
        let Bench { gpu, mut renderer, .. } = Bench::new(backend, tower());
        for (pixels, scale, fewest_colors) in [
            ([0, 0], 1.0, 1),
            ([160, 28], 1.0, 20),
            ([2_880, 1_800], 2.0, 2_000),
            ([1, 900], 3.0, 5),
            ([1_800, 1_125], 1.25, 2_000),
        ] {
            let viewport = Viewport::new(pixels, scale);
            let (target, (frame, fonts)) =
                (Offscreen::new(&gpu, viewport.pixels).unwrap(), game.frame(viewport));
            gpu.submit(renderer.encode(&gpu, frame, fonts, &target.view).0).unwrap();
            let picture = target.read(&gpu).unwrap();
            assert_eq!(picture.len(), 3 * (viewport.pixels[0] * viewport.pixels[1]) as usize);
            assert!(picture.chunks(3).all(|it| it != [0; 3]), "{pixels:?} has a hole in it");
            let colors: std::collections::BTreeSet<_> = picture.chunks(3).collect();
            assert!(colors.len() >= fewest_colors, "{pixels:?} has only {}", colors.len());
        }
    }
}

#[test]
fn a_lost_device_is_an_error_and_not_a_panic() {
    let mut bench = Bench::new(None, tower());
    let gpu = bench.gpu.clone();
    let midway = gpu.unless_lost(|| {
        gpu.lose_on_purpose();
        Ok(bench.picture())
    });
    assert!(matches!(
        (midway, gpu.finish()),
        (Err(GpuError::DeviceLost), Err(GpuError::DeviceLost))
    ));
}

/// On a fast clock: a frame and a tenth of a second of sound for every five seconds of play.
#[test]
fn memory_is_flat_over_ten_long_nights() {
    let content = Content::built_in();
    let agency = bots::reference(content, 7).unwrap();
    let Bench { gpu, mut renderer, target, frame: Frame { viewport, .. }, .. } =
        Bench::new(None, tower());
    let mut game = staging::replay(content, staging::busy_tape(content).0, 0);
    let (mut mixer, mut tap) = Mixer::new(16_000, &game.mix(), Pace::Offline);
    let (mut held, mut history) = (0, Vec::with_capacity(10));
    for seed in 0..10 {
        let night = allocation_counter::measure(|| {
            let tape = Bot::Planner.play(agency.setup(content, seed).into()).tape;
            let length = tape.end.0;
            staging::carry_on(&mut game, tape);
            for tick in 0..length + 600 {
                game.tick();
                if tick % 300 == 0 {
                    let (frame, fonts) = game.frame(viewport);
                    let commands = renderer.encode(&gpu, frame, fonts, &target.view).0;
                    gpu.submit(commands).and_then(|()| gpu.finish()).unwrap();
                    while renderer.take_measurement(&gpu).is_some() {}
                    mixer.set(&game.mix());
                    game.take_cues().for_each(|cue| mixer.play(cue));
                    tap.fill(&mut [0.0_f32; 3_200], 2);
                }
            }
        });
        held += night.bytes_current;
        let it = gpu.device.get_internal_counters().hal;
        history.push((
            held >> 20,
            [it.textures, it.bind_groups, it.buffers].iter().map(|it| it.read()).sum::<isize>(),
        ));
    }
    // The cache of shaped text fills and empties, so it is the peaks that must not climb.
    let peak = |nights: &[(i64, isize)]| {
        nights.iter().fold((0, 0), |peak, it| (peak.0.max(it.0), peak.1.max(it.1)))
    };
    let (early, late) = (peak(&history[..5]), peak(&history[5..]));
    println!("MiB held and GPU objects after each night: {history:?}");
    assert!(late.0 <= early.0 + 4 && late.1 <= early.1 + 4, "{history:?}");
}

#[test]
fn glyphs_that_are_no_longer_shown_make_room_in_the_atlas() {
    let Bench { gpu, mut renderer, target, frame: Frame { viewport, .. }, .. } =
        Bench::new(None, tower());
    let mut ui = crate::ui::Ui::new();
    let mut frame = Frame { viewport, ..Frame::default() };
    frame.scene.render_scale = 1.0;
    let mut draw = |size: f32| {
        ui.begin(viewport);
        let style = crate::ui::TextStyle { size, line: 40.0, ..ui.theme.text.strong };
        ui.text(style, Color::hex(0xffffff), "M");
        ui.lay_out();
        ui.paint(&mut frame.hud);
        gpu.submit(renderer.encode(&gpu, &frame, ui.fonts(), &target.view).0).unwrap();
        target.read(&gpu).unwrap().chunks(3).filter(|it| *it == [255; 3]).count()
    };
    let memory = || gpu.device.get_internal_counters().hal.texture_memory.read();
    let (before, held) = (draw(30.0), memory());
    // About 12 million pixels of glyphs.
    (200..500).for_each(|size| _ = draw(size as f32));
    assert!(before > 0 && draw(30.0) == before);
    assert!(memory() - held < 8 << 20, "{held} {}", memory());
}
