//! A window with a renderer on it.

use std::sync::Arc;
use std::time::Duration;

use frame::Viewport;
use frame::trace::Counters;
use game::Game;
use game::profile::Placement;
use render::{Gpu, GpuError, Measure, TargetView, WindowSurface};
use web_time::Instant;
use winit::window::{CursorIcon, Fullscreen, Window};

#[cfg(feature = "fault-injection")]
use super::fault;

use super::state::WindowState;
use crate::painter::{Painter, Painting};

/// A window's size and its state change one after the other, so both are read this long afterwards.
const SETTLING: Duration = Duration::from_millis(400);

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
    pub(super) refresh_interval: Option<Duration>,
    /// When it was last moved or resized, until its state has been taken.
    changed_at: Option<Instant>,
}

impl Display {
    pub(super) fn open(
        window: Arc<Window>,
        (gpu, surface): (Gpu, WindowSurface),
        painting: &Painting,
        is_timed: bool,
    ) -> Self {
        #[cfg(feature = "fault-injection")]
        let gpu = {
            let mut gpu = gpu;
            gpu.injected_fault = fault::compile_fault(gpu.backend);
            gpu
        };
        window.request_redraw();
        let measure = if is_timed { Measure::TimeAndFragments } else { Measure::Time };
        let mut display = Self {
            painter: Painter::new(gpu, surface.format(), painting, measure),
            surface,
            is_full_screen: window.fullscreen().is_some(),
            window,
            scale: None,
            cursor: CursorIcon::Default,
            pixels: [0; 2],
            refresh_interval: None,
            changed_at: None,
        };
        display.survey();
        display
    }

    /// To be called when the window has been moved or resized.
    pub(super) fn survey(&mut self) {
        self.changed_at = Some(Instant::now());
        self.pixels = self.window.inner_size().into();
        let millihertz = self.window.current_monitor().and_then(|it| it.refresh_rate_millihertz());
        let reported = millihertz.and_then(|rate| Duration::from_secs(1_000).checked_div(rate));
        self.refresh_interval = reported.or(self.refresh_interval);
    }

    /// Once after each move or resize, when it has come to rest.
    pub fn take_state(&mut self, before: Option<Placement>) -> Option<WindowState> {
        self.changed_at.take_if(|at| at.elapsed() > SETTLING)?;
        let state = WindowState::of(&self.window, before);
        self.is_full_screen = state.is_full_screen;
        Some(state)
    }

    pub fn minimise(&self) {
        self.window.set_minimized(true);
    }

    pub fn present_mode(&self) -> &'static str {
        self.surface.present_mode()
    }

    pub fn refresh_interval(&self) -> Option<Duration> {
        self.refresh_interval
    }

    /// The window's own.
    pub fn viewport(&self) -> Viewport {
        let pixels = WindowSurface::drawable(&self.painter.gpu, self.pixels);
        Viewport::new(pixels, self.scale.unwrap_or(self.window.scale_factor() as f32))
    }

    /// What the game is drawn on.
    pub fn surface_for(&self, game: &Game) -> Viewport {
        if self.can_shrink() { game.surface_for(self.viewport()) } else { self.viewport() }
    }

    pub fn can_shrink(&self) -> bool {
        WindowSurface::is_stretched(&self.painter.gpu) && self.viewport().scale > 1.0
    }

    /// `None` if the window has nothing to draw on just now.
    pub fn draw(&mut self, game: &mut Game) -> Result<Option<Counters>, GpuError> {
        let viewport = self.surface_for(game);
        self.present(viewport, |painter, target| painter.draw(game, viewport, target))
    }

    pub fn set_cursor(&mut self, is_over_a_widget: bool) {
        let cursor = if is_over_a_widget { CursorIcon::Pointer } else { CursorIcon::Default };
        if self.cursor != cursor {
            self.cursor = cursor;
            self.window.set_cursor(cursor);
        }
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        if self.is_full_screen != is_wanted {
            self.is_full_screen = is_wanted;
            self.changed_at = Some(Instant::now());
            self.window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// `share` is how much of the scene's shaders is compiled.
    pub fn draw_loading(&mut self, game: &mut Game, share: f32) -> Result<(), GpuError> {
        let viewport = self.surface_for(game);
        self.present(viewport, |painter, target| {
            let (frame, fonts) = game.loading_frame(viewport, share);
            let commands = painter.renderer.encode_hud_alone(&painter.gpu, frame, fonts, target);
            painter.renderer.check_shaders()?;
            painter.gpu.submit(commands)
        })?;
        Ok(())
    }

    /// Waits now for the next frame's picture, so that input which arrives meanwhile is in that frame.
    pub fn acquire_ahead(&mut self, game: &Game) -> Result<(), GpuError> {
        let (pixels, gpu) = (self.surface_for(game).pixels, &self.painter.gpu);
        gpu.unless_lost(|| self.surface.acquire_ahead(gpu, pixels))
    }

    fn present<T>(
        &mut self,
        viewport: Viewport,
        draw: impl FnOnce(&mut Painter, &TargetView) -> Result<T, GpuError>,
    ) -> Result<Option<T>, GpuError> {
        let gpu = self.painter.gpu.clone();
        #[cfg(feature = "fault-injection")]
        {
            if fault::is_wanted("lose-device") {
                gpu.lose_on_purpose();
            }
            self.surface.injected_fault = fault::surface_fault();
        }
        gpu.unless_lost(|| {
            let Some(acquired) = self.surface.acquire(&gpu, viewport.pixels)? else {
                return Ok(None);
            };
            let drawn = draw(&mut self.painter, &acquired.view)?;
            self.window.pre_present_notify();
            acquired.present(&gpu);
            Ok(Some(drawn))
        })
    }

    pub(super) fn is_minimised(&self) -> bool {
        self.pixels.contains(&0) || self.window.is_minimized() == Some(true)
    }
}
