//! The wait for the stock shaders, on each new device.

use std::time::Duration;

use game::Game;
use render::{GpuError, Renderer};

use crate::window::Display;

/// Shaders that take longer than this get a picture of their progress, and a new one this often.
const INTERVAL: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq)]
pub enum Loading {
    Compiling,
    /// The window shows their progress, and not the game.
    ShownCompiling,
    /// Those of the first screen are ready.
    FirstReady,
    /// The rest have been started too.
    AllStarted,
}

impl Loading {
    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Compiling | Self::ShownCompiling)
    }

    pub fn wait(&mut self, game: &mut Game, display: &mut Display) -> Result<(), GpuError> {
        match display.painter.renderer.wait_for_shaders(INTERVAL)? {
            None => *self = Self::FirstReady,
            Some(share) => {
                *self = Self::ShownCompiling;
                display.draw_loading(game, share)?;
            }
        }
        Ok(())
    }

    pub fn after_a_frame(&mut self, renderer: &mut Renderer) {
        if *self == Self::FirstReady {
            renderer.compile_the_rest();
            *self = Self::AllStarted;
        }
    }
}
