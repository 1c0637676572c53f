//! Games brought to a known moment, for screenshots, benchmarks and tests.

use std::sync::Arc;

use super::Game;
use crate::content::Content;
use crate::frame::{Input, Key, Viewport};
use crate::screens::{Control, Driver, Shift, Title, World};
use crate::sim::bots::{Bot, Played};
use crate::sim::dispatch::{Night, Playback, Setup, Tape};
use crate::sim::{Tick, seconds};

const SEED: u64 = 11;

pub type Stage = fn(&Content, Viewport) -> Game;

/// Every screen that `screenshot` can show.
pub const SCREENS: &[(&str, Stage)] = &[
    ("title", |content, _| title(content)),
    ("how-to-play", |content, viewport| clicked(title(content), viewport, Control::HowTo)),
    ("shift", |content, _| busy_shift(content).0),
    ("dispatch", dispatch),
    ("burnt", |content, _| until(content, Bot::Idle, |night| night.notice_ends.is_some()).0),
    ("pause", |content, _| paused(busy_shift(content).0)),
    ("sunrise", |content, _| after_the_night(content, Bot::Steady)),
    ("shut-down", |content, _| after_the_night(content, Bot::Idle)),
];

/// A game playing `tape`, `at` ticks in.
pub fn replay(content: &Content, tape: Tape, at: Tick) -> Game {
    let shift = Shift::driven(tape.setup.clone(), Driver::Tape(Playback::new(tape)));
    settled(Game::new(World::new(content.clone(), SEED), shift), at)
}

/// A bot's first night, and a moment in it with plenty going on.
pub fn busy_tape(content: &Content) -> (Tape, Tick) {
    let busy = Bot::Steady.play_until(first_night(content), |night, _| is_busy(night));
    (Bot::Steady.play(first_night(content)).tape, busy.night.now)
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
        && night.waiting().any(|call| night.everyone().any(|who| night.assess(call, who).glows()))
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
    settled(until(content, bot, |_| false).0, seconds(10))
}

/// The player's desk, as a bot left it at the first moment that `is_wanted`, or at the night's end.
fn until(content: &Content, bot: Bot, is_wanted: fn(&Night) -> bool) -> (Game, Night) {
    let Played { night, tape } = bot.play_until(first_night(content), |night, _| is_wanted(night));
    let shift = Shift::resumed(&tape).expect("a fresh tape plays back");
    let game = Game::new(World::new(content.clone(), SEED), shift);
    (Game { ticks: night.now.into(), ..game }, night)
}

fn first_night(content: &Content) -> Arc<Setup> {
    Setup::new(content, 1, SEED).expect("content has a first chapter").into()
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
