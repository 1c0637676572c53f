//! What the window shows while the scene's shaders are compiled.

use ui::{Node, Theme, Ui};

use super::{SIZES, page};

/// `share` is from 0 to 1. The panel hides the whole scene, which cannot be drawn yet.
pub fn draw(share: f32, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.panel(Node::column().size(ui.size()).centered().gap(18.0), |ui| {
        page::wordmark(ui, text.headline);
        ui.bar(Node::row().width(SIZES.menu).height(2.0), share, color.cyan);
        ui.text(text.header, color.ink_dim, "PREPARING SHADERS");
    });
}
