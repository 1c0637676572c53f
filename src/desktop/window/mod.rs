//! A window of the operating system's.

mod clipboard;
mod key_letters;
mod log_off;
mod opening;
mod placement;
mod screen_reader;
mod services;

use std::sync::Arc;

use anyhow::{Context, Result};
use frame::{Viewport, trace};
use render::{AdapterSearch, Gpu, WindowSurface};
use shell::window::{Client, Handler, Platform, Summons, WindowState};
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::Key;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

pub use services::{SystemServices, trace_keeper};

use super::cli::Options;
use super::signals;
use screen_reader::ScreenReader;

const NO_DISPLAY: &str = "no display to open a window on. `simulate`, `screenshot` and \
    `replay --headless` need none.\nThe window system said";

struct Native<'a> {
    search: AdapterSearch,
    timed: Option<Viewport>,
    screen_reader: ScreenReader,
    proxy: EventLoopProxy<Summons>,
    outcome: &'a mut Result<()>,
}

/// The window system, reached and with no window open yet.
pub struct WindowSystem {
    event_loop: EventLoop<Summons>,
    screen_reader: ScreenReader,
    search: AdapterSearch,
}

impl WindowSystem {
    /// From here on a signal closes the window.
    pub fn reach(options: &Options) -> Result<Self> {
        let mut search = AdapterSearch::new(options.backend);
        search.preload();
        let event_loop =
            trace::opaque("reach the display", || EventLoop::with_user_event().build())
                .context(NO_DISPLAY)?;
        let proxy = event_loop.create_proxy();
        signals::watch(move || {
            let _ = proxy.send_event(Summons::Quit);
        });
        let screen_reader = ScreenReader::default();
        Ok(Self { event_loop, screen_reader, search })
    }

    pub fn services(&self, is_muted: bool) -> SystemServices {
        SystemServices::new(
            is_muted,
            clipboard::Clipboard::of(&self.event_loop),
            self.screen_reader.clone(),
        )
    }

    /// Returns when the window closes. With `timed`, the window has that viewport and no vsync.
    pub fn run(
        self,
        options: &Options,
        timed: Option<Viewport>,
        client: &mut impl Client,
    ) -> Result<()> {
        let mut outcome = Ok(());
        let platform = Native {
            search: self.search,
            timed,
            screen_reader: self.screen_reader,
            proxy: self.event_loop.create_proxy(),
            outcome: &mut outcome,
        };
        let mut handler = Handler::new(platform, options.painting(), timed, client);
        let ran = self.event_loop.run_app(&mut handler);
        handler.resume_any_panic();
        ran?;
        outcome
    }
}

impl Platform for Native<'_> {
    fn open_window(&mut self, event_loop: &ActiveEventLoop, state: WindowState) -> Result<Window> {
        let window = opening::open(event_loop, self.timed, state)?;
        if self.timed.is_none() {
            self.screen_reader.attach(event_loop, self.proxy.clone(), &window);
        }
        window.set_visible(true);
        Ok(window)
    }

    fn observe(&mut self, window: &Window, event: &WindowEvent) {
        self.screen_reader.observe(window, event);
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
