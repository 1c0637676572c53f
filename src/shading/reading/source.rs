//! The files of a folder, of a zip archive, or beside a lone shader. An archive is never unpacked.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use datafile::FileError;
use frame::{folded, is_glsl};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::archive_names;

/// Of any kind, so that naming a home folder by mistake is refused at once.
const MAX_ENTRIES: usize = 4_096;
/// Anything deeper is not looked at.
const MAX_DEPTH: usize = 12;
/// Of the shaders that are read to learn the language of an archive's names.
const SAMPLED_BYTES: u64 = 4 << 20;
pub const MAX_MIB: u64 = 256;
const NOT_A_PACK: &str = "a pack is a folder, a .zip, or one .wgsl, .glsl or .cube file";

pub struct Source {
    place: Place,
    /// Every file's path, with `/` between folders.
    pub names: Vec<String>,
}

enum Place {
    Folder(PathBuf),
    /// The folder that it lies in, which is not listed.
    LoneShader(PathBuf),
    /// With the index of each of the names.
    Archive(ZipArchive<Box<dyn Seekable>>, Vec<usize>),
    /// In the order of the names.
    Memory(Vec<Vec<u8>>),
}

trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

pub fn is_a_shader(name: &str) -> bool {
    // Notepad adds the second ending unasked.
    is_glsl(name) || [".wgsl", ".wgsl.txt"].iter().any(|it| name.to_lowercase().ends_with(it))
}

pub fn is_a_cube(name: &str) -> bool {
    name.to_lowercase().ends_with(".cube")
}

/// A file that is a pack by itself.
pub fn can_stand_alone(name: &str) -> bool {
    is_a_shader(name) || is_a_cube(name)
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

impl Source {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let name = file_name(path);
        let opened = if path.is_dir() {
            Self::folder(path)
        } else if !path.is_file() {
            Err("there is no such folder or file".into())
        } else if is_an_archive(&name) {
            File::open(path)
                .map_err(|error| error.to_string())
                .and_then(|file| Self::archive(Box::new(file)))
        } else if can_stand_alone(&name) {
            let folder = path.parent().unwrap_or(path).into();
            Ok(Self { place: Place::LoneShader(folder), names: vec![name] })
        } else {
            Err(NOT_A_PACK.into())
        };
        opened.map_err(|cause| FileError::new(path, cause))
    }

    /// `files` are by their paths within `name`, or are that one file itself.
    pub fn in_memory(name: &str, mut files: Vec<(String, Vec<u8>)>) -> Result<Self, String> {
        check_count(files.len())?;
        match &mut files[..] {
            [(path, bytes)] if path == name && is_an_archive(name) => {
                return Self::archive(Box::new(Cursor::new(std::mem::take(bytes))));
            }
            [(path, _)] if path == name && !can_stand_alone(name) => return Err(NOT_A_PACK.into()),
            _ => files.retain(|(path, _)| !path.split('/').any(is_clutter)),
        }
        let (names, contents) = files.into_iter().unzip();
        Ok(Self { place: Place::Memory(contents), names })
    }

    pub fn is_a_lone_shader(&self) -> bool {
        matches!(self.place, Place::LoneShader(_))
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
            Place::LoneShader(folder) => find_on_disk(folder, name),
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
            Place::Folder(folder) | Place::LoneShader(folder) => File::open(folder.join(name))
                .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes)),
            Place::Archive(archive, indices) => {
                let file =
                    archive.by_index(indices[position()?]).map_err(|error| error.to_string())?;
                file.take(max_bytes + 1).read_to_end(&mut bytes)
            }
        };
        read.map_err(|error| error.to_string())?;
        datafile::check_size(name.as_ref(), &bytes, max_bytes).map_err(|error| error.cause)?;
        Ok(bytes)
    }

    fn folder(folder: &Path) -> Result<Self, String> {
        let is_meant =
            |entry: &walkdir::DirEntry| !is_clutter(&entry.file_name().to_string_lossy());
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
        Ok(Self { place: Place::Folder(folder.into()), names })
    }

    fn archive(file: Box<dyn Seekable>) -> Result<Self, String> {
        let unreadable =
            |error: zip::result::ZipError| format!("not a zip archive that can be read: {error}");
        let mut archive = ZipArchive::new(file).map_err(unreadable)?;
        check_count(archive.len())?;
        let code_page = code_page_of(&mut archive);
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
        Ok(Self { place: Place::Archive(archive, indices), names })
    }
}

/// Lists only the folders on the way, since a lone shader may lie among any number of files.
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

/// `None` if every name is UTF-8, or none that is not matters.
fn code_page_of(
    archive: &mut ZipArchive<Box<dyn Seekable>>,
) -> Option<&'static encoding_rs::Encoding> {
    let mut raw_names = Vec::new();
    let mut shader_indices = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).ok()?;
        if str::from_utf8(entry.name_raw()).is_err() {
            raw_names.push(entry.name_raw().to_vec());
        }
        if is_a_shader(&entry.name().ok()?) {
            shader_indices.push(index);
        }
    }
    if raw_names.is_empty() {
        return None;
    }
    let mut shaders = Vec::new();
    let mut room = SAMPLED_BYTES;
    for index in shader_indices {
        let mut bytes = Vec::new();
        room -= archive.by_index(index).ok()?.take(room).read_to_end(&mut bytes).ok()? as u64;
        shaders.extend(datafile::decode(Path::new(""), &bytes, SAMPLED_BYTES));
    }
    archive_names::code_page_of(&raw_names, &shaders)
}

fn check_count(entries: usize) -> Result<(), String> {
    if entries > MAX_ENTRIES {
        return Err(format!("a pack may hold at most {MAX_ENTRIES} files"));
    }
    Ok(())
}
