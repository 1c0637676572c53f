use super::{Chapters, Control, Scores, Screen, Transition, Ui, World, page};
use crate::frame::Scene;
use crate::ui::Emphasis;

const WIDTH: f32 = page::WIDTH;

pub struct Ending;

impl Screen for Ending {
    fn click(&mut self, control: Control, _: &mut World) -> Transition {
        match control {
            Control::Scores => Transition::reset(Scores),
            Control::Back => Transition::reset(Chapters),
            _ => Transition::ToTitle,
        }
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let (story, deeds) = (&world.content.story, &world.save.agency.deeds);
        let ending = story.ending(deeds);
        let number = story.endings.iter().take_while(|other| other.id != ending.id).count() + 1;
        world.show_city(scene, page::backdrop(ui, 1.0));
        page::page(ui, WIDTH, |ui| {
            page::heading(
                ui,
                format_args!("ENDING {number} OF {}", story.endings.len()),
                &ending.title,
            );
            page::passages(ui, story, &ending.passages, deeds, WIDTH);
            page::buttons(ui, |ui| {
                ui.button(Control::ToTitle, Emphasis::Primary, "GO HOME");
                ui.button(Control::Scores, Emphasis::Plain, "SCORES");
                ui.button(Control::Back, Emphasis::Plain, "CHAPTERS");
            });
        });
    }
}
