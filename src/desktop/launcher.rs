//! Being started by a double click, with no terminal to print to.

/// On a first launch, Finder may pass the process's serial number as `-psn_0_12345`.
pub fn is_from_the_finder(argument: &std::ffi::OsStr) -> bool {
    argument.as_encoded_bytes().starts_with(b"-psn_")
}

/// The program is a console one, so that its commands print and can be piped. Started from
/// Explorer it is given a console of its own, which nobody wants.
#[cfg(windows)]
pub fn drop_unwanted_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the list has room for the two entries that are asked for, and FreeConsole takes nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

#[cfg(not(windows))]
pub fn drop_unwanted_console() {}

/// Linux desktops keep standard error in the journal, and have no one dialog to call.
#[cfg(any(windows, target_os = "macos"))]
pub fn show_fatal_error(error: &anyhow::Error) {
    if !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Night Shift").set_description(format!("{error:#}")).show();
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn show_fatal_error(_: &anyhow::Error) {}
