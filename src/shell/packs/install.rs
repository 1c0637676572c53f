//! Copies a pack that was dropped on the window into the packs folder.

use std::path::Path;

use datafile::FileError;
use game::storage::file::write_within;
use shading::reading::{Reader, read_pack, source};

/// Returns the name that it has there. It never replaces another pack.
pub fn install(dropped: &Path, packs: &Path) -> Result<String, FileError> {
    let pack = read_pack(dropped)?;
    let files = files_to_copy(dropped, pack.texts.keys().chain(pack.pictures.keys()))?;
    let is_one_file = files.len() == 1 && dropped.is_file();
    let (stem, ending) = match pack.name.rsplit_once('.') {
        Some((stem, ending)) if is_one_file => (stem, format!(".{ending}")),
        Some((stem, _)) if dropped.is_file() => (stem, String::new()),
        _ => (pack.name.as_str(), String::new()),
    };
    let mut name = format!("{stem}{ending}");
    for number in 2.. {
        let place = packs.join(&name);
        let path_of = |within: &str| if is_one_file { place.clone() } else { place.join(within) };
        let is_there = |(within, bytes): &(String, Vec<u8>)| {
            std::fs::read(path_of(within)).is_ok_and(|old| old == *bytes)
        };
        if !place.exists() {
            for (within, bytes) in &files {
                write_within(&path_of(within), bytes)?;
            }
            break;
        }
        if files.iter().all(is_there) {
            break;
        }
        name = format!("{stem} {number}{ending}");
    }
    Ok(name)
}

/// An archive or a colour table as it is, a folder's pack with its licence and notes, or a lone shader with the
/// files that it names.
fn files_to_copy<'a>(
    dropped: &Path,
    named: impl Iterator<Item = &'a String>,
) -> Result<Vec<(String, Vec<u8>)>, FileError> {
    let name = source::file_name(dropped);
    if dropped.is_file() && (source::is_an_archive(&name) || source::is_a_cube(&name)) {
        let bytes = std::fs::read(dropped).map_err(|error| FileError::new(dropped, error))?;
        return Ok(vec![(name, bytes)]);
    }
    let mut source = Reader::open(dropped)?.source;
    let names =
        if source.is_a_lone_shader() { named.cloned().collect() } else { source.names.clone() };
    let (mut files, mut room) = (Vec::new(), source::MAX_MIB << 20);
    for name in names {
        let bytes = source
            .read(&name, room)
            .map_err(|cause| FileError::new(&dropped.join(&name), cause))?;
        room -= bytes.len() as u64;
        files.push((name, bytes));
    }
    Ok(files)
}
