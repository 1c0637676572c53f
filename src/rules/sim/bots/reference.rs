//! The agency that the ladder and practice nights start each chapter from.

use super::Bot;
use crate::content::{CHAPTERS, Content};
use crate::sim::campaign::Agency;

/// What [`work_out`] gives for the built-in content from chapter 2 on, which takes it seconds.
const BUILT_IN: &str = include_str!("../../../../assets/reference-agencies.ron");

/// The reference is the median of the `planner` campaigns on seeds 1 to this.
const CAMPAIGNS: u64 = 15;
/// Clear of the seeds that the ladder is measured on.
const TRIAL_SEEDS: std::ops::Range<u64> = 1_000_000..1_000_008;

/// The roster, kit and heat of a median `planner` campaign going into `chapter`. `None` if there is
/// no such chapter.
pub fn reference(content: &Content, chapter: usize) -> Option<Agency> {
    match chapter {
        1 => Some(Agency::new(content, 1)),
        2..=CHAPTERS if content.modded.nights.is_none() => {
            Some(built_in().swap_remove(chapter - 2))
        }
        2..=CHAPTERS => Some(work_out(content, chapter)),
        _ => None,
    }
}

fn built_in() -> Vec<Agency> {
    datafile::deserialize("reference-agencies.ron".as_ref(), BUILT_IN).expect("a test reads it")
}

/// The staff that does middling well at that night, and the median heat.
fn work_out(content: &Content, chapter: usize) -> Agency {
    let campaign = |seed| {
        Bot::Planner.at_its_own_pace().play_campaign(content, seed, chapter - 1, |_, _| {}).agency
    };
    let mut agencies: Vec<_> = (1..=CAMPAIGNS).map(campaign).collect();
    let middle = agencies.len() / 2;
    agencies.sort_by_key(|agency| agency.heat);
    let heat = agencies[middle].heat;
    for agency in &mut agencies {
        agency.chapter = chapter;
        agency.heat = heat;
    }
    // By trial, because what an agency has earned says little about whom it was able to hire.
    agencies.sort_by_cached_key(|agency| {
        let trials = TRIAL_SEEDS.map(|seed| Bot::Steady.play(agency.setup(content, seed).into()));
        trials.map(|played| played.night.tally().clean).sum::<u32>()
    });
    agencies.swap_remove(middle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_agencies_are_those_that_the_bots_work_out() {
        let fresh: Vec<_> =
            (2..=CHAPTERS).map(|chapter| work_out(Content::built_in(), chapter)).collect();
        if built_in() != fresh {
            let path = std::env::temp_dir().join("reference-agencies.ron");
            let heading =
                "// Written by a test in src/rules/sim/bots/reference.rs. Do not edit it.\n";
            std::fs::write(&path, heading.to_owned() + &datafile::to_text(&fresh, 3)).unwrap();
            panic!("the rules, content or bots have changed: copy {} to assets", path.display());
        }
    }
}
