//! A campaign's first call, taught by doing. The night waits until someone is sent.

use super::plate::Plate;
use crate::input::{KeyAction, KeyHints};
use crate::sim::dispatch::{Call, Night};
use crate::sim::{Tick, seconds};
use crate::ui::{Ui, WidgetId};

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

    pub fn draw(
        &self,
        night: &Night,
        selected: Option<&Call>,
        keys: KeyHints,
        dismiss: WidgetId,
        ui: &mut Ui,
    ) {
        let label = if self.sent_at.is_some() { "GOT IT" } else { "SKIP" };
        let plate = Plate::new(ui.theme.color.amber).with_button(dismiss, label);
        let best = selected.and_then(|call| {
            let sendable = night.everyone().filter(|&who| night.assess(call, who).can_send());
            sendable.max_by_key(|&who| night.assess(call, who).job.grade)
        });
        if self.sent_at.is_some() {
            let help = keys.for_action(KeyAction::Help);
            let words = format_args!(
                "They drive, work and drive home. Click someone busy to book them for a waiting \
                 call. {help} shows the rules at any time."
            );
            plate.draw(ui, "THAT IS THE JOB", words);
        } else if let Some(who) = best {
            let name = &night.operative(who).name;
            let key = keys.for_action(KeyAction::SendOperative(who));
            let words = format_args!(
                "Lit rows can take it, and each says what would happen. Clean work keeps the \
                 police away. Click {name}, or press {key}."
            );
            plate.draw(ui, "STEP 2 OF 2 · THE CLOCK IS STOPPED", words);
        } else if night.open.is_empty() {
            plate.draw(ui, "YOUR FIRST NIGHT", "Any moment now, the phone.");
        } else {
            let words = "A call. Its card shows the skill it needs, and how long you have to get \
                someone there. Click the card, or press the number on it.";
            plate.draw(ui, "STEP 1 OF 2 · THE CLOCK IS STOPPED", words);
        }
    }
}
