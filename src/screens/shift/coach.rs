//! A campaign's first night, taught by doing. The clock waits for the first order, and each later
//! tip waits for its moment.

use super::action::Action;
use super::plate::Plate;
use super::prospect::Prospect;
use super::view::DeskView;
use crate::input::KeyAction;
use crate::sim::bots::first_lesson;
use crate::sim::dispatch::{Call, Event, Night, RosterIndex};
use crate::sim::{Tick, seconds};
use crate::ui::Ui;

const TIP_LASTS: Tick = seconds(10);
/// By then the player knows whether the pace suits them.
const SPEED_TIP_AT: Tick = seconds(40);

#[derive(Clone, Copy, PartialEq)]
enum Tip {
    Recall,
    Booking,
    Speed,
}

pub struct Coach {
    has_sent: bool,
    /// Whom to name for the first call.
    best: Option<RosterIndex>,
    untold: Vec<Tip>,
    /// With how long it has been showing.
    showing: Option<(Tip, Tick)>,
}

impl Coach {
    pub fn new(night: &Night) -> Self {
        let untold = vec![Tip::Recall, Tip::Booking, Tip::Speed];
        Self { has_sent: false, best: first_lesson(night), untold, showing: None }
    }

    pub fn holds(&self, night: &Night) -> bool {
        !self.has_sent && !night.open.is_empty()
    }

    pub fn is_speaking(&self) -> bool {
        !self.has_sent || self.showing.is_some()
    }

    pub fn on_event(&mut self, night: &Night, event: &Event) {
        match event {
            Event::Landed { .. } if !self.has_sent => self.best = first_lesson(night),
            Event::Sent { .. } => self.has_sent = true,
            Event::Booked { .. } => self.untold.retain(|&tip| tip != Tip::Booking),
            _ => {}
        }
    }

    /// Before the first order it declines every tip, and after that only the one showing.
    pub fn dismiss(&mut self) {
        if !self.has_sent {
            self.untold.clear();
        }
        self.has_sent = true;
        self.showing = None;
    }

    pub fn tick(&mut self, night: &Night, selected: Option<&Call>) {
        if let Some((tip, age)) = self.showing {
            self.showing = (age < TIP_LASTS).then_some((tip, age + 1));
            return;
        }
        let can_book = |call| {
            night
                .everyone()
                .any(|who| matches!(Prospect::of(night, call, who, false), Prospect::Book(_)))
        };
        let is_due = |tip: &Tip| match tip {
            Tip::Recall => self.has_sent,
            Tip::Booking => selected.is_some_and(can_book),
            Tip::Speed => night.now >= SPEED_TIP_AT,
        };
        if let Some(index) = self.untold.iter().position(is_due) {
            self.showing = Some((self.untold.remove(index), 0));
        }
    }

    pub fn draw(&self, view: DeskView, ui: &mut Ui) {
        let id = view.actions.on_click("dismiss coach", Action::DismissCoach);
        let plate = Plate::new(ui.theme.color.amber);
        match self.showing {
            Some((tip, _)) => draw_tip(tip, plate.with_button(id, "GOT IT"), view, ui),
            None => self.draw_step(plate.with_button(id, "SKIP"), view, ui),
        }
    }

    fn draw_step(&self, plate: Plate, view: DeskView, ui: &mut Ui) {
        if let Some(who) = self.best.filter(|_| view.selected_call().is_some()) {
            let name = &view.night.operative(who).name;
            let key = view.keys.for_action(KeyAction::SendOperative(who));
            let words = format_args!(
                "Lit rows can take it, and each says what would happen. Clean work keeps the \
                 police away. Click {name}, or press {key}."
            );
            plate.draw(ui, "STEP 2 OF 2 · THE CLOCK IS STOPPED", words);
        } else if view.night.open.is_empty() {
            plate.draw(ui, "YOUR FIRST NIGHT", "Any moment now, the phone.");
        } else {
            let words = "A call. Its card shows the skill it needs, and how long you have to get \
                someone there. Click the card, or press the number on it.";
            plate.draw(ui, "STEP 1 OF 2 · THE CLOCK IS STOPPED", words);
        }
    }
}

fn draw_tip(tip: Tip, plate: Plate, view: DeskView, ui: &mut Ui) {
    let key = |action| view.keys.for_action(action);
    match tip {
        Tip::Recall => {
            let words = "They drive, work and drive home. Until they arrive, RECALL turns them \
                round and the call waits again.";
            plate.draw(ui, "THAT IS THE JOB", words);
        }
        Tip::Booking => {
            let words = "A row edged in blue is busy, but would be free in time. Click it, and \
                they leave as soon as they can.";
            plate.draw(ui, "BOOKING", words);
        }
        Tip::Speed => {
            let [slower, faster, help] =
                [KeyAction::Slower, KeyAction::Faster, KeyAction::Help].map(key);
            let words = format_args!(
                "Use − and + beside the clock, or {slower} and {faster}, to set your own pace. \
                 {help} shows the rules at any time."
            );
            plate.draw(ui, "SPEED", words);
        }
    }
}
