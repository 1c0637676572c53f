//! Ways through the story, for tests that read it.

use super::Agency;
use crate::content::{Content, Handling, Memory};

/// Every call closed, none closed, and then a fixed spread of mixtures, each by various starters.
pub fn sample_paths(content: &Content) -> impl Iterator<Item = Memory> {
    let mixed = (1..400u64).map(|index| {
        let bits = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (bits | bits >> 24) >> 12
    });
    [u64::MAX, 0].into_iter().chain(mixed).map(|closed| {
        let mut memory = Agency::new(content, 1).memory();
        let calls = content.story.nights.iter().flat_map(|night| &night.calls);
        for (bit, beat) in calls.enumerate().filter(|(bit, _)| closed >> bit & 1 == 1) {
            let turn = (closed >> bit) as usize % 97;
            let who = &content.operatives[turn % content.operatives.len()];
            let (by, surname) = (who.id().into(), who.surname().into());
            memory.deeds.insert(beat.id.clone());
            memory
                .handling
                .insert(beat.id.clone(), Handling { by, surname, clean: !turn.is_multiple_of(4) });
        }
        memory
    })
}
