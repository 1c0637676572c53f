//! The page's canvas, as winit's window.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use render::{Canvas, Gpu, WindowSurface};
use shell::painter::Painting;
use shell::window::{Client, Handler, Platform, WindowState};
use web_sys::HtmlCanvasElement;
use winit::event::KeyEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::Key;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::Window;

use super::page::Page;

pub struct Browser {
    element: HtmlCanvasElement,
    canvas: Canvas,
    /// Why the one adapter that there is cannot be used.
    refusal: Option<String>,
}

impl Browser {
    pub async fn open(element: HtmlCanvasElement, may_use_webgpu: bool) -> Result<Self, String> {
        let canvas = Canvas::open(element.clone(), may_use_webgpu).await?;
        Ok(Self { element, canvas, refusal: None })
    }

    /// Returns at once. The browser drives the loop from then on.
    pub fn run(self, client: Box<dyn Client>) {
        let event_loop = EventLoop::with_user_event().build().expect("it is the page's only one");
        event_loop.spawn_app(Handler::new(self, Painting::default(), None, client));
    }
}

impl Platform for Browser {
    fn open_window(&mut self, event_loop: &ActiveEventLoop, _: WindowState) -> Result<Window> {
        // `web/keys.js` decides which keys the browser keeps.
        let attributes = Window::default_attributes()
            .with_title("Night Shift")
            .with_canvas(Some(self.element.clone()))
            .with_prevent_default(false);
        Ok(event_loop.create_window(attributes)?)
    }

    fn open_gpu(&mut self, _: &Arc<Window>) -> Result<(Gpu, WindowSurface)> {
        match self.refusal.take() {
            Some(cause) => Err(anyhow!(cause)),
            None => self.canvas.surface().map_err(|cause| anyhow!(cause)),
        }
    }

    fn reject(&mut self, _: &Gpu, cause: String) {
        self.refusal = Some(cause);
    }

    fn refresh_interval(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(Page::get().refresh_ms() / 1_000.0).ok()
    }

    /// A browser does not say what a shifted key would have typed by itself.
    fn plain_key(event: &KeyEvent, is_shifted: bool) -> Option<Key> {
        (!is_shifted).then(|| event.logical_key.clone())
    }

    fn fail(&mut self, error: anyhow::Error) {
        Page::get().graphics_failed(&format!("{error:#}"));
    }
}
