//! Keeps the renderer in step with a pack's folder while the game runs.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::painter::Painter;
use crate::datafile::FileError;
use crate::frame::{PackFiles, ShaderFault, Shading};
use crate::game::Game;
use crate::storage::{self, Shelf};

/// Editors save in steps, and a file can be empty or missing between them.
const DEBOUNCE: Duration = Duration::from_millis(40);
/// How often a folder that cannot be watched is looked at.
const RETRY: Duration = Duration::from_millis(250);
/// A GPU that has hung takes only two or three more frames.
const TRIAL_FRAMES: u32 = 12;

pub struct Workshop {
    shelf: Shelf,
    pack: Option<Pack>,
    /// The renderer holds shaders of a pack that has since been put away.
    must_unload: bool,
    /// Frames until the marker on disk is lifted.
    trial: Option<u32>,
    /// A new screen, a slider or the flip from stock may run some of a shader for the first time.
    tried_on: Option<(u64, Shading)>,
}

struct Pack {
    name: String,
    folder: PathBuf,
    /// As the renderer last saw them.
    files: Option<PackFiles>,
    watch: Option<(RecommendedWatcher, Receiver<()>)>,
    read_at: Option<Instant>,
    /// Not even compiled until the player asks for it.
    is_suspect: bool,
}

impl Workshop {
    /// Takes up the folder given, or else the pack last chosen.
    pub fn open(data_dir: &Path, folder: Option<&Path>, is_safe: bool, game: &mut Game) -> Self {
        let mut workshop = Self {
            shelf: Shelf::new(data_dir),
            pack: None,
            must_unload: false,
            trial: None,
            tried_on: None,
        };
        if is_safe {
            return workshop;
        }
        match workshop.shelf.choices() {
            Ok(choices) => game.packs().choices = choices,
            Err(cause) => game.tell(format!("Shader choices are at their defaults. {cause}")),
        }
        workshop.take_up(folder, game);
        if workshop.pack.as_ref().is_some_and(|pack| workshop.shelf.is_suspect(&pack.name)) {
            workshop
                .suspend("hung, crashed or lost the graphics device when it was last used", game);
        }
        workshop
    }

    pub fn is_watching(&self) -> bool {
        self.pack.is_some()
    }

    pub fn list(&self, may_write: bool, game: &mut Game) {
        if let Some(Err(cause)) = may_write.then(|| self.shelf.stock()) {
            game.tell(format!("The example packs are not installed. {cause}"));
        }
        let packs = game.packs();
        (packs.names, packs.folder) =
            (self.shelf.names(), self.shelf.folder().display().to_string());
    }

    pub fn take_up(&mut self, folder: Option<&Path>, game: &mut Game) {
        self.end_trial();
        let packs = game.packs();
        packs.is_from_the_command_line = folder.is_some();
        let folder = folder.map(|it| it.canonicalize().unwrap_or(it.into()));
        let folder =
            folder.or_else(|| Some(self.shelf.folder().join(packs.choices.chosen.as_ref()?)));
        self.must_unload |= self.pack.is_some();
        self.pack = folder.map(|folder| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Pack {
                name,
                folder,
                files: None,
                watch: None,
                read_at: Some(Instant::now()),
                is_suspect: false,
            }
        });
        packs.current = self.pack.as_ref().map(|pack| pack.name.clone());
        (packs.parameters, packs.faults, packs.shows_stock, packs.is_frozen) = Default::default();
    }

    pub fn keep_choices(&mut self, game: &mut Game) {
        if let Err(cause) = self.shelf.keep(&game.packs().choices) {
            game.tell(format!("Shader choices are not saved. {cause}"));
        }
    }

    /// Before each frame. True if the picture may have changed.
    pub fn update(&mut self, painter: &mut Painter, game: &mut Game) -> bool {
        if std::mem::take(&mut self.must_unload) {
            painter.load_pack(&PackFiles::new());
        }
        let Some(pack) = &mut self.pack else { return false };
        pack.is_suspect &= game.packs().shows_stock;
        if pack.is_suspect {
            return false;
        }
        let files = pack
            .read_if_due()
            .filter(|files| files.as_ref().ok() != pack.files.as_ref() || files.is_err());
        let screen =
            (!game.packs().shows_stock).then(|| (game.screens_opened(), game.packs().shading()));
        if std::mem::replace(&mut self.tried_on, screen) != screen || matches!(files, Some(Ok(_))) {
            if self.trial.is_none() {
                self.shelf.set_on_trial(&pack.name, true);
            }
            self.trial = Some(TRIAL_FRAMES);
        }
        let Some(files) = files else { return false };
        let before = std::mem::replace(&mut pack.files, files.clone().ok());
        match files {
            Ok(files) => {
                let gone = before
                    .iter()
                    .flatten()
                    .map(|(name, _)| name)
                    .find(|name| !files.contains_key(*name));
                gone.into_iter()
                    .for_each(|name| game.tell(format!("{name} is gone from the pack.")));
                let packs = game.packs();
                (packs.parameters, packs.faults) = painter.load_pack(&files);
            }
            Err(cause) => {
                game.packs().faults = vec![ShaderFault::new("The pack cannot be read", cause)]
            }
        }
        true
    }

    pub fn frame_drawn(&mut self) {
        self.trial = self.trial.map(|left| left - 1);
        if self.trial == Some(0) {
            self.end_trial();
        }
    }

    pub fn end_trial(&mut self) {
        if let Some((_, pack)) = self.trial.take().zip(self.pack.as_ref()) {
            self.shelf.set_on_trial(&pack.name, false);
        }
    }

    /// A new device has no pack on it, and the pack may be why the old one went.
    pub fn gpu_lost(&mut self, may_be_the_cause: bool, game: &mut Game) {
        let Some(pack) = &mut self.pack else { return };
        (pack.files, pack.read_at) = (None, Some(Instant::now()));
        if may_be_the_cause && !game.packs().shows_stock {
            self.shelf.set_on_trial(&pack.name, true);
            self.trial = None;
            self.suspend("was in use when the graphics device was lost", game);
        }
    }

    fn suspend(&mut self, reason: &str, game: &mut Game) {
        let Some(pack) = &mut self.pack else { return };
        (pack.is_suspect, game.packs().shows_stock) = (true, true);
        game.tell(format!(
            "Stock shaders are in use: the pack {} {reason}. F6 tries it again.",
            pack.name
        ));
    }
}

impl Pack {
    fn read_if_due(&mut self) -> Option<Result<PackFiles, FileError>> {
        let now = Instant::now();
        if self.watch.as_ref().is_some_and(|(_, changes)| changes.try_iter().count() > 0) {
            self.read_at = Some(now + DEBOUNCE);
        }
        self.read_at.filter(|&at| now >= at)?;
        // Anew each time, since the folder may have been replaced, but only if it is of a pack's size.
        self.watch = storage::read_pack(&self.folder).ok().and_then(|_| watch(&self.folder).ok());
        self.read_at = self.watch.is_none().then(|| now + RETRY);
        Some(storage::read_pack(&self.folder))
    }
}

fn watch(folder: &Path) -> notify::Result<(RecommendedWatcher, Receiver<()>)> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = sender.send(());
        }
    })?;
    watcher.watch(folder, RecursiveMode::Recursive)?;
    Ok((watcher, changes))
}
