//! The operating system's clipboard, folders, keyboard layout and sound device.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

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

/// An answer that is later than this would land on whatever the player has gone on to.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Services {
    is_muted: bool,
    speaker: Option<Speaker>,
    clipboard: Clipboard,
    /// The main thread waits for none of these.
    asked: Vec<Asked>,
}

struct Asked {
    task: Task<Answer>,
    at: Instant,
    /// What stands for the answer if none comes in time.
    if_late: Answer,
}

enum Answer {
    Nothing,
    Notice(String),
    Copied(Result<(), String>),
    Pasted(String),
    KeyLetters(Vec<(KeyName, char)>),
}

impl Services {
    pub fn new(is_muted: bool, clipboard: Clipboard) -> Self {
        let mut services = Self { is_muted, speaker: None, clipboard, asked: Vec::new() };
        services.ask_for_key_letters();
        services
    }

    fn ask(&mut self, if_late: Answer, work: impl FnOnce() -> Answer + Send + 'static) {
        self.asked.push(Asked { task: Task::start(work), at: Instant::now(), if_late });
    }

    fn ask_for_key_letters(&mut self) {
        self.ask(Answer::Nothing, || Answer::KeyLetters(key_letters::ask_the_system()));
    }
}

fn open_folder(folder: &Path) -> Answer {
    match std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder)) {
        Ok(()) => Answer::Nothing,
        Err(cause) => Answer::Notice(format!("{} could not be opened: {cause}", folder.display())),
    }
}

impl Desktop for Services {
    fn serve(&mut self, request: DesktopRequest) {
        const SILENT: &str = "The clipboard does not answer.";

        let clipboard = self.clipboard.clone();
        match request {
            DesktopRequest::Copy(text) => self.ask(Answer::Copied(Err(SILENT.into())), move || {
                Answer::Copied(clipboard.copy(&text).map_err(|cause| cause.to_string()))
            }),
            DesktopRequest::Paste => {
                let if_late = Answer::Notice(format!("Nothing was pasted. {SILENT}"));
                self.ask(if_late, move || match clipboard.paste() {
                    Ok(text) => Answer::Pasted(text),
                    Err(cause) => Answer::Notice(format!("Nothing was pasted. {cause}")),
                });
            }
            DesktopRequest::ReadKeyLetters => self.ask_for_key_letters(),
            DesktopRequest::OpenFolder(folder) => {
                self.ask(Answer::Nothing, move || open_folder(&folder));
            }
            // Only a browser offers these. Here the files are in a folder already.
            DesktopRequest::Download { .. } | DesktopRequest::AskForFiles => {}
        }
    }

    fn deliver(&mut self, game: &mut Game) {
        let is_due = |asked: &mut Asked| asked.task.is_finished() || asked.at.elapsed() > PATIENCE;
        for Asked { task, if_late, .. } in self.asked.extract_if(.., is_due) {
            let answer = if task.is_finished() { task.wait() } else { None };
            match answer.unwrap_or(if_late) {
                Answer::Nothing => {}
                Answer::Notice(notice) => game.notify(notice),
                Answer::Copied(outcome) => game.note_copy(outcome),
                Answer::Pasted(text) => game.paste(&text),
                Answer::KeyLetters(letters) => game.set_system_letters(letters),
            }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::frame::Viewport;
    use crate::profile::Profile;
    use crate::screens::Route;

    #[test]
    fn a_folder_is_opened_on_another_thread_and_a_failure_comes_back_as_a_notice() {
        let content = Content::built_in();
        let mut game = Game::new(content.clone(), Profile::in_memory(content, 1), Route::Title);
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut services = Services {
            is_muted: true,
            speaker: None,
            clipboard: Clipboard::default(),
            asked: Vec::new(),
        };
        services.serve(DesktopRequest::OpenFolder(file.path().join("packs")));
        assert_eq!(services.asked.len(), 1);
        while !services.asked.is_empty() {
            services.deliver(&mut game);
        }
        game.frame(Viewport::new([1440, 900], 1.0));
        assert!(game.labels().iter().any(|(words, _)| words.contains("could not be opened")));
    }
}
