//! What the panels added to the last frame that described them, to be added to later frames as it is.

use frame::{DrawList, Layer};

use super::pointer::Hit;

#[derive(Default)]
pub struct KeptPanels {
    list: DrawList,
    hits: Vec<Hit>,
}

/// How long each list was before the panels were painted.
pub struct Lengths {
    shapes: [usize; Layer::COUNT],
    cutouts: [usize; Layer::COUNT],
    texts: [usize; Layer::COUNT],
    opaque: usize,
    hits: usize,
}

impl Lengths {
    pub fn of(list: &DrawList, hits: &[Hit]) -> Self {
        Self {
            shapes: list.shapes.each_ref().map(Vec::len),
            cutouts: list.cutouts.each_ref().map(Vec::len),
            texts: list.texts.each_ref().map(Vec::len),
            opaque: list.opaque.len(),
            hits: hits.len(),
        }
    }
}

impl KeptPanels {
    pub fn keep(&mut self, list: &DrawList, hits: &[Hit], before: &Lengths) {
        for layer in 0..Layer::COUNT {
            list.shapes[layer][before.shapes[layer]..].clone_into(&mut self.list.shapes[layer]);
            list.cutouts[layer][before.cutouts[layer]..].clone_into(&mut self.list.cutouts[layer]);
            list.texts[layer][before.texts[layer]..].clone_into(&mut self.list.texts[layer]);
        }
        list.opaque[before.opaque..].clone_into(&mut self.list.opaque);
        hits[before.hits..].clone_into(&mut self.hits);
    }

    pub fn add_to(&self, list: &mut DrawList, hits: &mut Vec<Hit>) {
        for layer in 0..Layer::COUNT {
            list.shapes[layer].extend_from_slice(&self.list.shapes[layer]);
            list.cutouts[layer].extend_from_slice(&self.list.cutouts[layer]);
            list.texts[layer].extend_from_slice(&self.list.texts[layer]);
        }
        list.opaque.extend_from_slice(&self.list.opaque);
        hits.extend_from_slice(&self.hits);
    }
}
