//! The game in a web page. The scripts in `web/` load it, and are its [`Page`].

mod page;
mod platform;
mod services;
mod sound;
mod storage;
mod tab;
mod timedemo;

use std::path::Path;

use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use web_time::Instant;

use crate::content::Content;
use crate::datafile::{self, MAX_WRITTEN_BYTES};
use crate::game::Game;
use crate::input::Capabilities;
use crate::packs::Packs;
use crate::profile::Profile;
use crate::screens::Route;
use crate::settings::{Quality, Settings};
use crate::shell::profiling::{Profiling, SNAPSHOT};
use crate::shell::session::{Outputs, Session};
use crate::shell::{self, painter::Painting};
use crate::sim::night_code::Code;
use crate::sim::{AnyTape, Tick};
use crate::trace::Timeline;
use page::Page;
use platform::Browser;
use services::{BrowserClock, Services};
use storage::BrowserStorage;
use tab::Tab;
use timedemo::Timedemo;

/// What the page's address says.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Query {
    code: Option<String>,
    backend: Option<String>,
    safe_mode: Option<String>,
    timedemo: Option<String>,
}

/// `query` is a JSON object of the address's parameters. Gives nothing for a timedemo.
#[wasm_bindgen]
pub async fn start(
    page: Page,
    canvas: HtmlCanvasElement,
    query: &str,
) -> Result<Option<Tab>, JsError> {
    let timeline = Timeline::record(Instant::now(), SNAPSHOT);
    page.install();
    let query: Query = serde_json::from_str(query)?;
    let may_use_webgpu = query.backend.as_deref() != Some("gl");
    let browser =
        Browser::open(canvas, may_use_webgpu).await.map_err(|cause| JsError::new(&cause))?;
    let content = Content::load(None)?;
    if let Some(frames) = &query.timedemo {
        browser.run(Box::new(Timedemo::new(&content, frames.parse()?)));
        return Ok(None);
    }
    let profiling = Profiling::new(timeline, services::trace_keeper(), None);
    let session = Session::new(
        open_game(content, &query),
        Box::new(Services::default()),
        profiling,
        Outputs::default(),
        Painting::default(),
    );
    let tab = Tab::new(session);
    browser.run(Box::new(tab.clone()));
    Ok(Some(tab))
}

/// The state that a tape plays to, as `replay --json` gives it.
#[wasm_bindgen(js_name = hashOfTape)]
pub fn hash_of_tape(bytes: &[u8]) -> Result<String, JsError> {
    let name = Path::new("the tape");
    let tape = AnyTape::parse(name, &datafile::decode(name, bytes, MAX_WRITTEN_BYTES)?)?;
    Ok(tape.hash_at(Tick::MAX)?.to_string())
}

fn open_game(content: Content, query: &Query) -> Game {
    let is_safe_mode = query.safe_mode.is_some();
    let mut profile =
        Profile::open(BrowserStorage, BrowserClock, &content, shell::fresh_seed(), is_safe_mode);
    // A page may go full screen only in answer to a click or a key.
    let settings = Settings { full_screen: false, ..*profile.settings() };
    profile.override_settings(if is_safe_mode {
        settings.with_quality(Quality::Low)
    } else {
        settings
    });
    let packs = Packs::in_memory(&profile, is_safe_mode);
    let code = query.code.as_deref().map(str::parse::<Code>);
    let first = match code {
        Some(Ok(code)) => Route::CodedNight(code),
        Some(Err(_)) | None => Route::Title,
    };
    let mut game = Game::new(content, profile, first);
    // A frame's address is not one that anyone else could open.
    let copies_links = !Page::get().is_framed();
    game.set_capabilities(Capabilities { copies_links, ..Capabilities::BROWSER });
    game.set_packs(packs);
    if let Some(Err(cause)) = code {
        game.notify(format!("The link opens no night. {cause}"));
    }
    game
}
