//! The colours that a pack gives the interface.

use serde::Deserialize;

use super::{Color, Palette};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Restyle {
    color: Recoloring,
    /// For players who have chosen the colour-blind palette.
    safe_color: Recoloring,
}

/// Any of a [`Palette`]'s colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Recoloring {
    night: Option<Color>,
    panel: Option<Color>,
    card: Option<Color>,
    line: Option<Color>,
    ink: Option<Color>,
    ink_dim: Option<Color>,
    amber: Option<Color>,
    cyan: Option<Color>,
    red: Option<Color>,
    green: Option<Color>,
    magenta: Option<Color>,
    sodium: Option<Color>,
}

impl Restyle {
    /// `palettes` and `stock` are each the ordinary one and the colour-blind one. The second keeps its
    /// own accents unless the pack gives it others.
    pub fn apply(&self, palettes: &mut [Palette; 2], stock: [Palette; 2]) {
        self.color.apply(&mut palettes[0], &stock[0]);
        self.color.neutrals().apply(&mut palettes[1], &stock[1]);
        self.safe_color.apply(&mut palettes[1], &stock[1]);
    }

    pub fn changes(&self, stock: [Palette; 2]) -> bool {
        let mut palettes = stock;
        self.apply(&mut palettes, stock);
        palettes != stock
    }
}

impl Recoloring {
    /// Only the colours that carry no meaning.
    fn neutrals(self) -> Self {
        let Self { night, panel, card, line, ink, ink_dim, .. } = self;
        Self { night, panel, card, line, ink, ink_dim, ..Self::default() }
    }

    /// A colour that is as in `stock` is no change, so an unedited copy undoes no other pack's.
    fn apply(&self, palette: &mut Palette, stock: &Palette) {
        for (new, color, stock) in [
            (self.night, &mut palette.night, stock.night),
            (self.panel, &mut palette.panel, stock.panel),
            (self.card, &mut palette.card, stock.card),
            (self.line, &mut palette.line, stock.line),
            (self.ink, &mut palette.ink, stock.ink),
            (self.ink_dim, &mut palette.ink_dim, stock.ink_dim),
            (self.amber, &mut palette.amber, stock.amber),
            (self.cyan, &mut palette.cyan, stock.cyan),
            (self.red, &mut palette.red, stock.red),
            (self.green, &mut palette.green, stock.green),
            (self.magenta, &mut palette.magenta, stock.magenta),
            (self.sodium, &mut palette.sodium, stock.sodium),
        ] {
            if let Some(new) = new.filter(|&new| new != stock) {
                *color = new;
            }
        }
    }
}
