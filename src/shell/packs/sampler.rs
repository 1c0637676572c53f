//! Draws a busy night with one pack and without, away from the window, for the Mods screen.

use std::time::Duration;

use frame::packs::{ActivePack, Chosen, Cost, PackStatus};
use frame::{Bitmap, PackFiles, Viewport, trace};
use game::{Event, Game, staging};
use render::{Gpu, GpuError, Measure, Offscreen};
use web_time::Instant;

use super::library::Sample;
use crate::painter::{Painter, Painting};

/// The first frames after a load pay for the backdrop and for a driver's last compiling.
const WARM_UP: usize = 2;
const TIMED: usize = 5;
/// A pack whose frames have taken this long in all is slow enough to stop timing.
const PATIENCE: Duration = Duration::from_millis(600);

pub struct PackSampler {
    painter: Painter,
    game: Game,
    viewport: Viewport,
    target: Offscreen,
}

impl PackSampler {
    /// With the content and settings of the `live` game.
    pub fn new(
        gpu: &Gpu,
        options: &Painting,
        live: &Game,
        viewport: Viewport,
    ) -> Result<Self, GpuError> {
        let painter = Painter::new(gpu.clone(), Offscreen::FORMAT, options, Measure::Nothing);
        let content = live.content();
        let (tape, at) = staging::busy_tape(content);
        let mut game = trace::opaque("stage the scene", || staging::replay(content, tape, at));
        game.handle(Event::OverrideSettings(Box::new(*live.profile().settings())));
        Ok(Self { painter, game, viewport, target: Offscreen::new(gpu, viewport.pixels)? })
    }

    pub fn sample(&mut self, files: &PackFiles) -> Result<Sample, GpuError> {
        self.painter.renderer.load_packs(&[]);
        self.game.handle(Event::PackStatus(Box::default()));
        let without = self.frame_time()?;
        let report = self.painter.renderer.load_packs(&[files]).remove(0);
        if let Some(fault) = report.faults.first() {
            let cause = format!("{}: {}", fault.location(), fault.message);
            return Ok(Sample { picture: None, cost: Cost::Unusable(cause) });
        }
        self.painter.renderer.finish_compiling();
        let pack = ActivePack::new(files, report);
        self.game
            .handle(Event::PackStatus(Box::new(PackStatus::fixed(vec![pack], &Chosen::new()))));
        let with = self.frame_time()?;
        let rgb = self.target.read(&self.painter.gpu)?;
        let rgba = rgb.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
        let whole = Bitmap { pixels: self.viewport.pixels, rgba };
        // A theme shows in the panels round the edge, and a shader best in the middle.
        let picture = if files.theme.is_some() { whole } else { whole.middle() };
        Ok(Sample { picture: Some(picture), cost: Cost::Measured { with, without } })
    }

    /// The least of a few, since whatever else the machine does can only add to it.
    fn frame_time(&mut self) -> Result<Duration, GpuError> {
        let (mut least, mut total) = (Duration::MAX, Duration::ZERO);
        for number in 0..WARM_UP + TIMED {
            let began = Instant::now();
            self.painter.draw(&mut self.game, self.viewport, &self.target.view)?;
            self.painter.gpu.finish()?;
            least = least.min(began.elapsed());
            if number > 0 {
                total += began.elapsed();
            }
            if total > PATIENCE {
                break;
            }
        }
        Ok(least)
    }
}
