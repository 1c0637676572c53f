//! A window with a renderer on it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Window};

use crate::app::cli::Options;
use crate::app::painter::Painter;
use crate::frame::Viewport;
use crate::game::Game;
use crate::render::{Measure, Preload, WindowSurface};
use crate::trace::{self, Counters};

const SIZE: LogicalSize<f64> = LogicalSize::new(1440.0, 900.0);
const SMALLEST: LogicalSize<f64> = LogicalSize::new(640.0, 360.0);

/// The height that a title bar and a task bar may take. Short of that, the window is maximised.
const DESKTOP_BARS: f64 = 100.0;

pub struct Display {
    pub painter: Painter,
    surface: WindowSurface,
    window: Arc<Window>,
    /// Overrides the monitor's.
    scale: Option<f32>,
    cursor: CursorIcon,
    is_full_screen: bool,
    /// Asking the system for these every frame would cost more than building the frame.
    pixels: [u32; 2],
    refresh_interval: Option<Duration>,
}

impl Display {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        options: &Options,
        preload: &mut Preload,
        timed: Option<Viewport>,
    ) -> Result<Self> {
        let _scope = trace::scope("open the window");
        let attributes = Window::default_attributes().with_title("Night Shift");
        let attributes = match timed {
            Some(Viewport { pixels: [width, height], .. }) => {
                attributes.with_inner_size(PhysicalSize::new(width, height)).with_resizable(false)
            }
            None => {
                let room = room(event_loop);
                let size = LogicalSize::new(
                    room.width.clamp(SMALLEST.width, SIZE.width),
                    room.height.clamp(SMALLEST.height, SIZE.height),
                );
                let is_tight = room.height < SIZE.height + DESKTOP_BARS;
                attributes
                    .with_inner_size(size)
                    .with_min_inner_size(SMALLEST)
                    .with_maximized(is_tight)
            }
        };
        let window =
            Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
        let (gpu, surface) =
            WindowSurface::open(window.clone(), options.backend, preload, timed.is_none())?;
        window.request_redraw();
        let measure = if timed.is_some() { Measure::TimeAndFragments } else { Measure::Time };
        let mut display = Self {
            painter: Painter::new(gpu, surface.format(), options, measure),
            surface,
            window,
            scale: timed.map(|viewport| viewport.scale),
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
    pub fn draw(&mut self, game: &mut Game) -> Result<Option<Counters>> {
        let viewport = self.viewport();
        let Some(acquired) = self.surface.acquire(&self.painter.gpu, viewport.pixels)? else {
            return Ok(None);
        };
        let counters = self.painter.draw(game, viewport, &acquired.view)?;
        self.window.pre_present_notify();
        acquired.present(&self.painter.gpu);

        let cursor =
            if game.is_over_a_control() { CursorIcon::Pointer } else { CursorIcon::Default };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.window.set_cursor(cursor);
        }
        let wanted = game.settings().full_screen;
        if std::mem::replace(&mut self.is_full_screen, wanted) != wanted {
            self.window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }
        Ok(Some(counters))
    }

    pub(super) fn is_minimised(&self) -> bool {
        self.pixels.contains(&0) || self.window.is_minimized() == Some(true)
    }

    pub(super) fn request_frame(&self) {
        self.window.request_redraw();
    }
}

fn room(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    monitor.map_or(SIZE, |monitor| monitor.size().to_logical(monitor.scale_factor()))
}
