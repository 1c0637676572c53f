//! Reads a pack's folder, and reads it again when it changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::WalkDir;

use crate::datafile::{self, FileError};
use crate::frame::PackFiles;

const MAX_FILE_BYTES: u64 = 256 << 10;
/// Of any kind, so that naming a home folder by mistake is refused at once.
const MAX_ENTRIES: usize = 256;
const MAX_SUBFOLDERS: usize = 3;
/// Editors save in steps, and a file can be empty or missing between them.
const DEBOUNCE: Duration = Duration::from_millis(40);
/// How often a folder that cannot be watched is looked at.
const RETRY: Duration = Duration::from_millis(250);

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
        let path = entry.path();
        if index == MAX_ENTRIES {
            let cause = format_args!("a pack may hold at most {MAX_ENTRIES} files");
            return Err(FileError::new(folder, cause));
        }
        if entry.depth() > MAX_SUBFOLDERS + 1 {
            let cause = format_args!("lies deeper than the limit of {MAX_SUBFOLDERS} subfolders");
            return Err(FileError::new(path, cause));
        }
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
        // Notepad adds the second ending unasked.
        let is_shader = [".wgsl", ".wgsl.txt"].iter().any(|it| name.to_lowercase().ends_with(it));
        if is_shader && path.is_file() {
            let text = datafile::read_up_to(path, MAX_FILE_BYTES).map_err(|error| error.cause);
            files.insert(name, text.map(|text| text.replace("\r\n", "\n")));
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

pub struct WatchedFolder {
    path: PathBuf,
    watch: Option<(RecommendedWatcher, Receiver<()>)>,
    read_at: Option<Instant>,
}

impl WatchedFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, watch: None, read_at: Some(Instant::now()) }
    }

    pub fn read_again(&mut self) {
        self.read_at = Some(Instant::now());
    }

    pub fn read_if_due(&mut self) -> Option<Result<PackFiles, FileError>> {
        let now = Instant::now();
        if let Some((_, changes)) = &self.watch
            && changes.try_iter().count() > 0
        {
            self.read_at = Some(now + DEBOUNCE);
        }
        if self.read_at.is_none_or(|at| now < at) {
            return None;
        }
        // The folder may have been replaced, so it is watched anew, but only if it is a pack's size.
        self.watch = if read_pack(&self.path).is_ok() { watch(&self.path).ok() } else { None };
        self.read_at = self.watch.is_none().then(|| now + RETRY);
        Some(read_pack(&self.path))
    }
}

fn watch(folder: &Path) -> notify::Result<(RecommendedWatcher, Receiver<()>)> {
    let (sender, changes) = mpsc::channel();
    let folder = folder.canonicalize()?;
    let own_folder = folder.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_a_change = match event {
            Ok(event) if event.need_rescan() => true,
            Ok(event) => {
                !event.kind.is_access()
                    && event.paths.iter().any(|path| path.starts_with(&own_folder))
            }
            Err(_) => true,
        };
        if is_a_change {
            let _ = sender.send(());
        }
    })?;
    // On Windows a watch follows a folder that is renamed, and says nothing. Only its parent tells.
    if let Some(parent) = folder.parent() {
        let _ = watcher.watch(parent, RecursiveMode::NonRecursive);
    }
    watcher.watch(&folder, RecursiveMode::Recursive)?;
    Ok((watcher, changes))
}
