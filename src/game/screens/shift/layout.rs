//! Where the desk's panels go. The queue and the roster always show; the map takes what is left.

use frame::{Layer, Rect};
use glam::Vec2;
use ui::{Align, Node, Theme, Ui};

use super::action::Action;
use super::desk::dragged_call;
use super::view::DeskView;
use super::{
    city, clock_buttons, house_bar, queue_panel, radio, room, roster, spoken, timeline, top_bar,
};
use crate::hud::{SIZES, map};

pub fn draw(view: DeskView, ui: &mut Ui) {
    let margin = room::margin(ui);
    if let Some(call) = view.desk.call().filter(|_| view.desk.is_selected_by_key) {
        ui.pointer.reveal(map::card_id(call));
    }
    city::bind_the_markers(view);
    ui.group(Node::column().size(ui.size()).padding(margin, margin).gap(margin), |ui| {
        top_bar::draw(view, ui);
        ui.group(panels(margin), |ui| {
            if room::is_cramped(ui) {
                ui.group(Node::column().remainder().gap(margin), |ui| cramped(view, ui));
            } else {
                queue(view, ui);
                ui.group(Node::column().remainder().gap(4.0), |ui| {
                    house_bar::draw(view, ui);
                    ui.spacer();
                    under_the_map(view, ui)
                });
            }
            ui.group(Node::column().width(room::roster_width(ui)), |ui| roster::draw(view, ui));
        });
    });
    if ui.is_read {
        ui.remark(spoken::map(view.night));
    }
    dragged_card(view, ui);
}

fn panels(gap: f32) -> Node {
    Node::row().grow().shrink().height(0.0).across(Align::Stretch).gap(gap)
}

fn queue(view: DeskView, ui: &mut Ui) {
    ui.group(Node::column().width(room::queue_width(ui)), |ui| queue_panel::draw(view, ui));
}

fn under_the_map(view: DeskView, ui: &mut Ui) {
    radio::caption(view, ui);
    ui.group(Node::row().across(Align::End).gap(ui.theme.size.gap), |ui| {
        if !view.desk.bulletins.has_last_words() {
            let share = Node::column().width_share(SIZES.timeline_share);
            ui.group(share, |ui| timeline::draw(view, ui));
        }
        ui.group(Node::column().remainder(), |ui| radio::draw(view, ui));
    });
}

/// The radio runs under the calls, and the clock's buttons lie over the map.
fn cramped(view: DeskView, ui: &mut Ui) {
    ui.group(panels(room::margin(ui)), |ui| {
        queue(view, ui);
        ui.group(Node::column().remainder().gap(2.0), |ui| {
            let plate = Node::row().padding(3.0, 3.0).gap(4.0).fill(ui.theme.color.panel);
            ui.group(Node::row().centered(), |ui| {
                ui.group(plate, |ui| clock_buttons::draw(view, ui))
            });
            house_bar::draw(view, ui);
        });
    });
    radio::caption(view, ui);
    radio::draw(view, ui);
}

/// The title of a card that is being dragged, under the pointer.
fn dragged_card(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let Some(call) = dragged_call(view.night, ui, view.settings) else { return };
    for who in view.night.everyone() {
        view.actions.on_drop(map::row_id(who), Action::Drop { call: call.id, who });
    }
    if let Some(at) = ui.pointer.position
        && view.desk.call() == Some(call.id)
    {
        let ghost = Node::row()
            .at(at - Vec2::X * 8.0)
            .pivot(1.0, 0.5)
            .padding(8.0, 3.0)
            .layer(Layer::Overlay)
            .confined(Rect::new(Vec2::ZERO, ui.size()))
            .fill(color.amber);
        ui.group(ghost, |ui| ui.text(text.strong, color.night, view.night.title(call)));
    }
}
