//! The files of a folder, of a zip archive, or beside a lone shader. An archive is never unpacked.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use datafile::FileError;
use frame::is_glsl;
use walkdir::WalkDir;
use zip::ZipArchive;

/// Of any kind, so that naming a home folder by mistake is refused at once.
const MAX_ENTRIES: usize = 4_096;
/// Anything deeper is not looked at.
const MAX_DEPTH: usize = 12;
pub const MAX_MIB: u64 = 256;
const NOT_A_PACK: &str = "a pack is a folder, a .zip, or one .wgsl or .glsl file";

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
        } else if is_a_shader(&name) {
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
            [(path, _)] if path == name && !is_a_shader(name) => return Err(NOT_A_PACK.into()),
            _ => files.retain(|(path, _)| !path.split('/').any(is_clutter)),
        }
        let (names, contents) = files.into_iter().unzip();
        Ok(Self { place: Place::Memory(contents), names })
    }

    pub fn is_a_lone_shader(&self) -> bool {
        matches!(self.place, Place::LoneShader(_))
    }

    /// The true spelling of a name that may be in another letter case.
    pub fn find(&self, name: &str) -> Option<String> {
        if let Place::LoneShader(folder) = &self.place {
            return (!leads_outside(name) && folder.join(name).is_file()).then(|| name.into());
        }
        let lower = name.to_lowercase();
        let exact = self.names.iter().find(|it| *it == name);
        exact.or_else(|| self.names.iter().find(|it| it.to_lowercase() == lower)).cloned()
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
        let walk = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).into_iter();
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
        let (mut names, mut indices, mut bytes) = (Vec::new(), Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(unreadable)?;
            let name = entry.name().map_err(unreadable)?.replace('\\', "/");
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

fn check_count(entries: usize) -> Result<(), String> {
    if entries > MAX_ENTRIES {
        return Err(format!("a pack may hold at most {MAX_ENTRIES} files"));
    }
    Ok(())
}
