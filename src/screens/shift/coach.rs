//! A campaign's first call, taught by doing. The night waits until someone is sent.

use super::{Shift, bulletin};
use crate::frame::Key;
use crate::screens::{Control, Ui, World};
use crate::sim::dispatch::Night;
use crate::sim::{Tick, seconds};

const PARTING_WORDS: Tick = seconds(12);

#[derive(Default)]
pub struct Coach {
    sent_at: Option<Tick>,
}

impl Coach {
    pub fn holds(&self, night: &Night) -> bool {
        self.sent_at.is_none() && !night.open.is_empty()
    }

    pub fn congratulate(&mut self, clock: Tick) {
        self.sent_at.get_or_insert(clock);
    }

    pub fn is_done(&self, clock: Tick) -> bool {
        self.sent_at.is_some_and(|at| clock > at + PARTING_WORDS)
    }

    pub fn draw(&self, shift: &Shift, width: f32, ui: &mut Ui, world: &World) {
        let (night, tint) = (&shift.night, ui.theme.color.amber);
        let mut say = |heading: &str, words: &dyn std::fmt::Display| {
            let verb = if self.sent_at.is_some() { "GOT IT" } else { "SKIP" };
            bulletin::plate(ui, width, tint, &heading, words, Some((Control::Skip, verb)));
        };
        let best = |call| {
            let sendable = night.everyone().filter(|&who| night.assess(call, who).can_send());
            sendable.max_by_key(|&who| night.assess(call, who).job.grade)
        };
        match (self.sent_at, shift.selected_call().and_then(best)) {
            (Some(_), _) => say(
                "THAT IS THE JOB",
                &format_args!(
                    "They drive, work and drive home. Click someone busy to book them for a waiting call. {} shows the rules at any time.",
                    world.key_for(Key::Help)
                ),
            ),
            (None, Some(who)) => say(
                "STEP 2 OF 2 · THE CLOCK IS STOPPED",
                &format_args!(
                    "Lit rows can take it, and each says what would happen. Clean work keeps the police away. Click {}, or press {}.",
                    night.operative(who).name,
                    world.key_for(Key::Assign(who))
                ),
            ),
            _ if night.open.is_empty() => say("YOUR FIRST NIGHT", &"Any moment now, the phone."),
            _ => say(
                "STEP 1 OF 2 · THE CLOCK IS STOPPED",
                &"A call. Its card shows the skill it needs, and how long you have to get someone there. Click the card, or press the number on it.",
            ),
        }
    }
}
