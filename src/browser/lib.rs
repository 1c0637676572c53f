//! The game in a web page. The scripts in `web/` load it, and are its [`Page`].

#![cfg(target_family = "wasm")]

mod mirror;
mod page;
mod platform;
mod services;
mod sound;
mod storage;
mod tab;
mod timedemo;
mod workshop;

use std::path::Path;

use datafile::MAX_WRITTEN_BYTES;
use frame::trace::Timeline;
use game::profile::Profile;
use game::settings::{Quality, Settings};
use game::{Capabilities, Event, Game, Route};
use rules::content::Content;
use rules::sim::AnyCode;
use rules::sim::{AnyTape, Tick};
use serde::Deserialize;
use shell::packs::{Packs, Startup};
use shell::painter::Painting;
use shell::profiling::{Profiling, SNAPSHOT};
use shell::session::{Outputs, Session};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use web_time::Instant;

use page::{Page, PageDrop};
use platform::Browser;
use services::{BrowserClock, PageServices};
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
    kept_drops: Vec<PageDrop>,
) -> Result<Option<Tab>, JsError> {
    let timeline = Timeline::record(Instant::now(), SNAPSHOT);
    page.install();
    shading::workshop::install(&workshop::PageWorkshop);
    let query: Query = serde_json::from_str(query)?;
    let may_use_webgpu = query.backend.as_deref() != Some("gl");
    let browser =
        Browser::open(canvas, may_use_webgpu).await.map_err(|cause| JsError::new(&cause))?;
    let content = game::load_content(None)?;
    if let Some(frames) = &query.timedemo {
        browser.run(Box::new(Timedemo::new(&content, frames.parse()?)));
        return Ok(None);
    }
    let profiling = Profiling::new(timeline, services::trace_keeper(), None);
    let game = open_game(content, &query);
    let startup = Startup {
        dropped_before: kept_drops.iter().map(PageDrop::read).collect(),
        was_cut_short: Page::get().was_cut_short(),
        is_safe_mode: query.safe_mode.is_some(),
        ..Startup::default()
    };
    let packs = Packs::open(startup, game.profile().pack_choices());
    let session = Session::new(
        game,
        packs,
        Box::new(PageServices::default()),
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
    let code = query.code.as_deref().map(str::parse::<AnyCode>);
    let first = match code {
        Some(Ok(code)) => Route::for_code(code),
        Some(Err(_)) | None => Route::Title,
    };
    let mut game = Game::new(content, profile, first);
    // A frame's address is not one that anyone else could open.
    let copies_links = !Page::get().is_framed();
    game.handle(Event::Capabilities(Capabilities { copies_links, ..Capabilities::BROWSER }));
    if let Some(Err(cause)) = code {
        game.handle(Event::Notice(format!("The link opens no night. {cause}")));
    }
    game
}
