//! Players with a past, made by bots.

use rules::content::{CHAPTERS, Content};
use rules::sim::bots::{Bot, Played, Shopper};
use rules::sim::dispatch::{Night, Recorder};
use rules::sim::museum::{self, Watchman};
use rules::sim::night_code::Code;
use rules::sim::seconds;

use super::SEED;
use super::moments::find;
use crate::modes::{Mode, NightMode, RoundMode, accept_night};
use crate::profile::{Profile, UNFINISHED_KEPT};

/// A campaign that `planner` has brought to the morning before `chapter`, cash unspent. Before the
/// first chapter there is no campaign yet.
pub fn before_chapter(content: &Content, chapter: usize) -> Profile {
    let mut profile = Profile::in_memory(content, SEED);
    if chapter > 1 {
        profile.open_slot(0, content);
    }
    for _ in 1..chapter {
        profile.change_campaign(|save| Shopper::new(&mut save.agency, content).shop());
        let Played { night, tape } =
            find(content, &profile.campaign().agency, Bot::Planner, |it| it.tally().met);
        NightMode::Campaign.settle(&night, &tape, content, &mut profile);
        NightMode::Campaign.save(&night, tape, &mut profile);
        accept_night(&night, content, &mut profile);
    }
    profile
}

/// A finished campaign, with the long night played several times more.
pub fn with_long_nights(content: &Content) -> Profile {
    let mut profile = before_chapter(content, CHAPTERS + 1);
    let save = profile.campaign();
    let agency = save.checkpoint(CHAPTERS).unwrap_or(&save.agency).clone();
    let bots = [Bot::Steady, Bot::Planner, Bot::Careless].into_iter().cycle();
    for (seed, bot) in (41..46).zip(bots) {
        let Played { night, tape } = bot.play(agency.setup(content, seed).into());
        NightMode::Replay.settle(&night, &tape, content, &mut profile);
    }
    profile
}

/// A player with several rounds on the museum's board, and the tape of the first.
pub fn with_museum_scores(content: &Content) -> (Profile, museum::Tape) {
    let mut profile = Profile::in_memory(content, SEED);
    let play = |seed| {
        let setup = museum::Setup::new(seed, content.museum.clone());
        museum::play(Watchman::Steady, setup.into(), |_, _| false)
    };
    for (round, tape) in (SEED..7).map(play) {
        RoundMode::Scored.settle(&round, &tape, content, &mut profile);
    }
    (profile, play(SEED).1)
}

/// A player for whom `hunter` has opened every building.
pub fn with_the_week_done(content: &Content) -> Profile {
    let mut profile = Profile::in_memory(content, SEED);
    for seed in SEED..SEED + 2 * content.week.rounds() as u64 {
        let number = profile.records().last_open_round(content);
        if number < content.week.rounds() {
            let setup = museum::Setup::of_round(content, number, seed);
            let (round, tape) = museum::play(Watchman::Hunter, setup.into(), |_, _| false);
            RoundMode::Scored.settle(&round, &tape, content, &mut profile);
        }
    }
    profile
}

/// One who has then left the third building in the middle of a round.
pub fn with_a_round_left(content: &Content) -> Profile {
    let mut profile = with_the_week_done(content);
    let setup = museum::Setup::of_round(content, 3, SEED);
    let (_, tape) =
        museum::play(Watchman::Hunter, setup.into(), |round, _| round.now > seconds(68));
    profile.open_round(3, content);
    profile.save_round(tape);
    profile
}

/// A player who has left as many nights unfinished as are kept.
pub fn with_unfinished_nights(content: &Content) -> Profile {
    let mut profile = Profile::in_memory(content, SEED);
    for seed in 0..UNFINISHED_KEPT as u64 {
        let code = Code::new(4, 20_261_225 + seed);
        let mut night = Night::new(code.setup().into());
        let mut recorder = Recorder::default();
        recorder.step(&mut night, &mut Vec::new());
        profile.open_coded_night(code);
        profile.save_coded_night(code, &recorder.tape(&night), false);
    }
    profile
}
