//! News about the player's files, shown over any screen until it is dismissed.

use glam::vec2;

use super::{Control, Node, Ui};
use crate::frame::Layer;
use crate::ui::Theme;

const WIDTH: f32 = 540.0;

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    unread: Vec<String>,
    /// The notice about the last save, if it failed.
    failure: Option<String>,
}

impl Notices {
    pub fn tell(&mut self, notice: String) {
        if !self.unread.contains(&notice) {
            self.unread.push(notice);
        }
    }

    /// A run of failures is told once, and withdrawn when a save works again.
    pub fn saved(&mut self, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => {
                let failure = self.failure.take();
                self.unread.retain(|notice| Some(notice) != failure.as_ref());
            }
            Err(_) if self.failure.is_some() => {}
            Err(cause) => {
                let notice = format!("Your progress is not saved. {cause}");
                self.tell(notice.clone());
                self.failure = Some(notice);
            }
        }
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn dismiss(&mut self) {
        self.unread.drain(..self.unread.len().min(1));
    }

    pub fn draw(&self, ui: &mut Ui) {
        let Theme { color, text, size, .. } = ui.theme;
        let Some(notice) = self.unread.first() else { return };
        let top = vec2(ui.size().x / 2.0, size.margin);
        let banner =
            Node::row().at(top).pivot(0.5, 0.0).padding(14.0, 9.0).gap(14.0).layer(Layer::Notices);
        let tint = if self.failure.as_ref() == Some(notice) { color.red } else { color.amber };
        let banner = banner.fill(color.panel.mix(tint, 0.1)).edge(tint);
        ui.group(banner.control(Control::Dismiss), |ui| {
            ui.paragraph(text.body, color.ink, WIDTH.min(ui.size().x - 140.0), notice);
            ui.small_button(Control::Dismiss, color.ink, "DISMISS");
        });
    }
}
