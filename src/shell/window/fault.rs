//! Faults on demand, so that tests can have them in a real window.

use std::path::PathBuf;
use std::sync::LazyLock;

use render::{Backend, InjectedCompileFault, InjectedSurfaceFault};

/// A file there with a fault's name causes it once; a folder, until it is removed.
static FOLDER: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("NIGHT_SHIFT_FAULTS").map(Into::into));

pub fn is_wanted(fault: &str) -> bool {
    let Some(folder) = FOLDER.as_ref() else { return false };
    let path = folder.join(fault);
    std::fs::remove_file(&path).is_ok() || path.is_dir()
}

pub fn surface_fault() -> Option<InjectedSurfaceFault> {
    let faults = [
        ("suboptimal", InjectedSurfaceFault::Suboptimal),
        ("outdated", InjectedSurfaceFault::Outdated),
        ("timeout", InjectedSurfaceFault::Timeout),
        ("occluded", InjectedSurfaceFault::Occluded),
        ("lose-surface", InjectedSurfaceFault::Lost),
    ];
    faults.into_iter().find(|(name, _)| is_wanted(name)).map(|it| it.1)
}

pub fn compile_fault(backend: Backend) -> Option<InjectedCompileFault> {
    if is_wanted(&format!("refuse-shaders-on-{}", backend.name())) {
        Some(InjectedCompileFault::Refusal)
    } else {
        is_wanted("slow-shaders").then_some(InjectedCompileFault::Slowness)
    }
}
