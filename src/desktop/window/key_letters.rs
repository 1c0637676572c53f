//! Asks the system what each key types. winit tells only when one is pressed.

use shell::window::keys;
use ui::input::KeyName;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// Empty where the system cannot be asked: on macOS, and on Wayland without XWayland.
pub fn ask_the_system() -> Vec<(KeyName, char)> {
    let Some(letter_of) = letters_by_scancode() else { return Vec::new() };
    keys::all_bindable()
        .filter_map(|(code, name)| Some((name, letter_of(code.to_scancode()?)?)))
        .collect()
}

#[cfg(target_os = "linux")]
fn letters_by_scancode() -> Option<impl Fn(u32) -> Option<char>> {
    use x11rb::protocol::xproto::ConnectionExt;

    /// X's keycodes are the kernel's scancodes plus this.
    const FIRST_KEYCODE: u8 = 8;

    let (connection, _) = x11rb::connect(None).ok()?;
    let request = connection.get_keyboard_mapping(FIRST_KEYCODE, u8::MAX - FIRST_KEYCODE);
    let mapping = request.ok()?.reply().ok()?;
    Some(move |scancode: u32| {
        let index = scancode as usize * usize::from(mapping.keysyms_per_keycode);
        match *mapping.keysyms.get(index)? {
            // Dead keys.
            0xfe50 => Some('`'),
            0xfe51 => Some('´'),
            0xfe52 => Some('^'),
            0xfe53 => Some('~'),
            0xfe57 => Some('¨'),
            // A Latin-1 letter's keysym is its code point.
            keysym => u8::try_from(keysym).ok().map(char::from),
        }
    })
}

#[cfg(windows)]
fn letters_by_scancode() -> Option<impl Fn(u32) -> Option<char>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK_EX, MapVirtualKeyW,
    };

    Some(|scancode| {
        // SAFETY: both calls take and return plain numbers.
        let typed = unsafe {
            MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK_EX), MAPVK_VK_TO_CHAR)
        };
        // The top bit marks a dead key.
        char::from_u32(typed & 0xffff)
    })
}

#[cfg(not(any(target_os = "linux", windows)))]
fn letters_by_scancode() -> Option<fn(u32) -> Option<char>> {
    None
}
