//! The files of a folder, of a zip archive, or beside a lone file. An archive is never unpacked.

mod code_page;

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::{FileError, check_size};

/// Of any kind, so that naming a home folder by mistake is refused at once.
const MAX_ENTRIES: usize = 4_096;
/// Anything deeper is not looked at.
const MAX_DEPTH: usize = 12;
pub const MAX_MIB: u64 = 256;

/// A shader pack or a content mod, as it was downloaded.
pub struct Bundle {
    /// As it was given, for messages.
    pub path: PathBuf,
    /// Every file's path within it, with `/` between folders.
    pub names: Vec<String>,
    /// It is one file, and no archive.
    pub is_a_lone_file: bool,
    place: Place,
}

enum Place {
    Folder(PathBuf),
    /// The folder that a lone file lies in, which is not listed.
    Beside(PathBuf),
    /// With the index of each of the names.
    Archive(ZipArchive<Box<dyn Seekable>>, Vec<usize>),
    /// In the order of the names.
    Memory(Vec<Vec<u8>>),
}

trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// The same for two spellings of a name that differ only in letter case, or in how their accents are
/// stored. A Mac keeps a letter and its accent apart, and an editor joins them.
pub fn folded(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

pub fn is_an_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Editors, version control and a Mac's archiver leave these about.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}

fn leads_outside(name: &str) -> bool {
    name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..")
}

impl Bundle {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let name = file_name(path);
        let listed = if path.is_dir() {
            list_folder(path)
        } else if !path.is_file() {
            Err("there is no such folder or file".into())
        } else if is_an_archive(&name) {
            File::open(path)
                .map_err(|error| error.to_string())
                .and_then(|file| list_archive(Box::new(file)))
        } else {
            Ok((Place::Beside(path.parent().unwrap_or(path).into()), vec![name]))
        };
        let (place, names) = listed.map_err(|cause| FileError::new(path, cause))?;
        let is_a_lone_file = matches!(place, Place::Beside(_));
        Ok(Self { path: path.into(), names, is_a_lone_file, place })
    }

    /// `files` are by their paths within `name`, or are that one file itself.
    pub fn in_memory(name: &str, mut files: Vec<(String, Vec<u8>)>) -> Result<Self, FileError> {
        let refuse = |cause| FileError::new(name.as_ref(), cause);
        check_count(files.len()).map_err(refuse)?;
        let is_one_file = matches!(&files[..], [(path, _)] if path == name);
        if is_one_file && is_an_archive(name) {
            let bytes = Cursor::new(files.remove(0).1);
            let (place, names) = list_archive(Box::new(bytes)).map_err(refuse)?;
            return Ok(Self { path: name.into(), names, is_a_lone_file: false, place });
        }
        files.retain(|(path, _)| is_one_file || !path.split('/').any(is_clutter));
        let (names, contents) = files.into_iter().unzip();
        let place = Place::Memory(contents);
        Ok(Self { path: name.into(), names, is_a_lone_file: is_one_file, place })
    }

    /// That of its folder, archive or one file.
    pub fn name(&self) -> String {
        match self.place {
            Place::Folder(_) | Place::Beside(_) => {
                file_name(&self.path.canonicalize().unwrap_or(self.path.clone()))
            }
            Place::Archive(..) | Place::Memory(_) => file_name(&self.path),
        }
    }

    /// The true spelling of a name. One that may not be looked for is taken as it is, so that reading
    /// it gives the cause.
    pub fn find(&self, name: &str) -> Option<String> {
        if leads_outside(name) {
            return None;
        }
        let wanted = folded(name);
        let exact = self.names.iter().find(|it| *it == name);
        if let Some(listed) = exact.or_else(|| self.names.iter().find(|it| folded(it) == wanted)) {
            return Some(listed.clone());
        }
        match &self.place {
            Place::Beside(folder) => find_on_disk(folder, name),
            Place::Folder(folder) => is_forbidden(&folder.join(name)).then(|| name.into()),
            Place::Archive(..) | Place::Memory(_) => None,
        }
    }

    /// For a name from [`Self::names`] or [`Self::find`].
    pub fn read(&mut self, name: &str, max_bytes: u64) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let position = || self.names.iter().position(|it| it == name).ok_or("no such file");
        let read = match &mut self.place {
            Place::Memory(contents) => {
                (&contents[position()?][..]).take(max_bytes + 1).read_to_end(&mut bytes)
            }
            Place::Folder(folder) | Place::Beside(folder) => File::open(folder.join(name))
                .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes)),
            Place::Archive(archive, indices) => {
                let file =
                    archive.by_index(indices[position()?]).map_err(|error| error.to_string())?;
                file.take(max_bytes + 1).read_to_end(&mut bytes)
            }
        };
        read.map_err(|error| error.to_string())?;
        check_size(name.as_ref(), &bytes, max_bytes).map_err(|error| error.cause)?;
        Ok(bytes)
    }
}

fn list_folder(folder: &Path) -> Result<(Place, Vec<String>), String> {
    let is_meant = |entry: &walkdir::DirEntry| !is_clutter(&entry.file_name().to_string_lossy());
    let walk =
        WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(MAX_DEPTH).into_iter();
    let mut names = Vec::new();
    // An entry can vanish while an editor saves.
    for (index, entry) in walk.filter_entry(is_meant).flatten().enumerate() {
        check_count(index + 1)?;
        if entry.path().is_file() {
            let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            names.push(within.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok((Place::Folder(folder.into()), names))
}

fn list_archive(file: Box<dyn Seekable>) -> Result<(Place, Vec<String>), String> {
    let unreadable =
        |error: zip::result::ZipError| format!("not a zip archive that can be read: {error}");
    let mut archive = ZipArchive::new(file).map_err(unreadable)?;
    check_count(archive.len())?;
    let code_page = code_page::of(&mut archive);
    let (mut names, mut indices, mut bytes) = (Vec::new(), Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(unreadable)?;
        let name = match code_page.filter(|_| str::from_utf8(entry.name_raw()).is_err()) {
            Some(code_page) => code_page.decode_without_bom_handling(entry.name_raw()).0,
            None => entry.name().map_err(unreadable)?,
        };
        let name = name.replace('\\', "/");
        let name = name.trim_start_matches("./");
        if leads_outside(name) {
            return Err(format!("the archive holds a path that leads outside it: {name}"));
        }
        bytes = bytes.saturating_add(entry.size());
        if bytes > MAX_MIB << 20 {
            return Err(format!("unzipped, it is larger than the limit of {MAX_MIB} MiB"));
        }
        if entry.is_file() && !name.split('/').any(is_clutter) {
            names.push(name.into());
            indices.push(index);
        }
    }
    Ok((Place::Archive(archive, indices), names))
}

/// Lists only the folders on the way, since a lone file may lie among any number of files.
fn find_on_disk(folder: &Path, name: &str) -> Option<String> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let path = folder.join(name);
    if path.is_file() || is_forbidden(&path) {
        return Some(name.into());
    }
    let mut parts = Vec::new();
    for part in name.split('/').map(folded) {
        let entries = folder.join(parts.join("/")).read_dir().ok()?.flatten();
        parts.push(entries.map(|entry| file_name(&entry.path())).find(|it| folded(it) == part)?);
    }
    Some(parts.join("/")).filter(|found| folder.join(found).is_file())
}

fn is_forbidden(path: &Path) -> bool {
    path.metadata().is_err_and(|error| error.kind() == std::io::ErrorKind::PermissionDenied)
}

fn check_count(entries: usize) -> Result<(), String> {
    if entries > MAX_ENTRIES {
        return Err(format!("it may hold at most {MAX_ENTRIES} files"));
    }
    Ok(())
}
