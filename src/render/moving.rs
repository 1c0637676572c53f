//! Draws everything that moves or pulses over the backdrop.
//!
//! These are small quads that anti-alias their own edges, so the pass fills few pixels and needs
//! no depth buffer.

use super::batch::Batch;
use super::draw::Drawing;
use super::slots;
use super::targets::Targets;
use super::timing::{Pass, Segment};
use super::{Gpu, Work, texture};
use crate::frame::{
    Beacon, Blinker, Car, Dot, Figure, Flood, RouteLeg, Scene, Scenery, Sign, Skylight, Spotlight,
    Surge,
};
use crate::trace;

pub struct MovingPass {
    blinkers: Batch<Blinker>,
    neon: Batch<Sign>,
    cars: Batch<Car>,
    floods: Batch<Flood>,
    surge: Batch<Surge>,
    spotlights: Batch<Spotlight>,
    routes: Batch<RouteLeg>,
    beacons: Batch<Beacon>,
    dots: Batch<Dot>,
    skylights: Batch<Skylight>,
    figures: Batch<Figure>,
}

impl MovingPass {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            blinkers: Batch::new(gpu, slots::BLINKERS),
            neon: Batch::new(gpu, slots::NEON),
            cars: Batch::new(gpu, slots::CARS),
            floods: Batch::new(gpu, slots::FLOODS),
            surge: Batch::new(gpu, slots::SURGE),
            spotlights: Batch::new(gpu, slots::SPOTLIGHTS),
            routes: Batch::new(gpu, slots::ROUTES),
            beacons: Batch::new(gpu, slots::BEACONS),
            dots: Batch::new(gpu, slots::DOTS),
            skylights: Batch::new(gpu, slots::SKYLIGHTS),
            figures: Batch::new(gpu, slots::FIGURES),
        }
    }

    /// For what pulses but never moves.
    pub fn load(&mut self, work: &mut Work, scenery: &Scenery) {
        self.blinkers.upload(work, &scenery.blinkers);
        self.neon.upload(work, &scenery.signs);
        self.skylights.upload(work, &scenery.skylights);
    }

    pub fn upload(&mut self, work: &mut Work, scene: &Scene) {
        let _scope = trace::scope("moving pass");
        self.cars.upload(work, &scene.cars);
        self.floods.upload(work, &scene.floods);
        self.surge.upload(work, scene.surge.as_slice());
        self.spotlights.upload(work, &scene.spotlights);
        self.routes.upload(work, &scene.routes);
        self.beacons.upload(work, &scene.beacons);
        self.dots.upload(work, &scene.dots);
        self.figures.upload(work, &scene.figures);

        let counters = &mut work.counters;
        counters.instances +=
            self.blinkers.len() + self.cars.len() + self.neon.len() + self.floods.len();
        counters.instances += self.routes.len() + self.beacons.len() + self.dots.len();
        counters.instances +=
            self.skylights.len() + self.figures.len() + self.surge.len() + self.spotlights.len();
    }

    /// On a copy of the backdrop. `city` gets a copy of that as it is before the markers.
    pub fn draw_on_the_scene(
        &self,
        work: &mut Work,
        scene: &Scene,
        targets: &Targets,
        city: Option<&wgpu::TextureView>,
    ) {
        let Some(picture) = &targets.scene else { return };
        work.copy(
            &targets.backdrop,
            targets.framing.backdrop_origin(&scene.camera).into(),
            picture,
        );
        let (segment, group) =
            (Segment { pass: Pass::Moving, name: "moving" }, targets.group(Pass::Moving));
        let color = || texture::attachment(picture, wgpu::LoadOp::Load);
        work.pass(segment, group, color(), None, |draw| {
            self.draw_the_city(draw, scene);
            if city.is_none() {
                self.draw_the_markers(draw);
            }
        });
        if let Some(city) = city {
            work.copy(picture, [0, 0], city);
            work.pass(segment, group, color(), None, |draw| self.draw_the_markers(draw));
        }
    }

    pub fn draw_the_city(&self, draw: &mut Drawing, scene: &Scene) {
        draw.batch(slots::BLINKERS, &self.blinkers);
        draw.batch(slots::CARS, &self.cars);
        draw.batch(slots::NEON, &self.neon);
        draw.batch(slots::FLOODS, &self.floods);
        draw.batch(slots::SURGE, &self.surge);
        draw.batch(slots::SPOTLIGHTS, &self.spotlights);
        draw.batch(slots::SKYLIGHTS, &self.skylights);
        draw.bare(slots::BEAM, scene.sight.is_some().into());
        draw.batch(slots::FIGURES, &self.figures);
        draw.bare(slots::RAIN, scene.rain_streaks);
    }

    pub fn draw_the_markers(&self, draw: &mut Drawing) {
        draw.batch(slots::ROUTES, &self.routes);
        draw.batch(slots::DOTS, &self.dots);
        draw.batch(slots::BEACONS, &self.beacons);
    }
}
