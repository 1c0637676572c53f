//! What a win has opened, and what would open the rest, in words.

use std::fmt::{self, Display};

use rules::content::{Crew, RunRules};

use crate::profile::Ledger;

/// A sentence for each thing that is open `after`, and was not `before`.
pub fn between(before: &Ledger, after: &Ledger, run: &RunRules) -> Vec<String> {
    let mut news = Vec::new();
    for crew in &run.crews {
        let rank = after.highest_open_rank(crew, run);
        if rank > before.highest_open_rank(crew, run) {
            news.push(format!("Rank {rank} for {}.", crew.name));
        } else if after.has_opened(crew, run) && !before.has_opened(crew, run) {
            news.push(format!("A new crew: {}.", crew.name));
        }
    }
    for tier in before.tier(run) + 1..=after.tier(run) {
        let rules = run.house_rules.iter().filter(|rule| rule.tier == tier);
        let names: Vec<_> = rules.map(|rule| rule.name.as_str()).collect();
        if !names.is_empty() {
            news.push(format!("New rules: {}.", names.join(", ")));
        }
        if let Some(next) = run.adversaries.get(tier) {
            news.push(format!("The next adversary: {}.", next.name));
        }
    }
    news
}

pub fn key_to_a_crew<'a>(crew: &'a Crew, run: &'a RunRules) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        if crew.tier > 0 {
            write!(f, "{} ", key_to_a_tier(crew.tier, run))?;
        }
        if crew.after_rank > 0 {
            write!(f, "Win a run at rank {}.", crew.after_rank)?;
        }
        Ok(())
    })
}

pub fn key_to_a_tier(tier: usize, run: &RunRules) -> impl Display {
    let adversary = &run.adversaries[tier.clamp(1, run.top_tier()) - 1];
    fmt::from_fn(move |f| write!(f, "Beat {}.", adversary.name))
}
