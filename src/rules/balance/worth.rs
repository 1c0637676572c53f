//! Whether each habit, perk and item in the store is worth having.

use rules::content::Skill;
use rules::sim::campaign::{Agency, Purchase};

use super::*;

/// The six starters going into night 5, two of them with radios.
fn plain_agency() -> Agency {
    let mut agency = Agency { chapter: 5, heat: 10, cash: 50_000, ..Agency::new(content(), 1) };
    for who in [1, 3] {
        agency.staff[who].radio = true;
    }
    agency
}

/// Each night in dollars: the take, less the price of lying low until its heat is gone.
fn values(agency: &Agency) -> Vec<f64> {
    on_each_seed(|seed| {
        let tally = Bot::Planner.play(agency.setup(content(), seed).into()).night.tally();
        f64::from(tally.take) - f64::from(content().campaign.lie_low_a_point * tally.heat)
    })
}

/// Notes `name` in `worthless` unless its mean gain is at least twice its standard error.
fn weigh(name: &str, without: &[f64], with: &[f64], worthless: &mut Vec<String>) {
    let gains: Vec<_> = with.iter().zip(without).map(|(with, without)| with - without).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count;
    println!("{name}: {mean:.0} ± {error:.0}");
    if mean <= 2.0 * error {
        worthless.push(name.into());
    }
}

/// A hire takes the place of whichever starter leaves the best line-up.
fn fielding(id: &str) -> (Agency, usize) {
    let agency = plain_agency();
    if let Some(who) = agency.staff.iter().position(|member| member.operative.id() == id) {
        return (agency, who);
    }
    let resume = content().resumes.iter().find(|it| it.operative.id() == id).unwrap();
    let swaps = (0..agency.staff.len()).map(|who| {
        let mut swapped = agency.clone();
        swapped.staff[who].operative = resume.operative.clone();
        (swapped, who)
    });
    swaps.max_by_key(|(swapped, _)| swapped.best_line_up(content()).1).unwrap()
}

#[test]
fn each_habit_and_each_deepening_helps_planner() {
    assert_eq!(content().characters.len(), content().operatives.len() + content().resumes.len());
    let mut worthless = Vec::new();
    for character in &content().characters {
        let (mut agency, who) = fielding(&character.operative);
        let without = values(&agency);
        agency.staff[who].habits.push(character.habit.clone());
        let with = values(&agency);
        weigh(&character.habit.name, &without, &with, &mut worthless);
        for habit in &character.deeper {
            let mut deeper = agency.clone();
            deeper.staff[who].habits.push(habit.clone());
            weigh(&format!("  {}", habit.name), &with, &values(&deeper), &mut worthless);
        }
    }
    assert_eq!(worthless, [""; 0]);
}

#[test]
fn each_perk_helps_planner() {
    let (without, mut worthless) = (values(&plain_agency()), Vec::new());
    for perk in &content().campaign.perks {
        let mut agency = plain_agency();
        for member in agency.staff.iter_mut().step_by(2) {
            member.perks.push(perk.clone());
        }
        weigh(&perk.name, &without, &values(&agency), &mut worthless);
    }
    assert_eq!(worthless, [""; 0]);
}

#[test]
fn each_item_in_the_store_helps_planner() {
    type Buy = fn(&mut Shopper) -> bool;
    let items: [(&str, Buy); 6] = [
        ("hire", |shopper| shopper.hire_whoever_adds_most()),
        ("radio", |shopper| shopper.radio()),
        ("gear", |shopper| shopper.improve(Purchase::Gear)),
        ("training", |shopper| shopper.buy(Purchase::Train(1, Skill::Medical))),
        ("favor", |shopper| shopper.buy(Purchase::Favor)),
        ("lie low", |shopper| shopper.buy(Purchase::LieLow(20))),
    ];
    let before = Agency { heat: 30, ..plain_agency() };
    let (without, mut worthless) = (values(&before), Vec::new());
    for (name, buy) in items {
        let mut agency = before.clone();
        assert!(buy(&mut Shopper::new(&mut agency, content())), "{name} is on sale");
        // Training is judged on the nights after its first, when the pupil is no longer late.
        for member in &mut agency.staff {
            member.is_training = false;
        }
        weigh(name, &without, &values(&agency), &mut worthless);
    }
    assert_eq!(worthless, [""; 0]);
}
