//! The window and its event loop.

mod display;
mod input;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

pub use display::Display;

use super::cli::Options;
use crate::frame::{Input, Viewport};
use crate::render::Preload;

/// How often a minimised window is looked at, since not every system says when it is restored.
const MINIMISED_POLL: Duration = Duration::from_millis(250);

/// When the next frame is wanted.
pub enum Flow {
    /// At this steady interval.
    Pace(Duration),
    /// After this long, or as soon as there is input.
    Wait(Duration),
    Close,
}

/// What runs in the window.
pub trait Client {
    fn input(&mut self, _input: Input) {}
    fn frame(&mut self, display: &mut Display) -> Result<Flow>;
}

/// Returns when the window closes. With `timed`, the window has that viewport and no vsync.
pub fn run(options: &Options, timed: Option<Viewport>, client: &mut impl Client) -> Result<()> {
    let preload = Preload::start(options.backend);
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
    let mut handler = Handler {
        options,
        preload,
        timed,
        client,
        display: None,
        due: Instant::now(),
        wakes_on_input: false,
        is_focused: false,
        is_occluded: false,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut handler)?;
    handler.outcome
}

struct Handler<'a, C> {
    options: &'a Options,
    preload: Preload,
    timed: Option<Viewport>,
    client: &'a mut C,
    display: Option<Display>,
    /// When the frame now awaited should begin.
    due: Instant,
    wakes_on_input: bool,
    is_focused: bool,
    is_occluded: bool,
    outcome: Result<()>,
}

impl<C: Client> Handler<'_, C> {
    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        self.outcome = outcome;
        event_loop.exit();
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(display) = &mut self.display else { return };
        // A timed run draws regardless. A window with focus is not minimised, which saves asking.
        let is_live = self.timed.is_none();
        let flow = if is_live && self.is_occluded {
            return event_loop.set_control_flow(ControlFlow::Wait);
        } else if is_live && !self.is_focused && display.is_minimised() {
            Ok(Flow::Wait(MINIMISED_POLL))
        } else {
            self.client.frame(display)
        };
        let now = Instant::now();
        (self.due, self.wakes_on_input) = match flow {
            Ok(Flow::Pace(interval)) => ((self.due + interval).clamp(now, now + interval), false),
            Ok(Flow::Wait(time)) => (now + time, true),
            outcome => return self.stop(event_loop, outcome.map(drop)),
        };
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.due));
    }
}

impl<C: Client> ApplicationHandler for Handler<'_, C> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match Display::open(event_loop, self.options, &mut self.preload, self.timed) {
                Ok(display) => self.display = Some(display),
                Err(error) => self.stop(event_loop, Err(error)),
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let is_due = matches!(event_loop.control_flow(), ControlFlow::WaitUntil(due) if due <= Instant::now());
        if let Some(display) = self.display.as_ref().filter(|_| is_due) {
            event_loop.set_control_flow(ControlFlow::Wait);
            display.request_frame();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = self.display.as_mut().filter(|_| !event_loop.exiting()) else { return };
        if let Some(input) = input::translate(&event, display.viewport().scale) {
            self.client.input(input);
            if std::mem::take(&mut self.wakes_on_input) {
                display.request_frame();
            }
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Focused(is_focused) => self.is_focused = is_focused,
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                display.request_frame();
            }
            WindowEvent::Moved(_)
            | WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. } => {
                display.survey();
                display.request_frame();
            }
            _ => {}
        }
    }

    /// The surface must go before the display connection does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
