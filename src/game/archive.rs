use std::collections::BTreeMap;

use crate::sim::campaign::{Archive, SLOTS, Save, SlotState};
use crate::sim::dispatch::Tape;

/// An archive that keeps nothing past the run, for games that must not touch the player's saves.
#[derive(Default)]
pub struct MemoryArchive {
    slots: [Option<Save>; SLOTS],
    latest: Option<usize>,
    tapes: BTreeMap<String, Tape>,
}

impl Archive for MemoryArchive {
    fn read(&mut self, slot: usize) -> SlotState {
        self.slots[slot].clone().map_or(SlotState::Empty, |save| SlotState::InUse(Box::new(save)))
    }

    fn claim(&mut self, slot: usize) -> SlotState {
        self.read(slot)
    }

    fn write(&mut self, slot: usize, save: &Save) -> Result<(), String> {
        (self.slots[slot], self.latest) = (Some(save.clone()), Some(slot));
        Ok(())
    }

    fn erase(&mut self, slot: usize) -> Result<(), String> {
        self.slots[slot] = None;
        Ok(())
    }

    fn latest(&self) -> Option<usize> {
        self.latest
    }

    fn write_tape(&mut self, name: &str, tape: &Tape) -> Result<(), String> {
        self.tapes.insert(name.into(), tape.clone());
        Ok(())
    }

    fn read_tape(&self, name: &str) -> Result<Tape, String> {
        self.tapes.get(name).cloned().ok_or_else(|| format!("There is no tape {name}."))
    }

    fn take_notice(&mut self) -> Option<String> {
        None
    }

    fn utc_date(&self) -> u64 {
        19_741_103
    }

    /// Fixed, so that screenshots do not change from day to day.
    fn today(&self) -> String {
        "1974-11-03".into()
    }
}
