//! A pack on disk that is read again when it changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use frame::PackFiles;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use shading::reading::{Reader, read_pack, source};
use web_time::Instant;

/// Editors save in steps, and a file can be empty or missing between them.
const DEBOUNCE: Duration = Duration::from_millis(40);
/// How often a pack that cannot be watched is looked at.
const RETRY: Duration = Duration::from_millis(250);

pub struct WatchedPack {
    pub name: String,
    /// As they were when they could last be read.
    pub files: PackFiles,
    /// Why they cannot be read now.
    pub failure: Option<String>,
    path: PathBuf,
    watch: Option<(RecommendedWatcher, Receiver<()>)>,
    read_at: Option<Instant>,
}

impl WatchedPack {
    pub fn new(path: PathBuf) -> Self {
        let name = source::file_name(&path);
        let files = PackFiles { name: name.clone(), ..PackFiles::default() };
        Self { name, files, failure: None, path, watch: None, read_at: Some(Instant::now()) }
    }

    /// One that lies in no folder, and so never changes.
    pub fn held(files: PackFiles) -> Self {
        let name = files.name.clone();
        Self { name, files, failure: None, path: PathBuf::new(), watch: None, read_at: None }
    }

    /// True if its files or its failure have changed.
    pub fn refresh(&mut self, notices: &mut Vec<String>) -> bool {
        let now = Instant::now();
        if let Some((_, changes)) = &self.watch
            && changes.try_iter().count() > 0
        {
            self.read_at = Some(now + DEBOUNCE);
        }
        if self.read_at.is_none_or(|at| now < at) {
            return false;
        }
        // The folder may have been replaced, so it is watched anew, but only if it is a pack's size.
        self.watch = if Reader::open(&self.path).is_ok() { watch(&self.path).ok() } else { None };
        self.read_at = self.watch.is_none().then(|| now + RETRY);
        match read_pack(&self.path) {
            Err(error) => self.failure.replace(error.to_string()) != self.failure,
            Ok(files) => {
                if let Some(gone) = self
                    .files
                    .texts
                    .keys()
                    .find(|it| !it.contains('/') && !files.texts.contains_key(*it))
                {
                    notices.push(format!("{gone} is gone from the pack."));
                }
                let has_changed = self.failure.take().is_some() || files != self.files;
                self.files = files;
                has_changed
            }
        }
    }
}

fn watch(pack: &Path) -> notify::Result<(RecommendedWatcher, Receiver<()>)> {
    let (sender, changes) = mpsc::channel();
    let pack = pack.canonicalize()?;
    let parent = pack.parent().unwrap_or(&pack);
    // The files that a lone shader names lie beside it.
    let of_interest = if pack.is_dir() { pack.clone() } else { parent.into() };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_a_change = match event {
            Ok(event) if event.need_rescan() => true,
            Ok(event) => {
                !event.kind.is_access()
                    && event.paths.iter().any(|path| path.starts_with(&of_interest))
            }
            Err(_) => true,
        };
        if is_a_change {
            let _ = sender.send(());
        }
    })?;
    // On Windows a watch follows a folder that is renamed, and says nothing. Only its parent tells.
    let _ = watcher.watch(parent, RecursiveMode::NonRecursive);
    if pack.is_dir() {
        watcher.watch(&pack, RecursiveMode::Recursive)?;
    }
    Ok((watcher, changes))
}
