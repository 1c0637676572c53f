//! The window and its event loop.

mod display;
mod input;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

pub use display::{Display, Drawn, draw};

use super::cli::Options;
use crate::frame::{Input, Viewport};

/// How long to leave a surface that had no picture to give.
const RETRY: Duration = Duration::from_millis(50);

#[derive(PartialEq)]
pub enum Flow {
    Continue,
    Close,
}

/// What runs in the window.
pub trait Client {
    fn input(&mut self, _input: Input) {}
    fn frame(&mut self, display: &mut Display) -> Result<Flow>;
}

/// Returns when the window closes. With `timed`, the window has that viewport and no vsync.
pub fn run(options: &Options, timed: Option<Viewport>, client: &mut impl Client) -> Result<()> {
    let event_loop = EventLoop::new().map_err(|error| {
        // winit's message begins with the place in its own source.
        let error = error.to_string();
        let cause = error.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        anyhow!(
            "no display to open a window on: {}. `simulate`, `screenshot` and \
             `replay --headless` need none",
            cause.map_or(&*error, |(_, cause)| cause).trim_end_matches('.')
        )
    })?;
    let mut handler = Handler { options, timed, client, display: None, outcome: Ok(()) };
    event_loop.run_app(&mut handler)?;
    handler.outcome
}

struct Handler<'a, C> {
    options: &'a Options,
    timed: Option<Viewport>,
    client: &'a mut C,
    display: Option<Display>,
    outcome: Result<()>,
}

impl<C: Client> Handler<'_, C> {
    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        self.outcome = outcome;
        event_loop.exit();
    }
}

impl<C: Client> ApplicationHandler for Handler<'_, C> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match Display::open(event_loop, self.options, self.timed) {
                Ok(display) => self.display = Some(display),
                Err(error) => self.stop(event_loop, Err(error)),
            }
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(display)) = (cause, &self.display) {
            event_loop.set_control_flow(ControlFlow::Wait);
            display.request_frame();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = self.display.as_mut().filter(|_| !event_loop.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => match self.client.frame(display) {
                Ok(Flow::Continue) if display.is_stalled() => {
                    event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + RETRY));
                }
                Ok(Flow::Continue) => display.request_frame(),
                outcome => self.stop(event_loop, outcome.map(drop)),
            },
            event => {
                if let Some(input) = input::translate(&event, display.viewport().scale) {
                    self.client.input(input);
                }
            }
        }
    }

    /// The surface must go before the display connection does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
