//! Before a night: the story so far, the target, and whatever is new.

use super::format::upper;
use super::{
    Chapters, Control, Engagement, Node, Screen, Transition, Ui, Watch, World, flow, page, terms,
};
use crate::content::Beat;
use crate::frame::{Key, Scene};
use crate::scene::Shot;
use crate::sim::campaign::Phase;
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 600.0;
const ASIDE: f32 = 400.0;

pub struct Briefing;

impl Screen for Briefing {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match (control, &world.save.phase) {
            (Control::Start, _) => flow::begin_night(world),
            (Control::Museum, _) => Watch::begin(Engagement::Contract, world),
            (_, Phase::Day(Some(_))) => flow::resume_campaign(world),
            _ => Transition::reset(Chapters),
        }
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        match key {
            Key::Pause => flow::begin_night(world),
            _ => page::back_on_escape(self, key, world),
        }
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let (content, agency) = (&world.content, &world.save.agency);
        let (chapter, episode) =
            (agency.tonight(content), &content.story.nights[agency.chapter - 1]);
        world.show_city(
            scene,
            Shot { is_stormy: chapter.floods.is_some(), ..page::backdrop(ui, 0.0) },
        );
        page::page(ui, WIDTH, |ui| {
            page::heading(ui, format_args!("NIGHT {} OF 7", agency.chapter), &chapter.title);
            page::passages(ui, &content.story, &episode.briefing, &agency.deeds, WIDTH);
            page::buttons(ui, |ui| {
                ui.button(Control::Start, Emphasis::Primary, "TAKE THE DESK");
                ui.button(Control::Back, Emphasis::Plain, "BACK");
            });
        });
        page::aside(ui, ASIDE, |ui, width| {
            terms::tonight(ui, agency, content, width);
            if !episode.calls.is_empty() {
                ui.rule();
                ui.text(text.header, color.ink_dim, "EXPECTING TO HEAR FROM");
                episode.calls.iter().for_each(|beat| expected(beat, ui, world));
            }
            // Before the first night there is no store to offer it in.
            if world.save.phase == Phase::Day(None) {
                terms::contract(ui, world);
            }
        });
    }
}

/// So that a story call never finds the right operative out for want of warning.
fn expected(beat: &Beat, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let Some(template) = world.content.templates.iter().find(|it| it.code == beat.code) else {
        return;
    };
    ui.group(Node::row().gap(6.0), |ui| {
        ui.text(text.body, color.ink_dim, beat.at);
        ui.space(2.0);
        ui.text(text.strong, color.magenta, upper(&beat.caller));
        ui.spacer();
        template.required.iter().for_each(|skill| ui.tag(color.amber, format_args!("{skill} REQ")));
    });
}
