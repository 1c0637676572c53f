//! `content check`, and the same warnings for any command that is given `--content`.

use std::path::Path;

use anyhow::{Result, ensure};
use rules::content::Content;
use ui::Ui;

use super::terminal;

pub fn run(folder: &Path) -> Result<()> {
    let content = game::load_content(Some(folder))?;
    let faults = game::load_mod_fonts(&content, &mut Ui::new());
    ensure!(faults.is_empty(), "{}", faults.join("\nerror: "));
    let files: Vec<_> = content.modded.files.iter().map(|file| file.name).collect();
    let changed = if files.is_empty() { "no rule and no text".into() } else { files.join(", ") };
    Ok(terminal::print_line(format_args!("{} is valid, and changes {changed}", folder.display()))?)
}

pub fn warn(content: &Content) {
    for fault in game::load_mod_fonts(content, &mut Ui::new()) {
        terminal::complain(format_args!("warning: {fault}"));
    }
}
