//! `shaders check`, and the packs for the commands that draw with no player.

use std::path::Path;

use anyhow::{Result, bail};
use frame::packs::{ActivePack, Chosen, PackStatus, stored_name};
use frame::{Color, Control, PackReport, Parameter, ShaderFault};
use game::{Event, Game};
use shading::reading::{Reader, read_pack};
use shell::painter::Painter;

use super::{cli, export, terminal};

pub fn run(command: &cli::Shaders) -> Result<()> {
    match command {
        cli::Shaders::Export { dir } => export::shaders(dir),
        cli::Shaders::Check { dir } => check(dir),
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
        tell(path, &report)?;
        stack.push(ActivePack::new(&files, report));
    }
    let chosen = choose(settings, &stack)?;
    if !stack.is_empty() {
        game.handle(Event::PackStatus(Box::new(PackStatus::fixed(stack, &chosen))));
    }
    Ok(())
}

fn check(path: &Path) -> Result<()> {
    let files = read_pack(path)?;
    let mut report = shading::check(&files);
    tell(path, &report)?;
    if files.theme.is_some_and(|theme| theme.changes(ui::Theme::built_in().palettes())) {
        report.changes.push("the theme".into());
    }
    let changed =
        if report.changes.is_empty() { "nothing yet".into() } else { report.changes.join(", ") };
    Ok(terminal::print_line(format_args!("{} is valid, and changes {changed}", path.display()))?)
}

/// Prints the warnings, and fails if there are faults.
fn tell(pack: &Path, report: &PackReport) -> Result<()> {
    if report.warnings.is_empty() && report.faults.is_empty() {
        return Ok(());
    }
    // With the folder in front, an editor or a terminal can jump to each.
    let reader = Reader::open(pack)?;
    let folder = reader.folder();
    let placed = |fault: &ShaderFault| match reader.find(&fault.file) {
        Some(name) => {
            ShaderFault { file: folder.join(name).display().to_string(), ..fault.clone() }
                .to_string()
        }
        None => fault.to_string(),
    };
    for warning in &report.warnings {
        terminal::complain(format_args!("warning: {}", placed(warning)));
    }
    if !report.faults.is_empty() {
        bail!("{}", report.faults.iter().map(placed).collect::<Vec<_>>().join("\nerror: "));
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
