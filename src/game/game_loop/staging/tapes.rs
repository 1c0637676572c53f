//! The benchmark's scenes, each as a tape and a moment in it.

use rules::content::Content;
use rules::sim::bots::Bot;
use rules::sim::campaign::Agency;
use rules::sim::dispatch::{Night, Recorder, Tape};
use rules::sim::museum::{self, Robber, Round, Watchman};
use rules::sim::{Tick, seconds};

use super::moments::{find, is_still};
use super::{SEED, SEEDS_TRIED, STRESS};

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
    setup.chapter.gap_s = (1, 1);
    setup.rules.calls.gap_jitter_s = 0;
    setup.rules.heat.lost = 0;
    setup.rules.heat.lost_priority = 0;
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

/// A bot's round, and a moment in it with a robber in the light, and their arms full.
pub fn museum_tape(content: &Content) -> (museum::Tape, Tick) {
    let is_gripping = |round: &Round| {
        let is_clear = |robber: &Robber| {
            let others =
                round.exhibits.iter().map(|it| museum::Point::center(it.0)).chain([round.guard]);
            others.into_iter().all(|other| (robber.at - other).length() > 5 * museum::TILE / 2)
        };
        let has_headroom =
            |robber: &Robber| round.is_lit(robber.at - museum::Point(0, 8 * museum::TILE / 5));
        let is_laden = |robber: &Robber| matches!(robber.stage, museum::Stage::Escaping(_));
        let is_nearly_caught = |robber: &Robber| {
            robber.exposure == seconds(1)
                && is_laden(robber)
                && is_clear(robber)
                && has_headroom(robber)
        };
        round.left() > seconds(20) && round.robbers.iter().any(is_nearly_caught)
    };
    let setup = |seed| museum::Setup::new(seed, content.museum.clone()).into();
    let moment =
        |seed| museum::play(Watchman::Steady, setup(seed), |round, _| is_gripping(round)).0;
    let found = (SEED..SEEDS_TRIED).map(moment).find(is_gripping);
    let (seed, at) = found.map_or((SEED, 0), |round| (round.setup.seed, round.now));
    (museum::play(Watchman::Steady, setup(seed), |_, _| false).1, at)
}
