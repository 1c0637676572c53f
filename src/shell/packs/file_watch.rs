//! Says when any file that a pack reads has changed, and nothing else.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use datafile::bundle::{self, folded};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use shading::reading::{Reader, files_of, kinds};

pub struct FileWatch {
    _watcher: RecommendedWatcher,
    has_changed: Arc<AtomicBool>,
}

impl FileWatch {
    /// `None` if the pack cannot be opened, or a folder that it needs cannot be watched.
    pub fn start(pack: &Path) -> Option<Self> {
        let interest = Interest::in_pack(pack)?;
        let folders = interest.folders.clone();
        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_changed);
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.ok().is_none_or(|event| interest.is_touched_by(&event)) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let mut watcher = notify::recommended_watcher(on_event).ok()?;
        for folder in &folders {
            // One that may not be listed holds nothing that could be read either.
            if watcher.watch(folder, RecursiveMode::NonRecursive).is_err()
                && folder.read_dir().is_ok()
            {
                return None;
            }
        }
        Some(Self { _watcher: watcher, has_changed })
    }

    /// Whether there has been one since the last call.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

/// Folders are watched and not files, since editors save by replacing a file.
#[derive(Default)]
struct Interest {
    /// With no link in their paths, which is how events name them.
    folders: BTreeSet<PathBuf>,
    /// Each file, link and folder on the way to something that the pack names, by [`key`].
    entries: BTreeSet<String>,
    /// Where a new shader or theme would join the pack.
    top: Option<PathBuf>,
}

impl Interest {
    fn in_pack(pack: &Path) -> Option<Self> {
        let pack = std::path::absolute(pack).ok()?;
        let top = Reader::open(&pack).ok()?.folder();
        let outside = pack.parent()?;
        let mut interest =
            Self { top: top.canonicalize().ok().filter(|_| pack.is_dir()), ..Self::default() };
        interest.folders.extend(interest.top.clone());
        for file in files_of(&pack) {
            // On Windows a watch follows a folder that is renamed, and says nothing. Only its parent tells.
            for entry in file.ancestors().take_while(|&it| it != outside && it.starts_with(outside))
            {
                interest.add(entry);
            }
            if let Ok(target) = file.canonicalize() {
                interest.add(&target);
            }
        }
        Some(interest)
    }

    fn add(&mut self, entry: &Path) {
        if let Some(Ok(folder)) = entry.parent().map(Path::canonicalize) {
            self.entries.insert(key(&folder.join(bundle::file_name(entry))));
            self.folders.insert(folder);
        }
    }

    fn is_touched_by(&self, event: &notify::Event) -> bool {
        event.need_rescan()
            || (!event.kind.is_access() && event.paths.iter().any(|it| self.covers(it)))
    }

    fn covers(&self, path: &Path) -> bool {
        let name = bundle::file_name(path);
        let could_join = kinds::is_a_shader(&name) || name.eq_ignore_ascii_case("theme.ron");
        let is_at_the_top = self.top.is_some() && path.parent() == self.top.as_deref();
        self.entries.contains(&key(path))
            || (is_at_the_top && could_join && !bundle::is_clutter(&name))
    }
}

fn key(path: &Path) -> String {
    folded(&path.to_string_lossy())
}

#[cfg(all(test, unix))]
mod tests {
    use game::storage::file::write_within;

    use super::*;

    #[test]
    fn every_file_that_a_shader_reads_is_of_interest_and_no_other_is() {
        let sandbox = tempfile::TempDir::new().unwrap();
        let root = sandbox.path().canonicalize().unwrap();
        let post =
            "// @include lib/a.glsl\n// @include linked.glsl\n// @texture noise later/Noise.png";
        write_within(&root.join("pack/post.glsl"), post.as_bytes()).unwrap();
        for name in ["pack/lib/a.glsl", "pack/.venv/x.glsl", "elsewhere/target.glsl"] {
            write_within(&root.join(name), b"").unwrap();
        }
        std::os::unix::fs::symlink("../elsewhere/target.glsl", root.join("pack/linked.glsl"))
            .unwrap();

        for (pack, is_a_folder) in [("pack", true), ("pack/post.glsl", false)] {
            let interest = Interest::in_pack(&root.join(pack)).unwrap();
            let is_heard = |name: &str| {
                let path = root.join(name);
                interest.covers(&path) && interest.folders.contains(path.parent().unwrap())
            };
            for name in [
                "pack/post.glsl",
                "pack/lib/a.glsl",
                "pack/lib",
                "pack/linked.glsl",
                "elsewhere/target.glsl",
                "pack/Later",
            ] {
                assert!(is_heard(name), "{pack}: {name}");
            }
            for name in [
                "pack/film.mkv.part",
                "pack/.venv/x.glsl",
                "pack/lib/b.glsl",
                "pack/.#post.glsl",
                "elsewhere/b.glsl",
            ] {
                assert!(!is_heard(name), "{pack}: {name}");
            }
            assert_eq!([is_heard("pack/final.wgsl"), is_heard("pack")], [is_a_folder; 2]);
        }
    }
}
