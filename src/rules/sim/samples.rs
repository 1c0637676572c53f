//! Nights and ways through the story that the tests of several crates share.

use super::campaign::Agency;
use super::dispatch::Setup;
use crate::content::{Content, Handling, Lights, Memory, Wrinkle};

/// Every call closed, none closed, and then a fixed spread of mixtures, each by various starters.
pub fn story_paths(content: &Content) -> impl Iterator<Item = Memory> {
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

/// The same night with envelopes, the lights and a take to make.
pub fn with_envelopes_and_lights(mut setup: Setup) -> Setup {
    setup.envelopes = Content::built_in().envelopes.clone();
    setup.chapter.envelopes =
        ron::from_str("Some((gap_s: (30, 50), pay_spread_pct: 50))").expect("it is valid");
    setup.chapter.lights = Some(Lights { drive_pct: 60, heat: 5 });
    setup.chapter.new = vec![Wrinkle::Envelopes, Wrinkle::Lights];
    if let Some(target) = &mut setup.chapter.target {
        target.take = 8_000;
    }
    setup
}
