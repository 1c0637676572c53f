//! `shaders export` and `content export`: embedded files, written out for a modder to edit.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use game::storage::file;
use rules::content;

pub fn shaders(folder: &Path) -> Result<()> {
    let next = format!(
        "Run `night-shift --shaders {}`, and edit post.wgsl while it plays.",
        folder.display()
    );
    write(
        folder,
        shading::stock_files().into_iter().chain([("theme.ron".into(), ui::PALETTES_FILE.into())]),
        &next,
    )
}

pub fn content(folder: &Path) -> Result<()> {
    let next = format!("Edit any, and run `night-shift --content {}`.", folder.display());
    write(folder, content::BUILT_IN.iter().map(|&(name, text)| (name.into(), text.into())), &next)
}

fn write(folder: &Path, files: impl Iterator<Item = (String, String)>, next: &str) -> Result<()> {
    let files: Vec<_> = files.map(|(name, text)| (folder.join(name), text)).collect();
    for (path, text) in &files {
        let is_edited = std::fs::read(path).is_ok_and(|old| old != text.as_bytes());
        ensure!(
            !is_edited,
            "{}: this would be overwritten; export to a new folder",
            path.display()
        );
    }
    files.iter().try_for_each(|(path, text)| file::write_within(path, text.as_bytes()))?;
    Ok(writeln!(io::stdout(), "Wrote {} files to {}. {next}", files.len(), folder.display())?)
}
