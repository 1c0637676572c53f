//! These draw on a real adapter, and fail if there is none.

use std::rc::Rc;

use glam::{Vec2, Vec3, vec2, vec3};

use super::*;
use crate::frame::*;

const SIDE: u32 = 256;

struct Bench {
    gpu: Gpu,
    renderer: Renderer,
    target: Offscreen,
    fonts: FontSystem,
    frame: Frame,
}

impl Bench {
    fn new(backend: Option<Backend>, scenery: Scenery) -> Self {
        let gpu = Gpu::headless(backend).unwrap();
        let scene = Scene {
            scenery: Rc::new(Scenery { fog: vec2(40.0, 110.0), span: 256.0, ..scenery }),
            camera: Camera {
                origin: Vec2::splat(SIDE as f32 / 2.0),
                zoom: 16.0,
                ..Camera::default()
            },
            render_scale: 1.0,
            ..Scene::default()
        };
        let viewport = Viewport { pixels: [SIDE; 2], scale: 1.0 };
        Self {
            renderer: Renderer::new(&gpu, Offscreen::FORMAT, Measure::TimeAndFragments),
            target: Offscreen::new(&gpu, [SIDE; 2]).unwrap(),
            fonts: FontSystem::new_with_locale_and_db(String::new(), Default::default()),
            frame: Frame { viewport, scene, ..Frame::default() },
            gpu,
        }
    }

    fn draw(&mut self) -> Counters {
        let (commands, counters) =
            self.renderer.encode(&self.gpu, &self.frame, &mut self.fonts, &self.target.view);
        self.gpu.submit(commands).unwrap();
        counters
    }

    fn picture(&mut self) -> Vec<u8> {
        self.draw();
        self.target.read(&self.gpu).unwrap()
    }
}

fn backends() -> Vec<Option<Backend>> {
    if cfg!(target_os = "linux") {
        vec![Some(Backend::Vulkan), Some(Backend::Gl)]
    } else {
        vec![None]
    }
}

fn pixel(picture: &[u8], at: Vec2) -> &[u8] {
    &picture[(at.y as usize * SIDE as usize + at.x as usize) * 3..][..3]
}

fn tower() -> Scenery {
    let (min, size) = (vec3(-2.0, 0.0, -2.0), vec3(4.0, 7.0, 4.0));
    let tower = Building { min, size, color: Color::hex(0xffffff), trim: Color::CLEAR };
    Scenery { buildings: vec![tower], ..Scenery::default() }
}

#[test]
fn hud_colours_come_out_as_written_and_blend_like_a_web_page() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let swatch = |x, fill| {
            let rect = Rect::new(vec2(x, 0.0), Vec2::splat(20.0));
            Shape { rect, clip: rect, fill, edge: Color::CLEAR, outline: 0 }
        };
        bench.frame.hud.shapes[0] = vec![
            swatch(0.0, Color::hex(0xffb347)),
            swatch(20.0, Color::hex(0)),
            swatch(20.0, Color::hex(0xffffff).faded(0.1)),
        ];
        let picture = bench.picture();
        assert_eq!(pixel(&picture, vec2(10.0, 10.0)), [0xff, 0xb3, 0x47]);
        assert_eq!(pixel(&picture, vec2(30.0, 10.0)), [26; 3]);
    }
}

#[test]
fn buildings_hide_cars_but_not_markers() {
    let mut bench = Bench::new(None, tower());
    let empty = bench.picture();
    let behind = vec3(-3.5, 0.25, -3.5);
    let before = -behind * vec3(1.0, -1.0, 1.0);
    for (at, is_seen) in [(behind, false), (before, true)] {
        let car = Car { at: vec2(at.x, at.z), heading: Vec2::X, color: Color::hex(0xffffff) };
        bench.frame.scene.cars = vec![car];
        let point = bench.frame.scene.camera.project(at);
        assert_eq!(pixel(&bench.picture(), point) != pixel(&empty, point), is_seen);
    }
    let (at, fill) = (bench.frame.scene.camera.project(behind), Color::hex(0x00ff00));
    bench.frame.scene.dots = vec![Dot { at, fill, edge: fill, radius: 8.0 }];
    assert!(pixel(&bench.picture(), at)[1] > 200);
}

#[test]
fn edges_are_anti_aliased() {
    let mut bench = Bench::new(None, tower());
    let picture = bench.picture();
    // Along one row of pixels across the foot of a wall, which slopes.
    let foot = bench.frame.scene.camera.project(vec3(2.0, 0.0, 0.0));
    let blues: Vec<_> = (-4..=4).map(|x| pixel(&picture, foot + Vec2::X * x as f32)[2]).collect();
    let (wall, ground) = (blues[0], blues[8]);
    assert!(blues.iter().any(|&blue| blue > ground + 8 && blue < wall - 8), "{blues:?}");
}

#[test]
fn the_backdrop_is_drawn_once_and_slides_with_the_camera() {
    let mut bench = Bench::new(None, tower());
    let first = bench.draw();
    let roof = Vec3::Y * 7.0 + vec3(2.0, 0.0, -2.0) * 0.8;
    bench.frame.scene.camera.slide = vec2(Camera::MAX_SLIDE, 20.0);
    let slid = bench.draw();
    assert_eq!((slid.draw_calls, slid.instances), (first.draw_calls - 2, 1));
    assert_eq!(slid.upload_bytes as usize, 3 * uniforms::SLOT_BYTES);
    let at = bench.frame.scene.camera.project(roof);
    assert!(pixel(&bench.picture(), at)[2] > 60);

    bench.frame.scene.camera.zoom += 1.0;
    assert_eq!(bench.draw().draw_calls, first.draw_calls);
}

#[test]
fn a_lower_render_scale_leaves_the_hud_sharp() {
    let mut bench = Bench::new(None, tower());
    let rect = Rect::new(vec2(11.0, 11.0), Vec2::ONE);
    let speck =
        Shape { rect, clip: rect, fill: Color::hex(0xffffff), edge: Color::CLEAR, outline: 0 };
    bench.frame.hud.shapes[0] = vec![speck];
    let native = bench.picture();
    bench.frame.scene.render_scale = 0.5;
    let halved = bench.picture();
    assert_ne!(native, halved);
    assert_eq!([pixel(&halved, rect.min), pixel(&halved, rect.max)], [[255; 3], [0; 3]]);
}

/// Counted before each submit, when anything made for the frame would still be alive.
#[test]
fn play_makes_no_pipeline_and_a_steady_frame_makes_no_resource() {
    let content = crate::content::Content::built_in();
    let (tape, at) = crate::game::staging::busy_tape(content);
    let mut game = crate::game::staging::replay(content, tape, at);
    let Bench { gpu, mut renderer, target, frame: Frame { viewport, .. }, .. } =
        Bench::new(None, tower());
    let alive = || {
        let it = gpu.device.get_internal_counters().hal;
        [it.render_pipelines, it.shader_modules, it.textures, it.bind_groups, it.buffers]
            .map(|it| it.read())
    };
    let (mut texts, mut steady) = (Default::default(), 0);
    let at_start = alive();
    for number in 0..200 {
        game.tick();
        let (frame, fonts) = game.frame(viewport);
        let before = alive();
        let (commands, counters) = renderer.encode(&gpu, frame, fonts, &target.view);
        if number > 3 && frame.hud.texts == texts {
            assert_eq!(alive(), before, "frame {number}");
            assert!(counters.upload_bytes <= 16 << 10);
            steady += 1;
        }
        texts = frame.hud.texts.clone();
        gpu.submit(commands).and_then(|()| gpu.finish()).unwrap();
    }
    assert!(steady > 20 && at_start[4] > 0, "{steady}");
    assert_eq!(alive()[..2], at_start[..2]);
}

#[test]
fn timestamps_of_zero_or_running_backwards_are_no_measurement() {
    let spans: Vec<_> = timing::spans(&[0, 0, 1_000, 3_000, 9_000, 8_000], 2.0).collect();
    assert_eq!(spans, [None, Some([0, 4].map(std::time::Duration::from_micros)), None]);
}

fn post(body: &str) -> PackFiles {
    let vertex = slots::PRESENT.source.split("@fragment").next().unwrap();
    let fragment = "@fragment fn fs_main(@builtin(position) at: vec4f) -> @location(0) vec4f";
    [("post.wgsl".into(), Ok(format!("{vertex}{fragment} {{\n{body}\n}}")))].into()
}

#[test]
fn a_pack_reads_every_input_stays_under_the_hud_and_flips_to_stock() {
    let mut bench = Bench::new(None, tower());
    let rect = Rect::new(Vec2::ZERO, Vec2::splat(20.0));
    bench.frame.hud.shapes[0] = vec![Shape {
        rect,
        clip: rect,
        fill: Color::hex(0x123456),
        edge: Color::CLEAR,
        outline: 0,
    }];
    let (stock, stock_cost) = (bench.picture(), bench.draw());
    let roof = bench.frame.scene.camera.project(Vec3::Y * 7.0);
    bench.frame.scene.mood = Mood { heat: 0.2, hour: 0.4, rain: 0.6, alarm: 0.8, success: 1.0 };
    bench.frame.scene.palette.sodium = Color::hex(0x336699);
    bench.frame.shading.values[0] = 0.4;
    let depth = 7.0 * Angle::Corner.backward().y;
    for (color, expected) in [
        ("mood.heat, mood.hour, mood.rain", [51, 102, 153]),
        ("mood.alarm, mood.success, params.dial", [204, 255, 102]),
        ("palette.sodium", [0x33, 0x66, 0x99]),
        ("abs(scene_position(at.xy / 256.0)) / 35.0", [0, 51, 0]),
        (&format!("vec3f(scene_depth(at.xy / 256.0) / {depth} * -0.2)"), [51; 3]),
    ] {
        let files = post(&format!("// @param dial 0 0 1\nreturn vec4f({color}, 1.0);"));
        assert_eq!(bench.renderer.load_pack(&files).1, []);
        let picture = bench.picture();
        let seen = pixel(&picture, roof);
        assert!(
            seen.iter().zip(expected).all(|(seen, it)| seen.abs_diff(it) <= 2),
            "{color}: {seen:?}"
        );
        assert_eq!(pixel(&picture, rect.center()), [0x12, 0x34, 0x56]);
    }
    bench.frame.scene.palette.sodium = Color::CLEAR;
    bench.frame.shading.shows_stock = true;
    assert!(bench.picture() == stock);
    assert_eq!(bench.draw().upload_bytes, stock_cost.upload_bytes);
}

#[test]
fn post_can_build_on_its_last_frame_on_each_backend() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let files = post("return textureLoad(previous, vec2i(at.xy), 0) + 0.2;");
        assert_eq!(bench.renderer.load_pack(&files).1, []);
        assert_eq!([(); 3].map(|()| bench.picture()[0]), [51, 102, 153]);
    }
}

#[test]
fn what_only_the_driver_refuses_keeps_the_last_good_pipeline() {
    let mut bench = Bench::new(None, tower());
    bench.renderer.load_pack(&post("return vec4f(1.0);"));
    // Valid WGSL, but with more between the stages than the device allows.
    let all: String = (0..15).map(|it| format!("@location({it}) at_{it}: vec4f,")).collect();
    let wide = &format!(
        "struct Wide {{ @builtin(position) at: vec4f, {all} }}
        @vertex fn vs_main() -> Wide {{ return Wide(); }}
        @fragment fn fs_main(in: Wide, @builtin(front_facing) one_more: bool) -> @location(0) vec4f {{ return in.at_14; }}"
    );
    let (_, faults) = bench.renderer.load_pack(&[("post.wgsl".into(), Ok(wide.into()))].into());
    assert!(
        faults[0].to_string().starts_with("post.wgsl: the graphics driver refused it"),
        "{faults:?}"
    );
    assert_eq!(bench.picture()[0], 255);
}

#[test]
fn a_figure_shows_only_in_the_cone_and_is_cut_at_its_edge() {
    use crate::content::{Content, Tile};
    use crate::scene::museum::{Gallery, world_from_point};
    use crate::sim::museum::{self, Point, Steer, TILE, Watchman};

    let setup = museum::Setup { seed: 1, museum: Content::built_in().museum.clone() };
    let mut round =
        museum::play(Watchman::Idle, setup.into(), |round, _| round.robbers.len() == 1).0;
    (round.guard, round.steer) = (Point::center(Tile(9, 8)), Steer(0, 0, 0));
    let (mut bench, mut robber) = (Bench::new(None, tower()), round.robbers.remove(0));
    let gallery = Gallery::new(round.plan(), crate::ui::Theme::built_in().color);
    let frame = Rect::new(vec2(-270.0, -172.0), vec2(900.0, 600.0));
    let mut picture = |round: &museum::Round| {
        gallery.show(
            &mut bench.frame.scene,
            round,
            frame,
            crate::ui::Theme::built_in().color,
            false,
        );
        (bench.picture(), bench.frame.scene.camera)
    };
    let (empty, camera) = picture(&round);
    let floor = |point| camera.project(world_from_point(round.plan(), point));
    let (origin, one_tile) = (floor(Point(0, 0)), floor(Point(TILE, TILE)) - floor(Point(0, 0)));
    // As points of the floor.
    let mut changes = |degrees, tiles| -> Vec<Point> {
        (robber.at, robber.exposure) =
            (round.guard + Point::heading(degrees).resized(tiles * TILE), 119);
        let mut with_robber = round.clone();
        with_robber.robbers.push(robber.clone());
        let seen = picture(&with_robber).0;
        let pixels =
            (0..SIDE * SIDE).map(|index| vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5);
        let changed = pixels.filter(|&at| pixel(&seen, at) != pixel(&empty, at));
        changed
            .map(|at| ((at - origin) / one_tile * TILE as f32).as_ivec2())
            .map(|at| Point(at.x, at.y))
            .collect()
    };
    let (whole, cut) = (changes(0, 5), changes(-25, 5));
    assert!(whole.len() > 500, "{}", whole.len());
    assert!(cut.len() < whole.len() * 2 / 3 && !changes(-17, 5).is_empty(), "{}", cut.len());
    let is_near_the_light =
        |at: &Point| [-1, 0, 1].iter().any(|side| round.is_lit(*at + Point(0, side * TILE / 6)));
    assert!(whole.iter().chain(&changes(-17, 5)).all(is_near_the_light));
    for (degrees, tiles, why) in
        [(180, 1, "behind the guard"), (60, 2, "beside the cone"), (0, 8, "beyond it")]
    {
        assert_eq!(changes(degrees, tiles), [], "{why}");
    }

    // Within the cone's angle and length, but through the wall of the hall.
    let mut walled = round.clone();
    (walled.guard, walled.steer) = (Point::center(Tile(11, 8)), Steer(0, 0, 270));
    let before = picture(&walled).0;
    robber.at = Point::center(Tile(11, 4));
    walled.robbers.push(robber);
    assert!(picture(&walled).0 == before);
}
