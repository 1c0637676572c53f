//! Draws everything that moves or pulses over the backdrop.
//!
//! These are small quads that anti-alias their own edges, so the pass fills few pixels and needs
//! no depth buffer.

use bytemuck::cast_slice;
use frame::{Scene, Scenery, trace};
use shading::slots::{self, Slot};

use crate::gpu::batch::Batch;
use crate::gpu::device::Gpu;
use crate::gpu::draw::{Drawing, Work};

/// Each slot with where its instances come from, in the order of drawing.
const CITY: &[(&Slot, Source)] = &[
    (slots::BLINKERS, Source::Fixed(|scenery| cast_slice(&scenery.blinkers))),
    (slots::CARS, Source::EachFrame(|scene| cast_slice(&scene.cars))),
    (slots::NEON, Source::Fixed(|scenery| cast_slice(&scenery.signs))),
    (slots::FLOODS, Source::EachFrame(|scene| cast_slice(&scene.floods))),
    (slots::SURGE, Source::EachFrame(|scene| cast_slice(scene.surge.as_slice()))),
    (slots::SPOTLIGHTS, Source::EachFrame(|scene| cast_slice(&scene.spotlights))),
    (slots::SKYLIGHTS, Source::Fixed(|scenery| cast_slice(&scenery.skylights))),
    (slots::BEAM, Source::Count(|scene| scene.sight.is_some().into())),
    (slots::FIGURES, Source::EachFrame(|scene| cast_slice(&scene.figures))),
    (slots::RAIN, Source::Count(|scene| scene.rain_streaks)),
];

/// These lie over the city. A pack can read the picture as it was before them.
const MARKERS: &[(&Slot, Source)] = &[
    (slots::ROUTES, Source::EachFrame(|scene| cast_slice(&scene.routes))),
    (slots::DOTS, Source::EachFrame(|scene| cast_slice(&scene.dots))),
    (slots::BEACONS, Source::EachFrame(|scene| cast_slice(&scene.beacons))),
];

#[derive(Clone, Copy)]
enum Source {
    /// It pulses but never moves, so it is uploaded only with a new scenery.
    Fixed(fn(&Scenery) -> &[u32]),
    EachFrame(fn(&Scene) -> &[u32]),
    /// Its shader needs no data.
    Count(fn(&Scene) -> u32),
}

struct Layer {
    slot: &'static Slot,
    source: Source,
    /// `None` for a [`Source::Count`].
    batch: Option<Batch>,
}

pub struct MovingPass {
    city: Vec<Layer>,
    markers: Vec<Layer>,
}

impl MovingPass {
    pub fn new(gpu: &Gpu) -> Self {
        let layer = |&(slot, source): &(&'static Slot, Source)| {
            let batch = (!slot.fields.is_empty()).then(|| Batch::new(gpu, slot));
            Layer { slot, source, batch }
        };
        Self {
            city: CITY.iter().map(layer).collect(),
            markers: MARKERS.iter().map(layer).collect(),
        }
    }

    pub fn upload(&mut self, work: &mut Work, scene: &Scene, is_scenery_new: bool) {
        let _scope = trace::scope("moving pass");
        for layer in self.city.iter_mut().chain(&mut self.markers) {
            let Some(batch) = &mut layer.batch else { continue };
            match layer.source {
                Source::Fixed(words) if is_scenery_new => {
                    batch.upload_words(work, words(&scene.scenery))
                }
                Source::EachFrame(words) => batch.upload_words(work, words(scene)),
                Source::Fixed(_) | Source::Count(_) => {}
            }
            work.counters.instances += batch.len();
        }
    }

    pub fn draw_the_city(&self, draw: &mut Drawing, scene: &Scene) {
        draw_layers(&self.city, draw, scene);
    }

    pub fn draw_the_markers(&self, draw: &mut Drawing, scene: &Scene) {
        draw_layers(&self.markers, draw, scene);
    }
}

fn draw_layers(layers: &[Layer], draw: &mut Drawing, scene: &Scene) {
    for layer in layers {
        if let Source::Count(count) = layer.source {
            draw.bare(layer.slot, count(scene));
        } else if let Some(batch) = &layer.batch {
            draw.batch(batch);
        }
    }
}
