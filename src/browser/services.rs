//! The browser's clipboard, downloads, calendar and speakers.

use std::sync::Arc;

use frame::{Cue, Mix};
use game::ServiceRequest;
use game::clock::Clock;
use game::reader::Reading;
use js_sys::Date;
use shell::Services;
use shell::profiling::TraceKeeper;

use super::mirror;
use super::page::Page;

#[derive(Default)]
pub struct PageServices {
    /// What the page was last told.
    mix: Option<Mix>,
    reading: Option<Reading>,
}

impl Services for PageServices {
    fn serve(&mut self, request: ServiceRequest) {
        let page = Page::get();
        match request {
            ServiceRequest::Copy(code) => page.copy("", &code),
            ServiceRequest::CopyLine { words, code } => page.copy(&words, &code),
            ServiceRequest::Paste => page.ask_to_paste(),
            ServiceRequest::Download { name, bytes } => page.download(name, &bytes),
            ServiceRequest::AskForFiles => page.ask_for_files(),
            // A page can neither ask about keys nor show a folder.
            ServiceRequest::ReadKeyLetters | ServiceRequest::OpenFolder(_) => {}
        }
    }

    fn show_to_the_reader(&mut self, reading: &Reading) {
        if self.reading.as_ref() != Some(reading) {
            Page::get().mirror(&mirror::to_json(reading));
            self.reading = Some(reading.clone());
        }
    }

    fn play_sound(&mut self, mix: Mix, cues: Vec<Cue>) {
        let sound = Page::get().sound();
        if self.mix.replace(mix) != Some(mix) {
            sound.set_gains(mix.master, mix.buses.into(), mix.is_mono);
            for (clip, gain) in mix.loops {
                sound.set_loop(clip, gain);
            }
        }
        for cue in cues {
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
