//! Whether drafting, ranks, crews and contracts are each worth a thought.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rules::content::{OFFERED, RUN_NIGHTS};
use rules::sim::bots::{Drafter, Judgement, RunBot};
use rules::sim::run::{Book, Fate, Run, RunCode};

use super::*;

struct Runs(Vec<(Run, Vec<Judgement>)>);

impl Runs {
    fn of(bot: Bot, drafter: Drafter, rank: usize, always_signs: Option<usize>) -> Self {
        let runner = RunBot { always_signs, ..RunBot::new(bot.at_its_own_pace(), drafter) };
        let runs = Self(on_each_seed(|seed| {
            let code = RunCode::with_every_card(content(), seed, None, rank);
            let book = Book::of(code.version, content());
            let played = runner.play(Run::new(code, &book), &book, RUN_NIGHTS, |_, _| {});
            (played.run, played.judgements)
        }));
        let signs =
            always_signs.map_or(String::new(), |it| format!(", always contract {}", it + 1));
        println!("rank {rank}, {}, {}{signs}: {:.0}%", bot.name(), drafter.name(), runs.won());
        runs
    }

    fn won(&self) -> f64 {
        self.won_where(|_| true)
    }

    fn won_where(&self, counts: impl Fn(&Run) -> bool) -> f64 {
        let runs = self.0.iter().map(|it| &it.0).filter(|run| counts(run));
        let fates: Vec<_> = runs.map(Run::fate).collect();
        percent(fates.iter().filter(|&&fate| fate == Some(Fate::Won)).count(), fates.len())
    }
}

fn planner_at_the_top() -> &'static Runs {
    static RUNS: OnceLock<Runs> = OnceLock::new();
    RUNS.get_or_init(|| Runs::of(Bot::Planner, Drafter::Judging, 10, None))
}

fn reader_at_the_bottom() -> &'static Runs {
    static RUNS: OnceLock<Runs> = OnceLock::new();
    RUNS.get_or_init(|| Runs::of(Bot::Reader, Drafter::Judging, 1, None))
}

#[test]
fn reader_wins_most_runs_at_the_first_rank_and_few_at_the_last() {
    assert!((55.0..=80.0).contains(&reader_at_the_bottom().won()));
    assert!(Runs::of(Bot::Reader, Drafter::Judging, 10, None).won() <= 10.0);
}

#[test]
fn judgement_drafts_better_than_a_ranking_or_chance() {
    let won = planner_at_the_top().won();
    let [ranking, random] =
        [Drafter::Ranking, Drafter::Random].map(|it| Runs::of(Bot::Planner, it, 10, None).won());
    assert!((50.0..=80.0).contains(&won) && won >= ranking + 10.0 && won >= random + 25.0);
}

#[test]
fn judgement_signs_better_than_any_habit() {
    let habits = (0..OFFERED).map(|it| Runs::of(Bot::Reader, Drafter::Judging, 1, Some(it)).won());
    assert!(reader_at_the_bottom().won() >= habits.fold(0.0, f64::max) + 8.0);
}

#[test]
fn each_house_rule_is_sometimes_the_best_of_three_and_often_not() {
    let mut tallies: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for judgement in planner_at_the_top().0.iter().flat_map(|it| &it.1) {
        let best = judgement.iter().map(|it| it.1).max();
        for (name, worth) in judgement {
            let (wins, offers) = tallies.entry(name).or_default();
            *wins += usize::from(Some(*worth) == best);
            *offers += 1;
        }
    }
    assert_eq!(tallies.len(), content().run.house_rules.len());
    let shares: Vec<_> =
        tallies.iter().map(|(name, &(wins, offers))| (name, percent(wins, offers))).collect();
    for (name, share) in &shares {
        println!("{name}: {share:.0}%");
    }
    assert!(shares.iter().all(|(_, share)| (15.0..=55.0).contains(share)));
}

#[test]
fn no_crew_is_far_from_the_others() {
    let runs = Runs::of(Bot::Planner, Drafter::Judging, 5, None);
    let mut is_level = true;
    for crew in &content().run.crews {
        let won = runs.won_where(|run| run.crew_id == crew.id);
        println!("{}: {won:.0}%", crew.name);
        is_level &= (won - runs.won()).abs() <= 15.0;
    }
    assert!(is_level);
}

#[test]
fn nearly_every_night_before_the_last_has_a_proof() {
    let nights =
        planner_at_the_top().0.iter().flat_map(|it| it.0.nights.iter().take(RUN_NIGHTS - 1));
    let proved =
        percent(nights.clone().filter(|night| night.deal.is_proved).count(), nights.count());
    println!("proved: {proved:.1}%");
    assert!(proved >= 99.0);
}
