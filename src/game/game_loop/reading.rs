//! The game while a screen reader runs: its list is kept up, and its cursor stands for the focus.

use ui::input::KeyAction;
use ui::{Gesture, Role, Slide};

use super::Game;
use crate::reader::{ItemKey, Reader, ReaderAct, Reading, Stride};
use crate::screens::{Kind, Question, Route, Transition};

impl Game {
    /// The last frame's. `None` while no screen reader runs.
    pub fn reading(&self) -> Option<&Reading> {
        self.reader.as_ref().map(Reader::reading)
    }

    pub(super) fn note_the_reader(&mut self, is_running: bool) {
        self.ui.is_read = is_running;
        self.reader = is_running.then(|| self.reader.take().unwrap_or_default());
        let settings = self.settings();
        if self.suits_a_reader()
            && !settings.stops_offered
            && !settings.stop_for_orders
            && !self.is_over()
        {
            self.profile.change_settings(|it| it.stops_offered = true);
            self.carry_out(Transition::Open(Route::Question(Question::StopForOrders)));
        }
    }

    /// Some desktops ask every program for its tree, with nobody listening. The player can say so.
    pub(super) fn suits_a_reader(&self) -> bool {
        self.reader.is_some() && self.settings().screen_reader
    }

    pub(super) fn read_the_frame(&mut self) {
        let is_a_game = self.is_live();
        let Some(reader) = &mut self.reader else { return };
        let before = reader.reading().cursor;
        reader.follow(self.ui.read(), self.screens_opened, is_a_game, self.frame.viewport.scale);
        if reader.reading().cursor != before && self.suits_a_reader() {
            self.focus_the_cursor();
        }
    }

    pub(super) fn act_for_the_reader(&mut self, key: ItemKey, act: ReaderAct) {
        let Some(reader) = self.reader.as_mut().filter(|_| !self.is_frame_stale) else { return };
        let Some(id) = reader.item(key).map(|item| item.id) else { return };
        reader.note_an_action();
        reader.move_to(key);
        self.focus_the_cursor();
        let gesture = match act {
            ReaderAct::Focus => return,
            ReaderAct::Click => Gesture::Click,
            ReaderAct::Increase => Gesture::Slide(Slide::By(Slide::STEP)),
            ReaderAct::Decrease => Gesture::Slide(Slide::By(-Slide::STEP)),
        };
        if let Some(id) = id {
            self.gesture(id, gesture);
            self.profile.save_preferences();
        }
    }

    /// False if the key is to do what it does with no reader. The museum keeps its arrows.
    pub(super) fn key_for_the_reader(&mut self, action: KeyAction) -> bool {
        let takes_keys = self.suits_a_reader() && self.stack.top_kind() != Some(Kind::Round);
        let is_forward = !self.keyboard.modifiers.shift;
        let Some(reader) = &mut self.reader else { return false };
        if !matches!(
            action,
            KeyAction::Status | KeyAction::Repeat | KeyAction::Next | KeyAction::Pause
        ) {
            reader.note_an_action();
        }
        let cursor = reader.reading().cursor.filter(|_| takes_keys);
        let item = reader.under_the_cursor();
        let is_a_widget = item.is_some_and(|it| it.id.is_some());
        let is_a_slider = item.is_some_and(|it| matches!(it.role, Role::Slider { .. }));
        match (action, cursor) {
            (KeyAction::Status, _) => reader.tell_the_status(),
            (KeyAction::Repeat, _) => reader.repeat(),
            (_, None) => return false,
            (KeyAction::Up | KeyAction::Down, _) => {
                reader.move_by(Stride::Any, action == KeyAction::Down)
            }
            (KeyAction::Tab, _) => reader.move_by(Stride::Widgets, is_forward),
            (KeyAction::Left, Some(key)) if is_a_slider => {
                self.act_for_the_reader(key, ReaderAct::Decrease)
            }
            (KeyAction::Right, Some(key)) if is_a_slider => {
                self.act_for_the_reader(key, ReaderAct::Increase)
            }
            (KeyAction::Left | KeyAction::Right, _) => {
                reader.move_by(Stride::Headings, action == KeyAction::Right)
            }
            (KeyAction::Confirm, Some(key)) if is_a_widget => {
                self.act_for_the_reader(key, ReaderAct::Click)
            }
            _ => return false,
        }
        if takes_keys {
            self.focus_the_cursor();
        }
        true
    }

    fn focus_the_cursor(&mut self) {
        let item = self.reader.as_ref().and_then(Reader::under_the_cursor);
        self.ui.pointer.focus(item.and_then(|it| it.id));
    }
}
