//! Treats the system's ways of ending a program as a request to stop and keep what there is.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A program that has not quit by then is stuck, and the signal must still end it.
const PATIENCE: Duration = Duration::from_secs(30);

static HAS_COME: AtomicBool = AtomicBool::new(false);
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// For SIGTERM, SIGINT and SIGHUP, or a Windows console's Ctrl+C and closing. Only the first call counts.
pub fn watch(wake: impl Fn() + Send + Sync + 'static) {
    if WAKE.set(Box::new(wake)).is_ok() {
        install();
    }
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// It never returns: Windows ends the process as soon as the handler of a closed console does.
fn stop_the_program() -> ! {
    HAS_COME.store(true, Ordering::Relaxed);
    if let Some(wake) = WAKE.get() {
        wake();
    }
    std::thread::sleep(PATIENCE);
    std::process::exit(1)
}

#[cfg(unix)]
fn install() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    let wanted = [SIGTERM, SIGINT, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    // Without a handler a signal ends the game at its last autosave, which is no reason not to play.
    let Ok(mut signals) = Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        if signals.forever().next().is_some() {
            stop_the_program();
        }
    });
}

/// As `nohup` leaves SIGHUP, so that the program outlives its terminal.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn install() {
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    unsafe extern "system" fn on_console_event(_event: u32) -> windows_sys::core::BOOL {
        stop_the_program()
    }
    // SAFETY: the handler has the signature that Windows expects, and is given a thread of its own.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
}
