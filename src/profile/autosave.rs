//! Autosaves are written on another thread, since flushing a drive can take longer than a frame.
//!
//! Each save waits for those before it, so files are always written in order.

use std::thread::JoinHandle;

use super::Profile;
use super::slots::Slots;
use crate::storage::Storage;

/// What a save is of, and why it failed if it did.
pub(super) enum Saved {
    Campaign(Result<(), String>),
    CodedNight(Result<(), String>),
    /// The error is a whole notice.
    Score(Result<(), String>),
}

type SendableStorage = Box<dyn Storage + Send>;

#[derive(Default)]
pub(super) struct Autosaver {
    /// A second way to the same files. With none, an autosave is like any other.
    storage: Option<SendableStorage>,
    is_autosaving: bool,
    writing: Option<JoinHandle<Loan>>,
}

/// What the writing threads borrow and hand on, with the news of each.
struct Loan {
    storage: SendableStorage,
    slots: Slots,
    news: Vec<Saved>,
}

/// Who has the loan before a thread does.
enum Lender {
    Profile(Loan),
    Thread(JoinHandle<Loan>),
}

impl Lender {
    fn wait(self) -> Loan {
        match self {
            Self::Profile(loan) => loan,
            Self::Thread(thread) => {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
        }
    }
}

impl Profile {
    /// `storage` must hold the same files as the profile's own.
    pub fn autosave_through(&mut self, storage: impl Storage + Send + 'static) {
        self.autosaver.storage = Some(Box::new(storage));
    }

    /// Whatever `save` saves may be written after this has returned.
    pub fn autosave<T>(&mut self, save: impl FnOnce(&mut Self) -> T) -> T {
        self.autosaver.is_autosaving = true;
        let result = save(self);
        self.autosaver.is_autosaving = false;
        result
    }

    /// Takes the news of an autosave that is done, and never waits.
    pub fn check_on_the_autosave(&mut self) {
        if self.autosaver.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_autosaving();
        }
    }

    pub(super) fn finish_autosaving(&mut self) {
        let Some(writing) = self.autosaver.writing.take() else { return };
        let Loan { storage, slots, news } = Lender::Thread(writing).wait();
        self.autosaver.storage = Some(storage);
        self.slots = slots;
        for saved in news {
            self.note(saved);
        }
    }

    pub(super) fn save_with(
        &mut self,
        write: impl FnOnce(&mut dyn Storage, &mut Slots) -> Saved + Send + 'static,
    ) {
        if self.autosaver.is_autosaving
            && let Some(lender) = self.take_lender()
        {
            self.autosaver.writing = Some(std::thread::spawn(move || {
                let mut loan = lender.wait();
                loan.news.push(write(&mut *loan.storage, &mut loan.slots));
                loan
            }));
        } else {
            self.finish_autosaving();
            let saved = write(&mut *self.storage, &mut self.slots);
            self.note(saved);
        }
    }

    fn take_lender(&mut self) -> Option<Lender> {
        if let Some(thread) = self.autosaver.writing.take() {
            return Some(Lender::Thread(thread));
        }
        let storage = self.autosaver.storage.take()?;
        let slots = std::mem::take(&mut self.slots);
        Some(Lender::Profile(Loan { storage, slots, news: Vec::new() }))
    }

    fn note(&mut self, saved: Saved) {
        let (unsaved, outcome, headline) = match saved {
            Saved::Campaign(outcome) => {
                (&mut self.unsaved.campaign, outcome, "Your progress is not saved.")
            }
            Saved::CodedNight(outcome) => {
                (&mut self.unsaved.coded_night, outcome, "This night is not saved.")
            }
            Saved::Score(outcome) => return self.notices.extend(outcome.err()),
        };
        match outcome {
            Ok(()) => *unsaved = None,
            // A run of failures keeps its first cause, so that the player is told once.
            Err(_) if unsaved.is_some() => {}
            Err(cause) => *unsaved = Some(format!("{headline} {cause}")),
        }
    }
}
