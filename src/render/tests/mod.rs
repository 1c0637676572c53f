//! These draw on a real adapter, and fail if there is none.

mod effects;
mod packs;
mod platforms;
mod shadertoy;
mod uniforms;

use std::sync::Arc;

use cosmic_text::FontSystem;
use frame::trace::Counters;
use frame::*;
use glam::{Vec2, Vec3, vec2, vec3};
use shading::slots;

use super::*;
use crate::gpu::timing;
use crate::gpu::uniforms::{Lens, SLOT_BYTES};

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
        let gpu = Gpu::headless(&mut AdapterSearch::new(backend)).unwrap();
        let scene = Scene {
            scenery: Arc::new(Scenery { fog: vec2(40.0, 110.0), span: 256.0, ..scenery }),
            camera: Camera {
                origin: Vec2::splat(SIDE as f32 / 2.0),
                zoom: 16.0,
                ..Camera::default()
            },
            render_scale: 1.0,
            ..Scene::default()
        };
        let viewport = Viewport { pixels: [SIDE; 2], scale: 1.0, stretch: 1.0 };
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

    #[track_caller]
    fn load(&mut self, packs: &[PackFiles]) {
        for report in self.renderer.load_packs(&packs.iter().collect::<Vec<_>>()) {
            assert_eq!(report.faults, []);
        }
        self.frame.shading.values.resize(packs.len(), Values::default());
    }

    fn picture(&mut self) -> Vec<u8> {
        self.draw();
        self.target.read(&self.gpu).unwrap()
    }
}

fn pack(files: &[(&str, &str)]) -> PackFiles {
    let texts = files.iter().map(|&(name, text)| (name.into(), Ok(text.into()))).collect();
    PackFiles { texts, ..PackFiles::default() }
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
    let tower = Building { min, size, color: Color::hex(0xffffff), trim: Color::CLEAR, chalk: 0.0 };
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
    assert_eq!(slid.upload_bytes as usize, 3 * SLOT_BYTES + size_of::<Lens>());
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

#[test]
fn timestamps_of_zero_or_running_backwards_are_no_measurement() {
    let spans: Vec<_> = timing::spans(&[0, 0, 1_000, 3_000, 9_000, 8_000], 2.0).collect();
    assert_eq!(spans, [None, Some([0, 4].map(std::time::Duration::from_micros)), None]);
}

#[test]
fn every_stock_pipeline_is_ready_before_a_screen_needs_it() {
    let mut bench = Bench::new(None, tower());
    bench.renderer.finish_compiling();
    assert!(bench.renderer.stock.direct.count_ready() < slots::ALL.len());
    bench.renderer.compile_the_rest();
    bench.renderer.finish_compiling();
    assert_eq!(bench.renderer.stock.direct.count_ready(), slots::ALL.len());
}

#[test]
fn a_frame_that_was_drawn_has_a_receipt() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        bench.renderer.want_receipts(&bench.gpu, true);
        for _ in 0..2 {
            bench.picture();
            assert!(bench.renderer.take_receipt().unwrap().was_carried_out);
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
