//! `shaders check`, and a pack for the commands that draw with no player.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};

use super::painter::Painter;
use super::{cli, export};
use crate::frame::ShaderFault;
use crate::game::Game;
use crate::packs::{self, Packs};
use crate::render::pack;

pub fn run(command: &cli::Shaders) -> Result<()> {
    match command {
        cli::Shaders::Export { dir } => export::shaders(dir),
        cli::Shaders::Check { dir } => check(dir),
    }
}

/// With its parameters at their defaults, so that the result is the same for everyone.
pub fn install(options: &cli::Options, painter: &mut Painter, game: &mut Game) -> Result<()> {
    let Some(folder) = options.pack() else { return Ok(()) };
    let (parameters, faults) = painter.load_pack(&packs::read_pack(folder)?);
    game.set_packs(Packs::at_defaults(parameters));
    refuse(folder, &faults)
}

fn check(folder: &Path) -> Result<()> {
    let compiled = pack::check(&packs::read_pack(folder)?);
    refuse(folder, &compiled.faults)?;
    let changed: Vec<_> = compiled.programs.iter().map(|program| program.slot).collect();
    let changed = if changed.is_empty() { "nothing yet".into() } else { changed.join(", ") };
    Ok(writeln!(io::stdout(), "{} is valid, and changes {changed}", folder.display())?)
}

fn refuse(folder: &Path, faults: &[ShaderFault]) -> Result<()> {
    // With the folder in front, an editor or a terminal can jump to each.
    let placed = |fault: &ShaderFault| match folder.join(&fault.file) {
        path if path.exists() => {
            ShaderFault { file: path.display().to_string(), ..fault.clone() }.to_string()
        }
        _ => fault.to_string(),
    };
    if !faults.is_empty() {
        bail!("{}", faults.iter().map(placed).collect::<Vec<_>>().join("\nerror: "));
    }
    Ok(())
}
