//! Games brought to a known moment, for screenshots, benchmarks and tests.
//!
//! Nothing here is mocked up: bots play real nights, and menus are reached by real clicks.

mod moments;
mod profiles;
pub(super) mod runs;
mod tapes;

use frame::Viewport;
use rules::content::{CHAPTERS, Content, RUN_NIGHTS};
use rules::sim::bots::{Bot, Played, Shopper};
use rules::sim::campaign::Purchase;
use rules::sim::dispatch::Night;
use rules::sim::museum::{self, Watchman};
use rules::sim::{AnyTape, Tick, seconds};
use ui::WidgetId;
use ui::input::{Input, KeyAction};

pub use crate::scene::museum::{Gallery, world_from_point};
#[cfg(test)]
pub(super) use profiles::before_chapter;
pub use tapes::{busy_tape, museum_tape, stress_tape};

use super::Game;
use crate::event::Event;
use crate::hud::map::{card_id, dot_id, row_id};
use crate::modes::NightMode;
use crate::profile::Profile;
use crate::screens::Route;
use moments::*;

const STRESS: usize = 10;
const SEED: u64 = 1;
/// How many nights to look through for a moment worth showing.
const SEEDS_TRIED: u64 = 40;
/// Long enough for a highlight or a card to finish moving.
const A_MOMENT: Tick = seconds(1) / 5;

pub type Stage = fn(&Content, Viewport) -> Game;

/// Every screen that `screenshot` can show.
pub const SCREENS: &[(&str, Stage)] = &[
    ("title", |content, at| from_the_title(content, 1, at, &[])),
    ("how-to-play", |content, at| from_the_title(content, 1, at, &["rules"])),
    ("settings", |content, at| from_the_title(content, 1, at, &["settings"])),
    ("settings-access", |content, at| from_the_title(content, 1, at, &["settings", "ACCESS"])),
    ("settings-picture", |content, at| from_the_title(content, 1, at, &["settings", "PICTURE"])),
    ("settings-keys", |content, at| from_the_title(content, 1, at, &["settings", "KEYS"])),
    ("settings-sound", |content, at| from_the_title(content, 1, at, &["settings", "SOUND"])),
    ("mods", |content, at| from_the_title(content, 1, at, &["settings", "PICTURE", "mods"])),
    ("mods-content", |content, at| from_the_title(content, 1, at, &["mods", "CONTENT"])),
    ("shaders", |content, at| from_the_title(content, 1, at, &["mods", "shaders"])),
    ("credits", |content, at| from_the_title(content, 1, at, &["credits"])),
    ("files", |content, at| from_the_title(content, 3, at, &["files"])),
    ("import", |content, at| {
        let mut game = from_the_title(content, 3, at, &["files"]);
        game.import("settings.ron", b"(version: 1, difficulty: Hard)");
        game
    }),
    ("chapters", |content, at| from_the_title(content, 5, at, &["files", "open"])),
    ("briefing", |content, at| {
        ticked(clicked(store(content, 5, at), at, &["briefing"]), seconds(10))
    }),
    ("line-up", |content, at| {
        let mut profile = profiles::before_chapter(content, 5);
        profile.change_campaign(|save| {
            Shopper::new(&mut save.agency, content).choose_levels();
            Shopper::new(&mut save.agency, content).buy(Purchase::Hire(0))
        });
        clicked(title(content, profile), at, &["continue", "briefing", "line-up"])
    }),
    ("how-to-play-later", |content, at| from_the_title(content, 1, at, &["rules", "turn over"])),
    ("envelope", |content, at| {
        let (game, night) = desk(content, 4, Bot::Green, has_an_envelope_and_a_habit);
        match night.waiting().find(|call| call.is_an_envelope()) {
            Some(call) => pointing_at(game, at, card_id(call.id)),
            None => game,
        }
    }),
    ("first-call", |content, at| {
        let briefing = from_the_title(content, 1, at, &["new campaign", "take the desk"]);
        pointing_at(ticked(briefing, seconds(15)), at, card_id(1))
    }),
    ("wire", |content, at| from_the_title(content, 1, at, &["wire"])),
    ("wire-unfinished", |content, at| {
        clicked(title(content, profiles::with_unfinished_nights(content)), at, &["wire", "delete"])
    }),
    ("wire-briefing", |content, at| from_the_title(content, 1, at, &["wire", "start"])),
    ("lesson", |content, at| {
        clicked(morning(content, 4, Bot::Steady, is_missed), at, &["debrief", "watch"])
    }),
    ("debrief", |content, at| {
        clicked(morning(content, 4, Bot::Steady, is_missed), at, &["debrief"])
    }),
    ("shift", |content, _| desk(content, 1, Bot::Steady, is_busy_and_varied).0),
    ("dispatch", |content, at| selecting(desk(content, 1, Bot::Steady, is_busy_and_varied), at)),
    ("operative-first", |content, at| {
        let (game, night) = desk(content, 1, Bot::Steady, is_busy_and_varied);
        let choices = |&who: &usize| {
            night.waiting().filter(|call| night.assess(call, who).can_send()).count()
        };
        pointing_at(game, at, dot_id(night.everyone().max_by_key(choices).unwrap_or(0)))
    }),
    ("cost", |content, at| {
        let (game, night) = desk(content, 3, Bot::Reader, |night| costly_order(night).is_some());
        let Some((call, who)) = costly_order(&night) else { return game };
        let mut game = pointing_at(game, at, card_id(call));
        game.frame(at);
        game.handle(Event::Input(Input::Pointer(game.ui.pointer.center_of(row_id(who)))));
        ticked(game, A_MOMENT)
    }),
    ("close", |content, _| ticked(desk(content, 2, Bot::Reader, is_about_to_close).0, seconds(2))),
    ("loss", |content, _| ticked(desk(content, 3, Bot::Careless, is_about_to_lose).0, seconds(2))),
    ("odds", |content, _| desk(content, 3, Bot::Careless, risks_a_wound).0),
    ("last-words", |content, _| {
        ticked(desk(content, 2, Bot::Reader, is_about_to_close_a_story).0, seconds(2))
    }),
    ("story-call", |content, _| desk(content, 3, Bot::Steady, has_caller).0),
    ("choice", |content, _| {
        ticked(desk(content, 4, Bot::Planner, is_just_before_a_choice).0, seconds(1))
    }),
    ("bribe", |content, _| {
        ticked(desk(content, 6, Bot::Planner, is_just_before_a_choice).0, seconds(1))
    }),
    ("two-callers", |content, at| {
        let choice = ticked(desk(content, 5, Bot::Planner, is_just_before_a_choice).0, seconds(1));
        ticked(clicked(choice, at, &["to the desk"]), seconds(1))
    }),
    ("storm", |content, _| desk(content, 4, Bot::Steady, is_busy).0),
    ("blackout", |content, _| desk(content, 5, Bot::Steady, has_dark_call).0),
    ("two-hander", |content, at| selecting(desk(content, 6, Bot::Steady, has_pair_and_chain), at)),
    ("long-night", |content, _| desk(content, 7, Bot::Careless, is_late_and_hot).0),
    ("evacuation", |content, at| selecting(desk(content, 7, Bot::Reader, has_people_waiting), at)),
    ("bunch", |content, at| selecting(desk(content, 3, Bot::Reader, has_a_fresh_bunch), at)),
    ("last-briefing", |content, at| {
        ticked(clicked(store(content, 7, at), at, &["briefing"]), seconds(10))
    }),
    ("suspects", |content, at| clicked(store(content, 4, at), at, &["briefing", "suspect"])),
    ("the-wall", |content, _| desk(content, 7, Bot::Planner, has_lost_the_wall).0),
    ("burnt", |content, _| desk(content, 1, Bot::Idle, is_on_notice).0),
    ("pause", |content, _| paused(desk(content, 1, Bot::Steady, is_busy).0)),
    ("sunrise", |content, _| morning(content, 1, Bot::Steady, |night| night.tally().met)),
    ("last-sunrise", |content, _| morning(content, 7, Bot::Planner, |night| night.tally().met)),
    ("confession", |content, at| scene(content, 5, 1, at)),
    ("the-tape", |content, at| scene(content, 6, 7, at)),
    ("back-room", |content, at| scene(content, 4, 2, at)),
    ("case-file", |content, at| clicked(store(content, 7, at), at, &["case file"])),
    ("case-file-caller", |content, at| {
        clicked(store(content, 7, at), at, &["case file", "caller"])
    }),
    ("first-briefing", |content, at| {
        ticked(from_the_title(content, 1, at, &["new campaign"]), seconds(10))
    }),
    ("missed", |content, _| morning(content, 4, Bot::Steady, is_missed)),
    ("shut-down", |content, _| morning(content, 1, Bot::Idle, |night| night.finish.is_some())),
    ("perk", |content, at| from_the_title(content, 3, at, &["continue"])),
    ("store", |content, at| store(content, 5, at)),
    ("hiring", |content, at| clicked(store(content, 2, at), at, &["resumes"])),
    ("ending", |content, at| from_the_title(content, CHAPTERS + 1, at, &["continue"])),
    ("epilogue", |content, at| {
        from_the_title(content, CHAPTERS + 1, at, &["continue", "epilogue"])
    }),
    ("scores", |content, at| {
        clicked(title(content, profiles::with_long_nights(content)), at, &["continue", "scores"])
    }),
    ("run", |content, at| from_the_title(content, 1, at, &["run"])),
    ("run-weekly", |content, at| from_the_title(content, 1, at, &["wire", "weekly"])),
    ("run-draft", |content, at| in_the_run(content, 3, at, &["continue"])),
    ("run-contracts", |content, at| {
        ticked(in_the_run(content, 3, at, &["continue", "take"]), seconds(4))
    }),
    ("run-build", |content, at| in_the_run(content, 5, at, &["continue", "build"])),
    ("run-desk", |content, at| {
        let rules = ["Plain Cars", "Tip-Off", "Hard Bargain", "The Marker"];
        let (game, night) =
            runs::desk(content, rules, |night| night.now > seconds(60) && has_a_fresh_bunch(night));
        let mut game = selecting((game, night.clone()), at);
        let free = night.everyone().rfind(|&who| night.is_on_call(who));
        game.handle(Event::Input(Input::Pointer(
            game.ui.pointer.center_of(row_id(free.unwrap_or(0))),
        )));
        ticked(game, A_MOMENT)
    }),
    ("run-close", |content, _| {
        let rules = ["Plain Cars", "Taxi Meter", "Good Name", "Quiet Money"];
        ticked(runs::desk(content, rules, is_about_to_pay_off).0, seconds(2))
    }),
    ("run-end", |content, _| {
        Game::new(content.clone(), runs::after(content, RUN_NIGHTS), Route::Run)
    }),
    ("run-ledger", |content, at| in_the_run(content, RUN_NIGHTS, at, &["ledger"])),
    ("museum-card", |content, at| from_the_title(content, 1, at, &["museum"])),
    ("museum", |content, _| {
        let (tape, at) = museum_tape(content);
        replay(content, tape, at)
    }),
    ("museum-2", |content, _| chase(content, 2)),
    ("museum-3", |content, _| chase(content, 3)),
    ("museum-4", |content, _| chase(content, 4)),
    ("museum-5", |content, _| chase(content, 5)),
    ("museum-week", |content, at| {
        clicked(title(content, profiles::with_the_week_done(content)), at, &["museum"])
    }),
    ("museum-left", |content, at| {
        clicked(title(content, profiles::with_a_round_left(content)), at, &["museum"])
    }),
    ("museum-results", |content, _| {
        let (profile, tape) = profiles::with_museum_scores(content);
        let length = tape.end.0;
        ticked(Game::new(content.clone(), profile, Route::WatchRound(tape)), length + seconds(3))
    }),
];

/// A game playing `tape`, `at` ticks in.
pub fn replay(content: &Content, tape: impl Into<AnyTape>, at: Tick) -> Game {
    let profile = Profile::in_memory(content, SEED);
    ticked(Game::new(content.clone(), profile, Route::to_watch(tape.into())), at)
}

pub fn downpour(mut game: Game) -> Game {
    game.downpour = STRESS as u32;
    game
}

pub fn paused(mut game: Game) -> Game {
    game.handle(Event::Input(Input::Key { action: KeyAction::Pause, down: true }));
    game
}

pub(super) fn title(content: &Content, profile: Profile) -> Game {
    Game::new(content.clone(), profile, Route::Title)
}

/// For a player whose campaign stands before `chapter`, after clicking these widgets.
fn from_the_title(
    content: &Content,
    chapter: usize,
    viewport: Viewport,
    widgets: &[&'static str],
) -> Game {
    clicked(title(content, profiles::before_chapter(content, chapter)), viewport, widgets)
}

/// From the run's first screen, after so many nights.
fn in_the_run(
    content: &Content,
    nights: usize,
    viewport: Viewport,
    widgets: &[&'static str],
) -> Game {
    let game = Game::new(content.clone(), runs::after(content, nights), Route::RunHome(None));
    clicked(game, viewport, widgets)
}

/// `hunter` in this round, with someone half caught.
fn chase(content: &Content, round: usize) -> Game {
    let setup = std::sync::Arc::new(museum::Setup::of_round(content, round, SEED));
    let is_gripping = |round: &museum::Round, _: &[museum::Event]| {
        round.now > seconds(40)
            && round.robbers.iter().any(|it| it.exposure == seconds(1) && round.is_lit(it.at))
    };
    let at = museum::play(Watchman::Hunter, setup.clone(), is_gripping).0.now;
    replay(content, museum::play(Watchman::Hunter, setup, |_, _| false).1, at)
}

fn store(content: &Content, chapter: usize, viewport: Viewport) -> Game {
    let mut profile = profiles::before_chapter(content, chapter);
    profile.change_campaign(|save| Shopper::new(&mut save.agency, content).choose_levels());
    clicked(title(content, profile), viewport, &["continue"])
}

/// This many lines into the first scene that follows a chapter.
fn scene(content: &Content, chapter: usize, lines: usize, viewport: Viewport) -> Game {
    let profile = profiles::before_chapter(content, chapter + 1);
    clicked(
        Game::new(content.clone(), profile, Route::ScenesAfter(chapter)),
        viewport,
        &vec!["next"; lines],
    )
}

/// The player's desk, as a bot left it at a moment that `is_wanted`.
fn desk(content: &Content, chapter: usize, bot: Bot, is_wanted: Moment) -> (Game, Night) {
    let mut profile = profiles::before_chapter(content, chapter);
    profile.change_campaign(|save| Shopper::new(&mut save.agency, content).shop());
    let Played { night, tape } = find(content, &profile.campaign().agency, bot, is_wanted);
    let mut game = Game::new(content.clone(), profile, Route::TakeOver(tape, NightMode::Campaign));
    game.pacer.ticks = night.now.into();
    (game, night)
}

fn morning(content: &Content, chapter: usize, bot: Bot, is_wanted: Moment) -> Game {
    ticked(desk(content, chapter, bot, is_wanted).0, seconds(10))
}

/// Selects the call with most to choose from.
fn selecting((game, night): (Game, Night), viewport: Viewport) -> Game {
    let choices = |call| night.everyone().filter(|&who| night.assess(call, who).can_send()).count();
    match night.waiting().max_by_key(|call| (night.hands_wanted(call), choices(call))) {
        Some(call) => pointing_at(game, viewport, card_id(call.id)),
        None => game,
    }
}

/// Clicks the widget, and leaves the pointer on it.
fn pointing_at(mut game: Game, viewport: Viewport, id: WidgetId) -> Game {
    click(&mut game, viewport, id);
    ticked(game, A_MOMENT)
}

fn clicked(mut game: Game, viewport: Viewport, widgets: &[&'static str]) -> Game {
    for &name in widgets {
        click(&mut game, viewport, name.into());
        game.handle(Event::Input(Input::Pointer(None)));
        game = ticked(game, A_MOMENT);
    }
    game
}

fn click(game: &mut Game, viewport: Viewport, id: WidgetId) {
    game.frame(viewport);
    game.take_a_look();
    game.handle(Event::Input(Input::Pointer(game.ui.pointer.center_of(id))));
    game.handle(Event::Input(Input::Button { down: true }));
    game.handle(Event::Input(Input::Button { down: false }));
    game.frame(viewport);
}

fn ticked(mut game: Game, ticks: Tick) -> Game {
    for _ in 0..ticks {
        game.tick();
    }
    game
}

/// The same game goes on to another night, as it does over an evening.
pub fn carry_on(game: &mut Game, tape: rules::sim::dispatch::Tape) {
    game.carry_out(crate::screens::Transition::Open(Route::to_watch(tape.into())));
    game.take_output();
}

impl Game {
    /// Lets a second pass for the pointer alone, so that the next click counts.
    pub(super) fn take_a_look(&mut self) {
        self.ui.pointer.animate(1.0, 0.0);
    }
}
