//! A window with a renderer on it.

use std::sync::Arc;
use std::time::Duration;

use winit::window::{CursorIcon, Fullscreen, Window};

#[cfg(feature = "fault-injection")]
use super::fault;
use crate::app::cli::Options;
use crate::app::painter::Painter;
use crate::frame::Viewport;
use crate::game::Game;
use crate::render::{GpuError, Measure, Preload, WindowSurface};
use crate::trace::Counters;

pub struct Display {
    pub painter: Painter,
    surface: WindowSurface,
    window: Arc<Window>,
    /// Overrides the window's own.
    pub(super) scale: Option<f32>,
    cursor: CursorIcon,
    is_full_screen: bool,
    /// Asking the system for these every frame would cost more than building the frame.
    pixels: [u32; 2],
    refresh_interval: Option<Duration>,
}

impl Display {
    pub(super) fn open(
        window: Arc<Window>,
        options: &Options,
        preload: &mut Preload,
        timed: Option<Viewport>,
    ) -> Result<Self, GpuError> {
        let (gpu, surface) =
            WindowSurface::open(window.clone(), options.backend, preload, timed.is_none())?;
        window.request_redraw();
        let measure = if timed.is_some() { Measure::TimeAndFragments } else { Measure::Time };
        let mut display = Self {
            painter: Painter::new(gpu, surface.format(), options, measure),
            surface,
            window,
            scale: None,
            cursor: CursorIcon::Default,
            is_full_screen: false,
            pixels: [0; 2],
            refresh_interval: None,
        };
        display.survey();
        Ok(display)
    }

    /// To be called when the window has been moved or resized.
    pub(super) fn survey(&mut self) {
        self.pixels = self.window.inner_size().into();
        let millihertz = self.window.current_monitor().and_then(|it| it.refresh_rate_millihertz());
        self.refresh_interval =
            millihertz.and_then(|rate| Duration::from_secs(1_000).checked_div(rate));
    }

    pub fn refresh_interval(&self) -> Option<Duration> {
        self.refresh_interval
    }

    pub fn viewport(&self) -> Viewport {
        let pixels = WindowSurface::drawable(&self.painter.gpu, self.pixels);
        Viewport::new(pixels, self.scale.unwrap_or(self.window.scale_factor() as f32))
    }

    /// `None` if the window has nothing to draw on just now.
    pub fn draw(&mut self, game: &mut Game) -> Result<Option<Counters>, GpuError> {
        let (viewport, gpu) = (self.viewport(), self.painter.gpu.clone());
        #[cfg(feature = "fault-injection")]
        {
            if fault::is_wanted("lose-device") {
                gpu.lose_on_purpose();
            }
            self.surface.injected_fault = fault::surface_fault();
        }
        let counters = gpu.unless_lost(|| {
            let Some(acquired) = self.surface.acquire(&gpu, viewport.pixels)? else {
                return Ok(None);
            };
            let counters = self.painter.draw(game, viewport, &acquired.view)?;
            self.window.pre_present_notify();
            acquired.present(&gpu);
            Ok(Some(counters))
        })?;

        let cursor =
            if game.is_over_a_widget() { CursorIcon::Pointer } else { CursorIcon::Default };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.window.set_cursor(cursor);
        }
        let wanted = game.settings().full_screen;
        if std::mem::replace(&mut self.is_full_screen, wanted) != wanted {
            self.window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }
        Ok(counters)
    }

    pub(super) fn is_minimised(&self) -> bool {
        self.pixels.contains(&0) || self.window.is_minimized() == Some(true)
    }
}
