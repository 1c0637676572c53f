//! Settings, a tab for each subject. Each takes effect at once, and is remembered.

mod keys;
mod rows;

use std::fmt::Display;

use glam::Vec2;

use super::{Control, Node, Screen, Transition, Ui, Workbench, World, page};
use crate::content::{Bindings, KeyName};
use crate::frame::{Key, Scene};
use crate::ui::{Align, Emphasis, Slide, Theme};
use keys::Rebinding;
use rows::{Kind, Row};

/// The height is that of the tallest tab, so that the tabs stay put.
const SIZE: Vec2 = Vec2::new(800.0, 450.0);
/// The height of the tabs and the foot.
const CHROME: f32 = 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Play,
    Access,
    Picture,
    Sound,
    Keys,
}

impl Tab {
    const ALL: [(Self, &str); 5] = [
        (Self::Play, "PLAY"),
        (Self::Access, "ACCESS"),
        (Self::Picture, "PICTURE"),
        (Self::Sound, "SOUND"),
        (Self::Keys, "KEYS"),
    ];

    fn rows(self) -> &'static [Row] {
        [rows::PLAY, rows::ACCESS, rows::PICTURE, rows::SOUND, &[]][self as usize]
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    rebinding: Rebinding,
}

impl Screen for SettingsScreen {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        self.rebinding.cancel();
        match control {
            Control::Bind(action) => self.rebinding.listen(action),
            Control::Undo => world.change_settings(|settings| settings.keys = Bindings::default()),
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

    fn typed(&mut self, name: KeyName, _: Option<char>, world: &mut World) -> bool {
        self.rebinding.typed(name, world)
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        if key == Key::Back && self.rebinding.cancel() {
            Transition::Stay
        } else {
            page::back_on_escape(self, key, world)
        }
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let size = SIZE.min(page::dialog_room(ui) - Vec2::Y * CHROME);
        page::dialog(ui, |ui| {
            ui.group(Node::row().width(size.x).gap(4.0), |ui| {
                if !ui.is_narrow() {
                    ui.group(Node::row().width(130.0), |ui| {
                        ui.text(text.title, color.ink, "Settings")
                    });
                }
                for (tab, name) in Tab::ALL {
                    ui.segment(Control::Tab(tab), tab == self.tab, name);
                }
            });
            ui.group(Node::column().size(size), |ui| {
                ui.scroller(Control::Pane(self.tab as u8 + 10), Node::column().gap(10.0), |ui| {
                    for (index, row) in self.tab.rows().iter().enumerate() {
                        setting(ui, index, row, size.x, world);
                    }
                    match self.tab {
                        Tab::Picture => line(
                            ui,
                            "SHADER PACK",
                            "Other looks, and their sliders. Also on F5.",
                            size.x,
                            |ui| {
                                ui.segment(Control::Workbench, false, "CHOOSE…");
                            },
                        ),
                        Tab::Keys => self.rebinding.draw(size.x, ui, world),
                        _ => {}
                    }
                });
            });
            ui.group(Node::row().gap(20.0), |ui| {
                ui.button(Control::Back, Emphasis::Primary, "BACK");
                let slowness = world
                    .stepped_down_to
                    .map(|it| format!("Frames ran over: the city is at {it}% for now."));
                match self.rebinding.status(world).or(slowness) {
                    Some(news) => ui.paragraph(text.body, color.amber, size.x - 130.0, news),
                    None => ui.text(
                        text.body,
                        color.ink_dim,
                        match self.tab {
                            Tab::Keys => "Click a key to change it.",
                            Tab::Picture => "F3 shows frame times. F4 saves a trace.",
                            _ => "Changes apply at once.",
                        },
                    ),
                }
            });
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn setting(ui: &mut Ui, index: usize, row: &Row, width: f32, world: &World) {
    line(ui, row.title, row.remark, width, |ui| match row.kind {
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
fn line(
    ui: &mut Ui,
    title: impl Display,
    remark: impl Display,
    width: f32,
    controls: impl FnOnce(&mut Ui),
) {
    let Theme { color, text, .. } = ui.theme;
    ui.rule();
    ui.group(Node::row(), |ui| {
        ui.group(Node::column().grow().across(Align::Start).gap(2.0), |ui| {
            ui.text(text.button, color.ink, title);
            ui.paragraph(text.body, color.ink_dim, width * 0.47, remark);
        });
        ui.group(Node::row().width((width * 0.5).round()).gap(4.0), controls);
    });
}
