//! The running game, shared between winit's loop and the page's own events.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use anyhow::Result;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::page::Page;
use crate::game::Game;
use crate::input::Input;
use crate::render::GpuError;
use crate::shell::session::Session;
use crate::shell::window::{Client, Display, Flow, WindowState};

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

    fn game(&self) -> RefMut<'_, Game> {
        RefMut::map(self.session.borrow_mut(), |session| &mut session.game)
    }
}

#[wasm_bindgen]
impl Tab {
    /// For a tab that is hidden or closing. It may never be given another frame.
    #[wasm_bindgen(js_name = pauseAndSave)]
    pub fn pause_and_save(&self) {
        let mut session = self.session.borrow_mut();
        session.input(Input::Blur);
        session.game.pause_and_save();
    }

    pub fn paste(&self, text: &str) {
        self.game().paste(text);
    }

    /// The answer to [`Page::copy`].
    pub fn copied(&self, was_taken: bool) {
        let refusal =
            "The browser will not let the game copy. The wire's page and sunrise show the code.";
        self.game().note_copy(if was_taken { Ok(()) } else { Err(refusal.into()) });
    }

    #[wasm_bindgen(js_name = gpuError)]
    pub fn gpu_error(&self, message: String) {
        self.gpu_error.borrow_mut().get_or_insert(message);
    }

    pub fn notify(&self, notice: String) {
        self.game().notify(notice);
    }

    /// A pack, a tape or the player's own files. `paths` are within `name` if that is a folder.
    pub fn open(&self, name: &str, paths: Vec<String>, contents: Vec<Uint8Array>) {
        let files: Vec<_> =
            paths.into_iter().zip(contents.iter().map(Uint8Array::to_vec)).collect();
        let mut game = self.game();
        let is_imported =
            matches!(&files[..], [(path, bytes)] if path == name && game.import(name, bytes));
        if !is_imported {
            game.hold_pack(name, files);
        }
    }

    pub fn import(&self, name: &str, bytes: &[u8]) {
        self.game().import_or_refuse(name, bytes);
    }

    /// JSON: each text in view, with its middle as shares of the canvas. Tests click by it.
    pub fn labels(&self) -> String {
        serde_json::json!(self.game().labels()).to_string()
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
        if !self.game().has_a_game_in_hand() {
            Page::get().forget_link();
        }
        Ok(flow)
    }

    fn survive(&mut self, error: &GpuError) -> bool {
        self.session.borrow_mut().survive(error)
    }

    fn exiting(&mut self, _: Option<WindowState>) {
        self.game().pause_and_save();
    }
}
