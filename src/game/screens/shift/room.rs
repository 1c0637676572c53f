//! How much room the desk's panels have.

use ui::{Node, Ui};

use crate::hud::SIZES;

/// Whether the log runs under the panels, for want of room between them.
pub fn is_cramped(ui: &Ui) -> bool {
    ui.size().x - SIZES.queue - SIZES.roster - 4.0 * ui.theme.size.margin < SIZES.room_for_log
}

/// The roster is wider when it shows portraits.
pub fn roster_width(ui: &Ui) -> f32 {
    if is_cramped(ui) { SIZES.roster } else { SIZES.roster + SIZES.portrait_row }
}

/// The queue's panel or the roster's.
pub fn side_panel(ui: &Ui) -> Node {
    let (padding, gap) = spacing(ui);
    Node::column().shrink().padding(ui.theme.size.padding, padding).gap(gap)
}

/// The height left in a side panel for its list, under its header and over any footer.
pub fn for_a_list(ui: &Ui, has_footer: bool) -> f32 {
    let (margin, (padding, gap)) = (ui.theme.size.margin, spacing(ui));
    let news = if is_cramped(ui) { SIZES.cramped_news + margin } else { 0.0 };
    let footer = if has_footer { SIZES.row_footer + gap } else { 0.0 };
    let panel = ui.size().y - SIZES.top_bar - 3.0 * margin - news;
    panel - 2.0 * padding - ui.theme.text.header.line - gap - footer
}

/// Above and below a side panel's content, and between its parts.
fn spacing(ui: &Ui) -> (f32, f32) {
    if is_cramped(ui) { (9.0, 4.0) } else { (16.0, 10.0) }
}
