//! The shader packs and content mods that come with the game.

use std::path::Path;

use datafile::FileError;
use datafile::bundle::{Bundle, file_name};
use game::storage::file::write_within;
use include_dir::{Dir, include_dir};

pub static EXAMPLE_PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../shaders/packs");
pub static EXAMPLE_MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/mods");

/// What an empty receipt stands for.
const FIRST_EXAMPLES: &str = "office-window\nsilver-screen\nworn-crt";

pub fn bundles(examples: &Dir) -> Vec<Bundle> {
    let mut bundles = Vec::new();
    for example in examples.dirs() {
        let files = example.files().map(|it| (file_name(it.path()), it.contents().to_vec()));
        bundles.extend(Bundle::in_memory(&file_name(example.path()), files.collect()));
    }
    bundles
}

/// Each only once: whoever deletes an example means it.
pub fn install(examples: &Dir, folder: &Path) -> Result<(), FileError> {
    let receipt = folder.join(".examples-installed");
    let listed = match datafile::read(&receipt) {
        Ok(listed) if listed.is_empty() => FIRST_EXAMPLES.into(),
        listed => listed.unwrap_or_default(),
    };
    let is_new = |example: &&Dir| !listed.lines().any(|name| example.path() == Path::new(name));
    if !examples.dirs().any(|example| is_new(&example)) {
        return Ok(());
    }
    for example in examples.dirs().filter(is_new) {
        if !folder.join(example.path()).exists() {
            for file in example.files() {
                write_within(&folder.join(file.path()), file.contents())?;
            }
        }
    }
    let names: Vec<_> = examples.dirs().map(|example| example.path().to_string_lossy()).collect();
    write_within(&receipt, names.join("\n").as_bytes())
}
