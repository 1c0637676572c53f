//! What all screens share.

use std::collections::VecDeque;
use std::fmt::{self, Display};

use super::flow::Stakes;
use super::keyboard::Keyboard;
use super::notice::Notices;
use super::{Packs, Soundboard};
use crate::content::{Content, Leeway, Records, Settings};
use crate::frame::{Key, Scene};
use crate::scene::{City, Shot};
use crate::sim::AnyTape;
use crate::sim::campaign::{Archive, Save, SlotState};
use crate::sim::dispatch::Tape;
use crate::sim::tape::Diverged;
use crate::trace;
use crate::ui::Theme;

/// What a screen asks of the program around the game.
#[derive(Debug)]
pub enum Request {
    /// A night or a round has ended, or been left.
    KeepTape(AnyTape),
    KeepRecords,
    KeepSettings(Box<Settings>),
    ListPacks,
    /// The one now chosen.
    LoadPack,
    KeepPackChoices,
    ReportDamage(Diverged),
}

pub struct World {
    pub content: Content,
    /// The campaign in hand. It is written only once a slot has been opened.
    pub save: Save,
    pub archive: Box<dyn Archive>,
    pub notices: Notices,
    pub sound: Soundboard,
    pub packs: Packs,
    pub records: Records,
    /// The night that practice from the debrief goes back to.
    pub(super) rehearsed: Option<(Tape, Stakes)>,
    pub settings: Settings,
    /// They have changed since they were last asked to be kept.
    has_new_settings: bool,
    /// The render scale in force while frames run over, in per cent. It is not remembered.
    pub stepped_down_to: Option<u32>,
    /// Times the rain that the settings ask for.
    pub downpour: u32,
    pub keyboard: Keyboard,
    /// Since the game opened.
    pub seconds: f64,
    /// This tick makes up for a slow frame, which a search would only make slower.
    pub is_catching_up: bool,
    pub requests: VecDeque<Request>,
    slot: Option<usize>,
    city: City,
    next_seed: u64,
}

impl World {
    /// New campaigns and replays take `first_seed` and the seeds after it.
    pub fn new(content: Content, archive: impl Archive + 'static, first_seed: u64) -> Self {
        Self {
            save: Save::new(&content, first_seed),
            content,
            archive: Box::new(archive),
            notices: Notices::default(),
            sound: Soundboard::default(),
            packs: Packs::default(),
            records: Records::default(),
            rehearsed: None,
            has_new_settings: false,
            keyboard: Keyboard::default(),
            settings: Settings::default(),
            stepped_down_to: None,
            downpour: 1,
            seconds: 0.0,
            is_catching_up: false,
            requests: VecDeque::new(),
            slot: None,
            city: City::new(Theme::built_in().color),
            next_seed: first_seed,
        }
    }

    pub(super) fn take_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    pub(super) fn show_city(&self, scene: &mut Scene, shot: Shot) {
        self.city.show(
            scene,
            Shot { is_still: self.settings.reduced_motion, ..shot },
            self.seconds,
            self.settings.rain * self.downpour,
        );
    }

    /// Runs a slice of a search, if the frame has time for one.
    pub(super) fn search(&self, slice: impl FnOnce()) {
        if !self.is_catching_up {
            trace::opaque("search", slice);
        }
    }

    pub fn change_speed(&mut self, is_faster: bool) {
        let (now, mut speeds) = (self.settings.speed_pct, Settings::SPEEDS.into_iter());
        let next =
            if is_faster { speeds.find(|&it| it > now) } else { speeds.rfind(|&it| it < now) };
        self.change_settings(|settings| settings.speed_pct = next.unwrap_or(now));
    }

    pub(super) fn leeway(&self) -> Leeway {
        self.content.campaign.leeway(self.settings.difficulty)
    }

    /// What is printed on the key that does this.
    pub(super) fn key_for(&self, key: Key) -> impl Display {
        fmt::from_fn(move |f| {
            self.keyboard.label_for(&self.settings, key).map_or(Ok(()), |label| label.fmt(f))
        })
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings;
        change(&mut self.settings);
        self.has_new_settings |= self.settings != before;
        if (before.render_scale_pct, before.step_down)
            != (self.settings.render_scale_pct, self.settings.step_down)
        {
            self.stepped_down_to = None;
        }
    }

    /// Called once a gesture is over, so that dragging a slider is one write and not hundreds.
    pub fn keep_changes(&mut self) {
        if std::mem::take(&mut self.has_new_settings) {
            self.requests.push_back(Request::KeepSettings(self.settings.into()));
        }
        if std::mem::take(&mut self.packs.has_new_choices) {
            self.requests.push_back(Request::KeepPackChoices);
        }
    }

    pub fn render_scale_pct(&self) -> u32 {
        self.stepped_down_to.unwrap_or(self.settings.render_scale_pct)
    }

    pub(super) fn read_slot(&mut self, slot: usize) -> SlotState {
        if self.unsaved_slot() == Some(slot) {
            return SlotState::InUse(Box::new(self.save.clone()));
        }
        let state = self.archive.read(slot);
        self.pass_on_notices();
        state
    }

    /// Takes up a slot's campaign, or starts one in it. False, with a notice, if it is refused.
    pub fn open_slot(&mut self, slot: usize) -> bool {
        if self.unsaved_slot() == Some(slot) {
            return true;
        }
        self.retry_saving();
        let state = self.archive.claim(slot);
        self.pass_on_notices();
        self.save = match state {
            SlotState::InUse(save) => *save,
            SlotState::Empty => {
                let seed = self.take_seed();
                Save::new(&self.content, seed)
            }
            SlotState::Refused(reason) => {
                self.notices.tell(format!("File {} cannot be opened. {reason}", slot + 1));
                return false;
            }
        };
        self.slot = Some(slot);
        self.notices.saved(Ok(()));
        true
    }

    pub(super) fn erase_slot(&mut self, slot: usize) {
        self.slot.take_if(|open| *open == slot);
        if let Err(cause) = self.archive.erase(slot) {
            self.notices.tell(format!("File {} was not erased. {cause}", slot + 1));
        }
    }

    /// Writes the campaign in hand. Play goes on whether or not that works.
    pub(super) fn keep(&mut self) {
        if let Some(slot) = self.slot {
            let _scope = trace::scope("save");
            self.notices.saved(self.archive.write(slot, &self.save));
        }
    }

    /// A last chance for a campaign that is about to be let go of.
    pub(super) fn retry_saving(&mut self) {
        if self.unsaved_slot().is_some() {
            self.keep();
        }
    }

    /// The slot in hand, if the disk has refused its latest state. That copy is then the true one.
    pub(super) fn unsaved_slot(&self) -> Option<usize> {
        self.slot.filter(|_| self.notices.failure().is_some())
    }

    fn pass_on_notices(&mut self) {
        while let Some(notice) = self.archive.take_notice() {
            self.notices.tell(notice);
        }
    }
}
