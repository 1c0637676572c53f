//! The open screens. It gives input to the top one, and carries out its transitions.

use rules::sim::AnyTape;
use rules::sim::tape::Diverged;
use ui::{Gesture, Ui, WidgetId};

use super::mounted::AnyScreen;
use super::navigation::{self, Opened};
use super::{Context, FileShown, Kind, Route, Signal, Transition, View};
use crate::hud::page;
use crate::modes::Pacing;
use crate::scene::SceneBuilder;
use crate::settings::Settings;

const HIDDEN: &str = "On hard, a stopped game is hidden.";

/// Empty once the player has quit.
#[derive(Default)]
pub struct Stack {
    screens: Vec<Box<dyn AnyScreen>>,
    /// Of the games that have closed, oldest first.
    closed_tapes: Vec<AnyTape>,
    damage: Option<Diverged>,
    has_changed: bool,
    is_over_the_title: bool,
    is_over_a_dropped_tape: bool,
    file_shown: FileShown,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn top_kind(&self) -> Option<Kind> {
        self.screens.last().map(|top| top.kind())
    }

    pub fn speed_pct(&self, settings: &Settings) -> u32 {
        self.screens.last().map_or(100, |top| top.speed_pct(settings))
    }

    pub fn has_a_game_in_view(&self) -> bool {
        self.base().is_some_and(|base| self.screens[base].kind().is_game())
    }

    /// Whether the title is the lowest screen.
    pub fn is_over_the_title(&self) -> bool {
        self.is_over_the_title
    }

    pub fn file_shown(&self) -> FileShown {
        if self.is_empty() { FileShown::Neither } else { self.file_shown }
    }

    pub fn is_paused(&self) -> bool {
        self.screens.iter().any(|screen| screen.kind() == Kind::Pause)
    }

    /// Of the night or round in hand.
    pub fn tape(&self) -> Option<AnyTape> {
        self.screens.iter().find_map(|screen| screen.tape())
    }

    pub fn take_closed_tapes(&mut self) -> Vec<AnyTape> {
        std::mem::take(&mut self.closed_tapes)
    }

    /// Why the tape being watched stopped, if it was damaged.
    pub fn take_damage(&mut self) -> Option<Diverged> {
        self.damage.take()
    }

    /// Whether the top screen is another than when this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// False if the top screen has no use for it.
    pub fn gesture(&mut self, id: WidgetId, gesture: Gesture, context: &mut Context) -> bool {
        let Some(top) = self.screens.last_mut() else { return false };
        let Some(transition) = top.on_gesture(id, gesture, context) else { return false };
        self.carry_out(transition, context);
        true
    }

    /// Tells the game in view, whatever lies over it.
    pub fn note_held_in_view(&mut self, context: &mut Context) {
        if let Some(base) = self.base() {
            self.screens[base].on_signal(Signal::HeldInView, context);
        }
    }

    /// False if the top screen has no use for it.
    pub fn signal(&mut self, signal: Signal, context: &mut Context) -> bool {
        let Some(top) = self.screens.last_mut() else { return false };
        let Some(transition) = top.on_signal(signal, context) else { return false };
        self.carry_out(transition, context);
        true
    }

    pub fn tick(&mut self, ui: &Ui, pacing: Pacing, context: &mut Context) {
        let Some(top) = self.screens.last_mut() else { return };
        let transition = top.tick(ui, pacing, context);
        self.carry_out(transition, context);
        if self.is_empty() && self.is_over_a_dropped_tape {
            self.carry_out(Transition::Open(Route::Title), context);
        }
    }

    pub fn carry_out(&mut self, transition: Transition, context: &mut Context) {
        match transition {
            Transition::Stay => return,
            Transition::Open(route) => self.open(route, context),
            Transition::Close => self.close_down_to(self.screens.len() - 1, context),
            Transition::Quit => {
                self.close_down_to(0, context);
                context.profile.retry_saving();
            }
            Transition::Fail(damage) => {
                self.damage = Some(damage);
                self.close_down_to(0, context);
            }
        }
        self.has_changed = true;
    }

    pub fn save(&self, profile: &mut crate::profile::Profile) {
        for screen in &self.screens {
            screen.save(profile);
        }
    }

    pub fn has_a_game(&self) -> bool {
        self.screens.iter().any(|screen| screen.kind().is_game())
    }

    /// How hard it is raining on the screen in view.
    pub fn rain(&self) -> f32 {
        self.base().map_or(1.0, |base| self.screens[base].rain())
    }

    pub fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, view: &View, hides_the_game: bool) {
        let Some(base) = self.base() else { return };
        if hides_the_game {
            scene.show_city(page::shot(ui, 0.0));
            page::veil(ui, |ui| ui.text(ui.theme.text.aside, ui.theme.color.ink, HIDDEN));
        } else {
            self.screens[base].draw(ui, scene, view);
        }
        if let Some(dialog) = self.screens[base + 1..].last() {
            dialog.draw(ui, scene, view);
        }
    }

    pub fn is_calm(&self, settings: &Settings) -> bool {
        self.screens.last().is_some_and(|top| top.is_calm(settings))
    }

    /// For a stack that is calm.
    pub fn draw_the_scene(&self, ui: &mut Ui, scene: &mut SceneBuilder, view: &View) {
        if let Some(top) = self.screens.last() {
            top.draw_the_scene(ui, scene, view);
        }
    }

    #[cfg(test)]
    pub fn top_as<S: super::Screen>(&self) -> Option<&S> {
        let top: &dyn std::any::Any = self.screens.last()?.as_ref();
        top.downcast_ref::<super::mounted::Mounted<S>>().map(|mounted| &mounted.screen)
    }

    /// The position of the page or game in view.
    fn base(&self) -> Option<usize> {
        self.screens
            .iter()
            .rposition(|screen| screen.kind() == Kind::Page || screen.kind().is_game())
    }

    /// Screens save before the next is made, so that it sees what they saved.
    fn open(&mut self, route: Route, context: &mut Context) {
        if !route.opens_on_top() {
            self.is_over_the_title = matches!(route, Route::Title);
            self.file_shown = route.file_shown().unwrap_or(self.file_shown);
            self.is_over_a_dropped_tape = matches!(route, Route::DroppedTape(_));
            self.close_down_to(0, context);
        } else if let Some(top) = self.screens.last() {
            top.save(context.profile);
        }
        let Opened { screen, then } = navigation::open(route, context);
        self.screens.push(screen);
        if let Some(route) = then {
            self.open(route, context);
        }
    }

    fn close_down_to(&mut self, depth: usize, context: &mut Context) {
        for screen in self.screens.drain(depth..).rev() {
            screen.save(context.profile);
            if screen.kind().is_game() {
                self.closed_tapes.extend(screen.tape());
            }
        }
    }
}
