//! A person's profile against the blind.

use frame::{Color, Rect};
use glam::Vec2;
use rules::content::Portraits;
use ui::{Node, Theme, Ui};

/// The brightness of the blind's shadows, against its slats.
const SHADOW: f32 = 0.22;

#[derive(Clone, Copy)]
pub struct Portrait<'a> {
    portraits: &'a Portraits,
    id: &'a str,
    faces_left: bool,
    /// From 0 in the dark to 1.
    light: f32,
}

impl<'a> Portrait<'a> {
    pub fn of(portraits: &'a Portraits, id: &'a str) -> Self {
        Self { portraits, id, faces_left: false, light: 1.0 }
    }

    pub fn facing_left(self, faces_left: bool) -> Self {
        Self { faces_left, ..self }
    }

    pub fn lit(self, light: f32) -> Self {
        Self { light, ..self }
    }

    /// `tint` is the light behind the blind.
    pub fn draw(self, side: f32, tint: Color, ui: &mut Ui) {
        // The same black and cream on paper as on a panel.
        let color = Theme::built_in().color;
        let [tint, cream] = [tint, color.ink].map(|it| color.night.mix(it, self.light));
        let square = Vec2::splat(side);
        let blind = self.portraits.blind();
        ui.group(Node::row().size(square).cutout(blind, tint.scaled(SHADOW), tint), |ui| {
            let figure = Node::row().covering(Rect::new(Vec2::ZERO, square));
            let figure = figure.cutout(self.portraits.of(self.id), color.night, cream);
            ui.add(if self.faces_left { figure.mirrored() } else { figure });
        });
    }

    /// In sepia, for a newspaper or a file.
    pub fn print(self, side: f32, ui: &mut Ui) {
        let paper = Theme::paper().color;
        self.draw(side, paper.line.mix(paper.night, 0.35), ui);
    }
}
