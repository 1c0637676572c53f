//! The whole game without a window: input in, fixed ticks, a [`Frame`] out.

mod archive;
pub mod staging;
#[cfg(test)]
mod tests;

use std::time::Duration;

use cosmic_text::FontSystem;

use crate::frame::{Frame, Input, Key, Viewport};
use crate::screens::{HeldKeys, Request, Screen, Stack, Transition, Ui, World};
use crate::sim::TICKS_PER_SECOND;

/// The most play that one frame may cover. After a stall or a sleep the rest is dropped, so that
/// no call expires while nobody could see it.
const MAX_STEP: Duration = Duration::from_millis(250);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

pub struct Game {
    world: World,
    stack: Stack,
    ui: Ui,
    frame: Frame,
    ticks: u64,
    /// Progress towards the next tick, in billionths of one.
    remainder: u64,
}

impl Game {
    pub fn new(world: World, first: impl Screen + 'static) -> Self {
        let (stack, ui) = (Stack::new(Box::new(first)), Ui::new());
        Self { world, stack, ui, frame: Frame::default(), ticks: 0, remainder: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn quit(&mut self) {
        self.stack.with_top(&mut self.world, |_, _| Transition::Quit);
    }

    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.world.requests.drain(..)
    }

    /// Why the campaign in hand is not on disk, if it is not.
    pub fn save_failure(&self) -> Option<&str> {
        self.world.notices.failure()
    }

    pub fn is_over_a_control(&self) -> bool {
        self.ui.pointer.hovered().is_some()
    }

    pub fn input(&mut self, input: Input) {
        let pointer = &mut self.ui.pointer;
        let mut clicked = None;
        match input {
            Input::Pointer(position) => pointer.move_to(position),
            Input::Button { down: true } => pointer.press(),
            Input::Button { down: false } => clicked = pointer.release(),
            Input::Wheel(distance) => pointer.wheel(distance),
            Input::Blur => {
                self.world.held = HeldKeys::default();
                pointer.release();
            }
            Input::Key { key, down } => {
                self.world.held.set(key, down);
                match key {
                    _ if !down => {}
                    Key::Confirm => clicked = pointer.focused(),
                    Key::Up | Key::Left => pointer.move_focus(false),
                    Key::Down | Key::Right => pointer.move_focus(true),
                    _ => self.stack.with_top(&mut self.world, |top, world| top.key(key, world)),
                }
            }
        }
        if let Some(control) = clicked {
            self.stack.click(control, &mut self.world);
        }
    }

    /// Runs as many ticks as `elapsed` completes.
    pub fn advance(&mut self, elapsed: Duration) {
        self.remainder += elapsed.min(MAX_STEP).as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        for _ in 0..self.remainder / NANOS_PER_SECOND {
            self.tick();
        }
        self.remainder %= NANOS_PER_SECOND;
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        let seconds = 1.0 / TICKS_PER_SECOND as f32;
        self.ui.pointer.animate(seconds, seconds / self.ui.theme.seconds.hover);
        self.stack.with_top(&mut self.world, |top, world| top.tick(&self.ui, world));
    }

    /// The picture as of now, and the fonts that its text was shaped with.
    pub fn frame(&mut self, viewport: Viewport) -> (&Frame, &mut FontSystem) {
        // Rain and traffic use the part tick too, so that they are smooth at any refresh rate.
        let ticks = self.ticks as f64 + self.remainder as f64 / NANOS_PER_SECOND as f64;
        self.world.seconds = ticks / f64::from(TICKS_PER_SECOND);
        self.frame.viewport = viewport;
        self.ui.begin(viewport);
        self.stack.draw(&mut self.ui, &mut self.frame.scene, &self.world);
        self.ui.finish(&mut self.frame.hud);
        (&self.frame, self.ui.fonts())
    }
}
