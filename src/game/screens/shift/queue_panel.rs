//! The panel that the cards lie in.

use rules::content::MAX_RATING;
use rules::sim::dispatch::{Call, Night};
use ui::{Node, Theme, Ui, WidgetId};

use super::action::Action;
use super::queue::Space;
use super::view::DeskView;
use super::{announcements, card, room};
use crate::hud::SIZES;
use crate::hud::format::{countdown, upper, whole_seconds};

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
    let is_over =
        pointer.position.is_some_and(|at| at.x < room::margin(ui) + room::queue_width(ui));
    is_over && (has_an_operative || pointer.is_down || pointer.resting < STEADY_HAND_S)
}

pub fn space(ui: &Ui) -> Space {
    Space { height: room::for_the_cards(ui), is_slim: room::is_slim(ui) }
}

pub fn draw(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    ui.panel(room::side_panel(ui), |ui| {
        ui.header("CALLS", |ui| match (view.desk.operative(), view.night.waiting().count()) {
            (Some(who), _) => {
                let name = upper(view.night.operative(who).surname());
                let which = if room::is_slim(ui) { "" } else { "WHICH " };
                ui.text(text.header, color.amber, format_args!("{which}FOR {name}?"));
            }
            (None, 0) => {}
            (None, waiting) => ui.unspoken(|ui| {
                ui.text(text.header, color.amber, format_args!("{waiting} WAITING"))
            }),
        });
        let mut hidden = None;
        ui.scroller(CARDS, Node::column(), |ui| {
            hidden = cards(view, ui);
            if view.desk.queue.entries.is_empty() {
                ui.group(Node::row().padding(size.padding, 4.0), |ui| {
                    ui.first_line(text.aside, color.ink_dim, "Nothing but rain on the line.");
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
    let space = space(ui);
    let top = ui.pointer.scrolled(CARDS);
    // A frame that relies on the list's height is described again whenever a card grows. Only a
    // cramped desk must, since its radio can take more than its share.
    let measured = if room::is_cramped(ui) { ui.size_of(CARDS) } else { None };
    let bottom = top + measured.map_or(space.height, |size| size.y);
    let (mut card_top, mut hidden) = (0.0, None::<Hidden>);
    for (entry, shape) in view.desk.queue.shapes(view.night, &view.desk.foresight, space) {
        let height = card::draw(entry, shape, view, ui);
        // A card counts as seen while its first line is.
        let first_line = card_top + SIZES.card_covered / 2.0;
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
        ui.text(text.strong, color.night, format_args!("{calls} more {place}{urgent}"));
    });
}

/// The story call that the briefing said would come next.
fn next_caller(night: &Night, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let Some((lands, next)) = night.story_to_come().next() else { return };
    ui.group(Node::row().padding(size.padding, 0.0).gap(7.0), |ui| {
        let due = countdown(lands.saturating_sub(night.now));
        ui.first_line(text.body, color.magenta, format_args!("{} in {due}", next.surname()));
        if ui.is_read {
            let skills = announcements::skills(&night.setup.template_at(next.template).required);
            let wait = whole_seconds(lands.saturating_sub(night.now));
            let experts =
                if next.expertise().is_some() { " Two calls will need an expert." } else { "" };
            ui.say(format_args!(
                "{} will call in {wait} s, for {skills}.{experts}",
                next.surname()
            ));
        }
        if let Some(skill) = next.expertise() {
            return ui.text(text.strong, color.amber, format_args!("{skill} {MAX_RATING} ×2"));
        }
        for skill in &night.setup.template_at(next.template).required {
            ui.text(text.body, color.ink_dim, skill);
        }
    });
}
