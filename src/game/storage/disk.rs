//! Storage in the data folder.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use datafile::{FileError, MAX_WRITTEN_BYTES};

use super::{Lock, LockError, Storage, WriteError, file};

const WRITERS_LOCK: &str = "writing.lock";
/// Another copy holds the writers' lock only while it flushes one file. If it takes longer than all
/// of these waits, it has been suspended.
const WAITS_FOR_A_WRITER: u32 = 200;
const WAIT_FOR_A_WRITER: Duration = Duration::from_millis(10);

pub struct DiskStorage {
    folder: PathBuf,
}

/// The system lets go of it when the process ends, however it ends.
struct LockedFile(File);

impl Drop for LockedFile {
    /// Closing the file would not do while a child process still shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl DiskStorage {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }
}

fn is_absent(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Storage for DiskStorage {
    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.folder.clone(), |path, part| path.join(part))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        let path = self.path(name);
        // A pipe or a device, such as a link to /dev/null, holds nothing to read back.
        if file::is_special(&path) {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        match File::open(&path)
            .and_then(|file| file.take(MAX_WRITTEN_BYTES + 1).read_to_end(&mut bytes))
        {
            Ok(_) => Ok(Some(bytes)),
            Err(error) if is_absent(&error) => Ok(None),
            Err(error) => Err(FileError::new(&path, error)),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        file::write_within(&self.path(name), bytes).map_err(WriteError::Failed)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError> {
        let (from, to) = (self.path(from), self.path(to));
        // A link stays where it is, so that the next write goes where it points. That may be another disk.
        let moved = if from.is_symlink() {
            fs::copy(&from, &to).and_then(|_| fs::remove_file(file::resolve(&from)))
        } else {
            fs::rename(&from, &to)
        };
        moved.map_err(|error| FileError::new(&from, error))
    }

    fn remove(&mut self, name: &str) -> Result<(), FileError> {
        let path = self.path(name);
        match fs::remove_file(&path) {
            Err(error) if !is_absent(&error) => Err(FileError::new(&path, error)),
            _ => Ok(()),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn written_at(&self, name: &str) -> Option<Duration> {
        let modified = self.path(name).metadata().ok()?.modified().ok()?;
        Some(modified.duration_since(UNIX_EPOCH).unwrap_or_default())
    }

    fn set_written_at(&mut self, name: &str, at: Duration) -> Result<(), FileError> {
        let path = self.path(name);
        let file = File::options().write(true).open(&path);
        let outcome = file.and_then(|file| file.set_modified(UNIX_EPOCH + at));
        outcome.map_err(|error| FileError::new(&path, error))
    }

    fn lock(&mut self, name: &str) -> Result<Lock, LockError> {
        let path = self.path(name);
        let folder = path.parent().unwrap_or(&self.folder);
        let failed = |error| LockError::Failed(FileError::new(&self.folder, error));
        fs::create_dir_all(folder).map_err(failed)?;
        let locked = File::create(&path).map_err(failed)?;
        match locked.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(LockError::Taken),
            Err(TryLockError::Error(error)) => return Err(failed(error)),
        }
        // Only the lock's holder writes the files that share its stem, so these are left over.
        file::remove_half_written(folder, &path.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Box::new(LockedFile(locked)))
    }

    /// A lock whose file has been deleted keeps nobody out.
    fn is_lock_intact(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    fn exclude_other_writers(&mut self) -> Option<Lock> {
        for _ in 0..WAITS_FOR_A_WRITER {
            match self.lock(WRITERS_LOCK) {
                Ok(lock) => return Some(lock),
                Err(LockError::Taken) => std::thread::sleep(WAIT_FOR_A_WRITER),
                Err(LockError::Failed(_)) => break,
            }
        }
        None
    }
}
