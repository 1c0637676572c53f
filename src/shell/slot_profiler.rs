//! Finds what each slot costs, by drawing the game's frame again away from the window.
//!
//! With timestamps each draw gets a render pass of its own. Without them, a slot's cost is how much
//! sooner the frame is finished when it is left out.

use std::collections::{BTreeMap, VecDeque};

use frame::Viewport;
use frame::trace::{self, SlotCost};
use game::Game;
use render::{GpuError, Offscreen, Probe};
use web_time::Instant;

use super::painter::Painter;

/// The scenery's position in [`trace::PASSES`].
const SCENERY: usize = 0;

pub struct SlotProfiler {
    target: Offscreen,
    viewport: Viewport,
    samples: BTreeMap<&'static str, VecDeque<SlotCost>>,
    /// The most of each slot's that are remembered.
    kept: usize,
    /// Those of this round that have yet to be left out.
    waiting: Vec<SlotCost>,
}

impl SlotProfiler {
    pub fn new(painter: &Painter, viewport: Viewport, kept: usize) -> Result<Self, GpuError> {
        let target =
            Offscreen::with_format(&painter.gpu, viewport.pixels, painter.renderer.format())?;
        Ok(Self { target, viewport, samples: BTreeMap::new(), kept, waiting: Vec::new() })
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Draws a few frames. True once that has completed a round, in which each slot is measured once.
    pub fn step(
        &mut self,
        painter: &mut Painter,
        game: &mut Game,
        with_scenery: bool,
    ) -> Result<bool, GpuError> {
        if self.waiting.is_empty() {
            let probe = Probe { splits: true, redraws_scenery: with_scenery, left_out: None };
            self.time(painter, game, probe)?;
            self.waiting = painter.renderer.take_slot_costs(&painter.gpu);
        }
        if painter.renderer.has_timestamps() || !painter.gpu.can_be_waited_for {
            for cost in std::mem::take(&mut self.waiting) {
                self.add(cost);
            }
        } else if let Some(cost) = self.waiting.pop() {
            let whole = Probe { redraws_scenery: cost.pass == SCENERY, ..Probe::default() };
            // In this order, so that the backdrop is left complete.
            let without = self.time(painter, game, Probe { left_out: Some(cost.name), ..whole })?;
            let with = self.time(painter, game, whole)?;
            self.add(SlotCost { gpu_ms: Some(with - without), ..cost });
        }
        Ok(self.waiting.is_empty())
    }

    /// Medians, the costliest first.
    pub fn costs(&self) -> Vec<SlotCost> {
        let mut costs = Vec::new();
        for samples in self.samples.values() {
            let mut times: Vec<_> = samples.iter().filter_map(|it| it.gpu_ms).collect();
            let mut counts: Vec<_> = samples.iter().filter_map(|it| it.fragments).collect();
            times.sort_by(f64::total_cmp);
            counts.sort();
            let gpu_ms =
                times.get(times.len() / 2).map(|ms| (ms.max(0.0) * 1_000.0).round() / 1_000.0);
            costs.push(SlotCost {
                gpu_ms,
                fragments: counts.get(counts.len() / 2).copied(),
                ..samples[0]
            });
        }
        costs.sort_by(|one, other| {
            other.gpu_ms.unwrap_or(0.0).total_cmp(&one.gpu_ms.unwrap_or(0.0))
        });
        costs
    }

    fn add(&mut self, cost: SlotCost) {
        let samples = self.samples.entry(cost.name).or_default();
        if samples.len() == self.kept {
            samples.pop_front();
        }
        samples.push_back(cost);
    }

    /// Milliseconds until the frame was finished.
    fn time(&self, painter: &mut Painter, game: &mut Game, probe: Probe) -> Result<f64, GpuError> {
        trace::opaque("measure slots", || {
            painter.gpu.finish()?;
            let began = Instant::now();
            painter.renderer.probe_next_frame(probe);
            painter.draw(game, self.viewport, &self.target.view)?;
            painter.gpu.finish()?;
            Ok(trace::milliseconds(began.elapsed()))
        })
    }
}
