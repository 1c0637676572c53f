//! Whether the store's goods are worth having. `docs/balance.md` quotes what this prints.

use super::*;
use crate::sim::bots::Shopper;

const SEEDS: u64 = 200;

type Item = (&'static str, fn(&mut Shopper) -> bool);

const ITEMS: [Item; 6] = [
    ("hire", |shopper| shopper.hire()),
    ("radio", |shopper| shopper.radio()),
    ("gear", |shopper| shopper.improve(Purchase::Gear)),
    ("training", |shopper| shopper.improve(Purchase::Train)),
    ("favor", |shopper| shopper.buy(Purchase::Favor)),
    ("lie low", |shopper| shopper.buy(Purchase::LieLow(10))),
];

/// A night in dollars, averaged: the take, less the price of lying low until its heat is gone.
fn value(agency: &Agency) -> i64 {
    let price = i64::from(content().campaign.lie_low_a_point);
    let nights = (1..=SEEDS).map(|seed| work(agency, Bot::Steady, seed).tally());
    nights.map(|tally| i64::from(tally.take) - price * i64::from(tally.heat)).sum::<i64>()
        / SEEDS as i64
}

fn with(mut agency: Agency, (name, buy): Item) -> Agency {
    assert!(buy(&mut Shopper::new(&mut agency, content())), "{name} is on sale");
    // Training is judged on the nights after its first, when the pupil is no longer late.
    agency.staff.iter_mut().for_each(|member| member.is_training = false);
    agency
}

#[test]
fn each_item_helps_and_still_helps_after_the_best_one() {
    let mut base = Agency { cash: 50_000, heat: 35, ..agency(4) };
    base = Agency { chapter: 5, has_hired: false, ..with(base, ITEMS[0]) };
    let gains = |agency: &Agency, items: &[Item]| -> Vec<_> {
        let before = value(agency);
        let gains: Vec<_> = items
            .iter()
            .map(|&item| (item.0, value(&with(agency.clone(), item)) - before))
            .collect();
        println!("{gains:?}");
        assert!(gains.iter().all(|&(_, gain)| gain >= 100), "{gains:?}");
        gains
    };
    let best = gains(&base, &ITEMS).into_iter().max_by_key(|&(_, gain)| gain).unwrap().0;
    let (best, rest): (Vec<_>, Vec<_>) = ITEMS.into_iter().partition(|item| item.0 == best);
    gains(&with(base, best[0]), &rest);
}
