//! The game's clock: fixed ticks, and whatever stops them.

use std::time::Duration;

use frame::trace;
use rules::content::Difficulty;
use rules::sim::TICKS_PER_SECOND;

use super::Game;
use crate::output::Activity;
use crate::pace::Shown;
use crate::screens::Kind;

/// Ticks after an event in which a highlight may still be easing.
const SETTLING: u32 = 20;
/// Ticks after which a menu counts as left alone.
const LEFT_ALONE: u32 = 30 * TICKS_PER_SECOND;
/// Frames a second in a menu: in use, left alone, behind another window, and with nothing moving.
const IN_USE_RATE: u32 = 30;
const LEFT_ALONE_RATE: u32 = 10;
const UNFOCUSED_RATE: u32 = 4;
const IDLE_RATE: u32 = 2;

impl Game {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        if elapsed > Self::ABSENCE {
            self.interrupt();
        }
        // Any more ticks than these are making up for a slow frame.
        let rate =
            if self.activity() == Activity::Playing { IN_USE_RATE } else { self.frame_cap() };
        let ordinary_ticks = u64::from(TICKS_PER_SECOND / rate);
        for index in 0..self.pacer.ticks_due(elapsed) {
            self.run_tick(index >= ordinary_ticks);
        }
    }

    pub(super) fn tick(&mut self) {
        self.run_tick(false);
    }

    pub(super) fn judge_frame(&mut self, shown: Shown) {
        if self.activity() == Activity::Playing {
            self.governor.observe(shown, self.profile.settings());
        }
    }

    pub(super) fn activity(&self) -> Activity {
        let is_tuning = self.is_modding || self.stack.top_kind() == Some(Kind::Panel);
        if self.is_over() {
            Activity::Over
        } else if self.is_paused() && self.has_settled() {
            Activity::Idle
        } else if !self.is_paused() && (self.is_live() || is_tuning) {
            Activity::Playing
        } else {
            Activity::Menu
        }
    }

    pub(super) fn frame_cap(&self) -> u32 {
        let of_play = self.governor.step().map_or(self.settings().frame_cap, |step| step.rate);
        let rate = match self.activity() {
            Activity::Playing | Activity::Over => return of_play,
            Activity::Idle => IDLE_RATE,
            Activity::Menu if !self.has_settled() => IN_USE_RATE,
            Activity::Menu if !self.sound.is_focused => UNFOCUSED_RATE,
            Activity::Menu if self.ticks_since_news > LEFT_ALONE => LEFT_ALONE_RATE,
            Activity::Menu => IN_USE_RATE,
        };
        if of_play == 0 { rate } else { rate.min(of_play) }
    }

    pub(super) fn has_settled(&self) -> bool {
        self.ticks_since_news > SETTLING
    }

    pub(super) fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.stack.is_paused() || self.is_frozen
    }

    /// A game is on top, and running against the clock.
    pub(super) fn is_live(&self) -> bool {
        self.stack.top_kind().is_some_and(Kind::is_game)
    }

    /// Hard allows no time to think for free, but a modder must see their work.
    pub(super) fn hides_the_game(&self) -> bool {
        self.is_held_in_view() && self.settings().difficulty == Difficulty::Hard && !self.is_modding
    }

    /// A game's clock is stopped, with no dialog to hide it.
    fn is_held_in_view(&self) -> bool {
        let is_under_a_panel =
            self.stack.top_kind() == Some(Kind::Panel) && self.stack.has_a_game_in_view();
        is_under_a_panel || (self.is_live() && self.is_frozen)
    }

    fn run_tick(&mut self, is_catching_up: bool) {
        let _scope = trace::scope("tick");
        if !self.is_paused() {
            self.pacer.ticks += 1;
        }
        self.ticks_since_news = self.ticks_since_news.saturating_add(1);
        self.ticks_since_panels = self.ticks_since_panels.saturating_add(1);
        self.sound.tick();
        if let Some(reader) = &mut self.reader {
            reader.tick(self.news.drain(..));
            self.sound.is_read_over = reader.is_speaking() && self.profile.settings().screen_reader;
        } else {
            self.sound.is_read_over = false;
        }
        self.profile.check_on_the_autosave();
        if self.is_live() && !self.is_paused() {
            self.notices.tick_over_a_game();
        }
        let seconds = 1.0 / TICKS_PER_SECOND as f32;
        self.ui.pointer.animate(seconds, seconds / self.ui.theme.seconds.hover);
        if self.is_held_in_view() && !self.hides_the_game() {
            self.with_stack(|stack, _, context| stack.note_held_in_view(context));
        }
        if !self.is_frozen && !self.is_over() {
            let speed_pct = self.stack.speed_pct(self.settings());
            let pacing = self.pacer.pacing(speed_pct, is_catching_up);
            self.with_stack(|stack, ui, context| stack.tick(ui, pacing, context));
        }
    }
}
