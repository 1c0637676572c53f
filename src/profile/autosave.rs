//! Autosaves are written on another thread, since flushing a drive can take longer than a frame.
//!
//! Every other save waits for the one under way, so files are always written in order.

use std::thread::JoinHandle;

use super::Profile;
use super::slots::Slots;
use crate::storage::Storage;

/// What a save is of, and why it failed if it did.
pub(super) enum Saved {
    Campaign(Result<(), String>),
    CodedNight(Result<(), String>),
}

type SendableStorage = Box<dyn Storage + Send>;

#[derive(Default)]
pub(super) struct Autosaver {
    /// A second way to the same files. With none, an autosave is like any other.
    storage: Option<SendableStorage>,
    is_autosaving: bool,
    /// It has borrowed that storage, and the profile's slots.
    writing: Option<JoinHandle<(SendableStorage, Slots, Saved)>>,
}

impl Profile {
    /// `storage` must hold the same files as the profile's own.
    pub fn autosave_through(&mut self, storage: impl Storage + Send + 'static) {
        self.autosaver.storage = Some(Box::new(storage));
    }

    /// Whatever `save` saves may be written after this has returned.
    pub fn autosave(&mut self, save: impl FnOnce(&mut Self)) {
        self.autosaver.is_autosaving = true;
        save(self);
        self.autosaver.is_autosaving = false;
    }

    /// Takes the news of an autosave that is done, and never waits.
    pub fn check_on_the_autosave(&mut self) {
        if self.autosaver.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_autosaving();
        }
    }

    pub(super) fn finish_autosaving(&mut self) {
        let Some(writing) = self.autosaver.writing.take() else { return };
        let (storage, slots, saved) =
            writing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.autosaver.storage = Some(storage);
        self.slots = slots;
        self.note(saved);
    }

    pub(super) fn save_with(
        &mut self,
        write: impl FnOnce(&mut dyn Storage, &mut Slots) -> Saved + Send + 'static,
    ) {
        self.finish_autosaving();
        let is_autosaving = self.autosaver.is_autosaving;
        match self.autosaver.storage.take_if(|_| is_autosaving) {
            Some(mut storage) => {
                let mut slots = std::mem::take(&mut self.slots);
                self.autosaver.writing = Some(std::thread::spawn(move || {
                    let saved = write(&mut *storage, &mut slots);
                    (storage, slots, saved)
                }));
            }
            None => {
                let saved = write(&mut *self.storage, &mut self.slots);
                self.note(saved);
            }
        }
    }

    fn note(&mut self, saved: Saved) {
        let (unsaved, outcome, headline) = match saved {
            Saved::Campaign(outcome) => {
                (&mut self.unsaved.campaign, outcome, "Your progress is not saved.")
            }
            Saved::CodedNight(outcome) => {
                (&mut self.unsaved.coded_night, outcome, "This night is not saved.")
            }
        };
        match outcome {
            Ok(()) => *unsaved = None,
            // A run of failures keeps its first cause, so that the player is told once.
            Err(_) if unsaved.is_some() => {}
            Err(cause) => *unsaved = Some(format!("{headline} {cause}")),
        }
    }
}
