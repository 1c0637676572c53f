//! `shaders`, and the packs for the commands that draw with no player.

use anyhow::Result;
use frame::packs::{ActivePack, Chosen, PackStatus, stored_name};
use frame::{Color, Control, Parameter};
use game::{Event, Game};
use shading::reading::read_pack;
use shell::painter::Painter;

use super::{cli, export, pack_check};

pub fn run(command: &cli::Shaders) -> Result<()> {
    match command {
        cli::Shaders::Export { dir } => export::shaders(dir),
        cli::Shaders::Check { dir, json: false } => pack_check::print(dir),
        cli::Shaders::Check { dir, json: true } => pack_check::print_json(dir),
    }
}

/// Parameters that `settings` do not name are at their defaults, so that the result is the same for
/// everyone.
pub fn install(
    options: &cli::Options,
    settings: &[cli::Setting],
    painter: &mut Painter,
    game: &mut Game,
) -> Result<()> {
    if options.safe_mode {
        return Ok(());
    }
    let _scope = frame::trace::scope("load the packs");
    let paths = options.packs();
    let files = paths.iter().map(|path| read_pack(path)).collect::<Result<Vec<_>, _>>()?;
    let reports = painter.renderer.load_packs(&files.iter().collect::<Vec<_>>());
    let mut stack = Vec::new();
    for ((path, files), report) in paths.iter().zip(files).zip(reports) {
        pack_check::tell(path, &report)?;
        stack.push(ActivePack::new(&files, report));
    }
    let chosen = choose(settings, &stack)?;
    if !stack.is_empty() {
        game.handle(Event::PackStatus(Box::new(PackStatus::fixed(stack, &chosen))));
    }
    Ok(())
}

fn choose(settings: &[cli::Setting], stack: &[ActivePack]) -> Result<Chosen> {
    let parameters: Vec<_> = stack.iter().flat_map(|pack| &pack.report.parameters).collect();
    let mut chosen = Chosen::new();
    for cli::Setting { name, value } in settings {
        let Some(parameter) = parameters.iter().find(|it| it.name == *name) else {
            let names: Vec<_> = parameters.iter().map(|it| it.name.as_str()).collect();
            let names = if names.is_empty() { "none".into() } else { names.join(", ") };
            return Err(cli::misuse(format_args!(
                "no pack has a parameter `{name}`; they have {names}"
            )));
        };
        let channels = parse(parameter, value).map_err(|expected| {
            cli::misuse(format_args!("--param {name}={value}: expected {expected}"))
        })?;
        for (channel, value) in channels.into_iter().enumerate() {
            chosen.insert(stored_name(parameter, channel), value);
        }
    }
    Ok(chosen)
}

/// Fails with what was expected.
fn parse(parameter: &Parameter, text: &str) -> Result<Vec<f32>, String> {
    match (parameter.control, text) {
        (Control::Slider { min, max }, _) => match text.parse() {
            Ok(number) if (min..=max).contains(&number) => Ok(vec![number]),
            _ => Err(format!("a number from {min} to {max}")),
        },
        (Control::Switch, "on" | "true" | "1") => Ok(vec![1.0]),
        (Control::Switch, "off" | "false" | "0") => Ok(vec![0.0]),
        (Control::Switch, _) => Err("on or off".into()),
        (Control::Color, _) => {
            match Color::try_from(format!("#{}", text.trim_start_matches('#'))) {
                Ok(color) => Ok(color.rgb().to_array().into()),
                Err(_) => Err("a colour such as #ffb347".into()),
            }
        }
    }
}
