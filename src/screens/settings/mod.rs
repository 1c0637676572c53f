//! Settings, a tab for each subject. Each takes effect at once, and is remembered.

mod rows;

use std::fmt::Display;

use super::{Control, Node, Screen, Transition, Ui, Workbench, World, page};
use crate::frame::{Key, Scene};
use crate::ui::{Align, Emphasis, Slide, Theme};
use rows::{Kind, Row};

const WIDTH: f32 = 800.0;
/// That of the tallest tab, so that the tabs stay put.
const HEIGHT: f32 = 470.0;
const CHOICES: f32 = 400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Picture,
    Sound,
}

impl Tab {
    const ALL: [(Self, &str); 2] = [(Self::Picture, "PICTURE"), (Self::Sound, "SOUND")];

    fn rows(self) -> &'static [Row] {
        match self {
            Self::Picture => rows::PICTURE,
            Self::Sound => rows::SOUND,
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
}

impl Screen for SettingsScreen {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Tab(tab) => self.tab = tab,
            Control::Choose { row, choice } => {
                if let Some(Kind::Choices(_, choose)) = self.tab.rows().get(row).map(|it| &it.kind)
                {
                    world.change_settings(|settings| choose(settings, choice));
                }
            }
            Control::Workbench => return Workbench::open(world),
            Control::Back => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn slide(&mut self, control: Control, slide: Slide, world: &mut World) {
        if let Control::Slider(row) = control
            && let Some(Kind::Percent(field)) = self.tab.rows().get(row).map(|it| &it.kind)
        {
            world.change_settings(|settings| {
                let share = slide.applied_to(*field(settings) as f32 / 100.0);
                *field(settings) = 5 * (share * 20.0).round() as u32;
            });
        }
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        page::dialog(ui, |ui| {
            ui.group(Node::row().width(WIDTH).gap(4.0), |ui| {
                ui.text(text.title, color.ink, "Settings");
                ui.space(28.0);
                for (tab, name) in Tab::ALL {
                    ui.segment(Control::Tab(tab), tab == self.tab, name);
                }
            });
            ui.group(Node::column().height(HEIGHT).gap(10.0), |ui| {
                for (index, row) in self.tab.rows().iter().enumerate() {
                    setting(ui, index, row, world);
                }
                if self.tab == Tab::Picture {
                    line(ui, "SHADER PACK", "Other looks, and their sliders. Also on F5.", |ui| {
                        ui.segment(Control::Workbench, false, "CHOOSE…");
                    });
                }
            });
            ui.group(Node::spread(), |ui| {
                page::menu(ui, |ui| ui.button(Control::Back, Emphasis::Primary, "BACK"));
                match world.stepped_down_to {
                    Some(scale) => {
                        let news =
                            format_args!("Frames ran over: the city is at {scale}% for now.");
                        ui.text(text.body, color.amber, news);
                    }
                    None => {
                        ui.text(text.body, color.ink_dim, "F3 shows frame times. F4 saves a trace.")
                    }
                }
            });
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn setting(ui: &mut Ui, index: usize, row: &Row, world: &World) {
    line(ui, row.title, row.remark, |ui| match row.kind {
        Kind::Choices(labels, choose) => {
            for (choice, label) in labels.iter().enumerate() {
                let mut chosen = world.settings;
                choose(&mut chosen, choice);
                ui.segment(Control::Choose { row: index, choice }, chosen == world.settings, label);
            }
        }
        Kind::Percent(field) => {
            let percent = *field(&mut { world.settings });
            ui.slider(Control::Slider(index), percent as f32 / 100.0, format_args!("{percent}%"));
        }
    });
}

/// A title and a remark, with what `controls` adds beside them.
fn line(ui: &mut Ui, title: impl Display, remark: impl Display, controls: impl FnOnce(&mut Ui)) {
    let Theme { color, text, .. } = ui.theme;
    ui.rule();
    ui.group(Node::row(), |ui| {
        ui.group(Node::column().grow().across(Align::Start).gap(2.0), |ui| {
            ui.text(text.button, color.ink, title);
            ui.text(text.body, color.ink_dim, remark);
        });
        ui.group(Node::row().width(CHOICES).gap(4.0), controls);
    });
}
