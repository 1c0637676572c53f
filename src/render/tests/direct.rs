//! Drawing straight on the window, and making the next backdrop ahead of time.

use super::*;
use crate::content::Content;
use crate::game::staging;
use crate::sim::bots::{self, Bot};
use crate::sim::seconds;

const VIEWPORT: Viewport = Viewport { pixels: [960, 540], scale: 0.75 };

fn picture_of(game: &mut crate::game::Game, bench: &mut Bench) -> (Vec<u8>, Counters) {
    let (frame, fonts) = game.frame(VIEWPORT);
    let (commands, counters) = bench.renderer.encode(&bench.gpu, frame, fonts, &bench.target.view);
    bench.gpu.submit(commands).unwrap();
    (bench.target.read(&bench.gpu).unwrap(), counters)
}

fn wide_bench(backend: Option<Backend>) -> Bench {
    let mut bench = Bench::new(backend, tower());
    bench.target = Offscreen::new(&bench.gpu, VIEWPORT.pixels).unwrap();
    bench
}

#[test]
fn the_window_gets_the_picture_that_the_scene_would_give_for_about_half_the_bytes() {
    for backend in backends() {
        let (mut direct, mut by_the_scene) = (wide_bench(backend), wide_bench(backend));
        // A file that is the same as the stock one would count as no pack.
        let post = slots::POST.source.replace("scene_at", "texel_at");
        by_the_scene.load(&[pack(&[("post.wgsl", &post)])]);
        for name in ["shift", "storm", "sunrise", "museum"] {
            let (_, stage) = staging::SCREENS.iter().find(|screen| screen.0 == name).unwrap();
            let mut game = stage(Content::built_in(), VIEWPORT);
            game.override_settings(crate::settings::Settings {
                reduced_motion: true,
                ..Default::default()
            });
            let [(own, cost), (other, others_cost)] =
                [&mut direct, &mut by_the_scene].map(|bench| {
                    picture_of(&mut game, bench);
                    picture_of(&mut game, bench)
                });
            let off_by =
                |levels| own.iter().zip(&other).filter(|it| it.0.abs_diff(*it.1) > levels).count();
            assert!(off_by(2) < own.len() / 200, "{name}: {}", off_by(2));
            let moved = |it: Counters| it.bytes_read + it.bytes_written;
            assert!(10 * moved(cost) < 6 * moved(others_cost), "{name}");
        }
    }
}

#[test]
fn a_blackout_and_the_fall_of_the_wall_cost_no_frame_much_and_look_as_if_drawn_whole() {
    let content = Content::built_in();
    let tape =
        Bot::Planner.play(bots::reference(content, 7).unwrap().setup(content, 1).into()).tape;
    for change in [seconds(15), seconds(75), tape.setup.wall_goes().unwrap()] {
        let mut game = staging::replay(content, tape.clone(), change - seconds(10));
        let mut bench = wide_bench(None);
        picture_of(&mut game, &mut bench);
        let first = Arc::clone(&game.frame(VIEWPORT).0.scene.scenery);
        let (mut fragments, mut last) = (Vec::new(), Vec::new());
        // As at three times the speed, with a cap of 30.
        for _ in 0..105 {
            (0..6).for_each(|_| game.tick());
            let (picture, counters) = picture_of(&mut game, &mut bench);
            assert!(counters.upload_bytes <= 128 << 10, "{counters:?}");
            while let Some((number, measured)) = bench.renderer.take_measurement(&bench.gpu) {
                fragments.extend(measured.fragments.filter(|_| number > 0));
            }
            last = picture;
        }
        assert!(!Arc::ptr_eq(&first, &game.frame(VIEWPORT).0.scene.scenery));
        assert!(last == picture_of(&mut game, &mut wide_bench(None)).0, "at tick {change}");
        if cfg!(target_os = "linux") {
            fragments.sort();
            assert!(fragments[104] < 2 * fragments[0], "{fragments:?}");
        }
    }
}
