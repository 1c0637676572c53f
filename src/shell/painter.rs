//! A device with a renderer on it, drawing a game and feeding a timeline.

use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use crate::datafile::Digest;
use crate::frame::Viewport;
use crate::game::Game;
use crate::render::{
    AdapterSearch, Backend, Floor, Gpu, GpuError, Measure, Offscreen, Renderer, TargetFormat,
    TargetView,
};
use crate::trace::{self, Counters, FrameRecord, Outcome, Timeline};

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
    pack: Option<String>,
}

/// What was run, and on what: the head of a bench report or a trace.
#[derive(Clone, Serialize)]
pub struct Metadata {
    pub build: &'static str,
    pub os: &'static str,
    pub adapter: String,
    pub driver: String,
    pub backend: &'static str,
    pub size: [u32; 2],
    pub scale: f32,
    pub quality: &'static str,
    pub shaders: Option<String>,
    pub packs: Vec<Named>,
    /// `None` for the built-in content.
    pub content: Option<Named>,
    /// `None` off screen.
    pub present_mode: Option<&'static str>,
}

/// A file or folder, and what tells it from another of the same name.
#[derive(Clone, Serialize)]
pub struct Named {
    pub name: String,
    pub digest: Digest,
}

const BUILD: &str = if cfg!(debug_assertions) {
    concat!(env!("CARGO_PKG_VERSION"), " debug")
} else {
    concat!(env!("CARGO_PKG_VERSION"), " release")
};

impl Painter {
    pub fn new(gpu: Gpu, format: TargetFormat, options: &Painting, measure: Measure) -> Self {
        let measure = if options.has_no_gpu_timing { Measure::Nothing } else { measure };
        let pack = options.packs.clone();
        Self { renderer: Renderer::new(&gpu, format, measure), floor: None, gpu, pack }
    }

    /// With no window, on the first adapter that builds the stock shaders.
    pub fn headless(options: &Painting, measure: Measure) -> Result<Self, GpuError> {
        let mut search = AdapterSearch::new(options.backend);
        loop {
            let painter =
                Self::new(Gpu::headless(&mut search)?, Offscreen::FORMAT, options, measure);
            match painter.wait_for_shaders() {
                Err(GpuError::ShaderRefused(cause)) => search.reject(&painter.gpu, cause),
                outcome => return outcome.map(|()| painter),
            }
        }
    }

    pub fn wait_for_shaders(&self) -> Result<(), GpuError> {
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
    pub fn end_frame(
        &mut self,
        timeline: &mut Timeline,
        began: Instant,
        outcome: Outcome,
    ) -> FrameRecord {
        let record = timeline.end_frame(self.renderer.frames_drawn() - 1, began, outcome);
        timeline.sample_usage(|| self.gpu.memory());
        while let Some((number, measured)) = self.renderer.take_measurement(&self.gpu) {
            timeline.report_gpu(number, measured);
        }
        record
    }

    pub fn metadata(
        &self,
        game: &Game,
        viewport: Viewport,
        present_mode: Option<&'static str>,
    ) -> Metadata {
        let (adapter, driver) = self.gpu.names();
        Metadata {
            build: BUILD,
            os: std::env::consts::OS,
            adapter,
            driver,
            backend: self.gpu.backend.name(),
            size: viewport.pixels,
            scale: viewport.scale,
            shaders: self.pack.clone(),
            packs: packs(game),
            content: content(game),
            present_mode,
            quality: game.settings().quality().map_or("custom", |quality| quality.name()),
        }
    }
}

/// A digest covers the values of the pack's parameters too.
fn packs(game: &Game) -> Vec<Named> {
    let status = game.pack_status();
    let mut packs = Vec::new();
    for (pack, values) in status.stack.iter().zip(&status.shading.values) {
        let mut digest = pack.digest;
        digest.add_bytes(bytemuck::bytes_of(values));
        packs.push(Named { name: pack.name.clone(), digest });
    }
    packs
}

fn content(game: &Game) -> Option<Named> {
    let modded = &game.content().modded;
    let mut digest = Digest::default();
    for part in [modded.nights, modded.museum] {
        digest.add_bytes(&part.unwrap_or_default().value().to_le_bytes());
    }
    Some(Named { name: modded.name.clone()?, digest })
}
