//! The system's clipboard, opened at its first use.

/// On Linux, what was copied lasts only as long as this does, unless a clipboard manager takes it.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.open()?.set_text(text)
    }

    pub fn paste(&mut self) -> Result<String, arboard::Error> {
        self.open()?.get_text()
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = match self.0.take() {
            Some(clipboard) => clipboard,
            None => arboard::Clipboard::new()?,
        };
        Ok(self.0.insert(clipboard))
    }
}
