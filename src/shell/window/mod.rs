//! The window and its event loop.

mod animation_frames;
mod display;
#[cfg(feature = "fault-injection")]
pub mod fault;
mod input;
pub mod keys;
pub mod state;

use std::any::Any;
use std::ops::DerefMut;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use frame::{Viewport, trace};
use render::{Gpu, GpuError, WindowSurface};
use ui::input::{Finger, Input};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::Key;
use winit::window::{Window, WindowId};

pub use display::Display;
pub use state::WindowState;

use super::painter::Painting;
use animation_frames::AnimationFrames;

/// How often a minimised window is looked at, since not every system says when it is restored.
const MINIMISED_POLL: Duration = Duration::from_millis(250);

/// A pointer reports far more often than a menu is worth drawing.
const MOTION_INTERVAL: Duration = Duration::from_micros(33_333);

/// A driver can take some seconds to come back after a reset or a sleep.
const REBUILD_WAIT: Duration = Duration::from_millis(500);
const REBUILDS: u32 = 30;
/// After this many good frames, earlier failures are forgiven.
const PROBATION: u32 = 120;

/// When the next frame is wanted.
pub enum Flow {
    /// At this steady interval.
    Pace(Duration),
    /// At this interval, or as soon as there is input.
    Wait(Duration),
    Close,
}

/// From another thread.
pub enum Summons {
    /// A signal has asked the game to end.
    Quit,
    /// The services have an answer that should not wait for the next frame.
    Frame,
}

/// What runs in the window.
pub trait Client {
    fn input(&mut self, _input: Input) {}
    fn dropped(&mut self, _path: &std::path::Path) {}
    fn frame(&mut self, display: &mut Display) -> Result<Flow>;

    /// Everything on the GPU has gone. True to have it built again.
    fn survive(&mut self, _error: &GpuError) -> bool {
        false
    }

    /// How a new window should open.
    fn window_state(&self) -> WindowState {
        WindowState::default()
    }

    /// Called once, as the last chance to save: the system may end the process right after.
    fn exiting(&mut self, _window: Option<WindowState>) {}
}

/// Where windows and GPUs come from.
pub trait Platform {
    fn open_window(&mut self, event_loop: &ActiveEventLoop, state: WindowState) -> Result<Window>;

    /// It is tried again for a while if it fails with a [`GpuError`].
    fn open_gpu(&mut self, window: &Arc<Window>) -> Result<(Gpu, WindowSurface)>;

    /// That adapter is not to be opened again.
    fn reject(&mut self, gpu: &Gpu, cause: String);

    /// Between a browser's animation frames. `None` where frames are timed by the clock.
    fn refresh_interval(&self) -> Option<Duration> {
        None
    }

    /// It sees each of the window's events before the game does.
    fn observe(&mut self, _window: &Window, _event: &WindowEvent) {}

    /// What the key types with no modifier held.
    fn plain_key(event: &KeyEvent, is_shifted: bool) -> Option<Key>;

    /// The loop is ending, and this is why.
    fn fail(&mut self, error: anyhow::Error);
}

/// `C` points to the client.
pub struct Handler<P, C> {
    platform: P,
    painting: Painting,
    translator: input::Translator,
    has_exited: bool,
    /// Held until the event loop has returned.
    panic: Option<Box<dyn Any + Send>>,
    timed: Option<Viewport>,
    /// As last announced: on X11 the window itself goes on reporting the old one.
    scale: Option<f32>,
    client: C,
    window: Option<Arc<Window>>,
    /// `None` between a loss and the rebuilding.
    display: Option<Display>,
    failures: u32,
    good_frames: u32,
    /// By the displays before this one.
    frames_drawn: u64,
    /// When the frame now awaited should begin.
    due: Instant,
    /// When the last one did.
    began: Instant,
    animation_frames: AnimationFrames,
    wakes_on_input: bool,
    is_focused: bool,
    is_occluded: bool,
}

impl<P: Platform, C: DerefMut<Target: Client>> Handler<P, C> {
    /// With `timed`, the window keeps to that viewport, and draws even when out of sight.
    pub fn new(platform: P, painting: Painting, timed: Option<Viewport>, client: C) -> Self {
        Self {
            platform,
            painting,
            translator: input::Translator::new(P::plain_key),
            has_exited: false,
            panic: None,
            timed,
            scale: timed.map(|viewport| viewport.scale),
            client,
            window: None,
            display: None,
            failures: 0,
            good_frames: 0,
            frames_drawn: 0,
            due: Instant::now(),
            began: Instant::now(),
            animation_frames: AnimationFrames::default(),
            wakes_on_input: false,
            is_focused: false,
            is_occluded: false,
        }
    }

    /// For once the event loop has returned.
    pub fn resume_any_panic(self) {
        if let Some(panic) = self.panic {
            panic::resume_unwind(panic);
        }
    }

    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.platform.fail(error);
        }
        event_loop.exit();
    }

    /// On macOS a panic that unwinds into the system's code aborts the process, with no log or dialog.
    fn guarded(&mut self, event_loop: &ActiveEventLoop, work: impl FnOnce(&mut Self)) {
        if self.panic.is_none()
            && let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(self)))
        {
            self.panic = Some(panic);
            event_loop.exit();
        }
    }

    fn let_the_client_save(&mut self) {
        if !self.has_exited {
            self.has_exited = true;
            let before = self.client.window_state().placement;
            self.client.exiting(self.window.as_ref().map(|window| WindowState::of(window, before)));
        }
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<Flow> {
        let state = self.client.window_state();
        let window = Arc::new(trace::opaque("open the window", || {
            self.platform.open_window(event_loop, state)
        })?);
        self.window = Some(Arc::clone(&window));
        self.build_display(window)
    }

    fn request_frame(&self) {
        if let Some(window) = &self.window {
            window.request_redraw();
        }
    }

    fn resurvey(&mut self) {
        if let Some(display) = &mut self.display {
            display.survey();
        }
        self.request_frame();
    }

    fn build_display(&mut self, window: Arc<Window>) -> Result<Flow> {
        let opened = self.platform.open_gpu(&window)?;
        let mut display = Display::open(window, opened, &self.painting, self.timed.is_some());
        display.painter.renderer.count_frames_from(self.frames_drawn);
        display.scale = self.scale;
        self.display = Some(display);
        Ok(Flow::Pace(Duration::ZERO))
    }

    /// Lets go of everything on the GPU, to build it again in a moment.
    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> Result<Flow> {
        self.failures += 1;
        self.good_frames = 0;
        let Some(cause) = error.downcast_ref::<GpuError>() else { return Err(error) };
        if self.failures > REBUILDS || !self.client.survive(cause) {
            return Err(error);
        }
        let Some(display) = self.display.take() else { return Ok(Flow::Pace(REBUILD_WAIT)) };
        self.frames_drawn = display.painter.renderer.frames_drawn();
        let GpuError::ShaderRefused(cause) = cause else { return Ok(Flow::Pace(REBUILD_WAIT)) };
        // It would refuse again. The window goes too, since one backend can spoil it for another.
        self.platform.reject(&display.painter.gpu, cause.clone());
        drop(display);
        self.is_focused = false;
        self.open_window(event_loop)
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        let began = Instant::now();
        if !self.animation_frames.is_due(began) {
            return self.request_frame();
        }
        self.began = began;
        let refresh = self.platform.refresh_interval();
        if let Some(display) = &mut self.display {
            display.refresh_interval = refresh.or(display.refresh_interval);
        }
        // A timed run draws regardless. A window with focus is not minimised, which saves asking.
        let is_live = self.timed.is_none();
        let flow = match &mut self.display {
            _ if is_live && self.is_occluded => {
                return event_loop.set_control_flow(ControlFlow::Wait);
            }
            None => self.build_display(window),
            Some(display) if is_live && !self.is_focused && display.is_minimised() => {
                Ok(Flow::Wait(MINIMISED_POLL))
            }
            Some(display) => self.client.frame(display),
        };
        self.good_frames = self.good_frames.saturating_add(1);
        if self.good_frames >= PROBATION {
            self.failures = 0;
        }
        let flow = flow.or_else(|error| self.recover(event_loop, error));
        if let (Ok(Flow::Pace(interval)), Some(refresh)) = (&flow, refresh) {
            self.animation_frames.note_drawn(began, *interval, refresh);
            event_loop.set_control_flow(ControlFlow::Wait);
            return self.request_frame();
        }
        let now = Instant::now();
        self.wakes_on_input = matches!(flow, Ok(Flow::Wait(_)));
        self.due = match flow {
            Ok(Flow::Pace(interval)) => (self.due + interval).clamp(now, now + interval),
            // A late frame is made up for only a little, or the next would follow at once.
            Ok(Flow::Wait(interval)) => {
                (self.due.min(began) + interval).max(began + interval * 9 / 10)
            }
            outcome => return self.stop(event_loop, outcome.map(drop)),
        };
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.due));
    }

    fn wake_for(&mut self, input: Input, event_loop: &ActiveEventLoop) {
        if matches!(input, Input::Pointer(_) | Input::Wheel(_) | Input::Touch(Finger::Moved, _)) {
            self.due = self.due.min(Instant::now().max(self.began + MOTION_INTERVAL));
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.due));
        } else {
            self.wakes_on_input = false;
            self.request_frame();
        }
    }

    fn on_window_event(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) {
        if event_loop.exiting() {
            return;
        }
        let scale = self.display.as_ref().map_or(1.0, |display| display.viewport().scale);
        // Some systems announce that a new window has no focus, which is not losing it.
        let is_news = self.is_focused || event != WindowEvent::Focused(false);
        if let Some(input) = self.translator.translate(&event, scale).filter(|_| is_news) {
            self.client.input(input);
            if self.wakes_on_input {
                self.wake_for(input, event_loop);
            }
        }
        match event {
            // Wayland tells its scale only now, and would double a window that was sized in pixels.
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. }
                if self.timed.is_some() =>
            {
                if let Some(timed) = self.timed {
                    let _ = inner_size_writer.request_inner_size(timed.pixels.into());
                }
            }
            WindowEvent::CloseRequested => {
                // At a log-off, Windows ends the process as soon as this returns.
                self.let_the_client_save();
                event_loop.exit();
            }
            WindowEvent::DroppedFile(path) => {
                self.client.dropped(&path);
                self.request_frame();
            }
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Focused(is_focused) => self.is_focused = is_focused,
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.request_frame();
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.scale = Some(scale_factor as f32);
                if let Some(display) = &mut self.display {
                    display.scale = self.scale;
                }
                self.resurvey();
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => self.resurvey(),
            _ => {}
        }
    }
}

impl<P: Platform, C: DerefMut<Target: Client>> ApplicationHandler<Summons> for Handler<P, C> {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        trace::count_a_wake_up();
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.guarded(event_loop, |this| {
            if this.window.is_none()
                && let Err(error) = this.open_window(event_loop)
            {
                this.stop(event_loop, Err(error));
            }
        });
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let ControlFlow::WaitUntil(due) = event_loop.control_flow()
            && due <= Instant::now()
        {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.request_frame();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let Some(window) = self.window.as_ref().filter(|window| window.id() == id) {
            self.platform.observe(window, &event);
            self.guarded(event_loop, |this| this.on_window_event(event_loop, event));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, summons: Summons) {
        match summons {
            Summons::Quit => event_loop.exit(),
            Summons::Frame => self.request_frame(),
        }
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.guarded(event_loop, Self::let_the_client_save);
        // The surface must go before the display connection does.
        self.display = None;
        self.window = None;
    }
}
