//! The operating system's clipboard, folders, keyboard layout, screen reader and sound device.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use audio::Speaker;
use frame::host::Task;
use frame::{Cue, Mix};
use game::reader::Reading;
use game::storage::file;
use game::{Event, ServiceRequest};
use shell::Services;
use shell::profiling::TraceKeeper;

use super::clipboard::Clipboard;
use super::key_letters;
use super::screen_reader::ScreenReader;

/// An answer that is later than this would land on whatever the player has gone on to.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct SystemServices {
    sound: Sound,
    clipboard: Clipboard,
    screen_reader: ScreenReader,
    /// The main thread waits for none of these.
    asked: Vec<Asked>,
}

enum Sound {
    Muted,
    /// What there is to play once the first frame is up.
    Waiting(Option<Mix>, Vec<Cue>),
    Playing(Speaker),
}

struct Asked {
    task: Task<Option<Event>>,
    at: Instant,
    /// What stands for the answer if none comes in time.
    if_late: Option<Event>,
}

impl SystemServices {
    pub fn new(is_muted: bool, clipboard: Clipboard, screen_reader: ScreenReader) -> Self {
        let sound = if is_muted { Sound::Muted } else { Sound::Waiting(None, Vec::new()) };
        let mut services = Self { sound, clipboard, screen_reader, asked: Vec::new() };
        services.serve(ServiceRequest::ReadKeyLetters);
        services
    }

    fn ask(
        &mut self,
        if_late: Option<Event>,
        work: impl FnOnce() -> Option<Event> + Send + 'static,
    ) {
        self.asked.push(Asked { task: Task::start(work), at: Instant::now(), if_late });
    }
}

/// A notice, if it fails.
fn open_folder(folder: &Path) -> Option<Event> {
    let cause = std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder)).err()?;
    Some(Event::Notice(format!("{} could not be opened: {cause}", folder.display())))
}

impl Services for SystemServices {
    fn serve(&mut self, request: ServiceRequest) {
        const SILENT: &str = "The clipboard does not answer.";

        let clipboard = self.clipboard.clone();
        match request {
            ServiceRequest::Copy(text) => {
                self.ask(Some(Event::Copied(Err(SILENT.into()))), move || {
                    Some(Event::Copied(clipboard.copy(&text).map_err(|cause| cause.to_string())))
                })
            }
            ServiceRequest::CopyLine { words, code } => {
                self.serve(ServiceRequest::Copy(format!("{words} {code}").trim_end().into()))
            }
            ServiceRequest::Paste => {
                let if_late = Event::Notice(format!("Nothing was pasted. {SILENT}"));
                self.ask(Some(if_late), move || match clipboard.paste() {
                    Ok(text) => Some(Event::Pasted(text)),
                    Err(cause) => Some(Event::Notice(format!("Nothing was pasted. {cause}"))),
                });
            }
            ServiceRequest::ReadKeyLetters => {
                self.ask(None, || Some(Event::KeyLetters(key_letters::ask_the_system())));
            }
            ServiceRequest::OpenFolder(folder) => self.ask(None, move || open_folder(&folder)),
            // Only a browser offers these. Here the files are in a folder already.
            ServiceRequest::Download { .. } | ServiceRequest::AskForFiles => {}
        }
    }

    fn take_answers(&mut self) -> Vec<Event> {
        let mut answers = self.screen_reader.take_events();
        let is_due = |asked: &mut Asked| asked.task.is_finished() || asked.at.elapsed() > PATIENCE;
        for Asked { task, if_late, .. } in self.asked.extract_if(.., is_due) {
            let answer = if task.is_finished() { task.wait() } else { None };
            answers.extend(answer.unwrap_or(if_late));
        }
        answers
    }

    fn show_to_the_reader(&mut self, reading: &Reading) {
        self.screen_reader.show(reading);
    }

    fn start_sound(&mut self) {
        if let Sound::Waiting(Some(mix), cues) = &mut self.sound {
            let mut speaker = Speaker::start(*mix);
            speaker.send(*mix, cues.drain(..));
            self.sound = Sound::Playing(speaker);
        }
    }

    fn play_sound(&mut self, mix: Mix, cues: Vec<Cue>) {
        match &mut self.sound {
            Sound::Muted => {}
            Sound::Waiting(last_mix, waiting) => {
                *last_mix = Some(mix);
                waiting.extend(cues);
            }
            Sound::Playing(speaker) => speaker.send(mix, cues.into_iter()),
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

    #[test]
    fn a_folder_is_opened_on_another_thread_and_a_failure_comes_back_as_a_notice() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut services = SystemServices {
            sound: Sound::Muted,
            clipboard: Clipboard::default(),
            screen_reader: ScreenReader::default(),
            asked: Vec::new(),
        };
        services.serve(ServiceRequest::OpenFolder(file.path().join("packs")));
        assert_eq!(services.asked.len(), 1);
        let mut answers = Vec::new();
        while !services.asked.is_empty() {
            answers = services.take_answers();
        }
        assert!(matches!(&answers[..], [Event::Notice(it)] if it.contains("could not be opened")));
    }
}
