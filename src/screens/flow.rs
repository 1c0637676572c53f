//! Which screen a campaign goes to next, and what each night leaves in the save.

use super::{Briefing, Ending, Request, Shift, Store, Sunrise, Transition, World};
use crate::content::Record;
use crate::sim::campaign::{self, Phase, Score};
use crate::sim::dispatch::{Night, Tape};
use crate::sim::night_code::Code;

/// What a night counts for.
#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    Campaign,
    /// An old chapter from its checkpoint. Only a score is kept.
    Replay,
    /// From the command line, with no slot open.
    Practice,
    /// A tape from the leaderboard.
    Review,
    /// Tonight's wire, or a night from its code. It has its own scores.
    Wire(Code),
    /// Taken over from the debrief. The real night's sunrise waits in the world.
    Rehearsal,
}

/// The wire night last left, so that it can be taken up again.
const WIRE_TAPE: &str = "wire.ron";

/// Wherever the player left off.
pub fn resume(world: &mut World) -> Transition {
    match world.save.live_replay().cloned() {
        Some(tape) => take_up(&tape, Stakes::Replay, world),
        None => resume_campaign(world),
    }
}

pub fn resume_campaign(world: &mut World) -> Transition {
    world.save.is_replaying = false;
    world.keep();
    match world.save.phase.clone() {
        Phase::Day(None) => Transition::reset(Briefing::new(world)),
        Phase::Day(Some(books)) => Transition::reset(Store::new(books)),
        Phase::Night(tape) => take_up(&tape, Stakes::Campaign, world),
        Phase::Ended => Transition::reset(Ending),
    }
}

fn take_up(tape: &Tape, stakes: Stakes, world: &mut World) -> Transition {
    match Shift::resumed(tape, stakes) {
        Ok(shift) if shift.night().finish.is_some() => {
            Sunrise::open(shift.night().clone(), tape.clone(), stakes, world)
        }
        Ok(shift) => Transition::reset(shift.paused()),
        Err(damage) => {
            world.notices.tell(format!("That night must start again: {damage}."));
            match stakes {
                Stakes::Replay => world.save.replay = None,
                _ => world.save.phase = Phase::Day(None),
            }
            resume_campaign(world)
        }
    }
}

pub fn begin_night(seed: u64, world: &mut World) -> Transition {
    let agency = &world.save.agency;
    let shift = Shift::new(agency.setup(&world.content, seed).into(), Stakes::Campaign);
    Transition::reset(if agency.nights_worked == 0 { shift.coached() } else { shift })
}

/// The same roster, kit and heat as the first time, with new calls; or the replay left unfinished.
pub fn replay_chapter(chapter: usize, world: &mut World) -> Transition {
    if let Some(tape) = world.save.replay.clone().filter(|tape| tape.setup.number == chapter) {
        return take_up(&tape, Stakes::Replay, world);
    }
    let seed = world.take_seed();
    let setup = world.save.checkpoint(chapter).map(|agency| agency.setup(&world.content, seed));
    setup.map_or(Transition::Stay, |setup| {
        Transition::reset(Shift::new(setup.into(), Stakes::Replay))
    })
}

pub fn settle(night: &Night, world: &mut World) -> Transition {
    world.save.settle(&world.content, night);
    resume_campaign(world)
}

/// Saves a night as far as it has gone.
pub fn keep_night(night: &Night, tape: Tape, stakes: Stakes, world: &mut World) {
    let is_over = night.finish.is_some();
    if is_over && matches!(stakes, Stakes::Campaign | Stakes::Replay) {
        enter_score(night, &tape, world);
    }
    match stakes {
        Stakes::Campaign => world.save.keep_night(tape),
        Stakes::Replay => {
            (world.save.replay, world.save.is_replaying) = ((!is_over).then_some(tape), !is_over)
        }
        Stakes::Wire(_) => {
            let kept = world.archive.write_tape(WIRE_TAPE, &tape);
            return kept
                .err()
                .into_iter()
                .for_each(|cause| world.notices.tell(format!("This night is not saved. {cause}")));
        }
        _ => return,
    }
    world.keep();
}

pub fn tape_name(night: &Night) -> String {
    format!("long-night-{}-{}.ron", night.setup.seed, night.hash())
}

fn enter_score(night: &Night, tape: &Tape, world: &mut World) {
    if night.setup.chapter.target.is_some() {
        return;
    }
    let score = campaign::score(&world.content.campaign.score, night);
    let (name, date) = (tape_name(night), world.archive.today());
    let entry = Score {
        score,
        survived: night.tally().met,
        date,
        seed: night.setup.seed,
        tape: name.clone(),
        assists: tape.assists.clone(),
    };
    if world.save.enter_score(entry).is_some()
        && let Err(cause) = world.archive.write_tape(&name, tape)
    {
        world.notices.tell(format!("The score's tape was not kept. {cause}"));
    }
}

/// Where it was left, if it was the last wire night played and is unfinished.
pub fn unfinished_wire(code: Code, world: &World) -> Option<Shift> {
    let tape = world.archive.read_tape(WIRE_TAPE).ok()?;
    let is_this_one = *tape.setup == code.setup() && tape.end.0 > 0;
    let shift = Shift::resumed(is_this_one.then_some(&tape)?, Stakes::Wire(code)).ok()?;
    shift.night().finish.is_none().then(|| shift.paused())
}

pub fn enter_on_the_wire(night: &Night, tape: &Tape, stakes: Stakes, world: &mut World) {
    let Stakes::Wire(code) = stakes else { return };
    let (score, date) = (campaign::score(code.score_rules(), night), world.archive.today());
    Record { score, date, seed: code.seed, assists: tape.assists.clone() }
        .enter(world.records.board_for(code.to_string()));
    world.requests.push_back(Request::KeepRecords);
}
