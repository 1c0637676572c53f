//! The list of shader packs, and the sliders of the one in use.

use glam::Vec2;

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::frame::{Layer, Parameter, Rect};
use crate::hud::SIZES;
use crate::hud::format::upper;
use crate::input::{KeyAction, function_key};
use crate::packs::{PackCommand, PackStatus};
use crate::scene::SceneBuilder;
use crate::ui::{Actions, Align, Emphasis, Node, Slide, Theme, Ui, WidgetId};

/// In characters.
const LONGEST_NAME: usize = 30;
/// Positions along a slider.
const SLIDER_STEPS: f32 = 200.0;

/// It leaves the scene in view, so that a slider can be judged as it moves.
pub struct ShadersPanel;

#[derive(Clone, Copy)]
pub enum Action {
    /// `None` for the stock shaders.
    Choose(Option<usize>),
    SlideParameter(usize, Slide),
    ResetParameters,
    Close,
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
                    contents(view.packs, ui, actions)
                });
                ui.group(Node::spread(), |ui| {
                    ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, "BACK");
                    if !view.packs.parameters.is_empty() {
                        ui.button(
                            actions.on_click("defaults", Action::ResetParameters),
                            Emphasis::Plain,
                            "DEFAULTS",
                        );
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
            Action::Choose(index) => PackCommand::Choose(index),
            Action::SlideParameter(index, slide) => {
                let status = context.packs.status();
                let Some(parameter) = status.parameters.get(index) else { return Transition::Stay };
                let share = slide.applied_to(status.share(parameter));
                PackCommand::SetParameter {
                    index,
                    share: (share * SLIDER_STEPS).round() / SLIDER_STEPS,
                }
            }
            Action::ResetParameters => PackCommand::ResetParameters,
            Action::Close => return Transition::Close,
        };
        context.packs.apply(command, context.profile);
        Transition::Stay
    }
}

fn contents(status: &PackStatus, ui: &mut Ui, actions: &Actions<Action>) {
    let Theme { color, text, .. } = ui.theme;
    choice(ui, actions.on_click("stock", Action::Choose(None)), status.current.is_none(), "stock");
    if let Some(name) = status.current.as_ref().filter(|it| !status.names.contains(it)) {
        choice(ui, "pack from elsewhere".into(), true, name);
    }
    for (index, name) in status.names.iter().enumerate() {
        let id = actions.on_click(("pack", index), Action::Choose(Some(index)));
        choice(ui, id, status.current.as_ref() == Some(name), name);
    }
    ui.space(8.0);
    for (index, parameter) in status.parameters.iter().enumerate() {
        slider(
            ui,
            actions.on_slide(("parameter", index), Action::SlideParameter),
            parameter,
            status,
        );
    }
    let (flip, freeze) = (function_key(6), function_key(7));
    let folder = status.folder.as_deref().unwrap_or("the data folder.".as_ref()).display();
    let help = format_args!(
        "{flip} flips to stock and back. {freeze} freezes time. A pack is a folder in {folder}"
    );
    ui.paragraph(text.body, color.ink_dim, help);
}

fn choice(ui: &mut Ui, id: WidgetId, is_chosen: bool, name: &str) {
    let name: String = name.replace(['-', '_'], " ").chars().take(LONGEST_NAME).collect();
    ui.group(Node::row(), |ui| ui.segment(id, is_chosen, upper(&name)));
}

fn slider(ui: &mut Ui, id: WidgetId, parameter: &Parameter, status: &PackStatus) {
    let Theme { color, text, .. } = ui.theme;
    let widest = parameter.max.abs().max(parameter.min.abs());
    let decimals = (2.0 - widest.log10().floor()).clamp(0.0, 3.0) as usize;
    let value = status.value(parameter);
    ui.group(Node::column(), |ui| {
        ui.text(text.body, color.ink, upper(&parameter.label));
        ui.group(Node::row(), |ui| {
            ui.slider(id, status.share(parameter), format_args!("{value:.decimals$}"))
        });
    });
}
