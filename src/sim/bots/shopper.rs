//! How every bot spends between nights: a sensible list, in order, while the cash lasts.

use crate::content::{Content, Knack, Ratings, Skill};
use crate::sim::campaign::{Agency, Purchase};

/// Carried heat above this is bought off before anything else.
const UNCOMFORTABLE_HEAT: u32 = 24;
const PERKS_BEST_FIRST: [Knack; 5] =
    [Knack::Drive, Knack::Work, Knack::Rest, Knack::Wound, Knack::LongShot];

pub fn shop(agency: &mut Agency, content: &Content) {
    choose_perks(agency, content);
    lie_low(agency, content, UNCOMFORTABLE_HEAT);
    hire(agency, content);
    improve(agency, content, Purchase::Train);
    while improve(agency, content, Purchase::Gear) {}
    let mut by_experience: Vec<_> = (0..agency.staff.len()).collect();
    by_experience.sort_by_key(|&who| std::cmp::Reverse(agency.staff[who].xp));
    for who in by_experience {
        let _ = agency.buy(content, Purchase::Radio(who));
    }
    while agency.buy(content, Purchase::Favor).is_ok() {}
    lie_low(agency, content, 0);
}

pub fn choose_perks(agency: &mut Agency, content: &Content) {
    for who in 0..agency.staff.len() {
        while let Some(offer) = agency.perk_offer(content, who) {
            let [first, second] =
                offer.map(|perk| PERKS_BEST_FIRST.iter().position(|&it| it == perk.knack));
            let _ = agency.buy(content, Purchase::Perk(who, usize::from(second < first)));
        }
    }
}

fn lie_low(agency: &mut Agency, content: &Content, down_to: u32) {
    while agency.heat > down_to && agency.buy(content, Purchase::LieLow(1)).is_ok() {}
}

fn hire(agency: &mut Agency, content: &Content) {
    let offers = agency.resumes(content).enumerate();
    let best = offers
        .filter(|(choice, _)| agency.quote(content, Purchase::Hire(*choice)).is_ok())
        .max_by_key(|(_, resume)| usefulness(agency, content, resume.operative.skills));
    if let Some((choice, _)) = best {
        let _ = agency.buy(content, Purchase::Hire(choice));
    }
}

/// Buys the one rating that adds most. False if there was none to buy.
fn improve(agency: &mut Agency, content: &Content, item: fn(usize, Skill) -> Purchase) -> bool {
    let gain = |&(who, skill): &(usize, Skill)| {
        let before = agency.staff[who].skills();
        let mut after = before;
        after[skill] += 1;
        usefulness(agency, content, after) - usefulness(agency, content, before)
    };
    let best = (0..agency.staff.len())
        .flat_map(|who| Skill::ALL.map(|skill| (who, skill)))
        .filter(|&(who, skill)| agency.quote(content, item(who, skill)).is_ok())
        .max_by_key(gain);
    best.is_some_and(|(who, skill)| agency.buy(content, item(who, skill)).is_ok())
}

/// The templates that these skills would do clean, each counted more the fewer others can.
fn usefulness(agency: &Agency, content: &Content, skills: Ratings) -> usize {
    let clean_rating = content.rules.outcomes.clean_rating;
    let tonight = content.templates.iter().filter(|it| it.from_chapter <= agency.chapter);
    tonight
        .map(|template| {
            let is_clean =
                |skills: Ratings| template.required.iter().all(|&it| skills[it] >= clean_rating);
            let others = agency.staff.iter().filter(|member| is_clean(member.skills())).count();
            usize::from(is_clean(skills)) * 60 / (1 + others)
        })
        .sum()
}
