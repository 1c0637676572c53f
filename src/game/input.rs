//! Sends each input where it belongs: to the pointer, to the top screen, or to the game as a whole.

use glam::Vec2;

use super::Game;
use crate::content::{KeyName, Layout};
use crate::frame::{Input, Key};
use crate::screens::{Control, Transition, Workbench, keyboard};

/// Logical pixels that Page Up and Page Down scroll.
const PAGE: f32 = 160.0;

impl Game {
    pub fn input(&mut self, input: Input) {
        self.ticks_since_input = 0;
        let pointer = &mut self.ui.pointer;
        match input {
            Input::Pointer(position) => pointer.move_to(position.map(|at| at / self.magnification)),
            Input::Button { down: true } => pointer.press(),
            Input::Button { down: false } => match pointer.release() {
                Some((from, to)) if from == to => self.click(to),
                Some((from, to)) if self.takes_orders() => {
                    self.stack.with_top(&mut self.world, |top, world| top.drop(from, to, world))
                }
                _ => {}
            },
            Input::Wheel(distance) => pointer.wheel(distance),
            Input::Key { key, down } => self.key(key, down),
            Input::Bindable { name, letter, down } => self.bindable(KeyName(name), letter, down),
            Input::Focus => self.world.sound.is_focused = true,
            Input::Blur => {
                pointer.release();
                self.world.sound.is_focused = false;
                self.world.keyboard.release_all();
                // A modder is in their editor, and wants to see the game go on.
                if self.world.settings.pause_unfocused && !self.world.packs.is_from_the_command_line
                {
                    self.interrupt();
                }
            }
        }
        if let Some(slide) = self.ui.pointer.dragged() {
            self.stack.slide(slide, &mut self.world);
        }
        if !self.ui.pointer.is_down {
            self.world.keep_changes();
        }
        self.notice_a_new_screen();
    }

    /// Pauses whatever is running against the clock.
    pub fn interrupt(&mut self) {
        self.stack.with_top(&mut self.world, |top, world| top.interrupt(world));
    }

    /// Freezing time for a shader must not be a way to think for free.
    fn takes_orders(&self) -> bool {
        !(self.world.packs.is_frozen && self.stack.is_live())
    }

    fn click(&mut self, control: Control) {
        if self.takes_orders() || control == Control::Dismiss {
            self.stack.click(control, &mut self.world);
        }
    }

    fn bindable(&mut self, name: KeyName, letter: Option<char>, down: bool) {
        if let Some(letter) = letter.filter(|_| !self.world.keyboard.has(Key::Shift)) {
            self.world.keyboard.learn(name, letter);
            self.world
                .change_settings(|it| it.layout = Layout::of(name, letter).unwrap_or(it.layout));
        }
        if down && self.stack.offer_key(name, letter, &mut self.world) {
            return;
        }
        if let Some(action) = self.world.settings.keys.action(name) {
            self.key(keyboard::meaning(action), down);
        }
    }

    fn key(&mut self, key: Key, down: bool) {
        self.world.keyboard.set(key, down);
        let (pointer, packs) = (&mut self.ui.pointer, &mut self.world.packs);
        let direction = [
            (Key::Up, -Vec2::Y),
            (Key::Down, Vec2::Y),
            (Key::Left, -Vec2::X),
            (Key::Right, Vec2::X),
        ];
        let direction = direction.into_iter().find(|it| it.0 == key).map(|it| it.1);
        match (key, direction) {
            _ if !down => {}
            (_, Some(_)) if self.stack.is_live() => {}
            (_, Some(direction)) => {
                match pointer.stepped(direction.x).filter(|_| direction.y == 0.0) {
                    Some(slide) => self.stack.slide(slide, &mut self.world),
                    None => pointer.move_focus(direction),
                }
            }
            (Key::Tab, _) => pointer.tab(!self.world.keyboard.has(Key::Shift)),
            (Key::PageUp, _) => pointer.scroll_all(-PAGE),
            (Key::PageDown, _) => pointer.scroll_all(PAGE),
            (Key::Confirm, _) => match pointer.focused().or(self.stack.default_control()) {
                Some(control) => self.click(control),
                None => pointer.tab(true),
            },
            (Key::Help, _) => self.stack.with_top(&mut self.world, |top, _| top.help()),
            (Key::FullScreen, _) => self.world.change_settings(|it| it.full_screen ^= true),
            (Key::FlipPack, _) => packs.shows_stock ^= packs.current.is_some(),
            (Key::Freeze, _) => packs.is_frozen ^= packs.current.is_some(),
            (Key::Workbench, _) if self.stack.top_as::<Workbench>().is_some() => {
                self.stack.with_top(&mut self.world, |_, _| Transition::Pop)
            }
            (Key::Workbench, _) => {
                self.stack.with_top(&mut self.world, |_, world| Workbench::open(world))
            }
            (Key::Slower | Key::Faster, _) if self.stack.is_live() => {
                self.world.change_speed(key == Key::Faster)
            }
            _ if self.takes_orders() => {
                self.stack.with_top(&mut self.world, |top, world| top.key(key, world))
            }
            _ => {}
        }
    }
}
