//! A device with a renderer on it, drawing a game and feeding a timeline.

use std::time::Duration;

use frame::Viewport;
use frame::trace::{self, Counters, FrameRecord, Outcome, Timeline};
use game::Game;
use render::{
    AdapterSearch, Backend, Floor, Gpu, GpuError, Measure, Offscreen, Renderer, TargetFormat,
    TargetView,
};
use web_time::Instant;

/// What the command line says of how to draw.
#[derive(Clone, Default)]
pub struct Painting {
    pub backend: Option<Backend>,
    pub has_no_gpu_timing: bool,
    /// As given, with commas between.
    pub packs: Option<String>,
}

pub struct Painter {
    pub gpu: Gpu,
    pub renderer: Renderer,
    /// Drawn in place of the game.
    pub floor: Option<Floor>,
    /// As given on the command line.
    pub packs_given: Option<String>,
}

impl Painter {
    pub fn new(gpu: Gpu, format: TargetFormat, options: &Painting, measure: Measure) -> Self {
        let measure = if options.has_no_gpu_timing { Measure::Nothing } else { measure };
        let packs_given = options.packs.clone();
        Self { renderer: Renderer::new(&gpu, format, measure), floor: None, gpu, packs_given }
    }

    /// With no window, on the first adapter that builds the stock shaders.
    pub fn headless(options: &Painting, measure: Measure) -> Result<Self, GpuError> {
        let mut search = AdapterSearch::new(options.backend);
        loop {
            let mut painter =
                Self::new(Gpu::headless(&mut search)?, Offscreen::FORMAT, options, measure);
            match painter.wait_for_shaders() {
                Err(GpuError::ShaderRefused(cause)) => search.reject(&painter.gpu, cause),
                outcome => return outcome.map(|()| painter),
            }
        }
    }

    pub fn wait_for_shaders(&mut self) -> Result<(), GpuError> {
        let _scope = trace::scope("wait for shaders");
        self.renderer.wait_for_shaders(Duration::MAX).map(drop)
    }

    /// Draws the game as it stands, and submits it.
    pub fn draw(
        &mut self,
        game: &mut Game,
        viewport: Viewport,
        target: &TargetView,
    ) -> Result<Counters, GpuError> {
        let (commands, counters) = match &self.floor {
            Some(floor) => self.renderer.encode_floor(&self.gpu, floor, target),
            None => {
                let (frame, fonts) = game.frame(viewport);
                self.renderer.encode(&self.gpu, frame, fonts, target)
            }
        };
        self.renderer.check_shaders()?;
        let _scope = trace::scope("submit");
        self.gpu.submit(commands).map(|()| counters)
    }

    /// Closes the frame just drawn, and files whatever the GPU has reported by now.
    // `tools/measure` has callgrind count up to this function.
    #[inline(never)]
    pub fn end_frame(
        &mut self,
        timeline: &mut Timeline,
        began: Instant,
        outcome: Outcome,
    ) -> FrameRecord {
        let record = timeline.end_frame(self.renderer.frames_drawn() - 1, began, outcome);
        timeline.sample_usage(|| self.gpu.memory());
        while let Some((number, measured, pack_passes)) = self.renderer.take_measurement(&self.gpu)
        {
            timeline.report_gpu(number, measured, &pack_passes);
        }
        record
    }
}
