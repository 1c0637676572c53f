//! The system's clipboard. Another program answers a paste, and may take its time or never do so, so
//! all of this is for other threads than the main one.

use std::sync::{Arc, Mutex};

use winit::event_loop::EventLoop;

#[derive(Clone)]
pub enum Clipboard {
    /// Under X11 what was copied lasts only as long as some handle does, so the last copy's is kept.
    Usual(Arc<Mutex<Option<arboard::Clipboard>>>),
    /// arboard needs XWayland there, or a protocol that GNOME does not offer.
    #[cfg(target_os = "linux")]
    Wayland(Arc<wayland::Clipboard>),
}

impl Default for Clipboard {
    fn default() -> Self {
        Self::Usual(Arc::default())
    }
}

impl Clipboard {
    /// Before the window opens: Wayland takes a copy only from a client that saw the key or the click.
    #[cfg(target_os = "linux")]
    pub fn of(event_loop: &EventLoop<shell::window::Summons>) -> Self {
        match wayland::Clipboard::of(event_loop.owned_display_handle()) {
            Some(clipboard) => Self::Wayland(Arc::new(clipboard)),
            None => Self::default(),
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of(_: &EventLoop<shell::window::Summons>) -> Self {
        Self::default()
    }

    pub fn copy(&self, text: &str) -> anyhow::Result<()> {
        match self {
            Self::Usual(kept) => {
                let mut clipboard = arboard::Clipboard::new()?;
                clipboard.set_text(text)?;
                if let Ok(mut kept) = kept.lock() {
                    *kept = Some(clipboard);
                }
                Ok(())
            }
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.copy(text),
        }
    }

    pub fn paste(&self) -> anyhow::Result<String> {
        match self {
            Self::Usual(_) => Ok(arboard::Clipboard::new()?.get_text()?),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.paste(),
        }
    }
}

#[cfg(target_os = "linux")]
mod wayland {
    use std::sync::Mutex;
    use std::time::Duration;

    use anyhow::{Result, anyhow, bail};
    use winit::event_loop::OwnedDisplayHandle;
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    /// The compositor refuses a copy in silence, so it is read back this often before that is assumed.
    const LOOKS: u32 = 20;
    const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

    pub struct Clipboard {
        clipboard: Mutex<smithay_clipboard::Clipboard>,
        /// It keeps the connection open, and so must be dropped second.
        _display: OwnedDisplayHandle,
    }

    impl Clipboard {
        /// `None` under X11.
        pub fn of(display: OwnedDisplayHandle) -> Option<Self> {
            let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else {
                return None;
            };
            // SAFETY: the pointer is to a live `wl_display`, which `_display` keeps alive for longer.
            let clipboard = unsafe { smithay_clipboard::Clipboard::new(raw.display.as_ptr()) };
            Some(Self { clipboard: Mutex::new(clipboard), _display: display })
        }

        pub fn copy(&self, text: &str) -> Result<()> {
            self.with(|clipboard| clipboard.store(text))?;
            for _ in 0..LOOKS {
                if self.paste().is_ok_and(|held| held == text) {
                    return Ok(());
                }
                std::thread::sleep(BETWEEN_LOOKS);
            }
            bail!("The desktop did not take it.")
        }

        pub fn paste(&self) -> Result<String> {
            Ok(self.with(smithay_clipboard::Clipboard::load)??)
        }

        fn with<T>(&self, work: impl FnOnce(&smithay_clipboard::Clipboard) -> T) -> Result<T> {
            let clipboard =
                self.clipboard.lock().map_err(|_| anyhow!("The clipboard has failed."))?;
            Ok(work(&clipboard))
        }
    }
}
