//! The window itself: its size and place, its name and its icon.

use std::io::Cursor;

use anyhow::{Context, Result};
use frame::{Viewport, trace};
use game::profile::Placement;
use shell::window::state::{FIRST_PLACEMENT, SMALLEST, WindowState};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::log_off;
use super::placement::{self, Monitor};

/// The height that a title bar and a task bar may take. Short of that, the window is maximised.
const DESKTOP_BARS: u32 = 100;

/// It is not shown yet.
pub fn open(
    event_loop: &ActiveEventLoop,
    timed: Option<Viewport>,
    state: WindowState,
) -> Result<Window> {
    let _scope = trace::scope("open the window");
    let attributes = Window::default_attributes().with_title("Night Shift").with_visible(false);
    // By this name X11 and Wayland find the desktop entry.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
        attributes,
        "night-shift",
        "night-shift",
    );
    let placement = placement_now(event_loop, state.placement);
    let position = placement.position.map(PhysicalPosition::<i32>::from);
    let mut attributes = match timed {
        Some(Viewport { pixels: [width, height], .. }) => {
            attributes.with_inner_size(PhysicalSize::new(width, height)).with_resizable(false)
        }
        None => attributes
            .with_inner_size(LogicalSize::new(
                placement.size.0.max(SMALLEST.0),
                placement.size.1.max(SMALLEST.1),
            ))
            .with_min_inner_size(LogicalSize::new(SMALLEST.0, SMALLEST.1))
            .with_maximized(placement.is_maximised)
            .with_fullscreen(state.is_full_screen.then_some(Fullscreen::Borderless(None)))
            .with_window_icon(icon()),
    };
    attributes.position = position.map(Into::into);
    let window = event_loop.create_window(attributes).context("cannot open a window")?;
    // macOS takes the position above for that of the content, which would creep by a title bar a run.
    if cfg!(target_os = "macos")
        && !placement.is_maximised
        && !state.is_full_screen
        && let Some(position) = position
    {
        window.set_outer_position(position);
    }
    log_off::close_on_log_off(&window);
    Ok(window)
}

fn placement_now(event_loop: &ActiveEventLoop, remembered: Option<Placement>) -> Placement {
    let handles = event_loop.primary_monitor().into_iter().chain(event_loop.available_monitors());
    let monitors: Vec<_> = handles
        .map(|it| Monitor {
            position: it.position().into(),
            size: it.size().into(),
            scale: it.scale_factor(),
        })
        .collect();
    let is_tight = |first: &Monitor| {
        f64::from(first.size.1) / first.scale < f64::from(FIRST_PLACEMENT.size.1 + DESKTOP_BARS)
    };
    let wanted = remembered.unwrap_or(Placement {
        is_maximised: monitors.first().is_some_and(is_tight),
        ..FIRST_PLACEMENT
    });
    placement::fit(wanted, &monitors).unwrap_or(FIRST_PLACEMENT)
}

fn icon() -> Option<Icon> {
    let png = Cursor::new(include_bytes!("../../../assets/icon.png"));
    let mut reader = png::Decoder::new(png).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, width, height).ok()
}
