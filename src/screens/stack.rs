use super::{Control, Screen, Title, Transition, Ui, Workbench, World, soundboard};
use crate::frame::Scene;
use crate::ui::Slide;

/// Empty once the player has quit.
pub struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self(vec![first])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_paused(&self) -> bool {
        self.0.iter().any(|screen| screen.is_pause())
    }

    pub fn has_workbench_on_top(&self) -> bool {
        self.0.last().is_some_and(|top| (top.as_ref() as &dyn std::any::Any).is::<Workbench>())
    }

    /// Lets the top screen act, then carries out its transition.
    pub fn with_top(
        &mut self,
        world: &mut World,
        act: impl FnOnce(&mut dyn Screen, &mut World) -> Transition,
    ) {
        let Some(top) = self.0.last_mut() else { return };
        match act(top.as_mut(), world) {
            Transition::Stay => {}
            Transition::Push(screen) => self.0.push(screen),
            Transition::Pop => self.close_down_to(self.0.len() - 1, world),
            Transition::Reset(screen) => {
                self.close_down_to(0, world);
                self.0.push(screen);
            }
            Transition::ToTitle => {
                self.close_down_to(0, world);
                self.0.push(Box::new(Title::new(world)));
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
        self.0.last_mut().into_iter().for_each(|top| top.slide(control, slide, world));
    }

    /// How hard it is raining on the screen in view.
    pub fn rain(&self) -> f32 {
        self.0.iter().rfind(|screen| !screen.is_overlay()).map_or(1.0, |screen| screen.rain())
    }

    pub fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let base = self.0.iter().rfind(|screen| !screen.is_overlay());
        let overlay = self.0.last().filter(|screen| screen.is_overlay());
        for screen in base.into_iter().chain(overlay) {
            screen.draw(ui, scene, world);
        }
        world.packs.draw_status(ui);
        world.notices.draw(ui);
    }

    fn close_down_to(&mut self, depth: usize, world: &mut World) {
        for mut screen in self.0.drain(depth..).rev() {
            screen.close(world);
        }
    }
}
