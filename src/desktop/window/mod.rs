//! A window of the operating system's.

mod clipboard;
mod key_letters;
mod log_off;
mod opening;
mod placement;
mod services;

use std::sync::Arc;

use anyhow::{Context, Result};
use frame::{Viewport, trace};
use render::{AdapterSearch, Gpu, WindowSurface};
use shell::window::{Client, Handler, Platform, WindowState};
use winit::event::KeyEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::Key;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

pub use services::{SystemServices, trace_keeper};

use super::cli::Options;
use super::signals;

const NO_DISPLAY: &str = "no display to open a window on. `simulate`, `screenshot` and \
    `replay --headless` need none.\nThe window system said";

struct Native<'a> {
    search: AdapterSearch,
    timed: Option<Viewport>,
    outcome: &'a mut Result<()>,
}

/// The window system, reached and with no window open yet.
pub struct WindowSystem {
    event_loop: EventLoop<()>,
    search: AdapterSearch,
}

impl WindowSystem {
    /// From here on a signal closes the window.
    pub fn reach(options: &Options) -> Result<Self> {
        let mut search = AdapterSearch::new(options.backend);
        search.preload();
        let event_loop = trace::opaque("reach the display", EventLoop::new).context(NO_DISPLAY)?;
        let proxy = event_loop.create_proxy();
        signals::watch(move || {
            let _ = proxy.send_event(());
        });
        Ok(Self { event_loop, search })
    }

    pub fn services(&self, is_muted: bool) -> SystemServices {
        SystemServices::new(is_muted, clipboard::Clipboard::of(&self.event_loop))
    }

    /// Returns when the window closes. With `timed`, the window has that viewport and no vsync.
    pub fn run(
        self,
        options: &Options,
        timed: Option<Viewport>,
        client: &mut impl Client,
    ) -> Result<()> {
        let mut outcome = Ok(());
        let platform = Native { search: self.search, timed, outcome: &mut outcome };
        let mut handler = Handler::new(platform, options.painting(), timed, client);
        let ran = self.event_loop.run_app(&mut handler);
        handler.resume_any_panic();
        ran?;
        outcome
    }
}

impl Platform for Native<'_> {
    fn open_window(&mut self, event_loop: &ActiveEventLoop, state: WindowState) -> Result<Window> {
        opening::open(event_loop, self.timed, state)
    }

    fn open_gpu(&mut self, window: &Arc<Window>) -> Result<(Gpu, WindowSurface)> {
        Ok(WindowSurface::open(Arc::clone(window), &mut self.search, self.timed.is_none())?)
    }

    fn reject(&mut self, gpu: &Gpu, cause: String) {
        self.search.reject(gpu, cause);
    }

    fn plain_key(event: &KeyEvent, _: bool) -> Option<Key> {
        Some(event.key_without_modifiers())
    }

    fn fail(&mut self, error: anyhow::Error) {
        *self.outcome = Err(error);
    }
}
