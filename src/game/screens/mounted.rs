//! A screen together with its last frame's actions, so that the stack can hold screens of any type.

use std::any::Any;

use rules::sim::AnyTape;
use ui::{Actions, Gesture, Ui, WidgetId};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::modes::Pacing;
use crate::profile::Profile;
use crate::scene::SceneBuilder;
use crate::settings::Settings;

pub struct Mounted<S: Screen> {
    pub screen: S,
    actions: Actions<S::Action>,
}

pub fn mount(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(Mounted { screen, actions: Actions::default() })
}

pub trait AnyScreen: Any {
    fn kind(&self) -> Kind;
    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, view: &View);
    fn draw_the_scene(&self, ui: &mut Ui, scene: &mut SceneBuilder, view: &View);
    fn is_calm(&self, settings: &Settings) -> bool;
    /// `None` if the screen has no action for it.
    fn on_gesture(
        &mut self,
        id: WidgetId,
        gesture: Gesture,
        context: &mut Context,
    ) -> Option<Transition>;
    /// `None` if the screen has no action for it.
    fn on_signal(&mut self, signal: Signal, context: &mut Context) -> Option<Transition>;
    fn tick(&mut self, ui: &Ui, pacing: Pacing, context: &mut Context) -> Transition;
    fn save(&self, profile: &mut Profile);
    fn tape(&self) -> Option<AnyTape>;
    fn rain(&self) -> f32;
    fn speed_pct(&self, settings: &Settings) -> u32;
}

impl<S: Screen> AnyScreen for Mounted<S> {
    fn kind(&self) -> Kind {
        S::KIND
    }

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, view: &View) {
        self.actions.clear();
        self.draw_the_scene(ui, scene, view);
        self.screen.draw(ui, scene, &self.actions, view);
    }

    fn draw_the_scene(&self, ui: &mut Ui, scene: &mut SceneBuilder, view: &View) {
        ui.on_the_scene(|ui| self.screen.draw_the_scene(ui, scene, &self.actions, view));
    }

    fn is_calm(&self, settings: &Settings) -> bool {
        self.screen.is_calm(settings)
    }

    fn on_gesture(
        &mut self,
        id: WidgetId,
        gesture: Gesture,
        context: &mut Context,
    ) -> Option<Transition> {
        let action = self.actions.find(id, gesture)?;
        Some(self.screen.act(action, context))
    }

    fn on_signal(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        let action = self.screen.action_for(signal)?;
        Some(self.screen.act(action, context))
    }

    fn tick(&mut self, ui: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        self.screen.tick(ui, pacing, context)
    }

    fn save(&self, profile: &mut Profile) {
        self.screen.save(profile);
    }

    fn tape(&self) -> Option<AnyTape> {
        self.screen.tape()
    }

    fn rain(&self) -> f32 {
        self.screen.rain()
    }

    fn speed_pct(&self, settings: &Settings) -> u32 {
        self.screen.speed_pct(settings)
    }
}
