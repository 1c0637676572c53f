//! `content check`, and the same warnings for any command that is given `--content`.

use std::path::Path;

use anyhow::{Result, ensure};
use rules::content::Content;
use ui::Ui;

use super::terminal;

pub fn run(folder: &Path) -> Result<()> {
    let content = game::load_content(Some(folder))?;
    let faults = game::load_mod_fonts(&content, &mut Ui::new());
    warn_of(&content.modded.ignored);
    ensure!(faults.is_empty(), "{}", faults.join("\nerror: "));
    let files = content.modded.changes();
    let changed = if files.is_empty() { "no rule and no text".into() } else { files.join(", ") };
    Ok(terminal::print_line(format_args!("{} is valid, and changes {changed}", folder.display()))?)
}

pub fn warn(content: &Content) {
    warn_of(&content.modded.ignored);
    warn_of(&game::load_mod_fonts(content, &mut Ui::new()));
}

fn warn_of(faults: &[String]) {
    for fault in faults {
        terminal::complain(format_args!("warning: {fault}"));
    }
}
