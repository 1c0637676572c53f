//! The panel that the cards lie in.

use super::card;
use super::plate::is_cramped;
use super::view::DeskView;
use crate::hud::SIZES;
use crate::sim::dispatch::Night;
use crate::ui::{Node, Theme, Ui, WidgetId};

const PANEL: WidgetId = WidgetId::new("queue panel");
const CARDS: WidgetId = WidgetId::new("queue");
/// Seconds that the pointer must rest over the queue before cards may move under it.
const STEADY_HAND_S: f32 = 1.2;

/// Whether the player may be about to click a card.
pub fn is_aiming(ui: &Ui) -> bool {
    let pointer = &ui.pointer;
    let is_over = pointer.position.is_some_and(|at| at.x < ui.theme.size.margin + SIZES.queue);
    is_over && (pointer.is_down || pointer.resting < STEADY_HAND_S)
}

/// The height that the cards can take without scrolling. Before the first frame it has no limit.
pub fn room_for_cards(ui: &Ui) -> f32 {
    let (Some(panel), Some(cards)) = (ui.last_size_of(PANEL), ui.last_size_of(CARDS)) else {
        return f32::MAX;
    };
    let strip = if is_cramped(ui) { SIZES.log_strip } else { 0.0 };
    let column = ui.size().y - SIZES.top_bar - 3.0 * ui.theme.size.margin - strip;
    column - (panel.y - cards.y)
}

pub fn draw(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let entries = &view.desk.queue.entries;
    ui.panel(Node::column().shrink().padding(size.padding, 16.0).gap(10.0).measured(PANEL), |ui| {
        ui.header("CALLS", |ui| match view.night.waiting().count() {
            0 => {}
            waiting => ui.text(text.header, color.amber, format_args!("{waiting} WAITING")),
        });
        ui.scroller(CARDS, Node::column(), |ui| {
            for entry in entries {
                ui.group(Node::column().height(entry.height.round()).clipping(), |ui| {
                    card::draw(entry, view, ui)
                });
            }
            if entries.is_empty() {
                ui.group(Node::row().padding(size.padding, 4.0), |ui| {
                    ui.text(text.aside, color.ink_dim, "Nothing but rain on the line.");
                });
            }
        });
        next_caller(view.night, ui);
    });
}

/// The story call that the briefing said would come next.
fn next_caller(night: &Night, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let landed = night.open.iter().chain(night.settled.iter().map(|settled| &settled.call));
    let heard = landed.filter(|call| night.story(call).is_some()).count();
    let Some(next) = night.setup.story.get(heard) else { return };
    ui.group(Node::row().padding(size.padding, 0.0).gap(7.0), |ui| {
        ui.text(text.body, color.magenta, format_args!("{} due {}", next.surname(), next.at));
        ui.spacer();
        for skill in &night.setup.templates[next.template].required {
            ui.text(text.body, color.ink_dim, skill);
        }
    });
}
