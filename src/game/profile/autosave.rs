//! Autosaves are written on another thread, since flushing a drive can take longer than a frame.
//!
//! Each save waits for those before it, so files are always written in order.

use std::thread::JoinHandle;

use super::guarded::{ChangeError, GuardedStorage, Revision};
use super::slots::{SlotError, Slots};
use super::{Profile, RunSave};
use crate::storage::Storage;

/// What a save is of, and why it failed if it did.
pub(super) enum Saved {
    Campaign(Result<(), SlotError>),
    Run(Result<(), SlotError>),
    /// With what a notice calls the game.
    Unfinished(&'static str, Result<(), ChangeError>),
    /// The error is a whole notice.
    Score(Result<(), String>),
}

/// What this copy of the game has loaded, and so may replace.
#[derive(Default)]
pub(super) struct Claims {
    pub slots: Slots,
    pub run: Slots<RunSave>,
    /// Of the unfinished night or round that was opened last.
    pub unfinished: Revision,
}

#[derive(Default)]
pub(super) struct Autosaver {
    /// A second way to the same files. With none, an autosave is like any other.
    storage: Option<GuardedStorage>,
    is_autosaving: bool,
    writing: Option<JoinHandle<Loan>>,
}

/// What the writing threads borrow and hand on, with the news of each.
struct Loan {
    storage: GuardedStorage,
    claims: Claims,
    news: Vec<Saved>,
}

/// Who has the loan before a thread does.
enum Lender {
    Profile(Box<Loan>),
    Thread(JoinHandle<Loan>),
}

impl Lender {
    fn wait(self) -> Loan {
        match self {
            Self::Profile(loan) => *loan,
            Self::Thread(thread) => {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
        }
    }
}

impl Profile {
    /// `storage` must hold the same files as the profile's own.
    pub fn autosave_through(&mut self, storage: impl Storage + Send + 'static) {
        self.autosaver.storage = Some(GuardedStorage::new(storage));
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
        let Loan { storage, claims, news } = Lender::Thread(writing).wait();
        self.autosaver.storage = Some(storage);
        self.claims = claims;
        for saved in news {
            self.note(saved);
        }
    }

    pub(super) fn save_with(
        &mut self,
        write: impl FnOnce(&mut GuardedStorage, &mut Claims) -> Saved + Send + 'static,
    ) {
        if self.autosaver.is_autosaving
            && let Some(lender) = self.take_lender()
        {
            self.autosaver.writing = Some(std::thread::spawn(move || {
                let mut loan = lender.wait();
                let _job = frame::trace::job("autosave");
                loan.news.push(write(&mut loan.storage, &mut loan.claims));
                loan
            }));
        } else {
            self.finish_autosaving();
            let saved = write(&mut self.storage, &mut self.claims);
            self.note(saved);
        }
    }

    fn take_lender(&mut self) -> Option<Lender> {
        if let Some(thread) = self.autosaver.writing.take() {
            return Some(Lender::Thread(thread));
        }
        let storage = self.autosaver.storage.take()?;
        let claims = std::mem::take(&mut self.claims);
        Some(Lender::Profile(Box::new(Loan { storage, claims, news: Vec::new() })))
    }

    /// A run of failures keeps its first cause, so that the player is told once.
    fn note(&mut self, saved: Saved) {
        match saved {
            Saved::Campaign(Ok(())) => self.unsaved.campaign = None,
            Saved::Campaign(Err(cause)) if cause.is_taken_over() => self.give_up_the_campaign(),
            Saved::Campaign(Err(cause)) => {
                self.unsaved.campaign.get_or_insert(format!("Your progress is not saved. {cause}"));
            }
            Saved::Run(Ok(())) => self.unsaved.run = None,
            Saved::Run(Err(cause)) if cause.is_taken_over() => self.give_up_the_runs_file(),
            Saved::Run(Err(cause)) => {
                self.unsaved.run.get_or_insert(format!("Your run is not saved. {cause}"));
            }
            Saved::Unfinished(_, Ok(())) => self.unsaved.unfinished = None,
            Saved::Unfinished(noun, Err(cause)) => {
                if matches!(cause, ChangeError::Superseded) {
                    self.unfinished = None;
                }
                let failure = format!("This {noun} is not saved. {cause}");
                self.unsaved.unfinished.get_or_insert(failure);
            }
            Saved::Score(outcome) => self.notices.extend(outcome.err()),
        }
    }
}
