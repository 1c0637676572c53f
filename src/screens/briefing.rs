//! Before a night: the story so far, the target, and whatever is new.

use super::format::upper;
use super::{
    Chapters, Control, Engagement, Node, Screen, Transition, Ui, Watch, World, flow, page, terms,
};
use crate::content::Beat;
use crate::frame::{Key, Scene};
use crate::scene::Shot;
use crate::sim::Tick;
use crate::sim::bots::{Advice, FairSeedSearch, SEEDS_TRIED, Verdict};
use crate::sim::campaign::Phase;
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 600.0;
const ASIDE: f32 = 400.0;

/// Ticks that `planner` plays for each one on screen: well under a frame's worth.
const SLICE: Tick = 1_200;

pub struct Briefing {
    /// For the difficulty that it was begun with. The settings are not reachable from here.
    search: FairSeedSearch,
    /// The player is ready, and waits only for the verdict.
    is_eager: bool,
}

impl Briefing {
    pub fn new(world: &World) -> Self {
        Self {
            search: FairSeedSearch::new(&world.save.agency, &world.content, world.leeway()),
            is_eager: false,
        }
    }

    fn begin(&mut self, world: &mut World) -> Transition {
        self.is_eager = true;
        self.search
            .verdict
            .map_or(Transition::Stay, |verdict| flow::begin_night(verdict.seed, world))
    }

    fn odds(&self, width: f32, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        page::captioned(ui, "THE ODDS", |ui| match self.search.verdict {
            None => ui.text(text.body, color.ink_dim, "Trying tonight's calls on your staff…"),
            Some(Verdict { advice: None, .. }) => {
                ui.text(text.body, color.green, "Fair: your staff can meet this target.")
            }
            Some(Verdict { advice: Some(Advice { skill, lie_low }), .. }) => {
                let bad =
                    format_args!("Bad: careful play missed on all {SEEDS_TRIED} deals tried.");
                ui.paragraph(text.strong, color.red, width, bad);
                let heat = if lie_low { "Lie low first. " } else { "" };
                let help = format_args!(
                    "{heat}More {skill} would help most: hire, train or buy gear. So would an easier difficulty."
                );
                ui.paragraph(text.body, color.ink, width, help);
            }
        });
    }
}

impl Screen for Briefing {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match (control, &world.save.phase) {
            (Control::Start, _) => self.begin(world),
            (Control::Museum, _) => Watch::begin(Engagement::Contract, world),
            (_, Phase::Day(Some(_))) => flow::resume_campaign(world),
            _ => Transition::reset(Chapters),
        }
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        match key {
            Key::Pause => self.begin(world),
            _ => page::back_on_escape(self, key, world),
        }
    }

    fn default_control(&self) -> Option<Control> {
        Some(Control::Start)
    }

    fn tick(&mut self, _: &Ui, world: &mut World) -> Transition {
        world.search(|| self.search.run(SLICE));
        if self.is_eager { self.begin(world) } else { Transition::Stay }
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
        let main = |ui: &mut Ui| {
            page::heading(ui, format_args!("NIGHT {} OF 7", agency.chapter), &chapter.title);
            page::passages(ui, &content.story, &episode.briefing, &agency.deeds, WIDTH);
        };
        let buttons = |ui: &mut Ui| {
            page::buttons(ui, |ui| {
                ui.button(
                    Control::Start,
                    Emphasis::Primary,
                    if self.is_eager { "ONE MOMENT…" } else { "TAKE THE DESK" },
                );
                ui.button(Control::Back, Emphasis::Plain, "BACK");
            });
        };
        let aside = |ui: &mut Ui, width| {
            terms::tonight(ui, agency, content, width);
            self.odds(width, ui);
            if !episode.calls.is_empty() {
                ui.rule();
                ui.text(text.header, color.ink_dim, "EXPECTING TO HEAR FROM");
                episode.calls.iter().for_each(|beat| expected(beat, ui, world));
            }
            // Before the first night there is no store to offer it in.
            if world.save.phase == Phase::Day(None) {
                terms::contract(ui, world);
            }
        };
        page::page_and_aside(ui, [WIDTH, ASIDE], main, aside, buttons);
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
