//! What each mode leaves in the profile: saved while the game runs, and settled when it ends.

use rules::content::Content;
use rules::sim::dispatch::{self, Finish, Night};
use rules::sim::museum::{self, Round};
use rules::sim::night_code::Code;
use rules::sim::tape::Reducer;
use rules::sim::{Tick, campaign, seconds};

use super::{Mode, NightMode, Placing, RoundMode};
use crate::profile::{Board, Profile, Score};

impl Mode for NightMode {
    type Game = Night;
    const LAST_LOOK: Tick = seconds(3);

    /// A score names its code's version, and the first look at a version parses its content.
    fn prepare(setup: &dispatch::Setup) {
        if setup.chapter.is_scored() {
            Code::of_night(setup);
        }
    }

    fn save(&self, night: &Night, tape: dispatch::Tape, profile: &mut Profile) {
        match self {
            Self::Campaign => profile.change_campaign(|save| save.set_night(tape)),
            Self::Run => profile.change_run(|save| {
                // The run in hand may be another by now, after an import.
                if save.is_signed_for(&tape) {
                    save.night = Some(tape);
                }
            }),
            Self::Replay => profile.change_campaign(|save| {
                save.is_replaying = night.finish.is_none();
                save.replay = save.is_replaying.then_some(tape);
            }),
            Self::Wire(code) => profile.save_coded_night(*code, &tape, night.finish.is_some()),
            Self::Practice(_) | Self::ScoreTape | Self::Rehearsal(_) => {}
        }
    }

    fn settle(
        &self,
        night: &Night,
        tape: &dispatch::Tape,
        content: &Content,
        profile: &mut Profile,
    ) -> Option<Placing> {
        match self {
            Self::Campaign | Self::Replay => {
                let entry = long_night_score(night, tape, content, profile)?;
                let score = entry.score;
                Some(Placing { score, rank: profile.enter_long_night(entry, tape) })
            }
            Self::ScoreTape | Self::Practice(None) => {
                let entry = long_night_score(night, tape, content, profile)?;
                let rank = profile.campaign().scores.rank_of(&entry);
                Some(Placing { score: entry.score, rank })
            }
            Self::Wire(code) => {
                let score = coded_night_score(*code, night);
                let date = profile.clock().today();
                let entry = Score::new(score, date, code.seed, tape.assists.clone());
                Some(Placing { score, rank: profile.enter_record(Board::Night(*code), entry) })
            }
            Self::Practice(Some(code)) => {
                Some(Placing { score: coded_night_score(*code, night), rank: None })
            }
            Self::Run | Self::Rehearsal(_) => None,
        }
    }
}

impl Mode for RoundMode {
    type Game = Round;
    const LAST_LOOK: Tick = seconds(2);

    fn save(&self, round: &Round, tape: museum::Tape, profile: &mut Profile) {
        if round.now == 0 || round.is_over() {
            return;
        }
        match self {
            Self::Scored => profile.save_round(tape),
            Self::Contract => profile.change_campaign(|save| save.contract = Some(tape)),
            Self::Practice => {}
        }
    }

    fn settle(
        &self,
        round: &Round,
        tape: &museum::Tape,
        content: &Content,
        profile: &mut Profile,
    ) -> Option<Placing> {
        let score = round.score().into();
        match self {
            Self::Practice => return Some(Placing { score, rank: None }),
            Self::Contract => {
                let pay = round.rules().contract_pay(round.score());
                profile.change_campaign(|save| {
                    save.agency.complete_contract(pay);
                    save.contract = None;
                });
            }
            Self::Scored => profile.forget_round(),
        }
        let date = profile.clock().today();
        let entry = Score {
            content_mod: content.modded.museum,
            mod_name: content.modded.museum.and(content.modded.name.clone()),
            ..Score::new(score, date, round.setup.seed, tape.assists.clone())
        };
        let name = round.building().map(|building| building.name.as_str());
        if round.has_kept_most() {
            profile.note_a_building_as_kept(name.unwrap_or_default());
        }
        Some(Placing {
            score,
            rank: profile.enter_record(name.map_or(Board::Museum, Board::Building), entry),
        })
    }
}

/// Banks a campaign night. This waits for the player's word, since a miss may be retried instead.
pub fn accept_night(night: &Night, content: &Content, profile: &mut Profile) {
    profile.change_campaign(|save| save.accept_night(content, night));
}

/// `None` for a night that is not scored.
fn long_night_score(
    night: &Night,
    tape: &dispatch::Tape,
    content: &Content,
    profile: &Profile,
) -> Option<Score> {
    if !night.setup.chapter.is_scored() {
        return None;
    }
    let tape_name = Some(tape_name(night));
    // A save at its sunrise is settled again each time that it is opened, under whatever content.
    let scores = profile.campaign().scores.all_scores();
    if let Some(entered) = scores.iter().find(|score| score.tape == tape_name) {
        return Some(entered.clone());
    }
    let code = Code::of_night(&night.setup);
    let mut content_mod = night.setup.content_mod.clone();
    // Tapes before version 3 name no mod, but no code deals a night that one has changed.
    if content_mod.is_none() && code.is_none() {
        content_mod = Some(content.modded.mark_for_nights().unwrap_or_default());
    }
    Some(Score {
        score: campaign::score(&content.campaign.score, night),
        survived: Some(night.finish == Some(Finish::Sunrise)),
        headcount: night.headcount(),
        date: profile.clock().today(),
        seed: night.setup.seed,
        code_version: code.map(|code| code.version),
        tape: tape_name,
        assists: tape.assists.clone(),
        content_mod: content_mod.as_ref().map(|mark| mark.digest),
        mod_name: content_mod.and_then(|mark| mark.name),
    })
}

fn coded_night_score(code: Code, night: &Night) -> i64 {
    campaign::score(code.score_rules(), night)
}

fn tape_name(night: &Night) -> String {
    format!("long-night-{}-{}.ron", night.setup.seed, night.hash())
}
