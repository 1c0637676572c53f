//! Games brought to a known moment, for screenshots, benchmarks and tests.
//!
//! Nothing here is mocked up: bots play real nights, and menus are reached by real clicks.

use super::Game;
use super::archive::MemoryArchive;
use crate::content::{CHAPTERS, Content, Record};
use crate::frame::{Input, Key, Viewport};
use crate::screens::flow::{self, Stakes};
use crate::screens::{Control, Shift, Tab, Title, World};
use crate::sim::bots::{Bot, Played, Shopper};
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Call, Duty, Night, Origin, Recorder, Tape};
use crate::sim::museum::{self, Robber, Round, Watchman};
use crate::sim::{Reel, Tick, seconds};

const STRESS: usize = 10;
const SEED: u64 = 1;
/// How many nights to look through for a moment worth showing.
const SEEDS_TRIED: u64 = 40;

pub type Stage = fn(&Content, Viewport) -> Game;
type Moment = fn(&Night) -> bool;

/// Every screen that `screenshot` can show.
pub const SCREENS: &[(&str, Stage)] = &[
    ("title", |content, _| title(world(content))),
    ("how-to-play", |content, at| clicked(title(world(content)), at, &[Control::HowTo])),
    ("settings", |content, at| clicked(title(world(content)), at, &[Control::Settings])),
    ("settings-access", |content, at| settings(content, at, Tab::Access)),
    ("settings-picture", |content, at| settings(content, at, Tab::Picture)),
    ("settings-keys", |content, at| settings(content, at, Tab::Keys)),
    ("settings-sound", |content, at| settings(content, at, Tab::Sound)),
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
    ("long-night", |content, _| desk(content, 7, Bot::Careless, is_late_and_hot).0),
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
pub fn replay(content: &Content, tape: impl Into<Reel>, at: Tick) -> Game {
    settled(Game::watching(world(content), tape.into()), at)
}

/// A bot's round, and a moment in it with a robber in the light, and their arms full.
pub fn museum_tape(content: &Content) -> (museum::Tape, Tick) {
    let is_gripping = |round: &Round| {
        let is_far = |robber: &Robber| (robber.at - round.guard).length() > 3 * museum::TILE;
        let is_laden = |robber: &Robber| matches!(robber.stage, museum::Stage::Escaping(_));
        let is_nearly_caught =
            |robber: &Robber| robber.exposure == seconds(1) && is_laden(robber) && is_far(robber);
        round.left() > seconds(20) && round.robbers.iter().any(is_nearly_caught)
    };
    let setup = |seed| museum::Setup { seed, museum: content.museum.clone() }.into();
    let moment =
        |seed| museum::play(Watchman::Steady, setup(seed), |round, _| is_gripping(round)).0;
    let found = (SEED..SEEDS_TRIED).map(moment).find(is_gripping);
    let (seed, at) = found.map_or((SEED, 0), |round| (round.setup.seed, round.now));
    (museum::play(Watchman::Steady, setup(seed), |_, _| false).1, at)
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
    for (round, _) in (2..7).map(play) {
        let (score, date) = (round.score().into(), world.archive.today());
        Record { score, date, seed: round.setup.seed, assists: Default::default() }
            .enter(&mut world.records.museum);
    }
    let (round, tape) = play(SEED);
    settled(Game::watching(world, tape.into()), round.now + seconds(3))
}

/// A bot's first night, and a moment in it with plenty going on.
pub fn busy_tape(content: &Content) -> (Tape, Tick) {
    // Less choosy than a screenshot, since the search counts towards the time to the first frame.
    let is_under_way = |night: &Night| {
        night.now > seconds(200)
            && is_still(night)
            && night.open.len() == 5
            && night.waiting().count() >= 2
    };
    let busy = find(content, &Agency::new(content, SEED), Bot::Steady, is_under_way);
    (Bot::Steady.play(busy.tape.setup).tape, busy.night.now)
}

/// A first night with ten times the calls and ten times the operatives, once it has filled up,
/// and with `length` ticks to run. The rules' limits on a roster are set aside, and so is heat.
pub fn stress_tape(content: &Content, length: Tick) -> (Tape, Tick) {
    let start = seconds(120);
    let mut setup = Agency::new(content, SEED).setup(content, SEED);
    setup.roster = setup.roster.iter().cycle().take(STRESS * setup.roster.len()).cloned().collect();
    (setup.chapter.gap_s, setup.rules.calls.gap_jitter_s) = ((1, 1), 0);
    (setup.rules.heat.lost, setup.rules.heat.lost_priority) = (0, 0);
    setup.story.clear();
    let (mut night, mut recorder) = (Night::new(setup.into()), Recorder::default());
    while night.now < start.saturating_add(length) && night.finish.is_none() {
        recorder.step(&mut night, &mut Vec::new());
        // Two bots' worth of orders keeps both the queue and the streets full.
        for _ in 0..2 {
            let order = Bot::Steady.decide(&night);
            let _ = order.map(|order| recorder.order(&mut night, order, &mut Vec::new()));
        }
    }
    (recorder.tape(&night), start.min(night.now))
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

/// The first moment that `is_wanted` on any of a run of seeds, or else the end of the last.
fn find(content: &Content, agency: &Agency, bot: Bot, is_wanted: Moment) -> Played {
    let is_due = |night: &Night| night.now.is_multiple_of(10) || night.finish.is_some();
    let play = |seed| {
        bot.play_until(agency.setup(content, seed).into(), |night, _| {
            is_due(night) && is_wanted(night)
        })
    };
    let found = (SEED..SEEDS_TRIED).map(play).find(|played| is_wanted(&played.night));
    found.unwrap_or_else(|| play(SEEDS_TRIED))
}

/// No card is sliding and no line half typed.
fn is_still(night: &Night) -> bool {
    let began = night.duties.iter().filter_map(Duty::span).map(|(from, _)| from + seconds(1));
    let landed = night.open.iter().map(|call| call.landed);
    let ended = night.settled.last().map(|settled| settled.at + seconds(2));
    began.chain(landed).chain(ended).all(|at| night.now > at + seconds(1))
}

fn is_busy(night: &Night) -> bool {
    night.now > seconds(200)
        && is_still(night)
        && night.waiting().all(|call| call.deadline > night.now + seconds(20))
        && night.waiting().count() >= 3
        && night.waiting().any(|call| call.priority)
        && night.duties.iter().filter(|duty| matches!(duty, Duty::EnRoute { .. })).count() >= 2
        && night.waiting().any(|call| night.everyone().any(|who| night.assess(call, who).glows()))
}

fn is_busy_and_varied(night: &Night) -> bool {
    let is_alone =
        |call: &Call| night.open.iter().filter(|it| it.template == call.template).count() == 1;
    is_busy(night) && night.waiting().all(is_alone)
}

fn has_caller(night: &Night) -> bool {
    let is_new = |landed| night.now < landed + seconds(10);
    is_still(night)
        && night.duties.iter().any(Duty::is_wounded)
        && night.waiting().any(|call| night.story(call).is_some() && is_new(call.landed))
}

fn has_dark_call(night: &Night) -> bool {
    night.now > seconds(120)
        && is_still(night)
        && night.waiting().any(|it| night.is_dark(night.place(it).at))
}

fn has_pair_and_chain(night: &Night) -> bool {
    is_still(night)
        && night.waiting().any(|call| night.hands_wanted(call) == 2)
        && night.open.iter().any(|call| matches!(call.origin, Origin::FollowUp { .. }))
}

fn is_late_and_hot(night: &Night) -> bool {
    is_still(night)
        && night.waiting().count() >= 4
        && night.dark_district().is_some()
        && night.waiting().any(|it| it.barred.is_some())
}

fn is_on_notice(night: &Night) -> bool {
    night.notice_ends.is_some() && is_still(night)
}

fn is_missed(night: &Night) -> bool {
    night.finish.is_some()
        && night.now > night.setup.last_call()
        && night.heat < 85
        && !night.tally().met
}

/// Selects the call with most to choose from, leaving the pointer on its card.
fn selecting((game, night): (Game, Night), viewport: Viewport) -> Game {
    let glowing = |call| night.everyone().filter(|&who| night.assess(call, who).glows()).count();
    let call = night.waiting().max_by_key(|call| (night.hands_wanted(call), glowing(call)));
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

fn settled(mut game: Game, ticks: Tick) -> Game {
    (0..ticks).for_each(|_| game.tick());
    game
}
