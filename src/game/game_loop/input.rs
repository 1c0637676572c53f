//! Sends each input where it belongs: to the pointer, to the top screen, or to the game as a whole.

use frame::packs::PackCommand;
use glam::Vec2;
use ui::input::{self, Finger, Input, KeyAction, KeyName, System};
use ui::{Gesture, WidgetId};

use super::{Game, key_hints};
use crate::hud::Notices;
use crate::output::{Request, ServiceRequest, WindowRequest};
use crate::screens::{Kind, Route, Signal, Transition};
use crate::settings::Settings;
use crate::soundtrack::CLICK;

/// Logical pixels that Page Up and Page Down scroll.
const PAGE: f32 = 160.0;

impl Game {
    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Pointer(position) => {
                self.ui.pointer.move_to(position.map(|at| at / self.magnification))
            }
            // On a Mac, Ctrl and a click is the other button.
            Input::Button { down: true } if self.keyboard.modifiers.make_a_chord() => {}
            Input::Button { down: true } => self.ui.pointer.press(),
            Input::Button { down: false } => self.release(),
            Input::OtherButton => {
                self.signal(Signal::OtherButton);
            }
            Input::Touch(finger, at) => self.touch(finger, at / self.magnification),
            Input::Modifiers(modifiers) => self.keyboard.modifiers = modifiers,
            Input::Wheel(distance) => self.ui.pointer.wheel(distance),
            Input::Key { action, down } => self.fixed_key(action, down),
            Input::Bindable { name, letter, down } => self.bindable_key(name, letter, down),
            Input::Focus => {
                self.sound.is_focused = true;
                self.with_stack(|_, _, context| context.profile.check_the_open_slot());
                self.requests.push(Request::Service(ServiceRequest::ReadKeyLetters));
            }
            Input::Blur => self.lose_focus(),
        }
        if let Some((id, slide)) = self.ui.pointer.dragged() {
            self.gesture(id, Gesture::Slide(slide));
        }
        if !self.ui.pointer.is_down {
            self.profile.save_preferences();
        }
    }

    fn touch(&mut self, finger: Finger, at: Vec2) {
        match finger {
            Finger::Down => {
                self.ui.pointer.move_to(Some(at));
                self.ui.pointer.press();
            }
            Finger::Moved => self.ui.pointer.move_finger(at),
            Finger::Up => {
                self.release();
                // A finger that has left the glass points at nothing.
                self.ui.pointer.move_to(None);
            }
            Finger::Cancelled => self.ui.pointer.cancel_press(),
        }
    }

    fn release(&mut self) {
        if let Some((id, gesture)) = self.ui.pointer.release() {
            self.gesture(id, gesture);
        }
    }

    fn lose_focus(&mut self) {
        self.ui.pointer.cancel_press();
        self.sound.is_focused = false;
        self.keyboard.release_all();
        // A modder is in their editor, and wants to see the game go on.
        if self.settings().pause_unfocused && !self.is_modding {
            self.interrupt();
        }
    }

    /// Freezing time for a shader must not be a way to think for free.
    fn takes_orders(&self) -> bool {
        !(self.is_frozen && self.is_live())
    }

    pub(super) fn gesture(&mut self, id: WidgetId, gesture: Gesture) {
        let is_used = match gesture {
            Gesture::Click if id == Notices::DISMISS => {
                self.notices.dismiss();
                true
            }
            _ => {
                self.takes_orders()
                    && self.with_stack(|stack, _, context| stack.gesture(id, gesture, context))
            }
        };
        if is_used && matches!(gesture, Gesture::Click | Gesture::RepeatClick) {
            self.sound.play(CLICK);
        }
    }

    fn fixed_key(&mut self, action: KeyAction, down: bool) {
        let held = self.keyboard.modifiers;
        if down && held.make_a_chord() {
            if let Some(action) = System::CURRENT.fixed_chord(held, action) {
                self.carry_out_key(action);
            }
            return;
        }
        self.keyboard.set_held(None, action, down);
        if down {
            self.carry_out_key(action);
        }
    }

    fn bindable_key(&mut self, name: KeyName, letter: Option<char>, down: bool) {
        let held = self.keyboard.modifiers;
        if down && held.make_a_chord() {
            if let Some(action) = System::CURRENT.chord(held, name, letter) {
                self.carry_out_key(action);
            }
            return;
        }
        if down && let Some(letter) = letter {
            self.learn_letter(name, letter);
        }
        if down && self.signal(Signal::Typed(name, letter)) {
            return;
        }
        let Some(action) = self.settings().keys.action_of(name) else { return };
        self.keyboard.set_held(Some(name), action, down);
        if down {
            self.carry_out_key(action);
        }
    }

    /// What was learnt under one layout is no guide to the next.
    pub(super) fn set_system_letters(&mut self, letters: Vec<(KeyName, char)>) {
        if self.keyboard.set_system_letters(letters) {
            self.profile.change_desktop(|desktop| desktop.key_letters.clear());
        }
    }

    fn learn_letter(&mut self, name: KeyName, letter: char) {
        if let Some(label) = input::label(name, letter)
            && key_hints(&self.keyboard, &self.profile).letter_of(name) != Some(label)
        {
            self.profile.change_desktop(|desktop| {
                desktop.key_letters.insert(name.0.into(), label);
            });
            self.requests.push(Request::Service(ServiceRequest::ReadKeyLetters));
        }
    }

    fn carry_out_key(&mut self, action: KeyAction) {
        // Keys typed ahead of a slow frame must move among the new screen's widgets.
        if self.is_frame_stale
            && let Some(viewport) = self.viewport
        {
            self.frame(viewport);
        }
        if self.key_for_the_reader(action) {
            return;
        }
        match action {
            KeyAction::Status | KeyAction::Repeat => {}
            KeyAction::Up => self.arrow(Vec2::NEG_Y),
            KeyAction::Down => self.arrow(Vec2::Y),
            KeyAction::Left => self.arrow(Vec2::NEG_X),
            KeyAction::Right => self.arrow(Vec2::X),
            KeyAction::Tab => self.ui.pointer.tab(!self.keyboard.modifiers.shift),
            KeyAction::PageUp => self.ui.pointer.scroll_all(-PAGE),
            KeyAction::PageDown => self.ui.pointer.scroll_all(PAGE),
            KeyAction::Confirm => self.confirm(),
            KeyAction::Help => self.offer_or_open(action, Route::Rules(None)),
            KeyAction::ShadersPanel => self.offer_or_open(action, Route::Shaders),
            KeyAction::FullScreen => {
                self.profile.change_settings(|it| it.full_screen = !it.full_screen)
            }
            KeyAction::FlipPack => self.requests.push(Request::Packs(PackCommand::ToggleStock)),
            KeyAction::FreezeTime => {
                self.is_frozen = !self.is_frozen && !self.packs.stack.is_empty()
            }
            KeyAction::Slower | KeyAction::Faster => self.change_speed(action),
            KeyAction::Back
            | KeyAction::Erase
            | KeyAction::Pause
            | KeyAction::Favor
            | KeyAction::Lights
            | KeyAction::Trick
            | KeyAction::Next
            | KeyAction::Copy
            | KeyAction::Paste
            | KeyAction::PickCall(_)
            | KeyAction::SendOperative(_) => {
                if self.takes_orders() {
                    self.signal(Signal::Key(action));
                }
            }
            KeyAction::Close => self.quit(),
            KeyAction::Minimise => self.requests.push(Request::Window(WindowRequest::Minimise)),
            KeyAction::FrameTimes => {
                self.requests.push(Request::Window(WindowRequest::ShowNextMonitor))
            }
            KeyAction::SaveTrace => self.requests.push(Request::Window(WindowRequest::SaveTrace)),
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
            self.gesture(id, Gesture::Click);
        } else if self.signal(Signal::Key(KeyAction::Confirm)) {
            self.sound.play(CLICK);
        } else if !self.key_for_the_reader(KeyAction::Tab) {
            self.ui.pointer.tab(true);
        }
    }

    /// Opens `route` unless the top screen has its own use for the key.
    fn offer_or_open(&mut self, action: KeyAction, route: Route) {
        if !self.is_over() && !self.signal(Signal::Key(action)) {
            self.carry_out(Transition::Open(route));
        }
    }

    /// The desk's speed lasts for one night, and the museum's is a setting.
    fn change_speed(&mut self, action: KeyAction) {
        if self.stack.top_kind() != Some(Kind::Round) {
            self.signal(Signal::Key(action));
            return;
        }
        self.profile.change_settings(|it| {
            it.museum_speed_pct =
                Settings::next_speed(it.museum_speed_pct, action == KeyAction::Faster);
        });
    }
}
