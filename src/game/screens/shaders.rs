//! The list of shader packs, and the parameters of those in use.

use frame::packs::{PackCommand, PackStatus, title_of};
use frame::{Color, Control, Layer, Parameter, Rect};
use glam::{Vec2, Vec4};
use ui::input::{KeyAction, function_key};
use ui::{Actions, Align, Emphasis, Node, Slide, Theme, Ui, WidgetId};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::SIZES;
use crate::hud::format::upper;
use crate::scene::SceneBuilder;

/// Positions along a slider.
const SLIDER_STEPS: f32 = 200.0;
const COLOR_STEPS: f32 = 255.0;
const CHANNEL_NAMES: [&str; 3] = ["R", "G", "B"];

/// It leaves the scene in view, so that a slider can be judged as it moves.
pub struct ShadersPanel;

#[derive(Clone, Copy)]
pub enum Action {
    Command(PackCommand),
    /// A [`Dial`], by its number.
    Slide(usize, Slide),
    Close,
}

/// One number that the player can set.
#[derive(Clone, Copy)]
struct Dial {
    pack: usize,
    index: usize,
    channel: usize,
}

impl Dial {
    fn number(self) -> usize {
        (self.pack * Parameter::MOST + self.index) * CHANNEL_NAMES.len() + self.channel
    }

    fn numbered(number: usize) -> Self {
        let (place, channel) = (number / CHANNEL_NAMES.len(), number % CHANNEL_NAMES.len());
        Self { pack: place / Parameter::MOST, index: place % Parameter::MOST, channel }
    }

    /// How far along its range it is, from 0 to 1.
    fn share(self, parameter: &Parameter, status: &PackStatus) -> f32 {
        let (min, max) = parameter.control.range();
        (status.value(self.pack, parameter)[self.channel] - min) / (max - min)
    }

    fn set_to(self, share: f32) -> PackCommand {
        let Self { pack, index, channel } = self;
        PackCommand::SetParameter { pack, index, channel, share }
    }
}

impl Screen for ShadersPanel {
    type Action = Action;
    const KIND: Kind = Kind::Panel;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, size, .. } = ui.theme;
        let window = Node::column().covering(Rect::new(Vec2::ZERO, ui.size())).across(Align::End);
        ui.group(window.padding(size.margin, size.margin).layer(Layer::Overlay).modal(), |ui| {
            let panel = Node::column().width(SIZES.shaders_panel).shrink().gap(12.0);
            ui.panel(panel.padding(SIZES.side_inset_x, SIZES.side_inset_y), |ui| {
                ui.text(text.title, color.ink, "Shaders");
                ui.scroller("dialog", Node::column().gap(4.0), |ui| {
                    packs(view.packs, ui, actions);
                    help(ui);
                });
                ui.group(Node::spread(), |ui| {
                    ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, "BACK");
                    if view.packs.stack.iter().any(|pack| !pack.report.parameters.is_empty()) {
                        let reset = Action::Command(PackCommand::ResetParameters);
                        ui.button(actions.on_click("defaults", reset), Emphasis::Plain, "DEFAULTS");
                    }
                });
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        matches!(signal, Signal::Key(KeyAction::Back | KeyAction::ShadersPanel | KeyAction::Help))
            .then_some(Action::Close)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let command = match action {
            Action::Command(command) => command,
            Action::Slide(number, slide) => {
                let (dial, status) = (Dial::numbered(number), context.packs);
                let pack = status.stack.get(dial.pack);
                let Some(parameter) = pack.and_then(|it| it.report.parameters.get(dial.index))
                else {
                    return Transition::Stay;
                };
                let steps =
                    if parameter.control == Control::Color { COLOR_STEPS } else { SLIDER_STEPS };
                dial.set_to(
                    (slide.applied_to(dial.share(parameter, status)) * steps).round() / steps,
                )
            }
            Action::Close => return Transition::Close,
        };
        context.command_packs(command);
        Transition::Stay
    }
}

/// Each pack that is on has its parameters under it.
fn packs(status: &PackStatus, ui: &mut Ui, actions: &Actions<Action>) {
    let choice = |ui: &mut Ui, id: WidgetId, position: Option<usize>, title: &str| {
        ui.group(Node::row(), |ui| match position {
            Some(position) if status.stack.len() > 1 => {
                ui.segment(id, true, format_args!("{} · {}", position + 1, upper(title)))
            }
            _ => ui.segment(id, position.is_some(), upper(title)),
        });
        let Some((pack, active)) = position.and_then(|at| Some((at, status.stack.get(at)?))) else {
            return;
        };
        for (index, parameter) in active.report.parameters.iter().enumerate() {
            ui.space(2.0);
            control(Dial { pack, index, channel: 0 }, parameter, status, ui, actions);
        }
    };
    let stock = actions.on_click("stock", Action::Command(PackCommand::UseStock));
    choice(ui, stock, status.stack.is_empty().then_some(0), "stock");
    for (position, pack) in status.stack.iter().enumerate() {
        if status.installed.iter().all(|it| it.name != pack.name) {
            choice(
                ui,
                ("pack from elsewhere", position).into(),
                Some(position),
                &title_of(&pack.name),
            );
        }
    }
    for (index, listing) in status.installed.iter().enumerate() {
        let id = actions.on_click(("pack", index), Action::Command(PackCommand::Toggle(index)));
        choice(ui, id, status.position_of(&listing.name), &listing.title);
    }
}

fn help(ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.space(8.0);
    let (flip, freeze) = (function_key(6), function_key(7));
    let help = format_args!(
        "Packs stack in the order that you choose them. {flip} flips to stock and back. \
         {freeze} freezes time."
    );
    ui.paragraph(text.body, color.ink_dim, help);
}

fn control(
    dial: Dial,
    parameter: &Parameter,
    status: &PackStatus,
    ui: &mut Ui,
    actions: &Actions<Action>,
) {
    let Theme { color, text, .. } = ui.theme;
    let (value, label) = (status.value(dial.pack, parameter), upper(&parameter.label));
    let slider = |dial: Dial| actions.on_slide(("parameter", dial.number()), Action::Slide);
    match parameter.control {
        Control::Slider { min, max } => ui.group(Node::column(), |ui| {
            let decimals =
                (2.0 - max.abs().max(min.abs()).log10().floor()).clamp(0.0, 3.0) as usize;
            ui.text(text.body, color.ink, label);
            ui.group(Node::row(), |ui| {
                let shown = format_args!("{:.decimals$}", value[0]);
                ui.slider(slider(dial), dial.share(parameter, status), shown)
            });
        }),
        Control::Switch => ui.group(Node::spread().padding(0.0, 6.0), |ui| {
            let id = actions
                .on_click(("switch", dial.number()), Action::Command(dial.set_to(1.0 - value[0])));
            ui.text(text.body, color.ink, label);
            if value[0] == 1.0 {
                ui.small_button(id, color.cyan, "ON ")
            } else {
                ui.small_button(id, color.ink_dim, "OFF")
            }
        }),
        Control::Color => ui.group(Node::column(), |ui| {
            ui.group(Node::spread(), |ui| {
                ui.text(text.body, color.ink, label);
                let fill = Color::from_rgb(Vec4::from(value).truncate(), 1.0);
                ui.add(
                    Node::row()
                        .width(ui.theme.size.button)
                        .height(text.body.line)
                        .fill(fill)
                        .edge(color.line),
                );
            });
            for (channel, name) in CHANNEL_NAMES.iter().enumerate() {
                ui.group(Node::row(), |ui| {
                    let shown = format_args!("{name} {:3.0}", value[channel] * COLOR_STEPS);
                    ui.slider(slider(Dial { channel, ..dial }), value[channel], shown)
                });
            }
        }),
    }
}
