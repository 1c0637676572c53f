//! Faults on demand, so that tests can have them in a real window. Debug builds only.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::render::InjectedSurfaceFault;

/// Names a folder. A file there with a fault's name causes it once; a folder, until it is removed.
static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    std::env::var_os("NIGHT_SHIFT_FAULTS").filter(|_| cfg!(debug_assertions)).map(Into::into)
});

pub fn is_wanted(fault: &str) -> bool {
    let path = FOLDER.as_ref().map(|folder| folder.join(fault));
    path.is_some_and(|path| std::fs::remove_file(&path).is_ok() || path.is_dir())
}

pub fn surface_fault() -> Option<InjectedSurfaceFault> {
    let hiccups = [
        ("suboptimal", InjectedSurfaceFault::Suboptimal),
        ("outdated", InjectedSurfaceFault::Outdated),
        ("timeout", InjectedSurfaceFault::Timeout),
        ("occluded", InjectedSurfaceFault::Occluded),
        ("lose-surface", InjectedSurfaceFault::Lost),
    ];
    hiccups.into_iter().find(|(name, _)| is_wanted(name)).map(|it| it.1)
}
