//! The campaign in hand, and the slots that it can be taken from.

use frame::trace;
use rules::content::Content;
use rules::sim::tape::Diverged;

use super::autosave::Saved;
use super::{Phase, Profile, SLOTS, Save, SlotState, Unsaved, slots, tapes};

impl Profile {
    pub fn campaign(&self) -> &Save {
        &self.campaign
    }

    /// Makes the change, and saves it.
    pub fn change_campaign<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        let result = change(&mut self.campaign);
        self.save_campaign();
        result
    }

    /// Why the game in hand is not in storage, if it is not.
    pub fn save_failure(&self) -> Option<&str> {
        let Unsaved { campaign, run, unfinished, .. } = &self.unsaved;
        campaign.as_deref().or(run.as_deref()).or(unfinished.as_deref())
    }

    /// A last chance for a campaign or a run that is about to be let go of.
    pub fn retry_saving(&mut self) {
        self.finish_autosaving();
        if self.unsaved_slot().is_some() {
            self.save_campaign();
        }
        if self.unsaved.run.is_some() {
            self.save_run();
        }
    }

    /// Drops the saved night or replay, whose tape no longer plays.
    pub fn discard_damaged_night(&mut self, is_replay: bool, damage: &Diverged) {
        self.notify(format!("That night must start again: {damage}."));
        if is_replay {
            self.campaign.replay = None;
        } else {
            self.campaign.phase = Phase::Day(None);
        }
    }

    pub fn read_slot(&mut self, slot: usize) -> SlotState {
        self.finish_autosaving();
        if self.unsaved_slot() == Some(slot) {
            return SlotState::InUse(Box::new(self.campaign.clone()));
        }
        self.claims.slots.read(&mut self.storage, slot, &mut self.notices)
    }

    /// The slot that was last played, and what it holds.
    pub fn read_latest_slot(&mut self) -> Option<(usize, Save)> {
        self.finish_autosaving();
        let slot = self.unsaved_slot().or_else(|| slots::last_written(&self.storage))?;
        match self.read_slot(slot) {
            SlotState::InUse(save) => Some((slot, *save)),
            SlotState::Empty => None,
            SlotState::Refused(reason) => {
                self.notify(format!("File {} cannot be continued. {reason}", slot + 1));
                None
            }
        }
    }

    /// Takes up a slot's campaign, or starts one in it. False, with a notice, if it is refused.
    pub fn open_slot(&mut self, slot: usize, content: &Content) -> bool {
        self.finish_autosaving();
        if self.unsaved_slot() == Some(slot) {
            return true;
        }
        self.retry_saving();
        self.campaign = match self.claims.slots.claim(&mut self.storage, slot, &mut self.notices) {
            SlotState::InUse(save) => *save,
            SlotState::Empty => Save::new(content, self.take_seed()),
            SlotState::Refused(reason) => {
                self.notify(format!("File {} cannot be opened. {reason}", slot + 1));
                return false;
            }
        };
        // An older save may have people whose habits had yet to be earned.
        if matches!(self.campaign.phase, Phase::Day(_)) {
            self.campaign.agency.show_habits(content);
        }
        let in_use = content.modded.nights.and(content.modded.name.as_ref());
        match (&self.campaign.mod_name, in_use) {
            (Some(own), _) if Some(own) != in_use => self.notify(format!(
                "File {} was begun with the mod {own:.40}, which is not on. MODS has the choice.",
                slot + 1
            )),
            (None, Some(other)) => self.notify(format!(
                "File {} was begun without the mod {other}, which is on.",
                slot + 1
            )),
            _ => {}
        }
        self.open_slot = Some(slot);
        self.has_lost_the_campaign = false;
        self.unsaved.unfinished = None;
        self.unsaved.campaign = None;
        true
    }

    pub fn erase_slot(&mut self, slot: usize) {
        self.finish_autosaving();
        if self.open_slot == Some(slot) {
            self.open_slot = None;
            self.unsaved.campaign = None;
        }
        let names = slots::tape_names(&self.storage, slot).unwrap_or_default();
        match self.claims.slots.erase(&mut self.storage, slot) {
            Ok(()) => tapes::remove_unused(&mut self.storage, names),
            Err(cause) => self.notify(format!("File {} was not erased. {cause}", slot + 1)),
        }
    }

    fn save_campaign(&mut self) {
        let Some(slot) = self.open_slot else { return };
        let _scope = trace::scope("save");
        let campaign = self.campaign.clone();
        self.save_with(move |storage, claims| {
            Saved::Campaign(claims.slots.write(storage, slot, &campaign))
        });
    }

    /// For when this copy of the game has been away, and another may have taken its file up.
    pub fn check_the_open_slot(&mut self) {
        self.finish_autosaving();
        self.check_the_runs_file();
        if let Some(slot) = self.open_slot
            && let Err(cause) = self.claims.slots.check(&mut self.storage, slot)
            && cause.is_taken_over()
        {
            self.give_up_the_campaign();
        }
    }

    /// True once, after the campaign in hand has given way to another copy's.
    pub fn take_loss_of_the_campaign(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_the_campaign)
    }

    /// Progress that had never reached storage goes into an empty slot, if there is one.
    pub(super) fn give_up_the_campaign(&mut self) {
        let Some(slot) = self.open_slot.take() else { return };
        self.claims.slots.release();
        self.has_lost_the_campaign = true;
        let mut notice = format!(
            "File {} was taken up in another window or tab. What was played there is kept.",
            slot + 1
        );
        if self.unsaved.campaign.take().is_some()
            && let Ok(copy) = self.add_campaign(&self.campaign.clone())
        {
            notice += &format!(" What was played here is in file {}.", copy + 1);
        }
        self.notify(notice);
    }

    /// Puts it in the first empty slot, and returns that.
    pub(super) fn add_campaign(&mut self, save: &Save) -> Result<usize, String> {
        for slot in 0..SLOTS {
            if self.open_slot != Some(slot) && self.read_slot(slot) == SlotState::Empty {
                slots::add(&mut self.storage, slot, save).map_err(|cause| cause.to_string())?;
                return Ok(slot);
            }
        }
        Err("every file is in use. Erase one to make room".into())
    }

    fn unsaved_slot(&self) -> Option<usize> {
        self.open_slot.filter(|_| self.unsaved.campaign.is_some())
    }
}
