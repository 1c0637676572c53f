//! The list of shader packs, with the parameters, buffers and faults of those in use.

mod dials;

use frame::packs::{ActivePack, PackCommand, PackStatus, title_of};
use frame::{Layer, Rect, ShownBuffer};
use glam::{Vec2, vec2};
use ui::input::{KeyAction, function_key};
use ui::{Actions, Align, Emphasis, Node, Slide, Theme, Ui, WidgetId};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::format::upper;
use crate::hud::{SIZES, pack_status};
use crate::scene::SceneBuilder;
use dials::Dial;

/// It leaves the scene in view, so that a slider can be judged as it moves.
#[derive(Default)]
pub struct ShadersPanel {
    shown: Option<BufferPlace>,
}

/// A pack's position in the stack, and a position among its buffers.
type BufferPlace = (usize, usize);

#[derive(Clone, Copy)]
pub enum Action {
    Command(PackCommand),
    /// A [`Dial`], by its number.
    Slide(usize, Slide),
    ToggleBuffer(BufferPlace),
    Close,
}

impl Screen for ShadersPanel {
    type Action = Action;
    const KIND: Kind = Kind::Panel;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, size, .. } = ui.theme;
        let has_faults = view.packs.faults().next().is_some();
        scene.scene.shown_buffer = self.shown_buffer(view.packs, ui).filter(|_| !has_faults);
        let whole = Rect::new(Vec2::ZERO, ui.size());
        let window = Node::row().covering(whole).along(Align::End).across(Align::Start);
        let window = window.padding(size.margin, size.margin).gap(size.margin);
        ui.group(window.layer(Layer::Overlay).modal(), |ui| {
            let height = ui.size().y - 2.0 * size.margin;
            if has_faults {
                let width = room_beside_the_panel(ui).min(SIZES.shader_fault);
                ui.group(Node::column().width(width).height(height), |ui| {
                    let list = Node::column().gap(8.0);
                    ui.scroller("faults", list, |ui| pack_status::list(view.packs, ui));
                });
            }
            ui.group(Node::column().height(height), |ui| {
                let panel = Node::column().width(SIZES.shaders_panel).shrink().gap(12.0);
                ui.panel(panel.padding(SIZES.side_inset_x, SIZES.side_inset_y), |ui| {
                    ui.text(text.title, color.ink, "Shaders");
                    ui.scroller("dialog", Node::column().gap(4.0), |ui| {
                        self.packs(view.packs, ui, actions);
                        help(ui);
                    });
                    ui.group(Node::spread(), |ui| {
                        ui.button(
                            actions.on_click("close", Action::Close),
                            Emphasis::Primary,
                            "BACK",
                        );
                        if view.packs.stack.iter().any(|pack| !pack.report.parameters.is_empty()) {
                            let reset = Action::Command(PackCommand::ResetParameters);
                            ui.button(
                                actions.on_click("defaults", reset),
                                Emphasis::Plain,
                                "DEFAULTS",
                            );
                        }
                    });
                });
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        matches!(signal, Signal::Key(KeyAction::Back | KeyAction::ShadersPanel | KeyAction::Help))
            .then_some(Action::Close)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Command(command) => context.command_packs(command),
            Action::Slide(number, slide) => {
                if let Some(command) = Dial::numbered(number).slid(slide, context.packs) {
                    context.command_packs(command);
                }
            }
            Action::ToggleBuffer(place) => {
                self.shown = (self.shown != Some(place)).then_some(place)
            }
            Action::Close => return Transition::Close,
        }
        Transition::Stay
    }
}

impl ShadersPanel {
    /// In the window's own shape, and as large as fits.
    fn shown_buffer(&self, status: &PackStatus, ui: &Ui) -> Option<ShownBuffer> {
        let (pack, position) = self.shown?;
        let file = status.stack.get(pack)?.report.buffers.get(position)?.clone();
        let width = room_beside_the_panel(ui);
        let size = vec2(width, width * ui.size().y / ui.size().x);
        Some(ShownBuffer { pack, file, area: Rect::new(Vec2::splat(ui.theme.size.margin), size) })
    }

    fn buffers(&self, pack: usize, active: &ActivePack, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, .. } = ui.theme;
        for (position, file) in active.report.buffers.iter().enumerate() {
            let place = (pack, position);
            let id = ("buffer", pack << 8 | position);
            let id = actions.on_click(id, Action::ToggleBuffer(place));
            ui.group(Node::spread().padding(0.0, 4.0).gap(8.0), |ui| {
                ui.group(Node::column().remainder(), |ui| ui.paragraph(text.body, color.ink, file));
                if self.shown == Some(place) {
                    ui.small_button(id, color.cyan, "HIDE");
                } else {
                    ui.small_button(id, color.ink_dim, "SHOW");
                }
            });
        }
    }

    /// Each pack that is on has its parameters and buffers under it.
    fn packs(&self, status: &PackStatus, ui: &mut Ui, actions: &Actions<Action>) {
        let choice = |ui: &mut Ui, id: WidgetId, position: Option<usize>, title: &str| {
            ui.group(Node::row(), |ui| match position {
                Some(position) if status.stack.len() > 1 => {
                    ui.segment(id, true, format_args!("{} · {}", position + 1, upper(title)))
                }
                _ => ui.segment(id, position.is_some(), upper(title)),
            });
            let Some((pack, active)) = position.and_then(|at| Some((at, status.stack.get(at)?)))
            else {
                return;
            };
            for (index, parameter) in active.report.parameters.iter().enumerate() {
                ui.space(2.0);
                let dial = Dial { pack, index, channel: 0 };
                dials::draw(dial, parameter, status, ui, actions, Action::Slide, Action::Command);
            }
            self.buffers(pack, active, ui, actions);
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
}

fn room_beside_the_panel(ui: &Ui) -> f32 {
    ui.size().x - SIZES.shaders_panel - 3.0 * ui.theme.size.margin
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
