//! `bench --budget`: whether a frame fits a model of the 2019 MacBook Air's UHD 617.

use std::io::{self, Write};

use anyhow::{Context, Result};
use frame::Viewport;
use game::Event;
use render::{Measure, Offscreen, Probe};
use serde::Serialize;
use shell::painter::Painter;

use super::staged::Staged;
use crate::{App, cli, shaders};

const LAPTOP: Viewport = Viewport { pixels: [2880, 1800], scale: 2.0, stretch: 1.0 };
/// The frame is drawn this many times smaller each way, so that a heavy pack is quick to judge.
const REDUCTION: u32 = 2;
/// Drawn first, so that the backdrop and the panels are as in play.
const FRAMES_TO_SETTLE: usize = 9;
const FRAME_MS: f64 = 1_000.0 / 60.0;

/// 24 execution units of 8 lanes.
const INSTRUCTIONS_A_CLOCK: f64 = 192.0;
const PIXELS_A_CLOCK: f64 = 3.0;
/// Half of the memory's, since the processor and the display share it.
const BYTES_A_SECOND: f64 = 17e9;
/// The highest, which the verdict goes by, and the lowest.
const CLOCKS_HZ: [f64; 2] = [1_050e6, 300e6];
/// The system's compositor reads the surface and writes the screen.
const COMPOSITOR_INSTRUCTIONS: f64 = 20.0;
const BYTES_A_PIXEL: f64 = 4.0;

#[derive(Serialize)]
pub struct Budget {
    pub fits: bool,
    instructions: Need,
    pixels: Need,
    bytes: Need,
    /// The costliest first.
    draws: Vec<Draw>,
}

#[derive(Serialize)]
struct Need {
    count: u64,
    ms: f64,
    ms_at_lowest_clock: f64,
}

#[derive(Serialize)]
struct Draw {
    name: &'static str,
    fragments: u64,
    /// For each fragment.
    instructions: u64,
}

impl Need {
    fn new(count: f64, a_second: [f64; 2]) -> Self {
        let [ms, ms_at_lowest_clock] = a_second.map(|rate| (count / rate * 1e5).round() / 100.0);
        Self { count: count as u64, ms, ms_at_lowest_clock }
    }
}

impl Draw {
    fn work(&self) -> f64 {
        self.fragments as f64 * self.instructions as f64
    }
}

impl Budget {
    /// `bytes` are those that the game moves, on a surface of `surface_pixels`.
    fn of(mut draws: Vec<Draw>, bytes: f64, surface_pixels: f64) -> Self {
        let screen_pixels = area(LAPTOP);
        let instructions = COMPOSITOR_INSTRUCTIONS as u64;
        draws.push(Draw { name: "compositor", fragments: screen_pixels as u64, instructions });
        draws.sort_by(|one, other| other.work().total_cmp(&one.work()));

        let work = draws.iter().map(Draw::work).sum();
        let fragments = draws.iter().map(|draw| draw.fragments as f64).sum();
        let bytes = bytes + BYTES_A_PIXEL * (surface_pixels + screen_pixels);
        let instructions = Need::new(work, CLOCKS_HZ.map(|hz| hz * INSTRUCTIONS_A_CLOCK));
        let pixels = Need::new(fragments, CLOCKS_HZ.map(|hz| hz * PIXELS_A_CLOCK));
        let bytes = Need::new(bytes, [BYTES_A_SECOND; 2]);
        let fits = [&instructions, &pixels, &bytes].iter().all(|need| need.ms <= FRAME_MS);
        Self { fits, instructions, pixels, bytes, draws }
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "\nA model of a UHD 617 at 2880x1800. It is an estimate, not a measurement."
        )?;
        writeln!(out, "\na frame needs       millions   ms at 1,050 MHz   at 300 MHz")?;
        for (name, need) in
            [("instructions", &self.instructions), ("pixels", &self.pixels), ("bytes", &self.bytes)]
        {
            let (millions, lowest) = (need.count as f64 / 1e6, need.ms_at_lowest_clock);
            writeln!(out, "  {name:16} {millions:9.1} {:17.1} {lowest:12.1}", need.ms)?;
        }
        writeln!(out, "\ndraw               fragments   instructions each")?;
        for Draw { name, fragments, instructions } in &self.draws {
            writeln!(out, "  {name:16} {fragments:9} {instructions:19}")?;
        }
        let verdict = if self.fits { "fits" } else { "does not fit" };
        writeln!(out, "\nBy this model it {verdict} in the {FRAME_MS:.1} ms of a frame.")
    }
}

pub fn measure(app: &App, args: &cli::Bench) -> Result<Budget> {
    let Staged { mut game, .. } = Staged::new(app, args)?;
    let mut painter = Painter::headless(&app.options.painting(), Measure::TimeAndFragments)?;
    shaders::install(&app.options, &args.picture.parameters, &mut painter, &mut game)?;
    let surface = game.surface_for(LAPTOP);
    let pixels = surface.pixels.map(|side| side / REDUCTION);
    let viewport = Viewport { pixels, scale: surface.scale / REDUCTION as f32, ..surface };
    let target = Offscreen::new(&painter.gpu, pixels)?;
    let enlargement = area(surface) / area(viewport);

    let mut moved = Vec::new();
    for frame in 0..=FRAMES_TO_SETTLE {
        let splits = frame == FRAMES_TO_SETTLE;
        painter.renderer.want_timing(splits);
        painter.renderer.probe_next_frame(Probe { splits, ..Probe::default() });
        let counters = painter.draw(&mut game, viewport, &target.view)?;
        painter.gpu.finish()?;
        moved.push(counters.bytes_read + counters.bytes_written);
        game.handle(Event::Tick);
    }
    moved.sort();

    let mut draws = Vec::new();
    for cost in painter.renderer.take_slot_costs(&painter.gpu) {
        let fragments = cost.fragments.context(
            "--budget needs a GPU that counts fragments, as those on Vulkan and DX12 do",
        )?;
        let instructions = painter.renderer.instructions_of(cost.name);
        draws.push(Draw {
            name: cost.name,
            fragments: (fragments as f64 * enlargement) as u64,
            instructions: instructions.context("a shader could not be read again")? as u64,
        });
    }
    Ok(Budget::of(draws, moved[moved.len() / 2] as f64 * enlargement, area(surface)))
}

fn area(viewport: Viewport) -> f64 {
    viewport.pixels.map(f64::from).iter().product()
}
