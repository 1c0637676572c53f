//! What a purchase would do, in the terms of tonight's calls.

use std::fmt::{self, Display};

use rules::content::{MAX_RATING, Ratings, Skill, Template};

use super::shelf::StoreView;
use crate::hud::format::count;

/// Of one more point in a skill.
pub fn of_a_point(view: StoreView, who: usize, skill: Skill) -> impl Display {
    let StoreView { agency, content, .. } = view;
    let before = agency.staff[who].skills();
    let mut after = before;
    after[skill] = (after[skill] + 1).min(MAX_RATING);
    let demand = agency.demand(content);
    let crossing = |rating: u8| {
        let has =
            |ratings: Ratings, it: &Template| it.required.iter().all(|&it| ratings[it] >= rating);
        demand.calls_where(|template| has(after, template) && !has(before, template))
    };
    let outcomes = &content.rules.outcomes;
    let (opened, cleaned, hastened) =
        (crossing(1), crossing(outcomes.clean_rating), crossing(MAX_RATING));
    let is_for_the_choice = agency.expertise_wanted(content) == Some(skill)
        && (before[skill], after[skill]) == (MAX_RATING - 1, MAX_RATING);
    let saved_pct = 100_u32.saturating_sub(outcomes.expert_work_pct);
    fmt::from_fn(move |f| {
        if cleaned > 0 {
            write!(f, "Makes about {} clean for them.", count(cleaned, "call"))?;
        } else if opened > 0 {
            write!(f, "Opens about {} to them, done rough.", count(opened, "call"))?;
        } else if hastened > 0 {
            write!(f, "{saved_pct}% less work on about {}.", count(hastened, "call"))?;
        } else {
            f.write_str("Changes no call's grade.")?;
        }
        if is_for_the_choice {
            f.write_str(" An expert for the two callers.")?;
        }
        Ok(())
    })
}

pub fn of_a_radio(StoreView { agency, content, .. }: StoreView) -> impl Display {
    let (demand, chapter) = (agency.demand(content), agency.tonight(content));
    let hard = demand.calls_where(|template| chapter.rest_after(template).is_some());
    let all = demand.calls_where(|_| true);
    fmt::from_fn(move |f| {
        f.write_str("Exact ETAs, and calls from the road")?;
        match hard {
            0 => f.write_str("."),
            _ => write!(f, ". About {hard} of tonight's {all} calls need rest at HQ first."),
        }
    })
}

pub fn of_a_favor(StoreView { agency, content, difficulty, .. }: StoreView) -> impl Display {
    let chapter = agency.tonight(content);
    let loss =
        content.rules.heat.lost_priority * content.campaign.leeway(difficulty).loss_pct / 100;
    let envelope = chapter.envelopes_from(&content.envelopes).iter().map(|it| it.heat).max();
    let has_lights = chapter.lights.is_some();
    fmt::from_fn(move |f| {
        write!(f, "Once armed, it cancels the heat of the next loss (up to {loss})")?;
        if let Some(heat) = envelope {
            write!(f, " or envelope (up to {heat})")?;
        }
        f.write_str(if has_lights {
            ". Not of rough work or lights."
        } else {
            ". Not of rough work."
        })
    })
}
