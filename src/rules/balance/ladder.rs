//! How often each bot meets each target. When a bound breaks, tune the game's data, not the bots.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rules::content::CHAPTERS;
use rules::sim::bots::{Bot, Item, PacedBot, Shopper};
use rules::sim::campaign::{Agency, Purchase};
use rules::sim::dispatch::Night;
use rules::sim::night_code::Code;
use rules::sim::seconds;

use crate::{content, on_each_seed, percent, setup_of};

/// One bot on one night, over every seed. Shares are in per cent.
#[derive(Debug)]
struct Rung {
    met: f64,
    take: f64,
    /// Of the time.
    heat_10_or_more: f64,
    /// Of those in danger.
    rescued: f64,
    most_calls: usize,
}

fn climb(chapter: usize, bot: PacedBot) -> Rung {
    let nights = on_each_seed(|seed| {
        let mut warm_ticks = 0;
        let played = bot.play_until(setup_of(chapter, seed), |night, _| {
            warm_ticks += usize::from(night.heat >= 10);
            false
        });
        (played.night, warm_ticks)
    });
    let total = |of: fn(&Night) -> u32| nights.iter().map(|it| of(&it.0) as usize).sum::<usize>();
    let rung = Rung {
        met: percent(total(|it| it.tally().met.into()), nights.len()),
        take: total(|it| it.tally().take) as f64 / nights.len() as f64,
        heat_10_or_more: percent(nights.iter().map(|it| it.1).sum(), total(|it| it.now)),
        rescued: percent(
            total(|it| it.tally().rescued),
            total(|it| it.headcount().unwrap_or_default().in_danger),
        ),
        most_calls: nights.iter().map(|it| it.0.settled.len()).max().unwrap(),
    };
    let thinks_s = bot.thinks / seconds(1);
    println!("night {chapter}, {} every {thinks_s} s: {rung:.1?}", bot.bot.name());
    rung
}

fn usual(chapter: usize, bot: Bot) -> Rung {
    climb(chapter, bot.at_its_own_pace())
}

#[test]
fn the_first_two_nights_forgive_a_beginner() {
    assert!(usual(1, Bot::Careless).met >= 80.0);
    assert!(usual(2, Bot::Green).met >= 60.0);
}

#[test]
fn nights_3_to_6_are_too_much_for_a_lazy_player() {
    for chapter in 3..=6 {
        assert!(usual(chapter, Bot::Green).met <= 35.0 && usual(chapter, Bot::Greedy).met <= 35.0);
    }
}

#[test]
fn nights_3_to_6_get_steadily_harder_for_reader() {
    let met = [3, 4, 5, 6].map(|chapter| usual(chapter, Bot::Reader).met);
    assert!(met[0] >= 80.0 && (50.0..=70.0).contains(&met[3]));
    assert!(met.array_windows().all(|[earlier, later]| *later <= earlier + 5.0));
}

#[test]
fn nights_3_to_6_reward_planning_and_not_speed() {
    for chapter in 3..=6 {
        let planner = usual(chapter, Bot::Planner);
        let slow = PacedBot { thinks: seconds(6), ..Bot::Planner.at_its_own_pace() };
        let target = content().chapters[chapter - 1].target.unwrap();
        assert!(planner.met >= 85.0 && planner.met - climb(chapter, slow).met < 10.0);
        assert!(planner.take <= 1.6 * f64::from(target.take) && planner.heat_10_or_more >= 40.0);
    }
}

#[test]
fn on_the_long_night_lasting_is_easier_than_getting_everyone_out() {
    let [reader, planner] = [Bot::Reader, Bot::Planner].map(|bot| usual(CHAPTERS, bot));
    assert!((70.0..=90.0).contains(&reader.met) && (55.0..=80.0).contains(&reader.rescued));
    assert!(planner.rescued >= reader.rescued + 15.0 && planner.most_calls <= 90);
}

#[test]
fn hard_is_hard_for_planner() {
    let on_hard = PacedBot { leeway: content().campaign.hard, ..Bot::Planner.at_its_own_pace() };
    assert!((40.0..=75.0).contains(&climb(6, on_hard).met));
}

/// In per cent: of its campaigns, and of the nights that it worked.
fn finished_and_met(bot: PacedBot) -> (f64, f64) {
    let careers = on_each_seed(|seed| {
        let career = bot.play_campaign(content(), seed, CHAPTERS, |_, _| {});
        let met = career.nights.iter().filter(|played| played.night.tally().met).count();
        (career.is_finished, met, career.nights.len())
    });
    let finished = percent(careers.iter().filter(|it| it.0).count(), careers.len());
    let met = percent(careers.iter().map(|it| it.1).sum(), careers.iter().map(|it| it.2).sum());
    println!(
        "{} shunning {:?} finishes {finished}%, and meets {met:.1}%",
        bot.bot.name(),
        bot.shuns
    );
    (finished, met)
}

#[test]
fn on_easy_a_lazy_bot_finishes_most_campaigns() {
    let leeway = content().campaign.easy;
    assert!(finished_and_met(PacedBot { leeway, ..Bot::Cautious.at_its_own_pace() }).0 >= 85.0);
}

#[test]
fn reader_finishes_most_campaigns_and_needs_no_one_item() {
    let reader = Bot::Reader.at_its_own_pace();
    let (finished, met) = finished_and_met(reader);
    let items = [Item::Hire, Item::Radio, Item::Gear, Item::Training, Item::Favor, Item::LieLow];
    let without = items.map(|item| finished_and_met(PacedBot { shuns: Some(item), ..reader }).1);
    assert!(finished >= 85.0 && without.iter().all(|without| met - without <= 12.0));
}

#[test]
fn no_hire_is_the_favourite() {
    let offers = on_each_seed(|seed| {
        let (mut agency, mut offers) = (Agency::new(content(), seed), Vec::new());
        for _ in 1..CHAPTERS {
            let night = Bot::Reader.play(agency.setup(content(), agency.night_seed()).into()).night;
            agency.settle(content(), &night);
            let resumes: Vec<_> = agency.resumes(content()).collect();
            let has_a_desk = agency.staff.len() < rules::content::DESKS;
            let bought = Shopper::new(&mut agency, content()).shop();
            for (choice, resume) in resumes.into_iter().enumerate().filter(|_| has_a_desk) {
                offers.push((resume.operative.surname(), bought.contains(&Purchase::Hire(choice))));
            }
        }
        offers
    });
    let mut picks = BTreeMap::<_, (usize, usize)>::new();
    for &(name, is_picked) in offers.iter().flatten() {
        let (picked, offered) = picks.entry(name).or_default();
        *picked += usize::from(is_picked);
        *offered += 1;
    }
    let shares: Vec<_> = picks.into_iter().map(|(name, it)| (name, percent(it.0, it.1))).collect();
    println!("hired when offered: {shares:.0?}");
    assert!(shares.iter().all(|&(_, share)| share <= 50.0));
}

#[test]
fn the_museum_is_no_chore() {
    let met_with = |contract_pay| {
        let nights = on_each_seed(|seed| {
            let (mut agency, mut met) = (Agency::new(content(), seed), 0);
            for _ in 1..CHAPTERS {
                if agency.has_contract() {
                    agency.complete_contract(contract_pay);
                }
                Shopper::new(&mut agency, content()).shop();
                let night =
                    Bot::Reader.play(agency.setup(content(), agency.night_seed()).into()).night;
                met += usize::from(night.tally().met);
                agency.settle(content(), &night);
            }
            met
        });
        percent(nights.iter().sum(), nights.len() * (CHAPTERS - 1))
    };
    let [without, with] = [0, content().museum.contract_limit].map(met_with);
    println!("reader meets {without:.1}% without the museum's pay, and {with:.1}% with it");
    assert!(with - without <= 5.0);
}

#[test]
fn every_wire_can_be_met() {
    let nights = on_each_seed(|day| {
        let setup = Arc::new(Code::wire(20_270_000 + day).setup());
        let met = [Bot::Reader, Bot::Planner].map(|bot| bot.play(setup.clone()).night.tally().met);
        (setup.chapter.title.clone(), met)
    });
    let titles: BTreeSet<_> = nights.iter().map(|night| &night.0).collect();
    for title in titles {
        let own: Vec<_> = nights.iter().filter(|night| night.0 == *title).collect();
        let [reader, planner] =
            [0, 1].map(|bot| percent(own.iter().filter(|it| it.1[bot]).count(), own.len()));
        println!("{title}: reader meets {reader:.0}%, and planner {planner:.0}%");
        assert!(planner >= 60.0);
    }
}
