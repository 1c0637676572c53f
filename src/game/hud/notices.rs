//! News about the player's files, shown over any screen until it is dismissed or times out.

use frame::Layer;
use glam::vec2;
use rules::sim::seconds;
use ui::{Node, Purpose, Theme, Ui, WidgetId};

use super::{SIZES, page};

/// A notice covers the clock and the heat, so it stays over a running game only this long.
const TICKS_OVER_A_GAME: u32 = seconds(12);

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    unread: Vec<String>,
    /// The failure to save that was last shown.
    failure: Option<String>,
    /// For how long the notice in view has covered a running game.
    ticks_over_a_game: u32,
}

impl Notices {
    pub const DISMISS: WidgetId = WidgetId::new("dismiss");

    pub fn push(&mut self, notice: String) {
        if !self.unread.contains(&notice) {
            self.unread.push(notice);
        }
    }

    /// A failure is shown once, and withdrawn when it ends.
    pub fn show_save_failure(&mut self, failure: Option<&str>) {
        if failure == self.failure.as_deref() {
            return;
        }
        self.unread.retain(|notice| Some(notice) != self.failure.as_ref());
        self.failure = failure.map(Into::into);
        self.unread.extend(self.failure.clone());
    }

    /// So that the answer to what the player has just done is the next thing shown.
    pub fn dismiss_old_news(&mut self) {
        self.unread.retain(|notice| Some(notice) == self.failure.as_ref());
        self.ticks_over_a_game = 0;
    }

    pub fn dismiss(&mut self) {
        if !self.unread.is_empty() {
            self.unread.remove(0);
        }
        self.ticks_over_a_game = 0;
    }

    /// A failure to save never times out.
    pub fn tick_over_a_game(&mut self) {
        if self.unread.is_empty() || self.unread.first() == self.failure.as_ref() {
            self.ticks_over_a_game = 0;
            return;
        }
        self.ticks_over_a_game += 1;
        if self.ticks_over_a_game >= TICKS_OVER_A_GAME {
            self.dismiss();
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let Theme { color, text, size, .. } = ui.theme;
        let Some(notice) = self.unread.first() else { return };
        let tint = if self.failure.as_ref() == Some(notice) { color.red } else { color.amber };
        let banner = Node::row()
            .at(vec2(ui.size().x / 2.0, size.margin))
            .pivot(0.5, 0.0)
            .max_width(page::fit_to_window(ui, SIZES.notice))
            .padding(14.0, 9.0)
            .gap(14.0)
            .layer(Layer::Notices)
            .fill(color.panel.mix(tint, 0.1))
            .edge(tint);
        ui.group(banner.clickable(Self::DISMISS), |ui| {
            ui.say_for(Purpose::News);
            ui.paragraph(text.body, color.ink, notice);
            ui.small_button(Self::DISMISS, color.ink, "DISMISS");
        });
    }
}
