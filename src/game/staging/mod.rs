//! Games brought to a known moment, for screenshots, benchmarks and tests.
//!
//! Nothing here is mocked up: bots play real nights, and menus are reached by real clicks.

mod moments;
mod tapes;

pub use tapes::{busy_tape, museum_tape, stress_tape};

use super::Game;
use super::archive::MemoryArchive;
use crate::content::{CHAPTERS, Content, Record};
use crate::frame::{Input, Key, Viewport};
use crate::screens::flow::{self, Stakes};
use crate::screens::{Control, Shift, Tab, Title, World};
use crate::sim::bots::{Bot, Played, Shopper};
use crate::sim::dispatch::Night;
use crate::sim::museum::{self, Watchman};
use crate::sim::{AnyTape, Tick, seconds};
use moments::*;

const STRESS: usize = 10;
const SEED: u64 = 1;
/// How many nights to look through for a moment worth showing.
const SEEDS_TRIED: u64 = 40;

pub type Stage = fn(&Content, Viewport) -> Game;

/// Every screen that `screenshot` can show.
pub const SCREENS: &[(&str, Stage)] = &[
    ("title", |content, _| title(world(content))),
    ("how-to-play", |content, at| clicked(title(world(content)), at, &[Control::HowTo])),
    ("settings", |content, at| clicked(title(world(content)), at, &[Control::Settings])),
    ("settings-access", |content, at| settings(content, at, Tab::Access)),
    ("settings-picture", |content, at| settings(content, at, Tab::Picture)),
    ("settings-keys", |content, at| settings(content, at, Tab::Keys)),
    ("settings-sound", |content, at| settings(content, at, Tab::Sound)),
    ("shaders", |content, at| {
        clicked(settings(content, at, Tab::Picture), at, &[Control::Workbench])
    }),
    ("credits", |content, at| clicked(title(world(content)), at, &[Control::Credits])),
    ("files", |content, at| clicked(title(day(content, 3)), at, &[Control::Files])),
    ("chapters", |content, at| {
        clicked(title(day(content, 5)), at, &[Control::Files, Control::Open(0)])
    }),
    ("briefing", |content, at| {
        settled(clicked(store(content, 5, at), at, &[Control::Continue]), seconds(10))
    }),
    ("first-call", |content, at| {
        let desk = settled(
            clicked(title(world(content)), at, &[Control::Start, Control::Start]),
            seconds(15),
        );
        clicked(desk, at, &[Control::Card(1)])
    }),
    ("wire", |content, at| clicked(title(world(content)), at, &[Control::Wire])),
    ("debrief", |content, at| {
        clicked(morning(content, 4, Bot::Careless, is_missed), at, &[Control::Debrief])
    }),
    ("shift", |content, _| desk(content, 1, Bot::Steady, is_busy_and_varied).0),
    ("dispatch", |content, at| selecting(desk(content, 1, Bot::Steady, is_busy_and_varied), at)),
    ("story-call", |content, _| desk(content, 3, Bot::Steady, has_caller).0),
    ("storm", |content, _| desk(content, 4, Bot::Steady, is_busy).0),
    ("blackout", |content, _| desk(content, 5, Bot::Steady, has_dark_call).0),
    ("two-hander", |content, at| selecting(desk(content, 6, Bot::Steady, has_pair_and_chain), at)),
    ("long-night", |content, at| fitted(desk(content, 7, Bot::Careless, is_late_and_hot).0, at)),
    ("burnt", |content, _| desk(content, 1, Bot::Idle, is_on_notice).0),
    ("pause", |content, _| paused(desk(content, 1, Bot::Steady, is_busy).0)),
    ("sunrise", |content, _| morning(content, 1, Bot::Steady, |night| night.tally().met)),
    ("missed", |content, _| morning(content, 4, Bot::Careless, is_missed)),
    ("shut-down", |content, _| morning(content, 1, Bot::Idle, |night| night.finish.is_some())),
    ("perk", |content, at| clicked(title(day(content, 3)), at, &[Control::Continue])),
    ("store", |content, at| store(content, 5, at)),
    ("hiring", |content, at| clicked(store(content, 2, at), at, &[Control::Resumes])),
    ("ending", |content, at| clicked(title(day(content, CHAPTERS + 1)), at, &[Control::Continue])),
    ("scores", scores),
    ("museum-card", |content, at| clicked(title(world(content)), at, &[Control::Museum])),
    ("museum", |content, _| {
        let (tape, at) = museum_tape(content);
        replay(content, tape, at)
    }),
    ("museum-results", museum_results),
];

/// A game playing `tape`, `at` ticks in.
pub fn replay(content: &Content, tape: impl Into<AnyTape>, at: Tick) -> Game {
    settled(Game::watching(world(content), tape.into()), at)
}

fn museum_results(content: &Content, _: Viewport) -> Game {
    let mut world = world(content);
    let play = |seed| {
        museum::play(
            Watchman::Steady,
            museum::Setup { seed, museum: content.museum.clone() }.into(),
            |_, _| false,
        )
    };
    for (round, _) in (SEED..7).map(play) {
        let (score, date) = (round.score().into(), world.archive.today());
        Record { score, date, seed: round.setup.seed, assists: Default::default() }
            .enter(&mut world.records.museum);
    }
    let (round, tape) = play(SEED);
    settled(Game::watching(world, tape.into()), round.now + seconds(3))
}

pub fn downpour(mut game: Game) -> Game {
    game.world.downpour = STRESS as u32;
    game
}

pub fn paused(mut game: Game) -> Game {
    game.input(Input::Key { key: Key::Pause, down: true });
    game
}

pub(super) fn world(content: &Content) -> World {
    World::new(content.clone(), MemoryArchive::default(), SEED)
}

pub(super) fn title(mut world: World) -> Game {
    let title = Title::new(&mut world);
    Game::new(world, title)
}

/// A saved campaign that `planner` has brought to the morning before `chapter`, cash unspent.
pub(super) fn day(content: &Content, chapter: usize) -> World {
    let mut world = world(content);
    world.open_slot(0);
    for _ in 1..chapter {
        Shopper::new(&mut world.save.agency, content).shop();
        let Played { night, tape } =
            find(content, &world.save.agency, Bot::Planner, |it| it.tally().met);
        flow::keep_night(&night, tape, Stakes::Campaign, &mut world);
        flow::settle(&night, &mut world);
    }
    world
}

fn store(content: &Content, chapter: usize, viewport: Viewport) -> Game {
    let mut world = day(content, chapter);
    Shopper::new(&mut world.save.agency, content).choose_perks();
    flow::resume_campaign(&mut world);
    clicked(title(world), viewport, &[Control::Continue])
}

fn settings(content: &Content, viewport: Viewport, tab: Tab) -> Game {
    clicked(title(world(content)), viewport, &[Control::Settings, Control::Tab(tab)])
}

fn scores(content: &Content, viewport: Viewport) -> Game {
    let mut world = day(content, CHAPTERS + 1);
    let agency = world.save.checkpoint(CHAPTERS).unwrap_or(&world.save.agency).clone();
    for (seed, bot) in (41..46).zip([Bot::Steady, Bot::Planner, Bot::Careless].into_iter().cycle())
    {
        let Played { night, tape } = bot.play(agency.setup(content, seed).into());
        flow::keep_night(&night, tape, Stakes::Replay, &mut world);
    }
    clicked(title(world), viewport, &[Control::Continue, Control::Scores])
}

/// The player's desk, as a bot left it at a moment that `is_wanted`.
fn desk(content: &Content, chapter: usize, bot: Bot, is_wanted: Moment) -> (Game, Night) {
    let mut world = day(content, chapter);
    Shopper::new(&mut world.save.agency, content).shop();
    let Played { night, tape } = find(content, &world.save.agency, bot, is_wanted);
    let shift = Shift::resumed(&tape, Stakes::Campaign).expect("a fresh tape plays back");
    (Game { ticks: night.now.into(), ..Game::new(world, shift) }, night)
}

fn morning(content: &Content, chapter: usize, bot: Bot, is_wanted: Moment) -> Game {
    settled(desk(content, chapter, bot, is_wanted).0, seconds(10))
}

/// Selects the call with most to choose from, leaving the pointer on its card.
fn selecting((game, night): (Game, Night), viewport: Viewport) -> Game {
    let sendable =
        |call| night.everyone().filter(|&who| night.assess(call, who).can_send()).count();
    let call = night.waiting().max_by_key(|call| (night.hands_wanted(call), sendable(call)));
    clicked(game, viewport, call.map(|call| Control::Card(call.id)).as_slice())
}

fn clicked(mut game: Game, viewport: Viewport, controls: &[Control]) -> Game {
    for &control in controls {
        game.frame(viewport);
        game.input(Input::Pointer(game.ui.pointer.center_of(control)));
        game.input(Input::Button { down: true });
        game.input(Input::Button { down: false });
        game.frame(viewport);
        if !matches!(control, Control::Card(_)) {
            game.input(Input::Pointer(None));
        }
        game = settled(game, seconds(1) / 5);
    }
    game
}

/// With time for the queue to make room in this window.
fn fitted(mut game: Game, viewport: Viewport) -> Game {
    game.frame(viewport);
    settled(game, seconds(1) / 5)
}

fn settled(mut game: Game, ticks: Tick) -> Game {
    (0..ticks).for_each(|_| game.tick());
    game
}

/// The same game goes on to another night, as it does over an evening.
#[cfg(test)]
pub fn carry_on(game: &mut Game, tape: crate::sim::dispatch::Tape) {
    let shift = Box::new(Shift::watching(tape, Stakes::Practice));
    game.stack.with_top(&mut game.world, |_, _| crate::screens::Transition::Reset(shift));
}
