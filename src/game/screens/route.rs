//! Every place that the player can go. `navigation.rs` says what each opens.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rules::content::{Content, Difficulty};
use rules::sim::debrief::{Lesson, Review};
use rules::sim::night_code::Code;
use rules::sim::run::RunCode;
use rules::sim::tape::Diverged;
use rules::sim::{AnyCode, AnyTape, dispatch, museum};

use crate::modes::{Finished, FinishedNight, NightMode, RoundMode};
use crate::profile::{PastRun, Profile, Replacement};

pub enum Transition {
    Stay,
    Open(Route),
    /// Closes this screen, to show the one that it was opened over.
    Close,
    Quit,
    /// Quits, because the tape being watched does not play.
    Fail(Diverged),
}

#[derive(Clone)]
pub enum Route {
    Title,
    Files,
    FileForNewCampaign,
    Chapters,
    Scores,
    Wire,
    /// The open file's unfinished replay if that was played last, or else [`Self::Campaign`].
    Continue,
    /// Wherever the campaign stands: the store, the briefing, the desk or the ending.
    Campaign,
    /// The scenes that follow this chapter, and then [`Self::Campaign`].
    ScenesAfter(usize),
    Briefing,
    /// The campaign's coming night, dealt from this seed.
    CampaignNight(u64),
    /// An old chapter again, or the replay of it that was left unfinished.
    Replay(usize),
    /// A code's night, from where it was left if it is unfinished.
    CodedNight(Code),
    /// Where a run is chosen. With a code, it offers that run alone.
    RunHome(Option<RunCode>),
    /// Wherever the run in hand stands: the draft, the contracts, the desk or its end.
    Run,
    /// From the command line. Nothing is kept.
    PracticeRun(RunCode),
    /// With what it has opened, in words.
    RunEnd(Rc<PastRun>, Vec<String>),
    Ledger,
    NewNight(Arc<dispatch::Setup>, NightMode),
    /// The player takes the desk where the tape ends.
    TakeOver(dispatch::Tape, NightMode),
    WatchNight(dispatch::Tape, NightMode),
    Sunrise(Rc<FinishedNight>),
    /// The building's card, over a new round or the one that was left there.
    Round {
        /// From 1.
        round: usize,
        seed: u64,
        mode: RoundMode,
        /// A new round starts at once, in place of any that was left.
        is_afresh: bool,
    },
    WatchRound(museum::Tape),
    RoundResults(Rc<Finished<RoundMode>>),
    /// Its end leads to the title, and not out of the game.
    DroppedTape(AnyTape),

    Debrief(Rc<FinishedNight>, Rc<RefCell<Review>>),
    WatchLesson(Box<Lesson>, NightMode),
    NightCard(Code, Arc<dispatch::Setup>),
    /// The night as its choice lands.
    Choice(Box<dispatch::Night>),
    CaseFile(Heard),
    SceneAgain {
        chapter: usize,
        position: usize,
    },
    Pause(Box<PauseMenu>),
    /// With the difficulty whose figures are shown, where it is not the player's own.
    Rules(Option<Difficulty>),
    MuseumRules {
        setup: Arc<museum::Setup>,
        coming_round: Option<ComingRound>,
    },
    Settings,
    Mods,
    Shaders,
    Credits,
    /// The run's rules, ranks and crew.
    Build,
    Hiring,
    LineUp,
    /// For the member at this position in the staff.
    NewLevel(usize),
    Question(Question),
}

/// Whose progress is on screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileShown {
    #[default]
    Neither,
    Campaign,
    Run,
}

/// Something that would cost the player what they have, or change their game, and so waits for their word.
#[derive(Clone)]
pub enum Question {
    Import(Replacement),
    /// Put once, when a screen reader is first found running.
    StopForOrders,
    /// Whether to give up the run that is under way for this one.
    NewRun(RunCode),
    /// Whether to leave the game in hand for it.
    WatchTape(AnyTape),
    /// Whether to begin this chapter's replay in place of another's that is unfinished.
    Replay {
        chapter: usize,
        unfinished: usize,
    },
}

/// How much of the coming night the player has heard.
#[derive(Clone)]
pub enum Heard {
    BeforeTheBriefing,
    AtTheBriefing,
    /// At the briefing, to name one.
    AskedForASuspect,
    AtTheDesk(Box<dispatch::Night>),
}

/// The round that closing a building's card will start.
#[derive(Clone)]
pub struct ComingRound {
    pub mode: RoundMode,
    /// Where its clock stands, if it was left unfinished. It follows "CARRY ON".
    pub when: Option<String>,
}

#[derive(Clone)]
pub struct PauseMenu {
    /// Follows "PAUSED".
    pub when: String,
    pub leave_label: &'static str,
    pub leave: Route,
    pub rules: Route,
    /// The case file or the run's rules, with its button's label.
    pub papers: Option<(&'static str, Route)>,
}

impl Route {
    /// Whether it opens over the screen in hand, and closes back to it.
    pub fn opens_on_top(&self) -> bool {
        match self {
            Self::Title
            | Self::Files
            | Self::FileForNewCampaign
            | Self::Chapters
            | Self::Scores
            | Self::Wire
            | Self::Continue
            | Self::Campaign
            | Self::ScenesAfter(_)
            | Self::Briefing
            | Self::CampaignNight(_)
            | Self::Replay(_)
            | Self::CodedNight(_)
            | Self::RunHome(_)
            | Self::Run
            | Self::PracticeRun(_)
            | Self::RunEnd(..)
            | Self::Ledger
            | Self::DroppedTape(_)
            | Self::NewNight(..)
            | Self::TakeOver(..)
            | Self::WatchNight(..)
            | Self::Sunrise(_)
            | Self::Round { .. }
            | Self::WatchRound(_)
            | Self::RoundResults(_) => false,
            Self::Debrief(..)
            | Self::WatchLesson(..)
            | Self::NightCard(..)
            | Self::Choice(_)
            | Self::CaseFile(_)
            | Self::SceneAgain { .. }
            | Self::Pause(_)
            | Self::Rules(_)
            | Self::MuseumRules { .. }
            | Self::Settings
            | Self::Mods
            | Self::Shaders
            | Self::Credits
            | Self::Build
            | Self::Hiring
            | Self::LineUp
            | Self::NewLevel(_)
            | Self::Question(_) => true,
        }
    }

    /// `None` for a route that is wherever the one before it was.
    pub fn file_shown(&self) -> Option<FileShown> {
        match self {
            Self::Chapters | Self::Continue | Self::Campaign => Some(FileShown::Campaign),
            Self::Run | Self::PracticeRun(_) | Self::RunHome(_) => Some(FileShown::Run),
            Self::Title | Self::Files | Self::FileForNewCampaign | Self::DroppedTape(_) => {
                Some(FileShown::Neither)
            }
            _ => None,
        }
    }

    pub fn for_code(code: AnyCode) -> Self {
        match code {
            AnyCode::Night(code) => Self::CodedNight(code),
            AnyCode::Run(code) => Self::RunHome(Some(code)),
        }
    }

    /// Where BACK leads from a night's sunrise.
    pub fn after_night(mode: &NightMode) -> Self {
        match mode {
            NightMode::Campaign | NightMode::Run | NightMode::Practice(_) => Self::Title,
            NightMode::Replay => Self::Chapters,
            NightMode::Wire(_) => Self::Wire,
            NightMode::ScoreTape => Self::Scores,
            NightMode::Rehearsal(real) => Self::Sunrise(real.clone()),
        }
    }

    /// Where leaving a round leads, during it or after.
    pub fn after_round(mode: RoundMode) -> Self {
        match mode {
            RoundMode::Contract => Self::Campaign,
            RoundMode::Scored | RoundMode::Practice => Self::Title,
        }
    }

    /// The route that shows a tape from its start.
    pub fn to_watch(tape: AnyTape) -> Self {
        match tape {
            AnyTape::Night(tape) => Self::WatchNight(tape, NightMode::Practice(None)),
            AnyTape::Round(tape) => Self::WatchRound(tape),
        }
    }

    /// With its card.
    pub fn round(round: usize, seed: u64, mode: RoundMode) -> Self {
        Self::Round { round, seed, mode, is_afresh: false }
    }

    pub fn side_contract(content: &Content, profile: &mut Profile) -> Self {
        let round = content.week.round_of_the_contract(profile.campaign().agency.chapter);
        Self::round(round, profile.take_seed(), RoundMode::Contract)
    }
}
