//! Runs that `planner` has brought to a known moment.

use rules::content::{Content, RUN_NIGHTS};
use rules::sim::bots::{Bot, Drafter, Played, Proof, RunBot};
use rules::sim::dispatch::Night;
use rules::sim::run::RunCode;

use super::SEED;
use crate::game_loop::Game;
use crate::modes::NightMode;
use crate::profile::{Profile, RunSave};
use crate::screens::Route;

/// A player who is on the morning after so many nights, with some runs behind them.
pub fn after(content: &Content, nights: usize) -> Profile {
    let mut profile = Profile::in_memory(content, SEED);
    profile.open_run();
    for (seed, nights) in [(SEED + 1, RUN_NIGHTS), (SEED, nights)] {
        let code = RunCode::with_every_card(content, seed, Some(0), 1);
        let tier = if seed == SEED { code.tier } else { 0 };
        let save = RunSave::new(RunCode { tier, ..code }, content);
        let bot = RunBot {
            always_signs: Some(1),
            ..RunBot::new(Bot::Planner.at_its_own_pace(), Drafter::Ranking)
        };
        let book = save.book(content);
        profile.begin_run(save);
        for _ in 0..nights {
            profile.change_run(|save| {
                if let Some(setup) = bot.sign_for_tonight(&mut save.run, &book, &mut Vec::new()) {
                    let Played { night, tape } = Bot::Planner.play(setup.into());
                    save.accept_night(&night, &tape, content);
                }
            });
        }
    }
    profile
}

/// The fourth night, with these rules in place of its own, at the first moment that `is_wanted`.
pub fn desk(content: &Content, names: [&str; 4], is_wanted: fn(&Night) -> bool) -> (Game, Night) {
    let mut profile = after(content, 3);
    let mut setup = None;
    profile.change_run(|save| {
        let (book, run) = (save.book(content), &mut save.run);
        let offer = run.offers(&book)[0];
        run.draft(offer);
        for (held, name) in run.rules.iter_mut().zip(names) {
            if let Some(rule) = book.run.house_rules.iter().find(|rule| rule.name == name) {
                *held = rule.clone();
            }
        }
        let contract = run.contracts(&book).swap_remove(1);
        let deal = Proof::new(run, &book, 1, &contract).finish();
        setup = Some(run.setup(&book, Some(&contract.condition), deal.seed, deal.take));
        run.sign(contract, deal);
    });
    let setup = setup.expect("a run is in hand");
    let Played { night, tape } = Bot::Reader.play_until(setup.into(), |night, _| is_wanted(night));
    let mut game = Game::new(content.clone(), profile, Route::TakeOver(tape, NightMode::Run));
    game.pacer.ticks = night.now.into();
    (game, night)
}
