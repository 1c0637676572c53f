//! Chapter select: go on with the campaign, or work an old night again.

use super::{Control, Node, Scores, Screen, Transition, Ui, World, flow, page};
use crate::content::CHAPTERS;
use crate::frame::{Key, Scene};
use crate::sim::campaign::Phase;
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 560.0;

pub struct Chapters;

impl Screen for Chapters {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Continue => flow::resume_campaign(world),
            Control::Chapter(number) => flow::replay_chapter(number, world),
            Control::Scores => Transition::reset(Scores),
            Control::Back => Transition::ToTitle,
            _ => Transition::Stay,
        }
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        world.show_city(scene, page::backdrop(ui, 0.0));
        page::page(ui, WIDTH, |ui| {
            page::heading(ui, "A REPLAY NEVER HARMS THE CAMPAIGN", "Seven nights");
            ui.group(Node::column().gap(6.0), |ui| {
                (1..=CHAPTERS).for_each(|number| row(number, ui, world))
            });
            page::buttons(ui, |ui| {
                if world.save.phase == Phase::Ended {
                    ui.button(Control::Continue, Emphasis::Plain, "THE ENDING");
                }
                ui.button(Control::Scores, Emphasis::Plain, "SCORES");
                ui.button(Control::Back, Emphasis::Plain, "BACK");
            });
        });
    }
}

fn row(number: usize, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let save = &world.save;
    let (control, verb, tint) = if number == save.agency.chapter && save.phase != Phase::Ended {
        (Some(Control::Continue), "CONTINUE", color.amber)
    } else if save.checkpoint(number).is_some() {
        let is_begun = save.replay.as_ref().is_some_and(|tape| tape.setup.number == number);
        (Some(Control::Chapter(number)), if is_begun { "RESUME" } else { "REPLAY" }, color.cyan)
    } else {
        (None, "LOCKED", color.ink_dim)
    };
    let lit = control.map_or(0.0, |control| ui.pointer.highlight(control));
    let edge = if control == Some(Control::Continue) { tint } else { color.line.mix(tint, lit) };
    let node = Node::row()
        .height(54.0)
        .padding(20.0, 0.0)
        .gap(20.0)
        .fill(color.panel.mix(tint, 0.1 * lit));
    ui.group(control.into_iter().fold(node.edge(edge), Node::focusable), |ui| {
        ui.text(text.figure, tint, number);
        let ink = if control.is_some() { color.ink } else { color.ink_dim };
        ui.text(text.title, ink, &world.content.chapters[number - 1].title);
        ui.spacer();
        ui.text(text.button, tint, verb);
    });
}
