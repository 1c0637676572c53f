//! The browser's clipboard, downloads, calendar and speakers.

use std::sync::Arc;

use js_sys::Date;

use super::page::Page;
use crate::clock::Clock;
use crate::frame::Mix;
use crate::game::Game;
use crate::input::DesktopRequest;
use crate::shell::Desktop;
use crate::shell::profiling::TraceKeeper;

#[derive(Default)]
pub struct Services {
    /// What the page was last told.
    mix: Option<Mix>,
}

impl Desktop for Services {
    fn serve(&mut self, request: DesktopRequest) {
        let page = Page::get();
        match request {
            DesktopRequest::Copy(code) => page.copy(&code),
            DesktopRequest::Paste => page.ask_to_paste(),
            DesktopRequest::Download { name, bytes } => page.download(name, &bytes),
            DesktopRequest::AskForFiles => page.ask_for_files(),
            // A page can neither ask about keys nor show a folder.
            DesktopRequest::ReadKeyLetters | DesktopRequest::OpenFolder(_) => {}
        }
    }

    fn play_sound(&mut self, game: &mut Game) {
        let (sound, mix) = (Page::get().sound(), game.mix());
        if self.mix.replace(mix) != Some(mix) {
            sound.set_gains(mix.master, mix.buses.into(), mix.is_mono);
            for (clip, gain) in mix.loops {
                sound.set_loop(clip, gain);
            }
        }
        for cue in game.take_cues() {
            sound.play(cue.clip, cue.pan, cue.gain);
        }
    }
}

pub fn trace_keeper() -> TraceKeeper {
    Arc::new(|stem, json| {
        Page::get().download(&format!("night-shift-{stem}.json"), json.as_bytes());
        Ok("your downloads".into())
    })
}

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn today(&self) -> String {
        let now = Date::new_0();
        format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
    }

    fn utc_date(&self) -> u64 {
        let now = Date::new_0();
        (now.get_utc_full_year() * 10_000 + (now.get_utc_month() + 1) * 100 + now.get_utc_date())
            .into()
    }

    fn date_and_seconds(&self) -> [f32; 4] {
        let now = Date::new_0();
        let whole = (now.get_hours() * 60 + now.get_minutes()) * 60 + now.get_seconds();
        let seconds = whole as f32 + now.get_milliseconds() as f32 / 1_000.0;
        [now.get_full_year() as f32, now.get_month() as f32, now.get_date() as f32, seconds]
    }
}
