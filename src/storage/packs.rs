//! Shader packs on disk, and what is remembered about them.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use super::{Document, write_within};
use crate::content::PackChoices;
use crate::datafile::{self, FileError};
use crate::frame::PackFiles;

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/shaders/packs");

const FILE_KIB: u64 = 256;
/// Of any kind, so that naming a home folder by mistake is refused at once.
const ENTRIES: usize = 256;
const SUBFOLDERS: usize = 3;

pub fn read_pack(folder: &Path) -> Result<PackFiles, FileError> {
    if !folder.is_dir() {
        return Err(FileError::new(folder, "there is no such folder"));
    }
    // Editors and version control leave these about.
    let is_meant = |entry: &walkdir::DirEntry| {
        !entry.file_name().to_string_lossy().starts_with(['.', '#', '~'])
    };
    let walk = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_meant);
    let mut files = PackFiles::new();
    // An entry can vanish while an editor saves.
    for (index, entry) in walk.flatten().enumerate() {
        if index == ENTRIES {
            return Err(FileError::new(
                folder,
                format_args!("a pack may hold at most {ENTRIES} files"),
            ));
        }
        let path = entry.path();
        if entry.depth() > SUBFOLDERS + 1 {
            return Err(FileError::new(
                path,
                format_args!("lies deeper than the limit of {SUBFOLDERS} subfolders"),
            ));
        }
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
        // Notepad adds the second ending unasked.
        if [".wgsl", ".wgsl.txt"].iter().any(|ending| name.to_lowercase().ends_with(ending))
            && path.is_file()
        {
            files.insert(
                name,
                datafile::read_up_to(path, FILE_KIB << 10)
                    .map(|text| text.replace("\r\n", "\n"))
                    .map_err(|error| error.cause),
            );
        }
    }
    match files.keys().next() {
        None => Err(FileError::new(folder, "the folder holds no .wgsl file")),
        Some(deep) if files.keys().all(|name| name.contains('/')) => Err(FileError::new(
            folder,
            format_args!("no .wgsl file lies directly in it; is {deep} one folder too deep?"),
        )),
        Some(_) => Ok(files),
    }
}

/// The data folder's `packs`, `packs.ron` and the marker of a pack on trial.
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn new(data_dir: &Path) -> Self {
        Self(data_dir.into())
    }

    pub fn folder(&self) -> PathBuf {
        self.0.join("packs")
    }

    /// Puts the examples there, once: whoever deletes one means it.
    pub fn stock(&self) -> Result<(), FileError> {
        let receipt = self.folder().join(".examples-installed");
        if receipt.exists() {
            return Ok(());
        }
        let files = EXAMPLES
            .dirs()
            .flat_map(Dir::files)
            .map(|file| (self.folder().join(file.path()), file));
        let mut missing = files.filter(|(path, _)| !path.exists());
        missing.try_for_each(|(path, file)| write_within(&path, file.contents()))?;
        write_within(&receipt, b"")
    }

    pub fn names(&self) -> Vec<String> {
        let entries = self.folder().read_dir().into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let names = folders.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        names
    }

    pub fn choices(&self) -> Result<PackChoices, FileError> {
        PackChoices::read(&self.0)
    }

    pub fn keep(&self, choices: &PackChoices) -> Result<(), FileError> {
        choices.write(&self.0)
    }

    /// Whether this pack's last trial never ended: it hung the GPU, or lost it.
    pub fn is_suspect(&self, pack: &str) -> bool {
        self.on_trial().iter().any(|suspect| suspect == pack)
    }

    pub fn set_on_trial(&self, pack: &str, is_on_trial: bool) {
        let mut packs = self.on_trial();
        packs.retain(|other| other != pack);
        packs.extend(is_on_trial.then(|| pack.into()));
        // A folder that cannot be written has been reported for the saves already.
        match packs.is_empty() {
            true => drop(std::fs::remove_file(self.marker())),
            false => drop(write_within(&self.marker(), packs.join("\n").as_bytes())),
        }
    }

    fn on_trial(&self) -> Vec<String> {
        datafile::read(&self.marker()).unwrap_or_default().lines().map(Into::into).collect()
    }

    fn marker(&self) -> PathBuf {
        self.0.join("pack-on-trial.txt")
    }
}
