use std::any::Any;

use super::{Control, Screen, Title, Transition, Ui, World, soundboard};
use crate::content::KeyName;
use crate::frame::Scene;
use crate::sim::AnyTape;
use crate::ui::Slide;

/// Empty once the player has quit.
pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    has_changed: bool,
}

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self { screens: vec![first], has_changed: false }
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn is_paused(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_pause())
    }

    pub fn top_as<S: Screen>(&self) -> Option<&S> {
        (self.screens.last()?.as_ref() as &dyn Any).downcast_ref()
    }

    pub fn tape(&self) -> Option<AnyTape> {
        self.screens.iter().find_map(|screen| screen.tape())
    }

    pub fn is_live(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_live())
    }

    pub fn default_control(&self) -> Option<Control> {
        self.screens.last()?.default_control()
    }

    /// Whether the top screen is another than when this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn offer_key(&mut self, name: KeyName, letter: Option<char>, world: &mut World) -> bool {
        self.screens.last_mut().is_some_and(|top| top.typed(name, letter, world))
    }

    /// Lets the top screen act, then carries out its transition.
    pub fn with_top(
        &mut self,
        world: &mut World,
        act: impl FnOnce(&mut dyn Screen, &mut World) -> Transition,
    ) {
        let Some(top) = self.screens.last_mut() else { return };
        let transition = act(top.as_mut(), world);
        self.has_changed |= !matches!(transition, Transition::Stay);
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => {
                top.cover(world);
                self.screens.push(screen);
            }
            Transition::Pop => self.close_down_to(self.screens.len() - 1, world),
            Transition::Reset(screen) => {
                self.close_down_to(0, world);
                self.screens.push(screen);
            }
            Transition::ToTitle => {
                self.close_down_to(0, world);
                self.screens.push(Box::new(Title::new(world)));
            }
            Transition::Quit => {
                self.close_down_to(0, world);
                world.retry_saving();
            }
        }
    }

    pub fn click(&mut self, control: Control, world: &mut World) {
        world.sound.play(soundboard::CLICK);
        match control {
            Control::Dismiss => world.notices.dismiss(),
            _ => self.with_top(world, |top, world| top.click(control, world)),
        }
    }

    pub fn slide(&mut self, (control, slide): (Control, Slide), world: &mut World) {
        self.screens.last_mut().into_iter().for_each(|top| top.slide(control, slide, world));
    }

    /// How hard it is raining on the screen in view.
    pub fn rain(&self) -> f32 {
        self.screens.iter().rfind(|screen| !screen.is_overlay()).map_or(1.0, |screen| screen.rain())
    }

    pub fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let base = self.screens.iter().rfind(|screen| !screen.is_overlay());
        let overlay = self.screens.last().filter(|screen| screen.is_overlay());
        for screen in base.into_iter().chain(overlay) {
            screen.draw(ui, scene, world);
        }
        world.packs.draw_status(ui);
        world.notices.draw(ui);
    }

    fn close_down_to(&mut self, depth: usize, world: &mut World) {
        for mut screen in self.screens.drain(depth..).rev() {
            screen.close(world);
        }
    }
}
