use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// Names the file, the place in it where known, and the cause.
#[derive(Clone, Debug, thiserror::Error)]
pub struct FileError {
    pub path: PathBuf,
    /// The line and column, each from 1.
    pub position: Option<(usize, usize)>,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.into(), position: None, cause: cause.to_string() }
    }

    /// For a message with little room.
    pub fn without_folder(self) -> Self {
        Self { path: self.path.file_name().unwrap_or_default().into(), ..self }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some((line, column)) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.cause)
    }
}
