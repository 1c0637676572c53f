//! What the game asks of the page round it. `web/main.js` makes the object.

use std::cell::OnceCell;

use js_sys::Uint8Array;
use shell::packs::Dropped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;
    /// `web/storage.js`. What it throws is a sentence for the player.
    pub type Store;
    /// `web/sound.js`.
    pub type Sound;
    /// `web/compiler.js`.
    pub type Compiler;
    pub type Answer;
    /// `Drop` in `web/drops.js`.
    pub type PageDrop;

    #[wasm_bindgen(method, getter)]
    pub fn store(this: &Page) -> Store;
    #[wasm_bindgen(method, getter)]
    pub fn sound(this: &Page) -> Sound;
    #[wasm_bindgen(method, getter)]
    pub fn compiler(this: &Page) -> Compiler;
    #[wasm_bindgen(method, getter, js_name = refreshMs)]
    pub fn refresh_ms(this: &Page) -> f64;
    #[wasm_bindgen(method, getter, js_name = isFramed)]
    pub fn is_framed(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = wasCutShort)]
    pub fn was_cut_short(this: &Page) -> bool;
    /// It answers through [`super::Tab::copied`].
    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, words: &str, code: &str);
    #[wasm_bindgen(method, js_name = forgetLink)]
    pub fn forget_link(this: &Page);
    #[wasm_bindgen(method, js_name = askToPaste)]
    pub fn ask_to_paste(this: &Page);
    #[wasm_bindgen(method, js_name = askForFiles)]
    pub fn ask_for_files(this: &Page);
    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, bytes: &[u8]);
    /// `reading` is JSON.
    #[wasm_bindgen(method)]
    pub fn mirror(this: &Page, reading: &str);
    #[wasm_bindgen(method, js_name = frameDrawn)]
    pub fn frame_drawn(this: &Page, backend: &str);
    #[wasm_bindgen(method, js_name = stampFrame)]
    pub fn stamp_frame(this: &Page, number: u32);
    #[wasm_bindgen(method, js_name = graphicsFailed)]
    pub fn graphics_failed(this: &Page, cause: &str);
    #[wasm_bindgen(method)]
    fn crashed(this: &Page, cause: &str);

    #[wasm_bindgen(method)]
    pub fn read(this: &Store, name: &str) -> Option<String>;
    #[wasm_bindgen(method, catch)]
    pub fn write(this: &Store, name: &str, text: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    pub fn remove(this: &Store, name: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(method)]
    pub fn list(this: &Store, folder: &str) -> Vec<String>;
    #[wasm_bindgen(method, js_name = writtenAtMs)]
    pub fn written_at_ms(this: &Store, name: &str) -> Option<f64>;
    #[wasm_bindgen(method, js_name = setWrittenAtMs)]
    pub fn set_written_at_ms(this: &Store, name: &str, ms: f64);
    #[wasm_bindgen(method, getter, js_name = isBlocked)]
    pub fn is_blocked(this: &Store) -> bool;
    #[wasm_bindgen(method, js_name = isLockIntact)]
    pub fn is_lock_intact(this: &Store, name: &str) -> bool;
    /// False if another tab has it.
    #[wasm_bindgen(method)]
    pub fn lock(this: &Store, name: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn unlock(this: &Store, name: &str);

    #[wasm_bindgen(method, getter)]
    fn name(this: &PageDrop) -> String;
    #[wasm_bindgen(method, getter)]
    fn paths(this: &PageDrop) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn contents(this: &PageDrop) -> Vec<Uint8Array>;

    /// `None` until the page has called [`super::Tab::compile_again`].
    #[wasm_bindgen(method)]
    pub fn ask(this: &Compiler, language: &str, text: &str, limit_s: f64) -> Option<Answer>;
    #[wasm_bindgen(method, getter)]
    pub fn outcome(this: &Answer) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn spirv(this: &Answer) -> Option<Vec<u32>>;
    #[wasm_bindgen(method, getter)]
    pub fn log(this: &Answer) -> Option<String>;

    #[wasm_bindgen(method, js_name = setGains)]
    pub fn set_gains(this: &Sound, master: f32, buses: Vec<f32>, is_mono: bool);
    #[wasm_bindgen(method, js_name = setLoop)]
    pub fn set_loop(this: &Sound, clip: &str, gain: f32);
    #[wasm_bindgen(method)]
    pub fn play(this: &Sound, clip: &str, pan: f32, gain: f32);
}

impl PageDrop {
    pub fn read(&self) -> Dropped {
        let contents = self.contents().into_iter().map(|bytes| bytes.to_vec());
        Dropped { name: self.name(), files: self.paths().into_iter().zip(contents).collect() }
    }
}

thread_local! {
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
}

impl Page {
    /// From here on a panic is shown on it. Nothing is saved after one: the state may be what is wrong.
    pub fn install(self) {
        assert!(PAGE.with(|page| page.set(self)).is_ok(), "the game was started twice");
        std::panic::set_hook(Box::new(|panic| Self::get().crashed(&panic.to_string())));
    }

    pub fn get() -> Self {
        PAGE.with(|page| page.get().cloned()).expect("the page is installed first")
    }
}
