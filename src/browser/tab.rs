//! The running game, shared between winit's loop and the page's own events.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Result;
use game::Event;
use game::profile::is_importable;
use game::reader::ReaderAct;
use render::GpuError;
use shell::session::Session;
use shell::window::{Client, Display, Flow, WindowState};
use ui::input::Input;
use wasm_bindgen::prelude::*;

use super::page::{Page, PageDrop};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Tab {
    session: Rc<RefCell<Session>>,
    /// What WebGPU has told the page since the last frame.
    gpu_error: Rc<RefCell<Option<String>>>,
}

impl Tab {
    pub fn new(session: Session) -> Self {
        Self { session: Rc::new(RefCell::new(session)), gpu_error: Rc::default() }
    }

    fn send(&self, event: Event) {
        self.session.borrow_mut().send(event);
    }
}

#[wasm_bindgen]
impl Tab {
    /// For a tab that is hidden or closing. It may never be given another frame.
    #[wasm_bindgen(js_name = pauseAndSave)]
    pub fn pause_and_save(&self) {
        self.session.borrow_mut().input(Input::Blur);
        self.send(Event::Suspend);
    }

    #[wasm_bindgen(js_name = startReading)]
    pub fn start_reading(&self) {
        self.send(Event::Reader(true));
    }

    /// A screen reader has pressed the item with this key.
    pub fn press(&self, key: u32) {
        self.send(Event::ReaderAct(key, ReaderAct::Click));
    }

    pub fn paste(&self, text: String) {
        self.send(Event::Pasted(text));
    }

    /// The answer to [`Page::copy`].
    pub fn copied(&self, was_taken: bool) {
        let refusal =
            "The browser will not let the game copy. The wire's page and sunrise show the code.";
        self.send(Event::Copied(if was_taken { Ok(()) } else { Err(refusal.into()) }));
    }

    #[wasm_bindgen(js_name = gpuError)]
    pub fn gpu_error(&self, message: String) {
        self.gpu_error.borrow_mut().get_or_insert(message);
    }

    #[wasm_bindgen(js_name = compileAgain)]
    pub fn compile_again(&self) {
        self.session.borrow_mut().compile_the_packs_again();
    }

    pub fn notify(&self, notice: String) {
        self.send(Event::Notice(notice));
    }

    /// A pack, a content mod, a tape or the player's own files. True for the first two, if they load.
    pub fn open(&self, drop: &PageDrop) -> bool {
        let dropped = drop.read();
        match &dropped.files[..] {
            [(path, bytes)] if *path == dropped.name && is_importable(path, bytes) => {
                self.import(path, bytes);
                false
            }
            _ => self.session.borrow_mut().hold_pack(dropped),
        }
    }

    pub fn import(&self, name: &str, bytes: &[u8]) {
        self.send(Event::Import { name: name.into(), bytes: bytes.into() });
    }

    /// JSON: each text in view, with its middle as shares of the canvas. Tests click by it.
    pub fn labels(&self) -> String {
        serde_json::json!(self.session.borrow().game().labels()).to_string()
    }
}

impl Client for Tab {
    fn input(&mut self, input: Input) {
        self.session.borrow_mut().input(input);
    }

    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        if let Some(message) = self.gpu_error.take() {
            return Err(GpuError::Device(message).into());
        }
        let flow = self.session.borrow_mut().frame(display)?;
        if display.painter.renderer.frames_drawn() > 0 {
            Page::get().frame_drawn(display.painter.gpu.backend.name());
        }
        if !self.session.borrow().state().has_a_game {
            Page::get().forget_link();
        }
        Ok(flow)
    }

    fn survive(&mut self, error: &GpuError) -> bool {
        self.session.borrow_mut().survive(error)
    }

    fn exiting(&mut self, _: Option<WindowState>) {
        self.send(Event::Suspend);
    }
}
