//! `bench --by-slot`: the same frames a second time, so that measuring slots changes no other figure.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use frame::trace::PASSES;
use game::Event;
use render::Measure;
use serde::Serialize;
use shell::painter::Painter;
use shell::slot_profiler::SlotProfiler;

use super::progress::Progress;
use super::staged::Staged;
use crate::{App, cli, shaders, signals};

/// Moments of the run at which every slot is measured. Leaving each out takes many more frames.
const ROUNDS: u32 = 45;
const ROUNDS_WITHOUT_TIMESTAMPS: u32 = 15;
/// Drawing the backdrop is slow, and it is always the same.
const SCENERY_ROUNDS: u32 = 5;

#[derive(Serialize)]
pub struct BySlot {
    slot_method: &'static str,
    slots: BTreeMap<&'static str, Slot>,
}

#[derive(Serialize)]
struct Slot {
    pass: &'static str,
    gpu_ms: Option<f64>,
    fragments: Option<u64>,
}

impl BySlot {
    /// Those of every frame and then the backdrop's, each with the costliest first.
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let mut slots: Vec<_> = self.slots.iter().collect();
        slots.sort_by(|one, other| {
            other.1.gpu_ms.unwrap_or(0.0).total_cmp(&one.1.gpu_ms.unwrap_or(0.0))
        });
        for (heading, is_scenery) in [("in every frame", false), ("in the backdrop", true)] {
            writeln!(out, "\n{heading:20}   GPU ms   fragments   ({})", self.slot_method)?;
            for (name, slot) in slots.iter().filter(|(_, it)| (it.pass == PASSES[0]) == is_scenery)
            {
                let time = slot.gpu_ms.map_or(String::new(), |ms| format!("{ms:.2}"));
                let fragments = slot.fragments.map_or(String::new(), |count| count.to_string());
                writeln!(out, "  {name:18} {time:>8} {fragments:>11}")?;
            }
        }
        Ok(())
    }
}

/// `None` if a signal came first.
pub fn measure(app: &App, args: &cli::Bench) -> Result<Option<BySlot>> {
    let Staged { mut game, frames, .. } = Staged::new(app, args)?;
    let mut painter = Painter::headless(&app.options.painting(), Measure::TimeAndFragments)?;
    shaders::install(&app.options, &args.picture.parameters, &mut painter, &mut game)?;
    let has_timestamps = painter.renderer.has_timestamps();
    let rounds = if has_timestamps { ROUNDS } else { ROUNDS_WITHOUT_TIMESTAMPS };
    let viewport = game.surface_for(args.picture.viewport());

    // A driver may finish compiling a shader only when it is first drawn with.
    SlotProfiler::new(&painter, viewport, 1)?.step(&mut painter, &mut game, true)?;
    let mut profiler = SlotProfiler::new(&painter, viewport, usize::MAX)?;
    let (mut progress, mut played) = (Progress::new("rounds of slots", rounds), 0_u32);
    for round in 0..rounds {
        if signals::has_come() {
            return Ok(None);
        }
        while u64::from(played) * u64::from(rounds) < u64::from(frames) * u64::from(round) {
            game.handle(Event::Tick);
            played += 1;
        }
        while !profiler.step(&mut painter, &mut game, round < SCENERY_ROUNDS)? {}
        progress.advance();
    }
    let slots = profiler.costs().into_iter().map(|cost| {
        (
            cost.name,
            Slot { pass: PASSES[cost.pass], gpu_ms: cost.gpu_ms, fragments: cost.fragments },
        )
    });
    Ok(Some(BySlot {
        slot_method: if has_timestamps { "timestamps" } else { "left_out" },
        slots: slots.collect(),
    }))
}
