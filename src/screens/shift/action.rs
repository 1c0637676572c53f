use crate::sim::dispatch::{CallId, RosterIndex};

#[derive(Clone, Copy)]
pub enum Action {
    /// Selects the call, or deselects it if it was selected.
    Select(CallId),
    /// The same for the card that shows this key.
    SelectByKey(usize),
    Deselect,
    /// Sends or books them for the selected call. With Shift it may be a long shot.
    Assign(RosterIndex),
    /// As `Assign`, but with Shift and no call selected it takes back their last order.
    AssignByKey(RosterIndex),
    LongShot(RosterIndex),
    /// A card was dragged onto a row.
    Drop {
        call: CallId,
        who: RosterIndex,
    },
    Recall(RosterIndex),
    Unbook(RosterIndex),
    ToggleFavor,
    DismissCoach,
    StartTheClock,
    /// Holds the clock and leaves the desk live where that is allowed, and otherwise pauses.
    HoldOrPause,
    Pause,
    /// Marks the tape, since the night could be studied with its clock stopped.
    NoteHold,
    CopyCode,
    Rules,
}
