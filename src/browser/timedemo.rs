//! `?timedemo=N`: the frames of `bench`, for `tools/measure` to time as they reach the screen.

use std::time::Duration;

use anyhow::Result;
use game::{Event, Game, staging};
use rules::content::Content;
use shell::window::{Client, Display, Flow};

use super::page::Page;

pub struct Timedemo {
    game: Game,
    frames: u32,
    drawn: u32,
}

impl Timedemo {
    pub fn new(content: &Content, frames: u32) -> Self {
        let (tape, start) = staging::busy_tape(content);
        Self { game: staging::replay(content, tape, start), frames, drawn: 0 }
    }
}

impl Client for Timedemo {
    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        if self.drawn == self.frames {
            return Ok(Flow::Wait(Duration::from_secs(1)));
        }
        self.game.handle(Event::Tick);
        if display.draw(&mut self.game)?.is_some() {
            self.drawn += 1;
            Page::get().frame_drawn(display.painter.gpu.backend.name());
            Page::get().stamp_frame(self.drawn);
        }
        Ok(Flow::Pace(Duration::ZERO))
    }
}
