//! Drawing straight on the window, and making the next backdrop ahead of time.

use std::sync::Arc;

use frame::PackFiles;
use frame::trace::Counters;
use game::{Event, staging};
use rules::content::Content;
use rules::sim::bots::{self, Bot};
use rules::sim::seconds;
use shading::slots;

use super::*;

const VIEWPORT: Viewport = Viewport { pixels: [960, 540], scale: 0.75, stretch: 1.0 };

fn picture_of(game: &mut game::Game, bench: &mut Bench) -> (Vec<u8>, Counters) {
    let (frame, fonts) = game.frame(VIEWPORT);
    let (commands, counters) = bench.renderer.encode(&bench.gpu, frame, fonts, &bench.target.view);
    bench.gpu.submit(commands).unwrap();
    (bench.target.read(&bench.gpu).unwrap(), counters)
}

#[test]
fn the_window_gets_the_picture_that_the_scene_would_give_for_fewer_bytes() {
    for backend in backends() {
        let (mut direct, mut by_the_scene) =
            (Bench::new(backend, VIEWPORT), Bench::new(backend, VIEWPORT));
        // A file that is the same as the stock one would count as no pack.
        let post = slots::POST.stock_source().replace("scene_at", "texel_at");
        let pack =
            PackFiles { texts: [("post.wgsl".into(), Ok(post))].into(), ..PackFiles::default() };
        assert_eq!(by_the_scene.renderer.load_packs(&[&pack])[0].changes, ["post"]);
        // Pixels in a thousand that may be off, as `docs/architecture.md` claims.
        for (name, most_off) in [("shift", 1), ("storm", 3), ("sunrise", 1), ("museum", 1)] {
            let (_, stage) = staging::SCREENS.iter().find(|screen| screen.0 == name).unwrap();
            let mut game = stage(Content::built_in(), VIEWPORT);
            game.handle(Event::OverrideSettings(Box::new(game::settings::Settings {
                reduced_motion: true,
                ..Default::default()
            })));
            let [(own, cost), (other, others_cost)] =
                [&mut direct, &mut by_the_scene].map(|bench| {
                    picture_of(&mut game, bench);
                    picture_of(&mut game, bench)
                });
            let is_off = |(own, other): &(&[u8], &[u8])| {
                own.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > 2)
            };
            let off = own.chunks(3).zip(other.chunks(3)).filter(is_off).count();
            println!("{name}: {off} pixels are off");
            assert!(off <= most_off * own.len() / 3 / 1_000);
            let moved = |it: Counters| it.bytes_read + it.bytes_written;
            assert!(moved(cost) < moved(others_cost), "{name}");
            assert!(10 * moved(others_cost) < 16 * moved(cost), "{name}");
        }
    }
}

#[test]
fn a_blackout_and_the_fall_of_the_wall_cost_no_frame_much_and_look_as_if_drawn_whole() {
    let content = Content::built_in();
    let tape =
        Bot::Planner.play(bots::reference(content, 7, 1).unwrap().setup(content, 1).into()).tape;
    for change in [seconds(15), seconds(75), tape.setup.wall_goes().unwrap()] {
        let mut game = staging::replay(content, tape.clone(), change - seconds(6));
        let mut bench = Bench::new(None, VIEWPORT);
        picture_of(&mut game, &mut bench);
        let first = Arc::clone(&game.frame(VIEWPORT).0.scene.scenery);
        let (mut fragments, mut last) = (Vec::new(), Vec::new());
        // As at three times the speed, with a cap of 30.
        for frame in 0..105 {
            for _ in 0..6 {
                game.handle(Event::Tick);
            }
            let (picture, counters) = picture_of(&mut game, &mut bench);
            assert!(
                counters.upload_bytes <= 128 << 10,
                "frame {frame} round {change}: {counters:?}"
            );
            while let Some((number, measured, _)) = bench.renderer.take_measurement(&bench.gpu) {
                fragments.extend(measured.fragments.filter(|_| number > 0));
            }
            last = picture;
        }
        assert!(!Arc::ptr_eq(&first, &game.frame(VIEWPORT).0.scene.scenery));
        assert!(
            last == picture_of(&mut game, &mut Bench::new(None, VIEWPORT)).0,
            "at tick {change}"
        );
        if cfg!(target_os = "linux") {
            fragments.sort();
            assert!(fragments[104] < 2 * fragments[0], "{fragments:?}");
        }
    }
}

fn with_a_pack(slot: &slots::Slot, from: &str, to: &str) -> Bench {
    let text = slot.stock_source().replace(from, to);
    let pack = PackFiles { texts: [(slot.file.into(), Ok(text))].into(), ..PackFiles::default() };
    let mut bench = Bench::new(None, VIEWPORT);
    assert_eq!(bench.renderer.load_packs(&[&pack])[0].changes, [slot.name]);
    bench
}

#[test]
fn under_a_pack_moving_things_leave_no_trail_and_a_blackout_is_drawn_ahead() {
    let content = Content::built_in();
    let tape =
        Bot::Planner.play(bots::reference(content, 5, 1).unwrap().setup(content, 1).into()).tape;
    let mut game = staging::replay(content, tape, seconds(11));
    let pack = || with_a_pack(slots::BUILDINGS, "AMBIENT", "DIMNESS");
    let mut bench = pack();
    let mut last = picture_of(&mut game, &mut bench).0;
    let first = Arc::clone(&game.frame(VIEWPORT).0.scene.scenery);
    for _ in 0..60 {
        for _ in 0..5 {
            game.handle(Event::Tick);
        }
        let (picture, counters) = picture_of(&mut game, &mut bench);
        assert!(counters.upload_bytes <= 128 << 10, "{counters:?}");
        last = picture;
    }
    assert!(!Arc::ptr_eq(&first, &game.frame(VIEWPORT).0.scene.scenery));
    assert!(last == picture_of(&mut game, &mut pack()).0);
}
