//! The whole game without a window: input in, fixed ticks, a [`Frame`] out.

mod cadence;
mod drawing;
mod files;
mod governor;
mod input;
mod pacer;
pub mod staging;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::content::{Content, Difficulty, Recording};
use crate::frame::{Cue, Frame, Mix, PackFiles, PackReport, Viewport};
use crate::hud::monitor::Monitor;
use crate::hud::{Notices, mod_fonts};
use crate::input::{Capabilities, DesktopRequest, KeyHints, KeyName, Keyboard, WindowRequest};
use crate::packs::{PackCommand, PackStatus, Packs, Sample};
use crate::profile::{Placement, Profile};
use crate::scene::City;
use crate::screens::{Context, Kind, Route, Signal, Stack, Transition};
use crate::settings::Settings;
use crate::sim::tape::Diverged;
use crate::sim::{AnyTape, TICKS_PER_SECOND};
use crate::soundtrack::Soundboard;
use crate::trace;
use crate::ui::{Theme, Ui};
pub use cadence::Cadence;
use governor::Governor;
use pacer::Pacer;

/// Ticks after an input in which a highlight may still be easing.
const SETTLING: u32 = 20;
/// A frame at a cap of 30 has this many ticks. Any more are making up for a slow one.
const ORDINARY_TICKS: u64 = 2;

pub struct Game {
    /// Shown over everything, if set.
    pub monitor: Option<Monitor>,
    content: Content,
    profile: Profile,
    packs: Packs,
    stack: Stack,
    keyboard: Keyboard,
    sound: Soundboard,
    notices: Notices,
    desktop_requests: Vec<DesktopRequest>,
    window_requests: Vec<WindowRequest>,
    capabilities: Capabilities,
    city: City,
    ui: Ui,
    frame: Frame,
    pacer: Pacer,
    governor: Governor,
    /// Times the rain that the settings ask for.
    downpour: u32,
    ticks_since_input: u32,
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
            monitor: None,
            content,
            profile,
            packs: Packs::default(),
            stack: Stack::default(),
            keyboard: Keyboard::default(),
            sound: Soundboard::default(),
            notices: Notices::default(),
            desktop_requests: Vec::new(),
            window_requests: Vec::new(),
            capabilities: Capabilities::DESKTOP,
            city: City::new(Theme::built_in().color),
            ui: Ui::new(),
            frame: Frame::default(),
            pacer: Pacer::default(),
            governor: Governor::default(),
            downpour: 1,
            ticks_since_input: 0,
            screens_opened: 0,
            viewport: None,
            is_frame_stale: false,
            magnification: 1.0,
        };
        // Read now, and not in the frame of the first call.
        Recording::all();
        game.load_fonts();
        game.carry_out(Transition::Open(first));
        game
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn set_capabilities(&mut self, capabilities: Capabilities) {
        self.capabilities = capabilities;
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn quit(&mut self) {
        self.carry_out(Transition::Quit);
        self.profile.save_preferences();
    }

    /// Pauses whatever is running against the clock.
    pub fn interrupt(&mut self) {
        self.signal(Signal::Interrupt);
    }

    /// Of the night or round in hand.
    pub fn tape(&self) -> Option<AnyTape> {
        self.stack.tape()
    }

    /// Of the nights and rounds that have ended or been left since the last call.
    pub fn take_closed_tapes(&mut self) -> Vec<AnyTape> {
        self.stack.take_closed_tapes()
    }

    /// Why the tape being watched stopped, if it was damaged.
    pub fn take_damage(&mut self) -> Option<Diverged> {
        self.stack.take_damage()
    }

    pub fn take_desktop_requests(&mut self) -> Vec<DesktopRequest> {
        std::mem::take(&mut self.desktop_requests)
    }

    pub fn take_window_requests(&mut self) -> Vec<WindowRequest> {
        std::mem::take(&mut self.window_requests)
    }

    /// The answer to [`DesktopRequest::Paste`].
    pub fn paste(&mut self, text: &str) {
        self.ticks_since_input = 0;
        self.signal(Signal::Pasted(text));
    }

    /// The answer to [`DesktopRequest::Copy`]. The error is why the system refused.
    pub fn note_copy(&mut self, outcome: Result<(), String>) {
        self.ticks_since_input = 0;
        match outcome {
            Ok(()) => {
                self.signal(Signal::Copied);
            }
            Err(cause) => self.notify(format!("The code was not copied. {cause}")),
        }
    }

    /// What was learnt under one layout is no guide to the next.
    pub fn set_system_letters(&mut self, letters: Vec<(KeyName, char)>) {
        if self.keyboard.set_system_letters(letters) {
            self.profile.change_desktop(|desktop| desktop.key_letters.clear());
        }
    }

    pub fn remember_window(&mut self, placement: Placement) {
        if self.profile.desktop().window != Some(placement) {
            self.profile.change_desktop(|desktop| desktop.window = Some(placement));
        }
    }

    /// For when the system, and not the game, has taken the window in or out of full screen.
    pub fn note_full_screen(&mut self, is_full_screen: bool) {
        self.profile.change_settings(|settings| settings.full_screen = is_full_screen);
        self.profile.save_preferences();
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// For this run only.
    pub fn override_settings(&mut self, settings: Settings) {
        self.profile.override_settings(settings);
    }

    pub fn set_packs(&mut self, packs: Packs) {
        self.packs = packs;
        self.take_up_new_content();
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn has_a_pack_to_measure(&self) -> bool {
        self.packs.has_one_to_measure()
    }

    /// Hands `sample` the next pack that the Mods screen wants measured.
    pub fn measure_a_pack<E>(
        &mut self,
        sample: impl FnOnce(&PackFiles) -> Result<Sample, E>,
    ) -> Result<(), E> {
        self.ticks_since_input = 0;
        self.packs.measure_one(sample)
    }

    pub fn pack_status(&self) -> &PackStatus {
        self.packs.status()
    }

    pub fn is_trying_a_pack(&self) -> bool {
        self.packs.is_on_trial()
    }

    pub fn command_packs(&mut self, command: PackCommand) {
        self.packs.apply(command, &mut self.profile);
    }

    /// Before each frame, hands `compile` whatever the renderer lacks. True if it did.
    pub fn update_packs(&mut self, compile: impl FnOnce(&[&PackFiles]) -> Vec<PackReport>) -> bool {
        self.packs.update(self.screens_opened, &self.profile, compile)
    }

    pub fn mix(&self) -> Mix {
        self.sound.mix(self.settings(), self.stack.rain())
    }

    /// Those since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.sound.take_cues()
    }

    pub fn is_paused(&self) -> bool {
        self.stack.is_paused() || self.pack_status().is_frozen
    }

    /// Nothing on screen will change until there is input.
    pub fn is_idle(&self) -> bool {
        self.is_paused() && self.ticks_since_input > SETTLING
    }

    pub fn is_over_a_widget(&self) -> bool {
        self.ui.pointer.hovered().is_some()
    }

    /// Steps the render scale down or up by how frames keep to `budget`. Only a live window calls
    /// this.
    pub fn judge_frame(&mut self, interval: Duration, budget: Duration) {
        if !self.is_paused() {
            self.governor.observe(interval, budget, self.profile.settings());
        }
    }

    /// Runs as many ticks as `elapsed` completes.
    pub fn advance(&mut self, elapsed: Duration) {
        if elapsed > Self::ABSENCE {
            self.interrupt();
        }
        for index in 0..self.pacer.ticks_due(elapsed) {
            self.run_tick(index >= ORDINARY_TICKS);
        }
    }

    pub fn tick(&mut self) {
        self.run_tick(false);
    }

    fn run_tick(&mut self, is_catching_up: bool) {
        let _scope = trace::scope("tick");
        if !self.is_paused() {
            self.pacer.ticks += 1;
        }
        self.ticks_since_input = self.ticks_since_input.saturating_add(1);
        self.sound.tick();
        self.profile.check_on_the_autosave();
        if self.is_live() && !self.is_paused() {
            self.notices.tick_over_a_game();
        }
        let seconds = 1.0 / TICKS_PER_SECOND as f32;
        self.ui.pointer.animate(seconds, seconds / self.ui.theme.seconds.hover);
        if self.is_held_in_view() && !self.hides_the_game() {
            self.with_stack(|stack, _, context| stack.note_held_in_view(context));
        }
        if !self.pack_status().is_frozen && !self.is_over() {
            let speed_pct = match self.stack.top_kind() {
                Some(Kind::Round) => self.settings().museum_speed_pct,
                _ => self.settings().speed_pct,
            };
            let pacing = self.pacer.pacing(speed_pct, is_catching_up);
            self.with_stack(|stack, ui, context| stack.tick(ui, pacing, context));
        }
    }

    /// A game is on top, and running against the clock.
    fn is_live(&self) -> bool {
        self.stack.top_kind().is_some_and(Kind::is_game)
    }

    /// The shader tools have stopped a game's clock, with no dialog to hide it.
    fn is_held_in_view(&self) -> bool {
        let is_under_a_panel =
            self.stack.top_kind() == Some(Kind::Panel) && self.stack.has_a_game_in_view();
        is_under_a_panel || (self.is_live() && self.pack_status().is_frozen)
    }

    /// Hard allows no time to think for free, but a modder must see their work.
    fn hides_the_game(&self) -> bool {
        self.is_held_in_view()
            && self.settings().difficulty == Difficulty::Hard
            && !self.pack_status().is_from_the_command_line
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
            packs: &mut self.packs,
            sound: &mut self.sound,
            desktop: &mut self.desktop_requests,
        };
        let result = work(&mut self.stack, &self.ui, &mut context);
        if context.profile.take_loss_of_the_campaign() && self.stack.is_in_the_campaign() {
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

    /// Content changes only under the title, where no night or campaign is in hand.
    fn take_up_new_content(&mut self) {
        if self.stack.is_over_the_title()
            && let Some(content) = self.packs.take_content()
        {
            self.content = content;
            self.load_fonts();
        }
    }

    fn load_fonts(&mut self) {
        for fault in mod_fonts::load(&self.content, &mut self.ui) {
            self.notices.push(fault);
        }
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
