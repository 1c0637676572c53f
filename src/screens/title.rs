use super::{Control, HowTo, Screen, Shift, Transition, Ui, World, page};
use crate::frame::Scene;
use crate::sim::dispatch::Setup;
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 520.0;

pub struct Title;

impl Screen for Title {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Start => first_night(world),
            Control::HowTo => Transition::push(HowTo),
            Control::Quit => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        world.show_city(scene, page::backdrop(ui, 0.0));
        page::page(ui, WIDTH, |ui| {
            ui.text(text.button, color.cyan, "PRIVATE INQUIRIES · OPEN ALL NIGHT");
            ui.space(10.0);
            page::wordmark(ui, text.banner);
            ui.space(18.0);
            let pitch = "Six operatives, one radio and a city that will not stop calling. \
                Send who is here now, or wait for the one who would do it clean.";
            ui.paragraph(text.prose, color.ink, 430.0, pitch);
            ui.space(40.0);
            page::menu(ui, |ui| {
                ui.button(Control::Start, Emphasis::Primary, "TAKE THE DESK");
                ui.button(Control::HowTo, Emphasis::Plain, "HOW TO PLAY");
                ui.button(Control::Quit, Emphasis::Plain, "QUIT");
            });
        });
    }
}

pub fn first_night(world: &mut World) -> Transition {
    let seed = world.take_seed();
    let setup = Setup::new(&world.content, 1, seed).expect("content has a first chapter");
    Transition::reset(Shift::new(setup.into()))
}
