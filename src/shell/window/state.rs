//! How the player left the window.

use game::profile::Placement;
use winit::window::Window;

pub const FIRST_PLACEMENT: Placement =
    Placement { position: None, size: (1440, 900), is_maximised: false };
/// In logical pixels.
pub const SMALLEST: (u32, u32) = (640, 360);

#[derive(Clone, Copy, Default)]
pub struct WindowState {
    pub placement: Option<Placement>,
    pub is_full_screen: bool,
}

impl WindowState {
    /// `before` is what was last known of it, which stands while it is maximised, minimised or full screen.
    pub fn of(window: &Window, before: Option<Placement>) -> Self {
        let is_full_screen = window.fullscreen().is_some();
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        let is_hidden = window.is_minimized() == Some(true)
            || size.width < SMALLEST.0
            || size.height < SMALLEST.1;
        let placement = if is_full_screen || is_hidden {
            before
        } else if window.is_maximized() {
            Some(Placement { is_maximised: true, ..before.unwrap_or(FIRST_PLACEMENT) })
        } else {
            Some(Placement {
                position: window.outer_position().ok().map(Into::into),
                size: size.into(),
                is_maximised: false,
            })
        };
        Self { placement, is_full_screen }
    }
}
