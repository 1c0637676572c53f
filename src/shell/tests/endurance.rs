//! What a laptop does to a renderer over an evening.

use audio::Mixer;
use frame::Color;
use game::{Event, staging};
use render::ObjectCounts;
use rules::content::Content;
use rules::sim::bots::{self, Bot};

use super::*;

#[test]
fn any_run_of_sizes_and_scales_is_drawn() {
    for backend in backends() {
        let (tape, at) = staging::busy_tape(Content::built_in());
        let mut game = staging::replay(Content::built_in(), tape, at);
        let Bench { gpu, mut renderer, .. } = Bench::new(backend, SQUARE);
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

/// On a fast clock: a frame and a tenth of a second of sound for every five seconds of play.
#[test]
fn memory_is_flat_over_ten_long_nights() {
    let content = Content::built_in();
    let agency = bots::reference(content, 7, 1).unwrap();
    let viewport = SQUARE;
    let Bench { gpu, mut renderer, target } = Bench::new(None, viewport);
    let mut game = staging::replay(content, staging::busy_tape(content).0, 0);
    let (mut mixer, mut tap) = Mixer::new(16_000, &game.take_output().mix);
    let (mut held, mut history) = (0, Vec::with_capacity(10));
    for seed in 0..10 {
        let night = allocation_counter::measure(|| {
            let tape = Bot::Planner.play(agency.setup(content, seed).into()).tape;
            let length = tape.end.0;
            staging::carry_on(&mut game, tape);
            for tick in 0..length + 600 {
                game.handle(Event::Tick);
                if tick % 300 == 0 {
                    let (frame, fonts) = game.frame(viewport);
                    let commands = renderer.encode(&gpu, frame, fonts, &target.view).0;
                    gpu.submit(commands).and_then(|()| gpu.finish()).unwrap();
                    while renderer.take_measurement(&gpu).is_some() {}
                    let output = game.take_output();
                    mixer.set(&output.mix);
                    for cue in output.cues {
                        mixer.play(cue);
                    }
                    tap.fill(&mut [0.0_f32; 3_200], 2);
                }
            }
        });
        held += night.bytes_current;
        let alive = gpu.objects_alive();
        history.push((held >> 20, alive.textures + alive.bind_groups + alive.buffers));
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
    let viewport = SQUARE;
    let Bench { gpu, mut renderer, target } = Bench::new(None, viewport);
    let mut ui = ui::Ui::new();
    let mut frame = empty_frame();
    let mut draw = |size: f32| {
        ui.begin(viewport);
        let style = ui::TextStyle { size, line: 40.0, ..ui.theme.text.strong };
        ui.text(style, Color::hex(0xffffff), "M");
        ui.lay_out();
        ui.paint(&mut frame.hud);
        gpu.submit(renderer.encode(&gpu, &frame, ui.fonts(), &target.view).0).unwrap();
        target.read(&gpu).unwrap().chunks(3).filter(|it| *it == [255; 3]).count()
    };
    let memory = || gpu.memory().unwrap_or(0);
    let (before, held) = (draw(30.0), memory());
    // About 48 million pixels of glyphs.
    for size in 800..2_000 {
        draw(size as f32 / 4.0);
    }
    assert!(before > 0 && draw(30.0) == before);
    assert!(memory() < held + (20 << 20), "{held} {}", memory());
}

/// Counted before each submit, when anything made for the frame would still be alive.
#[test]
fn play_makes_no_pipeline_and_a_steady_frame_makes_no_texture() {
    let content = Content::built_in();
    let (tape, at) = staging::busy_tape(content);
    let mut game = staging::replay(content, tape, at);
    let viewport = SQUARE;
    let Bench { gpu, mut renderer, target } = Bench::new(None, viewport);
    let (mut texts, mut steady) = (Default::default(), 0);
    renderer.finish_compiling();
    let at_start = gpu.objects_alive();
    for number in 0..300 {
        game.handle(Event::Tick);
        let (frame, fonts) = game.frame(viewport);
        let before = gpu.objects_alive();
        let (commands, counters) = renderer.encode(&gpu, frame, fonts, &target.view);
        if number > 0 && frame.hud.specimen.is_none() && frame.hud.texts == texts {
            let after = gpu.objects_alive();
            // glyphon has a staging buffer made for each layer in which text lies under something that moved.
            assert!(
                after.buffers <= before.buffers + frame::Layer::COUNT as isize,
                "frame {number}"
            );
            assert_eq!(ObjectCounts { buffers: before.buffers, ..after }, before, "frame {number}");
            assert!(counters.upload_bytes <= 16 << 10);
            steady += 1;
        }
        texts = frame.hud.texts.clone();
        gpu.submit(commands).and_then(|()| gpu.finish()).unwrap();
    }
    assert!(steady > 20 && at_start.buffers > 0, "{steady}");
    let at_end = gpu.objects_alive();
    assert_eq!(
        [at_end.pipelines, at_end.shader_modules],
        [at_start.pipelines, at_start.shader_modules]
    );
}
