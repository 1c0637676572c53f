//! What a night at the desk counts for, and how each mode bends the desk's behaviour.

use std::rc::Rc;

use rules::content::Difficulty;
use rules::sim::dispatch::Setup;
use rules::sim::night_code::Code;

use super::Finished;

pub type FinishedNight = Finished<NightMode>;

#[derive(Clone)]
pub enum NightMode {
    Campaign,
    /// A night of the run in hand.
    Run,
    /// An old chapter from its checkpoint. Only a score is kept.
    Replay,
    /// Tonight's wire, or a night from its code. It has its own leaderboard.
    Wire(Code),
    /// From the command line, perhaps by its code. Nothing is kept.
    Practice(Option<Code>),
    /// A tape from the long night's leaderboard.
    ScoreTape,
    /// Taken over from the debrief of this real night, which it goes back to.
    Rehearsal(Rc<FinishedNight>),
}

impl NightMode {
    /// The code that the night was dealt from, if it was.
    pub fn code(&self) -> Option<Code> {
        match self {
            Self::Wire(code) => Some(*code),
            Self::Practice(code) => *code,
            Self::Campaign | Self::Run | Self::Replay | Self::ScoreTape | Self::Rehearsal(_) => {
                None
            }
        }
    }

    /// The code that deals this night's calls to someone else, if one does.
    pub fn code_to_share(&self, setup: &Setup) -> Option<Code> {
        self.code().or_else(|| Code::of_night(setup))
    }

    /// A night from a code is the same for everyone, whatever they have `chosen`. A run has ranks in
    /// place of hard.
    pub fn difficulty(&self, chosen: Difficulty, setup: &Setup) -> Difficulty {
        let is_a_hard_run = setup.run_night.is_some() && chosen == Difficulty::Hard;
        if self.code().is_some() || is_a_hard_run { Difficulty::Normal } else { chosen }
    }

    pub fn is_rehearsal(&self) -> bool {
        matches!(self, Self::Rehearsal(_))
    }

    /// Whether it can be left and taken up again.
    pub fn is_saved(&self) -> bool {
        match self {
            Self::Campaign | Self::Run | Self::Replay | Self::Wire(_) => true,
            Self::Practice(_) | Self::ScoreTape | Self::Rehearsal(_) => false,
        }
    }

    /// Whether its sunrise goes on with the story.
    pub fn tells_the_story(&self) -> bool {
        self.code().is_none() && !self.is_rehearsal()
    }

    /// The mode for practice from this night's debrief.
    pub fn rehearsal_of(night: &Rc<FinishedNight>) -> Self {
        if night.mode.is_rehearsal() { night.mode.clone() } else { Self::Rehearsal(night.clone()) }
    }
}
