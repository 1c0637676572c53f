//! A window with a renderer on it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Window};

use crate::app::cli::Options;
use crate::frame::Viewport;
use crate::game::Game;
use crate::render::{Counters, Gpu, GpuError, Renderer, TargetView, WindowSurface};

const SIZE: LogicalSize<f64> = LogicalSize::new(1440.0, 900.0);
const SMALLEST: LogicalSize<f64> = LogicalSize::new(640.0, 360.0);

pub struct Display {
    renderer: Renderer,
    surface: WindowSurface,
    pub gpu: Gpu,
    window: Arc<Window>,
    /// Overrides the monitor's.
    scale: Option<f32>,
    cursor: CursorIcon,
    is_stalled: bool,
}

pub struct Drawn {
    pub counters: Counters,
    /// Building the frame and its commands, with no waits.
    pub work: Duration,
}

/// Draws the game as it stands and submits it.
pub fn draw(
    gpu: &Gpu,
    renderer: &mut Renderer,
    game: &mut Game,
    viewport: Viewport,
    target: &TargetView,
) -> Result<Drawn, GpuError> {
    let began = Instant::now();
    let (frame, fonts) = game.frame(viewport);
    let (commands, counters) = renderer.encode(gpu, frame, fonts, target);
    let work = began.elapsed();
    gpu.submit(commands)?;
    Ok(Drawn { counters, work })
}

impl Display {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        options: &Options,
        timed: Option<Viewport>,
    ) -> Result<Self> {
        let attributes = Window::default_attributes().with_title("Night Shift");
        let attributes = match timed {
            Some(Viewport { pixels: [width, height], .. }) => {
                attributes.with_inner_size(PhysicalSize::new(width, height)).with_resizable(false)
            }
            None => {
                attributes.with_inner_size(first_size(event_loop)).with_min_inner_size(SMALLEST)
            }
        };
        let window =
            Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
        let (gpu, surface) = WindowSurface::open(window.clone(), options.backend, timed.is_none())?;
        window.request_redraw();
        Ok(Self {
            renderer: Renderer::new(&gpu, surface.format(), options.quality),
            surface,
            gpu,
            window,
            scale: timed.map(|viewport| viewport.scale),
            cursor: CursorIcon::Default,
            is_stalled: false,
        })
    }

    pub fn viewport(&self) -> Viewport {
        let pixels = WindowSurface::drawable(&self.gpu, self.window.inner_size().into());
        Viewport::new(pixels, self.scale.unwrap_or(self.window.scale_factor() as f32))
    }

    /// `None` if the window has nothing to draw on just now.
    pub fn draw(&mut self, game: &mut Game) -> Result<Option<Drawn>> {
        let viewport = self.viewport();
        let acquired = self.surface.acquire(&self.gpu, viewport.pixels)?;
        self.is_stalled = acquired.is_none();
        let Some(acquired) = acquired else { return Ok(None) };
        let drawn = draw(&self.gpu, &mut self.renderer, game, viewport, &acquired.view)?;
        self.window.pre_present_notify();
        acquired.present(&self.gpu);

        let cursor =
            if game.is_over_a_control() { CursorIcon::Pointer } else { CursorIcon::Default };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.window.set_cursor(cursor);
        }
        Ok(Some(drawn))
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    pub(super) fn request_frame(&self) {
        self.window.request_redraw();
    }
}

/// The usual size, or as much of it as the monitor has.
fn first_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map_or(SIZE, |monitor| monitor.size().to_logical(monitor.scale_factor()));
    LogicalSize::new(
        room.width.clamp(SMALLEST.width, SIZE.width),
        room.height.clamp(SMALLEST.height, SIZE.height),
    )
}
