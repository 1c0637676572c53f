//! The loop: events go in, and a frame and an output come out.

mod cadence;
mod drawing;
mod governor;
mod imports;
mod input;
mod mods;
mod pacer;
mod reading;
pub mod staging;
#[cfg(test)]
mod tests;
mod ticking;

use std::time::Duration;

use frame::packs::PackStatus;
use frame::{Frame, Viewport};
use rules::content::{Content, Recording};
use rules::sim::AnyTape;
use ui::input::{KeyHints, Keyboard};
use ui::{Theme, Ui};

pub use cadence::Cadence;

use crate::capabilities::Capabilities;
use crate::event::Event;
use crate::hud::Notices;
use crate::hud::monitor::Monitor;
use crate::output::{Output, Request, State};
use crate::profile::Profile;
use crate::reader::{News, Reader};
use crate::scene::{City, Look};
use crate::screens::{Context, FileShown, Kind, Route, Signal, Stack, Transition};
use crate::settings::Settings;
use crate::soundtrack::Soundboard;
use governor::Governor;
use pacer::Pacer;

pub struct Game {
    content: Content,
    /// Waiting for the title.
    next_content: Option<Box<Content>>,
    profile: Profile,
    packs: PackStatus,
    stack: Stack,
    keyboard: Keyboard,
    sound: Soundboard,
    notices: Notices,
    /// They join the others at the next frame, so that a second drop cannot dismiss them unseen.
    new_notices: Vec<String>,
    monitor: Option<Monitor>,
    /// Only while a screen reader runs.
    reader: Option<Reader>,
    /// For it, from the screens, until the next tick.
    news: Vec<News>,
    requests: Vec<Request>,
    capabilities: Capabilities,
    city: City,
    ui: Ui,
    frame: Frame,
    pacer: Pacer,
    governor: Governor,
    /// The player has stopped the clock with the game in plain view.
    is_frozen: bool,
    is_modding: bool,
    /// Times the rain that the settings ask for.
    downpour: u32,
    ticks_since_news: u32,
    /// Since a frame last described the panels as well as the scene.
    ticks_since_panels: u32,
    screens_opened: u64,
    /// The last frame's, before the interface scale.
    viewport: Option<Viewport>,
    /// The last frame shows a screen that is no longer on top.
    is_frame_stale: bool,
    /// The interface scale that the last frame was drawn at.
    magnification: f32,
}

impl Game {
    /// After a gap this long between frames the player has been away, and comes back to a pause.
    pub const ABSENCE: Duration = Duration::from_secs(5);

    pub fn new(content: Content, profile: Profile, first: Route) -> Self {
        let mut game = Self {
            content,
            next_content: None,
            profile,
            packs: PackStatus::default(),
            stack: Stack::default(),
            keyboard: Keyboard::default(),
            sound: Soundboard::default(),
            notices: Notices::default(),
            new_notices: Vec::new(),
            monitor: None,
            reader: None,
            news: Vec::new(),
            requests: Vec::new(),
            capabilities: Capabilities::DESKTOP,
            city: City::new(Theme::built_in().color),
            ui: Ui::new(),
            frame: Frame::default(),
            pacer: Pacer::default(),
            governor: Governor::default(),
            is_frozen: false,
            is_modding: false,
            downpour: 1,
            ticks_since_news: 0,
            ticks_since_panels: 0,
            screens_opened: 0,
            viewport: None,
            is_frame_stale: false,
            magnification: 1.0,
        };
        // Read now, and not in the frame of the first call.
        Recording::all();
        game.load_fonts();
        game.carry_out(Transition::Open(first));
        // It is built while the graphics driver starts.
        let first_look = match game.stack.top_kind() {
            Some(Kind::Round) => None,
            Some(Kind::Night) => Some(Look::of_the_map(None)),
            _ => Some(Look::default()),
        };
        game.city.build_ahead(first_look.into_iter());
        game
    }

    pub fn handle(&mut self, event: Event) {
        let comes_with_every_frame = matches!(
            event,
            Event::Elapsed(_) | Event::Tick | Event::FrameShown(_) | Event::Monitor(_)
        );
        if !comes_with_every_frame {
            self.ticks_since_news = 0;
        }
        match event {
            Event::Input(input) => self.input(input),
            Event::Elapsed(time) => self.advance(time),
            Event::Tick => self.tick(),
            Event::FrameShown(shown) => self.judge_frame(shown),
            Event::Reader(is_running) => self.note_the_reader(is_running),
            Event::ReaderAct(key, act) => self.act_for_the_reader(key, act),
            Event::Interrupt => self.interrupt(),
            Event::Suspend => self.suspend(),
            Event::Quit => self.quit(),
            Event::Pasted(text) => {
                self.signal(Signal::Pasted(&text));
            }
            Event::Copied(Ok(())) => {
                self.signal(Signal::Copied);
            }
            Event::Copied(Err(cause)) => {
                self.notices.push(format!("The code was not copied. {cause}"))
            }
            Event::KeyLetters(letters) => self.set_system_letters(letters),
            Event::Import { name, bytes } => self.import(&name, &bytes),
            Event::Notice(notice) => self.new_notices.push(notice),
            Event::WindowPlaced(placement) => {
                if self.profile.desktop().window != Some(placement) {
                    self.profile.change_desktop(|desktop| desktop.window = Some(placement));
                }
            }
            Event::FullScreen(is_on) => {
                self.profile.change_settings(|settings| settings.full_screen = is_on);
                self.profile.save_preferences();
            }
            Event::Capabilities(capabilities) => self.capabilities = capabilities,
            Event::OverrideSettings(settings) => self.profile.override_settings(*settings),
            Event::Monitor(monitor) => self.monitor = monitor,
            Event::PackDropped => self.notices.dismiss_old_news(),
            Event::PackStatus(status) => self.set_pack_status(*status),
            Event::PackChoices(choices) => self.remember_pack_choices(choices),
            Event::Content(content) => {
                self.next_content = Some(content);
                self.take_up_new_content();
            }
            Event::Modding(is_modding) => self.is_modding = is_modding,
        }
    }

    pub fn take_output(&mut self) -> Output {
        Output {
            state: State {
                activity: self.activity(),
                frame_cap: self.frame_cap(),
                is_over_a_widget: self.ui.pointer.hovered().is_some(),
                has_a_game: self.stack.has_a_game(),
                screens_opened: self.screens_opened,
            },
            requests: std::mem::take(&mut self.requests),
            mix: self.sound.mix(self.settings(), self.stack.rain()),
            cues: self.sound.take_cues().collect(),
            closed_tapes: self.stack.take_closed_tapes(),
            damage: self.stack.take_damage(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// As it was last told.
    pub fn packs(&self) -> &PackStatus {
        &self.packs
    }

    /// Of the night or round in hand.
    pub fn tape(&self) -> Option<AnyTape> {
        self.stack.tape()
    }

    fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    fn interrupt(&mut self) {
        self.signal(Signal::Interrupt);
    }

    fn suspend(&mut self) {
        self.interrupt();
        self.stack.save(&mut self.profile);
        self.profile.retry_saving();
        self.profile.save_preferences();
    }

    fn quit(&mut self) {
        self.carry_out(Transition::Quit);
        self.profile.save_preferences();
    }

    /// False if the top screen has no use for it.
    fn signal(&mut self, signal: Signal) -> bool {
        self.with_stack(|stack, _, context| stack.signal(signal, context))
    }

    fn carry_out(&mut self, transition: Transition) {
        self.with_stack(|stack, _, context| stack.carry_out(transition, context));
    }

    /// Lends the screens what they may change.
    fn with_stack<T>(&mut self, work: impl FnOnce(&mut Stack, &Ui, &mut Context) -> T) -> T {
        let mut context = Context {
            content: &self.content,
            keyboard: &self.keyboard,
            profile: &mut self.profile,
            packs: &self.packs,
            sound: &mut self.sound,
            requests: &mut self.requests,
            news: &mut self.news,
        };
        let result = work(&mut self.stack, &self.ui, &mut context);
        let has_lost_the_campaign = context.profile.take_loss_of_the_campaign();
        let has_lost_the_run = context.profile.take_loss_of_the_run();
        let has_lost_its_file = match self.stack.file_shown() {
            FileShown::Campaign => has_lost_the_campaign,
            FileShown::Run => has_lost_the_run,
            FileShown::Neither => false,
        };
        if has_lost_its_file {
            self.stack.carry_out(Transition::Open(Route::Title), &mut context);
        }
        if self.stack.take_change() {
            self.ui.pointer.start_afresh();
            self.screens_opened += 1;
            self.is_frame_stale = true;
        }
        self.take_up_new_content();
        result
    }
}

fn key_hints<'a>(keyboard: &'a Keyboard, profile: &'a Profile) -> KeyHints<'a> {
    let settings = profile.settings();
    KeyHints {
        keyboard,
        learnt: &profile.desktop().key_letters,
        bindings: &settings.keys,
        layout: settings.layout,
    }
}
