//! Sends each input where it belongs: to the pointer, to the top screen, or to the game as a whole.

use glam::Vec2;

use super::Game;
use crate::hud::Notices;
use crate::input::{Input, KeyAction, KeyName, Layout};
use crate::packs::PackCommand;
use crate::screens::{Route, Signal, Transition};
use crate::settings::Settings;
use crate::soundtrack::CLICK;
use crate::ui::{Gesture, WidgetId};

/// Logical pixels that Page Up and Page Down scroll.
const PAGE: f32 = 160.0;

impl Game {
    pub fn input(&mut self, input: Input) {
        self.ticks_since_input = 0;
        match input {
            Input::Pointer(position) => {
                self.ui.pointer.move_to(position.map(|at| at / self.magnification))
            }
            Input::Button { down: true } => self.ui.pointer.press(),
            Input::Button { down: false } => match self.ui.pointer.release() {
                Some((from, to)) if from == to => self.click(to),
                Some((_, to)) => self.gesture(to, Gesture::Drop),
                None => {}
            },
            Input::Wheel(distance) => self.ui.pointer.wheel(distance),
            Input::Key { action, down } => self.key(action, down),
            Input::Bindable { name, letter, down } => self.bindable_key(name, letter, down),
            Input::Focus => self.sound.is_focused = true,
            Input::Blur => self.lose_focus(),
        }
        if let Some((id, slide)) = self.ui.pointer.dragged() {
            self.gesture(id, Gesture::Slide(slide));
        }
        if !self.ui.pointer.is_down {
            self.profile.save_preferences();
        }
    }

    fn lose_focus(&mut self) {
        self.ui.pointer.release();
        self.sound.is_focused = false;
        self.keyboard.release_all();
        // A modder is in their editor, and wants to see the game go on.
        if self.settings().pause_unfocused && !self.pack_status().is_from_the_command_line {
            self.interrupt();
        }
    }

    /// Freezing time for a shader must not be a way to think for free.
    fn takes_orders(&self) -> bool {
        !(self.pack_status().is_frozen && self.is_live())
    }

    fn click(&mut self, id: WidgetId) {
        if id == Notices::DISMISS {
            self.sound.play(CLICK);
            self.notices.dismiss();
        } else if self.takes_orders() {
            self.sound.play(CLICK);
            self.gesture(id, Gesture::Click);
        }
    }

    pub(super) fn gesture(&mut self, id: WidgetId, gesture: Gesture) {
        if self.takes_orders() {
            self.with_stack(|stack, _, context| stack.gesture(id, gesture, context));
        }
    }

    fn bindable_key(&mut self, name: KeyName, letter: Option<char>, down: bool) {
        if let Some(letter) = letter
            && !self.keyboard.is_held(KeyAction::Shift)
        {
            self.keyboard.learn(name, letter);
            if let Some(layout) = Layout::of(name, letter) {
                self.profile.change_settings(|settings| settings.layout = layout);
            }
        }
        if down && self.signal(Signal::Typed(name, letter)) {
            return;
        }
        if let Some(action) = self.settings().keys.action_of(name) {
            self.key(action, down);
        }
    }

    fn key(&mut self, action: KeyAction, down: bool) {
        self.keyboard.set_held(action, down);
        if !down {
            return;
        }
        // Keys typed ahead of a slow frame must move among the new screen's widgets.
        if self.is_frame_stale
            && let Some(viewport) = self.viewport
        {
            self.frame(viewport);
        }
        match action {
            KeyAction::Up => self.arrow(Vec2::NEG_Y),
            KeyAction::Down => self.arrow(Vec2::Y),
            KeyAction::Left => self.arrow(Vec2::NEG_X),
            KeyAction::Right => self.arrow(Vec2::X),
            KeyAction::Tab => self.ui.pointer.tab(!self.keyboard.is_held(KeyAction::Shift)),
            KeyAction::PageUp => self.ui.pointer.scroll_all(-PAGE),
            KeyAction::PageDown => self.ui.pointer.scroll_all(PAGE),
            KeyAction::Confirm => self.confirm(),
            KeyAction::Help => self.offer_or_open(action, Route::Rules(None)),
            KeyAction::ShadersPanel => self.offer_or_open(action, Route::Shaders),
            KeyAction::FullScreen => {
                self.profile.change_settings(|it| it.full_screen = !it.full_screen)
            }
            KeyAction::FlipPack => self.command_packs(PackCommand::ToggleStock),
            KeyAction::FreezeTime => self.command_packs(PackCommand::ToggleFreeze),
            KeyAction::Slower => self.change_speed(false),
            KeyAction::Faster => self.change_speed(true),
            KeyAction::Back
            | KeyAction::Erase
            | KeyAction::Pause
            | KeyAction::Favor
            | KeyAction::PickCall(_)
            | KeyAction::SendOperative(_) => {
                if self.takes_orders() {
                    self.signal(Signal::Key(action));
                }
            }
            // Shift only modifies, and the window's session sees to the profiler's keys.
            KeyAction::Shift | KeyAction::FrameTimes | KeyAction::SaveTrace => {}
        }
    }

    /// In a game the arrows are read as held keys. Elsewhere they step a slider, or move focus.
    fn arrow(&mut self, direction: Vec2) {
        if self.is_live() {
            return;
        }
        match self.ui.pointer.stepped(direction.x) {
            Some((id, slide)) if direction.y == 0.0 => self.gesture(id, Gesture::Slide(slide)),
            _ => self.ui.pointer.move_focus(direction),
        }
    }

    fn confirm(&mut self) {
        if let Some(id) = self.ui.pointer.focused() {
            self.click(id);
        } else if self.signal(Signal::Key(KeyAction::Confirm)) {
            self.sound.play(CLICK);
        } else {
            self.ui.pointer.tab(true);
        }
    }

    /// Opens `route` unless the top screen has its own use for the key.
    fn offer_or_open(&mut self, action: KeyAction, route: Route) {
        if !self.is_over() && !self.signal(Signal::Key(action)) {
            self.carry_out(Transition::Open(route));
        }
    }

    fn change_speed(&mut self, is_faster: bool) {
        if self.is_live() {
            self.profile
                .change_settings(|it| it.speed_pct = Settings::next_speed(it.speed_pct, is_faster));
        }
    }
}
