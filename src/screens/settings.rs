//! Graphics settings. Each takes effect at once, and is remembered.

use std::fmt::Display;

use super::format::{number, upper};
use super::{Control, Node, Request, Screen, Transition, Ui, World, page};
use crate::content::{Quality, Settings};
use crate::frame::{Key, Scene};
use crate::ui::{Align, Emphasis, Theme};

const LABEL: f32 = 330.0;
const CHOICES: f32 = 440.0;

pub struct SettingsScreen;

/// One choice in one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Quality(Quality),
    RenderScale(u32),
    Rain(u32),
    StepDown(bool),
    FrameCap(u32),
}

impl Choice {
    fn applied_to(self, settings: Settings) -> Settings {
        match self {
            Self::Quality(quality) => settings.with_quality(quality),
            Self::RenderScale(render_scale_pct) => Settings { render_scale_pct, ..settings },
            Self::Rain(rain) => Settings { rain, ..settings },
            Self::StepDown(step_down) => Settings { step_down, ..settings },
            Self::FrameCap(frame_cap) => Settings { frame_cap, ..settings },
        }
    }
}

impl Screen for SettingsScreen {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        let Control::Choose(choice) = control else { return Transition::Pop };
        (world.settings, world.stepped_down_to) = (choice.applied_to(world.settings), None);
        world.requests.push_back(Request::KeepSettings(world.settings));
        Transition::Stay
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let settings = world.settings;
        page::dialog(ui, |ui| {
            ui.text(text.title, color.ink, "Settings");
            ui.group(Node::column().gap(12.0), |ui| {
                let presets = Quality::ALL.map(|it| (Choice::Quality(it), upper(it.name())));
                row(ui, settings, "QUALITY", "Sets the next two together.", presets);

                let scales = [50, 75, 100].map(|it| (Choice::RenderScale(it), percent(it)));
                row(ui, settings, "CITY RESOLUTION", "Text stays sharp whatever this is.", scales);

                let rains =
                    [0, 350, 700, 1_400, 2_800].map(|it| (Choice::Rain(it), number(it.into())));
                row(ui, settings, "RAIN", "Streaks on screen at once.", rains);

                let switch = [(Choice::StepDown(false), "OFF"), (Choice::StepDown(true), "ON")];
                match world.stepped_down_to {
                    Some(scale) => row(
                        ui,
                        settings,
                        "STEP DOWN",
                        format_args!("Frames ran over: the city is at {scale}% for now."),
                        switch,
                    ),
                    None => row(
                        ui,
                        settings,
                        "STEP DOWN",
                        "Lowers the resolution if frames run over.",
                        switch,
                    ),
                }

                let caps = [(30, "30 · SAVER"), (60, "60"), (0, "DISPLAY")]
                    .map(|(it, name)| (Choice::FrameCap(it), name));
                row(ui, settings, "FRAME CAP", "30 a second spares the battery.", caps);
                ui.rule();
            });
            ui.group(Node::spread(), |ui| {
                page::menu(ui, |ui| ui.button(Control::Back, Emphasis::Primary, "BACK"));
                ui.text(text.body, color.ink_dim, "F3 shows frame times. F4 saves a trace.");
            });
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn percent(value: u32) -> impl Display {
    std::fmt::from_fn(move |f| write!(f, "{value}%"))
}

fn row<L: Display>(
    ui: &mut Ui,
    settings: Settings,
    title: &str,
    remark: impl Display,
    choices: impl IntoIterator<Item = (Choice, L)>,
) {
    let Theme { color, text, .. } = ui.theme;
    ui.rule();
    ui.group(Node::row(), |ui| {
        ui.group(Node::column().width(LABEL).across(Align::Start).gap(2.0), |ui| {
            ui.text(text.button, color.ink, title);
            ui.text(text.body, color.ink_dim, remark);
        });
        ui.group(Node::row().width(CHOICES).gap(4.0), |ui| {
            for (choice, label) in choices {
                ui.segment(Control::Choose(choice), choice.applied_to(settings) == settings, label);
            }
        });
    });
}
