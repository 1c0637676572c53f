//! A pack on disk that is read again when it changes.

use std::path::PathBuf;
use std::time::Duration;

use datafile::bundle::file_name;
use frame::PackFiles;
use shading::reading::read_pack;
use web_time::Instant;

use super::file_watch::FileWatch;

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
    watch: Option<FileWatch>,
    read_at: Option<Instant>,
}

impl WatchedPack {
    pub fn new(path: PathBuf) -> Self {
        let name = file_name(&path);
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
        if self.watch.as_ref().is_some_and(FileWatch::take_change) {
            self.read_at = Some(now + DEBOUNCE);
        }
        if self.read_at.is_none_or(|at| now < at) {
            return false;
        }
        // It may now be made of other files, so it is watched anew.
        self.watch = FileWatch::start(&self.path);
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
