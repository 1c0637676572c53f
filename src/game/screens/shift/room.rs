//! How much room the desk's panels have.

use frame::Rect;
use glam::{Vec2, vec2};
use ui::{Node, Ui};

use crate::hud::SIZES;

/// Whether the radio runs under the calls, for want of room between the panels.
pub fn is_cramped(ui: &Ui) -> bool {
    ui.size().x - SIZES.queue - SIZES.roster - 4.0 * ui.theme.size.margin < SIZES.room_for_log
}

/// Whether the panels give up width, so that there is still a map.
pub fn is_slim(ui: &Ui) -> bool {
    ui.size().x < SIZES.room_for_panels
}

pub fn margin(ui: &Ui) -> f32 {
    if is_cramped(ui) { SIZES.cramped_margin } else { ui.theme.size.margin }
}

pub fn top_bar(ui: &Ui) -> f32 {
    if is_cramped(ui) { SIZES.cramped_top_bar } else { SIZES.top_bar }
}

pub fn queue_width(ui: &Ui) -> f32 {
    if is_slim(ui) { SIZES.slim_queue } else { SIZES.queue }
}

/// The roster is wider when it shows portraits.
pub fn roster_width(ui: &Ui) -> f32 {
    if is_slim(ui) {
        SIZES.slim_roster
    } else if is_cramped(ui) {
        SIZES.roster
    } else {
        SIZES.roster + SIZES.portrait_row
    }
}

/// What the panels leave for the city.
pub fn for_the_map(ui: &Ui) -> Rect {
    let radio = if is_cramped(ui) { SIZES.cramped_news } else { SIZES.log };
    Rect {
        min: vec2(queue_width(ui), top_bar(ui)) + Vec2::splat(margin(ui)),
        max: ui.size() - vec2(roster_width(ui), radio) - margin(ui),
    }
}

/// The queue's panel or the roster's.
pub fn side_panel(ui: &Ui) -> Node {
    let (padding, gap) = spacing(ui);
    Node::column().shrink().padding(inset(ui), padding).gap(gap)
}

/// At each side of a list, and of what is in its cards or rows.
pub fn inset(ui: &Ui) -> f32 {
    if is_slim(ui) { 5.0 } else { ui.theme.size.padding }
}

/// The height that the cards can take without scrolling.
pub fn for_the_cards(ui: &Ui) -> f32 {
    let radio = if is_cramped(ui) { SIZES.cramped_news + margin(ui) } else { 0.0 };
    for_a_list(ui, true) - radio
}

/// The height left in a side panel for its list, under its header and over any footer.
pub fn for_a_list(ui: &Ui, has_footer: bool) -> f32 {
    let (padding, gap) = spacing(ui);
    let footer = if has_footer { SIZES.row_footer + gap } else { 0.0 };
    let panel = ui.size().y - top_bar(ui) - 3.0 * margin(ui);
    panel - 2.0 * padding - ui.theme.text.header.line - gap - footer
}

/// Above and below a side panel's content, and between its parts.
fn spacing(ui: &Ui) -> (f32, f32) {
    if is_cramped(ui) { (7.0, 4.0) } else { (16.0, 10.0) }
}
