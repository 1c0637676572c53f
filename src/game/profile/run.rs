//! The run in hand, its file, and the ledger that it ends in.

use rules::content::Content;
use rules::sim::run::RunCode;
use rules::sim::tape::Diverged;

use super::autosave::Saved;
use super::{Ledger, PastRun, Profile, RunSave, SlotState, document};

/// There is one run at a time.
pub(super) const SLOT: usize = 0;

impl Profile {
    /// The one that was last opened or begun.
    pub fn run(&self) -> Option<&RunSave> {
        self.run.as_ref()
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// What is stored, or else what is in hand and could not be.
    pub fn read_run(&mut self) -> SlotState<RunSave> {
        self.finish_autosaving();
        match &self.run {
            Some(save) if self.unsaved.run.is_some() => SlotState::InUse(Box::new(save.clone())),
            _ => self.claims.run.read(&mut self.storage, SLOT, &mut self.notices),
        }
    }

    /// Takes in whatever another copy of the game has added.
    pub fn read_ledger(&mut self) {
        self.finish_autosaving();
        match document::read::<Ledger>(&self.storage) {
            Ok(mut stored) => {
                stored.merge(&self.ledger);
                self.ledger = stored;
            }
            Err(cause) => self.notify(format!("The ledger cannot be shown. {cause}")),
        }
    }

    /// Takes up the stored run, if there is one. False, with a notice, if its file is refused.
    pub fn open_run(&mut self) -> bool {
        self.finish_autosaving();
        if self.unsaved.run.is_some() {
            return true;
        }
        self.run = match self.claims.run.claim(&mut self.storage, SLOT, &mut self.notices) {
            SlotState::InUse(save) => Some(*save),
            SlotState::Empty => None,
            SlotState::Refused(reason) => {
                self.notify(format!("The run's file cannot be opened. {reason}"));
                return false;
            }
        };
        self.is_keeping_the_run = true;
        self.has_lost_the_run = false;
        true
    }

    /// In place of the one that was opened, which goes in the ledger if it was under way.
    pub fn begin_run(&mut self, save: RunSave) {
        let before = self.run.take().filter(|it| it.is_under_way() && !it.run.nights.is_empty());
        if let Some(before) = before {
            self.enter_in_the_ledger(PastRun::of(&before, self.clock.today()));
        }
        self.run = Some(save);
        self.save_run();
    }

    /// It leaves the player's own run and ledger alone.
    pub fn begin_practice_run(&mut self, code: RunCode, content: &Content) {
        self.run = Some(RunSave::new(code, content));
        self.is_keeping_the_run = false;
    }

    pub fn is_keeping_the_run(&self) -> bool {
        self.is_keeping_the_run
    }

    /// Makes the change, and saves it.
    pub fn change_run(&mut self, change: impl FnOnce(&mut RunSave)) {
        let Some(save) = &mut self.run else { return };
        let was_under_way = save.is_under_way();
        change(save);
        // The ledger comes first. After a crash between the two, the night is accepted again.
        if was_under_way && !save.is_under_way() && self.is_keeping_the_run {
            let past = PastRun::of(save, self.clock.today());
            self.enter_in_the_ledger(past);
        }
        self.save_run();
    }

    pub fn discard_damaged_run_night(&mut self, damage: &Diverged) {
        self.notify(format!("That night must start again: {damage}."));
        self.change_run(|save| save.night = None);
    }

    /// True once, after the run in hand has given way to another copy's.
    pub fn take_loss_of_the_run(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_the_run)
    }

    pub(super) fn check_the_runs_file(&mut self) {
        if self.is_keeping_the_run
            && let Err(cause) = self.claims.run.check(&mut self.storage, SLOT)
            && cause.is_taken_over()
        {
            self.give_up_the_runs_file();
        }
    }

    pub(super) fn give_up_the_runs_file(&mut self) {
        if !self.is_keeping_the_run {
            return;
        }
        self.claims.run.release();
        self.is_keeping_the_run = false;
        self.has_lost_the_run = true;
        self.unsaved.run = None;
        self.notify(
            "The run was taken up in another window or tab. What was played there is kept.".into(),
        );
    }

    pub(super) fn save_run(&mut self) {
        let Some(save) = self.run.clone().filter(|_| self.is_keeping_the_run) else { return };
        self.save_with(move |storage, claims| Saved::Run(claims.run.write(storage, SLOT, &save)));
    }

    fn enter_in_the_ledger(&mut self, run: PastRun) {
        self.ledger.enter(run);
        let ledger = self.ledger.clone();
        self.save_with(move |storage, _| {
            let outcome = document::update(storage, |storage| ledger.merged_with_stored(storage));
            Saved::Score(outcome.map_err(|cause| format!("The ledger is not saved. {cause}")))
        });
    }
}
