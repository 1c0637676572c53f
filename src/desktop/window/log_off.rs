//! Treats a log-off as the player quitting.

use winit::window::Window;

/// Turns a log-off into a request to close. winit ignores that message, and Windows ends the
/// process as soon as it has been answered.
#[cfg(windows)]
pub fn close_on_log_off(window: &Window) {
    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
    use windows_sys::Win32::UI::WindowsAndMessaging::{SendMessageW, WM_CLOSE, WM_ENDSESSION};
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

    unsafe extern "system" fn procedure(
        window: HWND,
        message: u32,
        is_ending: WPARAM,
        lparam: LPARAM,
        _id: usize,
        _data: usize,
    ) -> LRESULT {
        // SAFETY: Windows calls this on the window's own thread, with a live window.
        unsafe {
            if message == WM_ENDSESSION && is_ending != 0 {
                SendMessageW(window, WM_CLOSE, 0, 0);
            }
            DefSubclassProc(window, message, is_ending, lparam)
        }
    }

    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|it| it.as_raw()) {
        // SAFETY: the handle is of a live window on this thread, and the procedure keeps no data.
        unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(procedure), 0, 0) };
    }
}

/// Elsewhere a log-off comes as a signal or as the end of the event loop.
#[cfg(not(windows))]
pub fn close_on_log_off(_: &Window) {}
