//! The game and the renderer together. These draw on a real adapter, and fail if there is none.

mod direct;
mod endurance;
mod sight;

use frame::{Frame, Viewport};
use render::{Backend, Gpu, Measure, Offscreen, Renderer};

use crate::painter::{Painter, Painting};

const SIDE: u32 = 256;
const SQUARE: Viewport = Viewport { pixels: [SIDE; 2], scale: 1.0, stretch: 1.0 };

struct Bench {
    gpu: Gpu,
    renderer: Renderer,
    target: Offscreen,
}

impl Bench {
    fn new(backend: Option<Backend>, viewport: Viewport) -> Self {
        let options = Painting { backend, ..Painting::default() };
        let Painter { gpu, renderer, .. } =
            Painter::headless(&options, Measure::TimeAndFragments).unwrap();
        Self { target: Offscreen::new(&gpu, viewport.pixels).unwrap(), gpu, renderer }
    }
}

fn empty_frame() -> Frame {
    let mut frame = Frame { viewport: SQUARE, ..Frame::default() };
    frame.scene.render_scale = 1.0;
    frame
}

fn backends() -> Vec<Option<Backend>> {
    if cfg!(target_os = "linux") {
        vec![Some(Backend::Vulkan), Some(Backend::Gl)]
    } else {
        vec![None]
    }
}
