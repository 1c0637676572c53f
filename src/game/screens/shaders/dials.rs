//! The sliders and switches for a pack's parameters.

use frame::packs::{PackCommand, PackStatus};
use frame::{Color, Control, Parameter};
use glam::Vec4;
use ui::{Actions, Node, Slide, Theme, Ui};

use crate::hud::format::upper;

/// Positions along a slider.
const SLIDER_STEPS: f32 = 200.0;
const COLOR_STEPS: f32 = 255.0;
const CHANNEL_NAMES: [&str; 3] = ["R", "G", "B"];

/// One number that the player can set.
#[derive(Clone, Copy)]
pub struct Dial {
    pub pack: usize,
    pub index: usize,
    pub channel: usize,
}

impl Dial {
    fn number(self) -> usize {
        (self.pack * Parameter::MOST + self.index) * CHANNEL_NAMES.len() + self.channel
    }

    pub fn numbered(number: usize) -> Self {
        let (place, channel) = (number / CHANNEL_NAMES.len(), number % CHANNEL_NAMES.len());
        Self { pack: place / Parameter::MOST, index: place % Parameter::MOST, channel }
    }

    /// How far along its range it is, from 0 to 1.
    fn share(self, parameter: &Parameter, status: &PackStatus) -> f32 {
        let (min, max) = parameter.control.range();
        (status.value(self.pack, parameter)[self.channel] - min) / (max - min)
    }

    /// `None` if its parameter has gone.
    pub fn slid(self, slide: Slide, status: &PackStatus) -> Option<PackCommand> {
        let parameter = status.stack.get(self.pack)?.report.parameters.get(self.index)?;
        let steps = if parameter.control == Control::Color { COLOR_STEPS } else { SLIDER_STEPS };
        Some(self.set_to((slide.applied_to(self.share(parameter, status)) * steps).round() / steps))
    }

    fn set_to(self, share: f32) -> PackCommand {
        let Self { pack, index, channel } = self;
        PackCommand::SetParameter { pack, index, channel, share }
    }
}

pub fn draw<A: Copy>(
    dial: Dial,
    parameter: &Parameter,
    status: &PackStatus,
    ui: &mut Ui,
    actions: &Actions<A>,
    slide: fn(usize, Slide) -> A,
    command: fn(PackCommand) -> A,
) {
    let Theme { color, text, .. } = ui.theme;
    let (value, label) = (status.value(dial.pack, parameter), upper(&parameter.label));
    let slider = |dial: Dial| actions.on_slide(("parameter", dial.number()), slide);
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
            let id =
                actions.on_click(("switch", dial.number()), command(dial.set_to(1.0 - value[0])));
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
