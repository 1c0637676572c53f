//! Copies a pack or a mod that was dropped on the window into the data folder.

use std::path::Path;

use datafile::FileError;
use datafile::bundle::{self, Bundle};
use game::storage::file::write_within;
use shading::reading::Reader;

/// Returns the name that it has in `folder`. It never replaces another.
pub fn copy(dropped: &Path, folder: &Path) -> Result<String, FileError> {
    let bundle = Bundle::open(dropped)?;
    let own_name = bundle.name();
    let files = files_to_copy(bundle)?;
    let is_one_file = files.len() == 1 && dropped.is_file();
    let (stem, ending) = match own_name.rsplit_once('.') {
        Some((stem, ending)) if is_one_file => (stem, format!(".{ending}")),
        Some((stem, _)) if dropped.is_file() => (stem, String::new()),
        _ => (own_name.as_str(), String::new()),
    };
    let mut name = format!("{stem}{ending}");
    for number in 2.. {
        let place = folder.join(&name);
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

/// An archive as it is, a folder with its licence and notes, or a lone file with those that it names.
fn files_to_copy(mut bundle: Bundle) -> Result<Vec<(String, Vec<u8>)>, FileError> {
    let path = bundle.path.clone();
    if path.is_file() && !bundle.is_a_lone_file {
        let bytes = std::fs::read(&path).map_err(|error| FileError::new(&path, error))?;
        return Ok(vec![(bundle.name(), bytes)]);
    }
    let mut names = bundle.names.clone();
    if bundle.is_a_lone_file {
        names = Reader::open(&path)?.names_needed()?;
        names.retain(|name| bundle.find(name).is_some());
    }
    let mut files = Vec::new();
    let mut room = bundle::MAX_MIB << 20;
    for name in names {
        let bytes =
            bundle.read(&name, room).map_err(|cause| FileError::new(&path.join(&name), cause))?;
        room -= bytes.len() as u64;
        files.push((name, bytes));
    }
    Ok(files)
}
