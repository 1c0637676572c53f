//! The panel that the cards lie in.

use rules::content::MAX_RATING;
use rules::sim::dispatch::{Call, Night};
use ui::{Node, Theme, Ui, WidgetId};

use super::action::Action;
use super::view::DeskView;
use super::{card, room};
use crate::hud::SIZES;
use crate::hud::format::{count, upper};

const CARDS: WidgetId = WidgetId::new("queue");
/// Seconds that the pointer must rest over the queue before cards may move under it.
const STEADY_HAND_S: f32 = 1.2;

/// Waiting calls whose cards are scrolled out of sight.
#[derive(Clone, Copy)]
struct Hidden {
    calls: u32,
    most_pressing: Call,
    is_above: bool,
}

/// Whether the player may be about to click a card. With an operative picked that click is an
/// order, so the cards wait however long it takes.
pub fn is_aiming(ui: &Ui, has_an_operative: bool) -> bool {
    let pointer = &ui.pointer;
    let is_over = pointer.position.is_some_and(|at| at.x < ui.theme.size.margin + SIZES.queue);
    is_over && (has_an_operative || pointer.is_down || pointer.resting < STEADY_HAND_S)
}

/// The height that the cards can take without scrolling.
pub fn room_for_cards(ui: &Ui) -> f32 {
    room::for_a_list(ui, true)
}

pub fn draw(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    ui.panel(room::side_panel(ui), |ui| {
        ui.header("CALLS", |ui| match (view.desk.operative(), view.night.waiting().count()) {
            (Some(who), _) => {
                let name = upper(view.night.operative(who).surname());
                ui.text(text.header, color.amber, format_args!("WHICH FOR {name}?"));
            }
            (None, 0) => {}
            (None, waiting) => ui.text(text.header, color.amber, format_args!("{waiting} WAITING")),
        });
        let mut hidden = None;
        ui.scroller(CARDS, Node::column(), |ui| {
            hidden = cards(view, ui);
            if view.desk.queue.entries.is_empty() {
                ui.group(Node::row().padding(size.padding, 4.0), |ui| {
                    ui.text(text.aside, color.ink_dim, "Nothing but rain on the line.");
                });
            }
        });
        match hidden {
            Some(hidden) => more_calls(hidden, view, ui),
            None => next_caller(view.night, ui),
        }
    });
}

fn cards(view: DeskView, ui: &mut Ui) -> Option<Hidden> {
    let room = room_for_cards(ui);
    let top = ui.pointer.scrolled(CARDS);
    let bottom = top + ui.size_of(CARDS).map_or(room, |size| size.y.max(room));
    let (mut card_top, mut hidden) = (0.0, None::<Hidden>);
    for (entry, shape) in view.desk.queue.shapes(view.night, room) {
        let height = card::draw(entry, shape, view, ui);
        // A card counts as seen while its first line is.
        let first_line = card_top + SIZES.one_line / 2.0;
        card_top += height;
        if !entry.is_waiting(view.night) || (top..bottom).contains(&first_line) {
            continue;
        }
        let (call, is_above) = (entry.call, first_line < top);
        let hidden = hidden.get_or_insert(Hidden { calls: 0, most_pressing: call, is_above });
        hidden.calls += 1;
        let urgency = |call: Call| (!call.priority, call.deadline);
        if urgency(call) < urgency(hidden.most_pressing) {
            hidden.most_pressing = call;
            hidden.is_above = is_above;
        }
    }
    hidden
}

fn more_calls(Hidden { calls, most_pressing, is_above }: Hidden, view: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (tint, urgent) =
        if most_pressing.priority { (color.red, " · PRIORITY") } else { (color.amber, "") };
    let place = if is_above { "above" } else { "below" };
    let id = view.actions.on_click("more calls", Action::Reveal(most_pressing.id));
    let sign = Node::row().height(SIZES.row_footer).centered().fill(tint).focusable(id);
    ui.group(sign, |ui| {
        let calls = count(calls, "more call");
        ui.text(text.strong, color.night, format_args!("{calls} {place}{urgent}"));
    });
}

/// The story call that the briefing said would come next.
fn next_caller(night: &Night, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let Some((_, next)) = night.story_to_come().next() else { return };
    ui.group(Node::row().padding(size.padding, 0.0).gap(7.0), |ui| {
        ui.text(text.body, color.magenta, format_args!("{} due {}", next.surname(), next.at));
        ui.spacer();
        if let Some(skill) = next.expertise() {
            return ui.text(text.strong, color.amber, format_args!("{skill} {MAX_RATING}, twice"));
        }
        for skill in &night.setup.template_at(next.template).required {
            ui.text(text.body, color.ink_dim, skill);
        }
    });
}
