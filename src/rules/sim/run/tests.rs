use datafile::bundle::Bundle;
use datafile::{Digest, Validate};

use super::book::{FrozenRuns, LATEST_VERSION};
use super::*;
use crate::content::{BUILT_IN, Card, Change, Content, Operative, RUN_NIGHTS};
use crate::sim::bots::{Bot, Drafter, Proof, RunBot};
use crate::sim::dispatch::Night;
use crate::sim::{AnyCode, seconds};

fn code(seed: u64) -> RunCode {
    RunCode::with_every_card(Content::built_in(), seed, None, 1)
}

fn book() -> Book<'static> {
    Book::of(Some(LATEST_VERSION), Content::built_in())
}

fn drafted(seed: u64) -> Run {
    let mut run = Run::new(code(seed), &book());
    run.draft(run.offers(&book())[0]);
    run
}

fn with_run_file(text: String) -> Result<Content, String> {
    let bundle = Bundle::in_memory("mod", vec![("run.ron".to_owned(), text.into_bytes())]).unwrap();
    Content::load(Some(bundle), |_| Ok(())).map_err(|error| error.to_string())
}

fn run_file() -> &'static str {
    BUILT_IN.iter().find(|file| file.0 == "run.ron").unwrap().1
}

/// Signs the first contract unproved, and lets `bot` work it for this take.
fn work(run: &mut Run, bot: Bot, take: u32) {
    let book = book();
    run.draft(run.offers(&book)[0]);
    let contract = run.contracts(&book).swap_remove(0);
    let deal = Deal { seed: 1, take, is_proved: false };
    let mut setup = run.setup(&book, Some(&contract.condition), deal.seed, take);
    setup.chapter.target.as_mut().unwrap().heat_under = 85;
    run.sign(contract, deal);
    run.settle(&bot.play(setup.into()).night, &book);
    run.validate().unwrap();
}

#[test]
fn the_latest_version_is_the_built_in_content() {
    let (frozen, content) = (FrozenRuns::of(LATEST_VERSION), Content::built_in());
    frozen.run.validate().unwrap();
    assert!(frozen.run == content.run && frozen.characters == content.characters);
    let run = &content.run;
    let counts = [&run.house_rules, &run.conditions, &run.adversaries, &run.ranks].map(Vec::len);
    assert_eq!((counts, run.crews.len()), ([32, 12, 4, 10], 6));
    let only_raises_the_take = |rank: &&Card| matches!(rank.changes[..], [Change::TakePct(_)]);
    assert_eq!(run.ranks[1..].iter().filter(only_raises_the_take).count(), 3);
}

/// Add a line with each version, and never change one: people have shared these codes.
#[test]
fn a_code_offers_the_same_in_every_release() {
    let pinned = ["RU1-000F-15R7 6f443c3b6893c519 566357d931865792"];
    let fingerprint = |version| {
        let book = Book::of(Some(version), Content::built_in());
        let mut digest = Digest::default();
        let file = format!("{}/../../assets/run-codes/v{version}.ron", env!("CARGO_MANIFEST_DIR"));
        digest.add_bytes(std::fs::read_to_string(file).unwrap().replace('\r', "").as_bytes());
        let of_the_file = digest.to_string();
        let code = RunCode { version: Some(version), seed: 7, tier: 4, crew: 2, rank: 5 };
        let mut run = Run::new(code, &book);
        while run.fate().is_none() {
            let offers = run.offers(&book);
            run.draft(offers[1]);
            let contracts = run.contracts(&book);
            let seed = run.candidate_seed(1, 2);
            let night = Night::new(run.setup(&book, Some(&contracts[1].condition), seed, 0).into());
            let names = offers.iter().map(|card| card.name.clone());
            let terms = contracts.iter().map(|it| {
                format!(
                    "{} {} {}",
                    it.condition.name,
                    it.take,
                    it.reward.describe(&run).unwrap_or_default()
                )
            });
            for words in
                names.chain(terms).chain([night.describe_deal(), run.adversary.name.clone()])
            {
                digest.add_bytes(words.as_bytes());
            }
            run.sign(contracts[1].clone(), Deal { seed, take: 0, is_proved: true });
            run.settle(&night, &book);
            run.nights.last_mut().unwrap().met = true;
        }
        assert_eq!(run.nights.len(), RUN_NIGHTS);
        format!("{code} {of_the_file} {digest}")
    };
    assert_eq!((1..=LATEST_VERSION).map(fingerprint).collect::<Vec<_>>(), pinned);
}

#[test]
fn a_code_survives_being_typed_and_no_single_slip_passes() {
    for seed in [0, 999_999, u64::MAX] {
        let text = code(seed).to_string();
        assert_eq!(text.to_lowercase().replace('-', " ").parse(), Ok(AnyCode::Run(code(seed))));
        for (index, letter) in text.char_indices().skip(4).filter(|it| it.1 != '-') {
            let mut slipped = text.clone();
            slipped.replace_range(index..=index, if letter == '7' { "8" } else { "7" });
            assert!(slipped.parse::<AnyCode>().is_err(), "{slipped}");
        }
    }
}

#[test]
fn the_weekly_run_changes_on_mondays() {
    let [sunday, monday, next_sunday] = [20_261_227, 20_261_228, 20_270_103].map(RunCode::weekly);
    assert!(sunday != monday && monday == next_sunday);
}

#[test]
fn only_open_rules_are_offered_and_none_twice() {
    for seed in 0..20 {
        let mut run = Run::new(RunCode { tier: 0, ..code(seed) }, &book());
        let offers = run.offers(&book());
        run.draft(offers[0]);
        assert!(offers.len() == 3 && offers.iter().all(|card| card.tier == 0));
        assert!(!run.offers(&book()).contains(&offers[0]));
        assert_eq!(run.adversary, book().run.adversaries[0]);
    }
}

#[test]
fn planner_meets_what_was_proved_and_a_proof_is_the_same_in_slices() {
    let (run, book) = (drafted(1), book());
    for (position, mut contract) in run.contracts(&book).into_iter().enumerate() {
        contract.take *= 1 + position as u32;
        let deal = Proof::new(&run, &book, position, &contract).finish();
        let mut sliced = Proof::new(&run, &book, position, &contract);
        while sliced.deal.is_none() {
            sliced.run(seconds(7));
        }
        assert!(deal.is_proved && sliced.deal == Some(deal));
        assert_eq!(deal.take < contract.take, position > 0);
        let is_met_aiming_at = |take| {
            let setup = run.setup(&book, Some(&contract.condition), deal.seed, take);
            let tally = Bot::Planner.play(setup.into()).night.tally();
            tally.take >= deal.take && tally.heat < 30
        };
        assert!(is_met_aiming_at(contract.take) || is_met_aiming_at(0));
    }
}

#[test]
fn every_call_that_is_dealt_has_someone_who_could_take_it() {
    for seed in 0..6 {
        let setup = drafted(seed).setup(&book(), None, 1, 0);
        for job in setup.templates.iter().chain(setup.envelopes.iter().map(|it| &it.job)) {
            let can = |who: &Operative| job.required.iter().all(|&skill| who.skills[skill] > 0);
            assert!(setup.roster.iter().any(can), "{}", job.name);
        }
    }
}

#[test]
fn three_misses_end_a_run() {
    let mut run = Run::new(code(1), &book());
    for fate in [None, None, Some(Fate::StruckOut)] {
        work(&mut run, Bot::Idle, 100);
        assert_eq!((run.fate(), run.cash, run.heat), (fate, 0, 40));
    }
}

#[test]
fn a_mark_down_is_debt_and_a_last_night_short_of_its_full_take_is_no_win() {
    let mut run = Run::new(code(1), &book());
    let before = run.last_nights_take(&book());
    work(&mut run, Bot::Reader, 100);
    assert!(run.debt >= run.nights[0].asked - 100 && run.cash == run.nights[0].take - 100);
    assert!(run.last_nights_take(&book()) >= before + run.nights[0].asked - 100);
    run.debt = 900_000;
    while run.fate().is_none() {
        run.heat = 0;
        work(&mut run, Bot::Reader, 100);
    }
    assert_eq!(run.fate(), Some(Fate::Scraped));
}

#[test]
fn cash_buys_only_what_is_of_use_and_affordable() {
    let (mut run, book) = (Run { cash: 4_000, heat: 4, ..drafted(6) }, book());
    run.rules.clear();
    let wanted = [
        Spending::LieLow(5),
        Spending::LieLow(4),
        Spending::Radio(0),
        Spending::Radio(0),
        Spending::Favor,
    ];
    assert_eq!(wanted.map(|it| run.spend(&book, it)), [false, true, true, false, false]);
    assert_eq!((run.cash, run.heat, run.staff[0].kit.radio), (400, 0, true));
}

#[test]
fn hindsight_is_what_the_rule_would_have_paid() {
    let book = book();
    let rule = book.run.house_rules.iter().find(|rule| rule.name == "Taxi Meter").unwrap();
    let run = Run::new(code(1), &book);
    let played = Bot::Steady.play(run.setup_under(&book, Vec::new(), 1, 0).into());
    let [hindsight] = hindsight(&played.tape, &[rule])[..] else {
        panic!("one card was asked about")
    };
    let mut night = Night::new(run.setup_under(&book, vec![rule.clone()], 1, 0).into());
    while night.finish.is_none() {
        for &(_, order) in
            played.tape.orders.iter().filter(|it| it.0 == night.now).collect::<Vec<_>>()
        {
            night.order(order, &mut Vec::new()).unwrap();
        }
        night.step(&mut Vec::new());
    }
    let gain = i64::from(night.tally().take) - i64::from(played.night.tally().take);
    assert_eq!((hindsight.take, hindsight.closes), (gain, night.tally().closed));
    assert_ne!(gain, 0);
}

#[test]
fn a_mods_bad_card_is_refused_by_name() {
    for (good, bad, words) in [
        ("PayPct(190)]), (when: Not", "PayPct(9000)]), (when: Not", ["Danger Money", "PayPct"]),
        ("uses: 9", "uses: 0", ["Night Cab", "uses"]),
        ("BlockS(7)", "BlockS(70)", ["Fog", "BlockS"]),
        ("Heavy(MED)", "Plague", ["run.ron", "Plague"]),
        ("\"Sylvia Upton\"", "\"Nobody\"", ["professionals", "Nobody"]),
    ] {
        assert!(run_file().contains(good), "{good}");
        let error = with_run_file(run_file().replace(good, bad)).err().unwrap();
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
}

#[test]
fn a_mod_of_extreme_cards_deals_valid_nights_that_end() {
    for changes in [
        "CallGapPct(50), EnvelopeGapPct(25), StakesPct(300), TimerPct(300), LossPct(0), TakePct(300)",
        "TimerPct(50), BlockS(12), Priority(100), RoughHeat(100), LightsHeat(100), LossPct(300)",
    ] {
        let rule =
            |number| format!("(name: \"Rule {number}\", text: \"More.\", changes: [{changes}]),");
        let (start, rest) = run_file().split_once("house_rules: [").unwrap();
        let rest = &rest[rest.find("conditions: [").unwrap()..];
        let rules: String = (0..8).map(rule).collect();
        let content = with_run_file(format!("{start}house_rules: [{rules}], {rest}")).unwrap();
        let code = RunCode::with_every_card(&content, 1, None, 10);
        let book = Book::of(code.version, &content);
        assert_eq!((code.version, code.to_string()), (None, String::new()));
        let run =
            Run { rules: book.run.house_rules[..RUN_NIGHTS].to_vec(), ..Run::new(code, &book) };
        let contract = run.contracts(&book).swap_remove(2);
        let setup = run.setup(&book, Some(&contract.condition), 1, contract.take);
        setup.validate().unwrap();
        assert!(Bot::Steady.play(setup.into()).night.finish.is_some());
    }
}

#[test]
fn a_bots_run_has_a_rule_and_a_tape_that_plays_for_each_night() {
    let bot = RunBot {
        always_signs: Some(0),
        ..RunBot::new(Bot::Planner.at_its_own_pace(), Drafter::Random)
    };
    let played = bot.play(Run::new(code(3), &book()), &book(), RUN_NIGHTS, |_, _| {});
    played.run.validate().unwrap();
    assert_eq!([played.run.rules.len(), played.nights.len()], [RUN_NIGHTS; 2]);
    for night in played.nights {
        night.tape.validate().unwrap();
        assert_eq!(night.tape.verify().unwrap().hash(), night.night.hash());
    }
}
