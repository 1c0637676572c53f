//! Faults on demand, so that tests can have them in a real window. Debug builds only.

use std::path::PathBuf;
use std::sync::LazyLock;

/// Names a folder. A file there with a fault's name causes it once.
static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    std::env::var_os("NIGHT_SHIFT_FAULTS").filter(|_| cfg!(debug_assertions)).map(Into::into)
});

pub fn is_wanted(fault: &str) -> bool {
    FOLDER.as_ref().is_some_and(|folder| std::fs::remove_file(folder.join(fault)).is_ok())
}
