//! What operatives say on the radio.

use rules::content::Text;
use rules::sim::dispatch::{Event, Grade, Loss, Night, Outcome, RosterIndex, Settled};
use rules::sim::{Dice, Stream};

/// Who says what about an event. The log types it and the radio speaks it.
pub fn reply<'a>(night: &'a Night, event: &Event) -> Option<(RosterIndex, &'a Text)> {
    // Nobody has a joke for a rescue.
    if event.call()?.people().is_some() {
        return None;
    }
    let radio = |who: RosterIndex| &night.operative(who).radio;
    let (who, lines) = match *event {
        Event::Sent { who, .. } => (who, &radio(who).sent),
        Event::Arrived { who, .. } => (who, &radio(who).arrived),
        Event::Recalled { who, .. } => (who, &radio(who).recalled),
        Event::Settled(Settled { outcome, .. }) => match outcome {
            Outcome::Closed { by, grade: Grade::Clean, .. } => (by, &radio(by).clean),
            Outcome::Closed { by, .. } => (by, &radio(by).rough),
            Outcome::Lost(Loss::TooLate(who) | Loss::LongShotFailed(who)) => {
                (who, &radio(who).failed)
            }
            Outcome::Lost(_) => return None,
        },
        _ => return None,
    };
    let mut dice = Dice::new(night.setup.seed, Stream::Cosmetic, &[event.call()?.id, night.now]);
    Some((who, dice.pick(lines)?))
}
