//! `screenshot`: one frame to a PNG file, with no window.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use game::settings::Settings;
use game::storage::file;
use game::{Event, Game, Monitor, Request, staging};
use render::{Measure, Offscreen};
use rules::sim::{TICKS_PER_SECOND, Tick};
use shell::packs::Packs;
use shell::painter::Painter;

use super::{App, cli, read_tape, shaders};

/// A post shader that reads its last frame needs some behind it, and a first frame overdraws more.
const FRAMES_TO_SETTLE: u32 = 4;

pub fn run(app: &App, args: &cli::Screenshot) -> Result<()> {
    let viewport = args.picture.viewport();
    let (mut game, out) = match (args.screen, &args.tape, args.at, &args.out) {
        (Some((_, stage)), _, _, Some(out)) => (stage(&app.content, viewport), out),
        (_, Some(tape), Some(at), Some(out)) => (tape_at(app, tape, at)?, out),
        _ => return list(),
    };
    let mut painter = Painter::headless(&app.options.painting(), Measure::Nothing)?;
    let target = Offscreen::new(&painter.gpu, viewport.pixels)?;
    game.handle(Event::OverrideSettings(Box::new(Settings {
        interface_pct: args.interface,
        ..app.options.overriding(Settings::default())
    })));
    game.handle(Event::Monitor(args.overdraw.then_some(Monitor::Overdraw)));
    list_the_example_packs(&mut game);
    shaders::install(&app.options, &args.picture.parameters, &mut painter, &mut game)?;
    for _ in 0..args.frames {
        painter.draw(&mut game, viewport, &target.view)?;
        painter.gpu.finish()?;
        game.handle(Event::Tick);
    }
    let must_settle = args.frames == 0 && (args.overdraw || !app.options.packs().is_empty());
    let still_frames = if must_settle { FRAMES_TO_SETTLE } else { 1 };
    for _ in 0..still_frames {
        painter.draw(&mut game, viewport, &target.view)?;
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, viewport.pixels[0], viewport.pixels[1]);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&target.read(&painter.gpu)?)?;
    Ok(file::write(out, &bytes)?)
}

/// If the screen has asked for a listing.
fn list_the_example_packs(game: &mut Game) {
    let mut packs = Packs::default();
    for request in game.take_output().requests {
        if let Request::Packs(command) = request {
            packs.apply(command);
        }
    }
    packs.report_to(game);
}

fn list() -> Result<()> {
    Ok(staging::SCREENS.iter().try_for_each(|(name, _)| writeln!(io::stdout(), "{name}"))?)
}

fn tape_at(app: &App, path: &Path, seconds: f32) -> Result<Game> {
    let tape = read_tape(path)?;
    let (at, end) = ((seconds * TICKS_PER_SECOND as f32).round() as Tick, tape.length());
    if at > end {
        let length = end as f32 / TICKS_PER_SECOND as f32;
        bail!("{}: the tape ends at {length:.2} s, before --at {seconds}", path.display());
    }
    Ok(staging::replay(&app.content, tape, at))
}
