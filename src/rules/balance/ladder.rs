//! How often each bot meets each target. When a bound breaks, tune the game's data, not the bots.

use std::collections::BTreeMap;

use rules::content::CHAPTERS;
use rules::sim::campaign::{Agency, Purchase};

use super::*;

const LAZY: [Bot; 4] = [Bot::Green, Bot::Greedy, Bot::Cautious, Bot::Needy];

/// One bot on one night, over every seed. Shares are in per cent.
#[derive(Debug)]
struct Rung {
    met: f64,
    take: f64,
    /// Of the time.
    heat_10_or_more: f64,
    envelopes_taken: f64,
    calls_lost: f64,
    most_calls: usize,
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn climb(agency: &Agency, bot: PacedBot) -> Rung {
    let nights = on_each_seed(|seed| {
        let mut warm_ticks = 0;
        let played = bot.play_until(agency.setup(content(), seed).into(), |night, _| {
            warm_ticks += usize::from(night.heat >= 10);
            false
        });
        (played.night, warm_ticks)
    });
    let total = |of: fn(&Night) -> usize| nights.iter().map(|(night, _)| of(night)).sum::<usize>();
    let envelopes =
        nights.iter().flat_map(|it| &it.0.settled).filter(|it| it.call.is_an_envelope());
    let taken = envelopes.clone().filter(|it| it.outcome.is_closed());
    Rung {
        met: percent(total(|it| it.tally().met.into()), nights.len()),
        take: total(|it| it.tally().take as usize) as f64 / nights.len() as f64,
        heat_10_or_more: percent(nights.iter().map(|it| it.1).sum(), total(|it| it.now as usize)),
        envelopes_taken: percent(taken.count(), envelopes.count()),
        calls_lost: percent(
            total(|it| it.tally().lost as usize),
            total(|it| it.tally().calls as usize),
        ),
        most_calls: nights.iter().map(|it| it.0.settled.len()).max().unwrap(),
    }
}

/// Holds every bound that the night has, and gives the agency that it was played from.
fn assert_night(number: usize) -> Agency {
    let agency = reference(content(), number).unwrap();
    let rungs = Bot::ALL.map(|bot| climb(&agency, bot.at_its_own_pace()));
    let rung = |bot| &rungs[Bot::ALL.iter().position(|&it| it == bot).unwrap()];
    let slow = climb(&agency, PacedBot { thinks: seconds(6), ..Bot::Planner.at_its_own_pace() });
    for (name, rung) in Bot::ALL.map(Bot::name).into_iter().zip(&rungs).chain([("slow", &slow)]) {
        println!("night {number} {name}: {rung:.1?}");
    }

    let planner = rung(Bot::Planner);
    assert_eq!(rung(Bot::Idle).met, 0.0);
    assert!(planner.met >= 85.0 && (planner.met - slow.met).abs() <= 10.0);
    assert!(planner.most_calls <= 90);
    match number {
        1 => assert!(rung(Bot::Careless).met >= 80.0),
        2 => assert!(rung(Bot::Green).met >= 60.0),
        _ => {
            assert!(rung(Bot::Green).met <= 35.0 && rung(Bot::Greedy).met <= 35.0);
            assert!(planner.take > rung(Bot::Green).take);
            assert!(planner.heat_10_or_more >= 40.0 && planner.calls_lost < 15.0);
            assert!((35.0..=70.0).contains(&planner.envelopes_taken));
        }
    }
    if number >= 4 {
        let best_lazy = LAZY.map(|bot| rung(bot).met).into_iter().fold(0.0, f64::max);
        assert!((35.0..=planner.met - 20.0).contains(&best_lazy));
    }
    agency
}

#[test]
fn nights_1_to_3() {
    for number in 1..=3 {
        assert_night(number);
    }
}

#[test]
fn nights_4_and_5() {
    assert_night(4);
    assert_night(5);
}

#[test]
fn night_6_on_normal_and_on_hard() {
    let on_hard = PacedBot { leeway: content().campaign.hard, ..Bot::Planner.at_its_own_pace() };
    let rung = climb(&assert_night(6), on_hard);
    println!("night 6 hard: {rung:.1?}");
    assert!((40.0..=75.0).contains(&rung.met));
}

#[test]
fn the_long_night() {
    assert_night(7);
}

fn campaigns_finished(bot: PacedBot) -> f64 {
    let careers =
        on_each_seed(|seed| bot.play_campaign(content(), seed, CHAPTERS, |_, _| {}).is_finished);
    percent(careers.iter().filter(|&&is_finished| is_finished).count(), careers.len())
}

#[test]
fn on_easy_a_lazy_bot_finishes_most_campaigns() {
    let leeway = content().campaign.easy;
    let finished = campaigns_finished(PacedBot { leeway, ..Bot::Cautious.at_its_own_pace() });
    println!("cautious finishes {finished}% on easy");
    assert!(finished >= 85.0);
}

#[test]
fn planner_finishes_its_campaigns_and_has_no_favourite_hire() {
    let careers = on_each_seed(|seed| {
        let (mut agency, mut offers) = (Agency::new(content(), seed), Vec::new());
        for _ in 0..CHAPTERS + 3 {
            let night =
                Bot::Planner.play(agency.setup(content(), agency.night_seed()).into()).night;
            if agency.chapter == CHAPTERS && night.tally().met {
                return (true, offers);
            }
            agency.settle(content(), &night);
            let resumes: Vec<_> = agency.resumes(content()).collect();
            let has_a_desk = agency.staff.len() < rules::content::DESKS;
            let bought = Shopper::new(&mut agency, content()).shop();
            for (choice, resume) in resumes.into_iter().enumerate().filter(|_| has_a_desk) {
                offers.push((resume.operative.surname(), bought.contains(&Purchase::Hire(choice))));
            }
        }
        (false, offers)
    });
    let finished = percent(careers.iter().filter(|it| it.0).count(), careers.len());
    let mut picks = BTreeMap::<_, (usize, usize)>::new();
    for &(name, is_picked) in careers.iter().flat_map(|it| &it.1) {
        let (picked, offered) = picks.entry(name).or_default();
        *picked += usize::from(is_picked);
        *offered += 1;
    }
    let shares: Vec<_> = picks.into_iter().map(|(name, it)| (name, percent(it.0, it.1))).collect();
    println!("planner finishes {finished}%, and hires {shares:.0?}");
    assert!(finished >= 90.0 && shares.iter().all(|&(_, share)| share <= 50.0));
}
