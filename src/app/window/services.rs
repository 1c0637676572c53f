//! The operating system's clipboard, folders, keyboard layout and sound device.

use std::path::Path;
use std::sync::Arc;

use super::clipboard::Clipboard;
use super::key_letters;
use crate::audio::Speaker;
use crate::datafile::MAX_WRITTEN_BYTES;
use crate::game::Game;
use crate::host::Task;
use crate::input::{DesktopRequest, KeyName};
use crate::shell::Desktop;
use crate::shell::profiling::TraceKeeper;
use crate::storage::file;

pub struct Services {
    is_muted: bool,
    speaker: Option<Speaker>,
    clipboard: Clipboard,
    /// The system is being asked what the keys type.
    letters: Option<Task<Vec<(KeyName, char)>>>,
}

impl Services {
    pub fn new(is_muted: bool) -> Self {
        let letters = Some(Task::start(key_letters::ask_the_system));
        Self { is_muted, speaker: None, clipboard: Clipboard::default(), letters }
    }
}

impl Desktop for Services {
    fn serve(&mut self, request: DesktopRequest, game: &mut Game) {
        match request {
            DesktopRequest::Copy(text) => {
                if let Err(cause) = self.clipboard.copy(text) {
                    game.notify(format!("The code was not copied. {cause}"));
                }
            }
            DesktopRequest::Paste => match self.clipboard.paste() {
                Ok(text) => game.paste(&text),
                Err(cause) => game.notify(format!("Nothing was pasted. {cause}")),
            },
            DesktopRequest::ReadKeyLetters => {
                self.letters = Some(Task::start(key_letters::ask_the_system));
            }
            DesktopRequest::OpenFolder(folder) => {
                let opened =
                    std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
                if let Err(cause) = opened {
                    game.notify(format!("{} could not be opened: {cause}", folder.display()));
                }
            }
            // Only a browser offers these. Here the files are in a folder already.
            DesktopRequest::Download { .. } | DesktopRequest::AskForFiles => {}
        }
    }

    fn deliver(&mut self, game: &mut Game) {
        if let Some(asked) = self.letters.take_if(|asking| asking.is_finished()) {
            game.set_system_letters(asked.wait().unwrap_or_default());
        }
    }

    fn open_dropped(&mut self, path: &Path, game: &mut Game) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let may_be_the_players =
            path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_WRITTEN_BYTES);
        let is_imported =
            may_be_the_players && std::fs::read(path).is_ok_and(|bytes| game.import(&name, &bytes));
        if !is_imported {
            game.install_pack(path);
        }
    }

    fn start_sound(&mut self, game: &Game) {
        if self.speaker.is_none() && !self.is_muted {
            self.speaker = Some(Speaker::start(game.mix()));
        }
    }

    fn play_sound(&mut self, game: &mut Game) {
        if let Some(speaker) = &mut self.speaker {
            speaker.send(game.mix(), game.take_cues());
        }
    }
}

/// It writes each trace to the data folder, with the time in its name.
pub fn trace_keeper(data_dir: &Path) -> TraceKeeper {
    let folder = data_dir.join("traces");
    Arc::new(move |stem, json| {
        let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
        let path = folder.join(format!("{stem}-{time}.json"));
        file::write_within(&path, json.as_bytes()).map(|()| path.display().to_string())
    })
}
