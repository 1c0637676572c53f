//! Shader packs as the player meets them: a panel of packs and sliders, and faults over any screen.

use glam::{Vec2, vec2};

use super::format::upper;
use super::{Control, Node, Request, Screen, Transition, Ui, World};
use crate::content::PackChoices;
use crate::frame::{Key, Layer, Parameter, Rect, Scene, ShaderFault, Shading};
use crate::ui::{Align, Emphasis, Slide, Theme};

const WIDTH: f32 = 330.0;
const FAULT_WIDTH: f32 = 680.0;
const LONGEST_NAME: usize = 30;
const LONGEST_MESSAGE: usize = 400;

/// What the program around the game has found out, and what the player has asked of it.
#[derive(Default)]
pub struct Packs {
    /// Those in the data folder, and where that is.
    pub names: Vec<String>,
    pub folder: String,
    /// The pack loaded, as [`PackChoices::parameters`] knows it.
    pub current: Option<String>,
    pub is_from_the_command_line: bool,
    pub choices: PackChoices,
    pub parameters: Vec<Parameter>,
    pub faults: Vec<ShaderFault>,
    pub shows_stock: bool,
    pub is_frozen: bool,
    pub(super) has_new_choices: bool,
}

impl Packs {
    pub fn shading(&self) -> Shading {
        let mut shading = Shading { shows_stock: self.shows_stock, ..Shading::default() };
        self.parameters.iter().for_each(|it| shading.values[it.index] = self.value(it));
        shading
    }

    fn value(&self, parameter: &Parameter) -> f32 {
        let set = self.current.as_ref().and_then(|pack| self.choices.parameters.get(pack));
        let value = set.and_then(|set| set.get(&parameter.name));
        value.map_or(parameter.default, |value| value.clamp(parameter.min, parameter.max))
    }

    fn share(&self, parameter: &Parameter) -> f32 {
        (self.value(parameter) - parameter.min) / (parameter.max - parameter.min)
    }

    /// Over whatever screen is showing.
    pub fn draw_status(&self, ui: &mut Ui) {
        let Theme { color, text, size, .. } = ui.theme;
        let top = vec2(ui.size().x / 2.0, size.top_bar + 2.0 * size.margin);
        let flags = [
            (self.shows_stock && self.current.is_some(), "STOCK SHADERS · F6"),
            (self.is_frozen, "TIME FROZEN · F7"),
        ];
        if self.faults.is_empty() && flags.iter().all(|flag| !flag.0) {
            return;
        }
        let stack = Node::column().at(top).pivot(0.5, 0.0).across(Align::Center).gap(6.0);
        ui.group(stack.layer(Layer::Notices), |ui| {
            for (_, flag) in flags.into_iter().filter(|flag| flag.0) {
                let plate = Node::row().padding(10.0, 4.0).fill(color.panel).edge(color.cyan);
                ui.group(plate, |ui| ui.text(text.strong, color.cyan, flag));
            }
            self.faults
                .first()
                .into_iter()
                .for_each(|first| fault(ui, first, self.faults.len() - 1));
        });
    }
}

fn fault(ui: &mut Ui, fault: &ShaderFault, others: usize) {
    let Theme { color, text, .. } = ui.theme;
    let width = FAULT_WIDTH.min(ui.size().x - 60.0);
    let plate = Node::column().width(width + 32.0).padding(16.0, 12.0).gap(6.0);
    ui.group(plate.fill(color.panel.mix(color.red, 0.08)).edge(color.red), |ui| {
        ui.paragraph(text.strong, color.red, width, fault.location());
        ui.paragraph(
            text.body,
            color.ink,
            width,
            format_args!("{:.LONGEST_MESSAGE$}", fault.message),
        );
        if let Some(place) = &fault.place {
            ui.group(Node::row().padding(10.0, 6.0).fill(color.night).clipping(), |ui| {
                ui.text(text.body, color.amber, &place.excerpt);
            });
        }
        match others {
            0 => ui.text(
                text.body,
                color.ink_dim,
                "The last good shader stays until this is mended.",
            ),
            _ => ui.text(text.body, color.ink_dim, format_args!("And {others} more.")),
        }
    });
}

/// It leaves the scene in view, so that a slider can be judged as it moves.
pub struct Workbench;

impl Workbench {
    pub fn open(world: &mut World) -> Transition {
        world.requests.push_back(Request::ListPacks);
        Transition::push(Self)
    }
}

impl Screen for Workbench {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        let packs = &mut world.packs;
        match control {
            Control::Pack(index) => {
                packs.choices.chosen = index.and_then(|index| packs.names.get(index).cloned());
                world.requests.push_back(Request::LoadPack);
            }
            Control::Undo => {
                drop(packs.current.as_ref().map(|it| packs.choices.parameters.remove(it)))
            }
            Control::Back => return Transition::Pop,
            _ => return Transition::Stay,
        }
        packs.has_new_choices = true;
        Transition::Stay
    }

    fn slide(&mut self, control: Control, slide: Slide, world: &mut World) {
        let packs = &mut world.packs;
        if let Control::Slider(index) = control
            && let Some((parameter, pack)) = packs.parameters.get(index).zip(packs.current.clone())
        {
            let share = (slide.applied_to(packs.share(parameter)) * 200.0).round() / 200.0;
            let value = parameter.min + (parameter.max - parameter.min) * share;
            packs.choices.parameters.entry(pack).or_default().insert(parameter.name.clone(), value);
            packs.has_new_choices = true;
        }
    }

    fn key(&mut self, key: Key, _: &mut World) -> Transition {
        if key == Key::Back { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, size, .. } = ui.theme;
        let (packs, inner) = (&world.packs, WIDTH - 44.0);
        let window = Node::column().covering(Rect::new(Vec2::ZERO, ui.size())).across(Align::End);
        ui.group(window.padding(size.margin, size.margin).layer(Layer::Overlay).modal(), |ui| {
            ui.panel(Node::column().width(WIDTH).shrink().padding(22.0, 20.0).gap(12.0), |ui| {
                ui.text(text.title, color.ink, "Shaders");
                ui.scroller(Control::Dialog, Node::column().gap(4.0), |ui| {
                    let choice = |ui: &mut Ui, control, is_chosen, name: &str| {
                        let name: String =
                            name.replace(['-', '_'], " ").chars().take(LONGEST_NAME).collect();
                        ui.group(Node::row(), |ui| ui.segment(control, is_chosen, upper(&name)));
                    };
                    choice(ui, Control::Pack(None), packs.current.is_none(), "stock");
                    if let Some(name) =
                        packs.current.as_ref().filter(|it| !packs.names.contains(it))
                    {
                        choice(ui, Control::Workbench, true, name);
                    }
                    for (index, name) in packs.names.iter().enumerate() {
                        choice(
                            ui,
                            Control::Pack(Some(index)),
                            packs.current.as_ref() == Some(name),
                            name,
                        );
                    }
                    ui.space(8.0);
                    for (index, parameter) in packs.parameters.iter().enumerate() {
                        slider(ui, Control::Slider(index), parameter, packs);
                    }
                    let help = "F6 flips to stock and back. F7 freezes time. A pack is a folder in";
                    ui.paragraph(
                        text.body,
                        color.ink_dim,
                        inner,
                        format_args!(
                            "{help} {}",
                            if packs.folder.is_empty() {
                                "the data folder."
                            } else {
                                &packs.folder
                            }
                        ),
                    );
                });
                ui.group(Node::spread(), |ui| {
                    ui.button(Control::Back, Emphasis::Primary, "BACK");
                    if !packs.parameters.is_empty() {
                        ui.button(Control::Undo, Emphasis::Plain, "DEFAULTS");
                    }
                });
            });
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn slider(ui: &mut Ui, control: Control, parameter: &Parameter, packs: &Packs) {
    let Theme { color, text, .. } = ui.theme;
    let widest = parameter.max.abs().max(parameter.min.abs());
    let decimals = (2.0 - widest.log10().floor()).clamp(0.0, 3.0) as usize;
    ui.group(Node::column(), |ui| {
        ui.text(text.body, color.ink, upper(&parameter.label));
        ui.group(Node::row(), |ui| {
            ui.slider(
                control,
                packs.share(parameter),
                format_args!("{:.decimals$}", packs.value(parameter)),
            );
        });
    });
}
