//! Games brought to a known moment, for screenshots, benchmarks and tests.

use super::Game;
use crate::content::Content;
use crate::frame::{Input, Key, Viewport};
use crate::screens::{Control, Driver, Shift, Title, World};
use crate::sim::bots::{Bot, Played};
use crate::sim::dispatch::{Duty, Night, Setup, Tape};
use crate::sim::{Tick, seconds};

const SEED: u64 = 1;
/// How many nights to look through for a moment worth showing.
const SEEDS_TRIED: u64 = 40;

pub type Stage = fn(&Content, Viewport) -> Game;

/// Every screen that `screenshot` can show.
pub const SCREENS: &[(&str, Stage)] = &[
    ("title", |content, _| title(content)),
    ("how-to-play", |content, viewport| clicked(title(content), viewport, Control::HowTo)),
    ("shift", |content, _| busy_shift(content).0),
    ("dispatch", dispatch),
    ("burnt", |content, _| until(content, Bot::Idle, is_on_notice).0),
    ("pause", |content, _| paused(busy_shift(content).0)),
    ("sunrise", |content, _| after_the_night(content, Bot::Steady)),
    ("shut-down", |content, _| after_the_night(content, Bot::Idle)),
];

/// A game playing `tape`, `at` ticks in.
pub fn replay(content: &Content, tape: Tape, at: Tick) -> Game {
    let shift = Shift::driven(tape.setup.clone(), Driver::tape(tape));
    settled(Game::new(World::new(content.clone(), SEED), shift), at)
}

/// A bot's first night, and a moment in it with plenty going on.
pub fn busy_tape(content: &Content) -> (Tape, Tick) {
    let busy = find(content, Bot::Steady, is_busy);
    (Bot::Steady.play(busy.tape.setup).tape, busy.night.now)
}

pub fn paused(mut game: Game) -> Game {
    game.input(Input::Key { key: Key::Pause, down: true });
    game
}

fn title(content: &Content) -> Game {
    Game::new(World::new(content.clone(), SEED), Title)
}

fn is_busy(night: &Night) -> bool {
    let is_settled_in = |landed| night.now > landed + seconds(1);
    night.now > seconds(200)
        && night.waiting().count() >= 3
        && night.waiting().any(|call| call.priority)
        && night.open.iter().all(|call| is_settled_in(call.landed))
        && night.settled.last().is_some_and(|settled| is_settled_in(settled.at))
        && night.duties.iter().filter(|duty| matches!(duty, Duty::EnRoute { .. })).count() >= 2
        && night
            .duties
            .iter()
            .filter_map(Duty::span)
            .all(|(from, _)| is_settled_in(from + seconds(2)))
        && night.waiting().any(|call| night.everyone().any(|who| night.assess(call, who).glows()))
}

fn is_on_notice(night: &Night) -> bool {
    night.notice_ends.is_some()
        && night.settled.last().is_some_and(|it| night.now > it.at + seconds(1))
}

fn busy_shift(content: &Content) -> (Game, Night) {
    until(content, Bot::Steady, is_busy)
}

/// A call selected, with the pointer still on its card.
fn dispatch(content: &Content, viewport: Viewport) -> Game {
    let (game, night) = busy_shift(content);
    let glowing = |call| night.everyone().filter(|&who| night.assess(call, who).glows()).count();
    match night.waiting().max_by_key(|call| glowing(call)) {
        Some(call) => clicked(game, viewport, Control::Card(call.id)),
        None => game,
    }
}

fn after_the_night(content: &Content, bot: Bot) -> Game {
    settled(until(content, bot, |night| night.finish.is_some()).0, seconds(10))
}

/// The player's desk, as a bot left it at a moment that `is_wanted`.
fn until(content: &Content, bot: Bot, is_wanted: fn(&Night) -> bool) -> (Game, Night) {
    let Played { night, tape } = find(content, bot, is_wanted);
    let shift = Shift::resumed(&tape).expect("a fresh tape plays back");
    let game = Game::new(World::new(content.clone(), SEED), shift);
    (Game { ticks: night.now.into(), ..game }, night)
}

/// The first moment that `is_wanted` on any of a run of seeds, or else the end of the last.
fn find(content: &Content, bot: Bot, is_wanted: fn(&Night) -> bool) -> Played {
    let play = |seed| {
        let setup = Setup::new(content, 1, seed).expect("content has a first chapter");
        bot.play_until(setup.into(), |night, _| is_wanted(night))
    };
    let found = (SEED..SEEDS_TRIED).map(play).find(|played| is_wanted(&played.night));
    found.unwrap_or_else(|| play(SEEDS_TRIED))
}

fn clicked(mut game: Game, viewport: Viewport, control: Control) -> Game {
    game.frame(viewport);
    game.input(Input::Pointer(game.ui.pointer.center_of(control)));
    game.input(Input::Button { down: true });
    game.input(Input::Button { down: false });
    game.frame(viewport);
    settled(game, seconds(1) / 5)
}

fn settled(mut game: Game, ticks: Tick) -> Game {
    (0..ticks).for_each(|_| game.tick());
    game
}
