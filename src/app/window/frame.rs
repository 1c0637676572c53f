//! The window itself: its size, its name and its icon.

use std::io::Cursor;

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window};

use crate::frame::Viewport;
use crate::trace;

const SIZE: LogicalSize<f64> = LogicalSize::new(1440.0, 900.0);
const SMALLEST: LogicalSize<f64> = LogicalSize::new(640.0, 360.0);
/// The height that a title bar and a task bar may take. Short of that, the window is maximised.
const DESKTOP_BARS: f64 = 100.0;

pub fn open(event_loop: &ActiveEventLoop, timed: Option<Viewport>) -> Result<Window> {
    let _scope = trace::scope("open the window");
    let attributes = Window::default_attributes().with_title("Night Shift");
    // By this name X11 and Wayland find the desktop entry.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
        attributes,
        "night-shift",
        "night-shift",
    );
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
                .with_window_icon(icon())
        }
    };
    event_loop.create_window(attributes).context("cannot open a window")
}

fn room(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    monitor.map_or(SIZE, |monitor| monitor.size().to_logical(monitor.scale_factor()))
}

fn icon() -> Option<Icon> {
    let png = Cursor::new(include_bytes!("../../../assets/icon.png"));
    let mut reader = png::Decoder::new(png).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, width, height).ok()
}
