use rules::sim::dispatch::{CallId, RosterIndex};

#[derive(Clone, Copy)]
pub enum Action {
    /// Gives the call to the selected operative. With none, it selects or deselects the call.
    ChooseCall(CallId),
    /// The same for the card that shows this key.
    ChooseCallByKey(usize),
    /// Selects a call whose card is out of sight, and scrolls to it.
    Reveal(CallId),
    Deselect,
    /// Sends or books them for the selected call. With none, it selects or deselects them.
    ChooseOperative(RosterIndex),
    /// The same, but with Shift and no call selected it takes back their last order.
    ChooseOperativeByKey(RosterIndex),
    LongShot(RosterIndex),
    RunTheLights(RosterIndex),
    /// For the next order.
    ToggleLights,
    Refuse(CallId),
    /// A card was dragged onto a row.
    Drop {
        call: CallId,
        who: RosterIndex,
    },
    Recall(RosterIndex),
    Unbook(RosterIndex),
    /// The trick of the card at this position: plays it on what is selected, or else takes it in hand.
    Trick(usize),
    /// Takes the next trick in hand, or puts the last one down.
    NextTrick,
    ToggleFavor,
    DismissCoach,
    ChangeSpeed {
        is_faster: bool,
    },
    /// Takes back the last order, while the clock has not moved since.
    Undo,
    /// To the next thing that wants an order.
    RunOn,
    SkipToSunrise,
    StartTheClock,
    /// Cuts short a caller whom the clock has stopped for.
    HearNoMore,
    /// Holds the clock and leaves the desk live where that is allowed, and otherwise pauses.
    HoldOrPause,
    Pause,
    /// Marks the tape, since the night could be studied with its clock stopped.
    NoteHold,
    CopyCode,
    Rules,
    BackToTheDebrief,
}
