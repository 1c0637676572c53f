//! Draws everything that moves or pulses into the foreground.
//!
//! These are small quads that anti-alias their own edges, so the pass fills few pixels and needs
//! neither multisampling nor a depth buffer.

use super::batch::Batch;
use super::bindings::Targets;
use super::slots::{self, Pipelines};
use super::{Work, texture};
use crate::frame::{Beacon, Blinker, Car, Dot, Flood, RouteLeg, Scene, Sign};

pub struct MovingPass {
    blinkers: Batch<Blinker>,
    neon: Batch<Sign>,
    cars: Batch<Car>,
    floods: Batch<Flood>,
    rain: Batch<()>,
    routes: Batch<RouteLeg>,
    beacons: Batch<Beacon>,
    dots: Batch<Dot>,
}

impl MovingPass {
    pub fn new(pipelines: &Pipelines) -> Self {
        Self {
            blinkers: Batch::new(pipelines, &slots::BLINKERS),
            neon: Batch::new(pipelines, &slots::NEON),
            cars: Batch::new(pipelines, &slots::CARS),
            floods: Batch::new(pipelines, &slots::FLOODS),
            rain: Batch::new(pipelines, &slots::RAIN),
            routes: Batch::new(pipelines, &slots::ROUTES),
            beacons: Batch::new(pipelines, &slots::BEACONS),
            dots: Batch::new(pipelines, &slots::DOTS),
        }
    }

    pub fn encode(
        &mut self,
        work: &mut Work,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        targets: &Targets,
    ) {
        let attachment = texture::cleared(&targets.foreground, wgpu::Color::TRANSPARENT);
        let pass = &mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("moving"),
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_bind_group(0, &targets.for_moving, &[]);
        self.blinkers.draw(work, pass, &scene.scenery.blinkers);
        self.cars.draw(work, pass, &scene.cars);
        self.neon.draw(work, pass, &scene.scenery.signs);
        self.floods.draw(work, pass, &scene.floods);
        self.rain.draw_count(work, pass, scene.rain_streaks);
        self.routes.draw(work, pass, &scene.routes);
        self.beacons.draw(work, pass, &scene.beacons);
        self.dots.draw(work, pass, &scene.dots);

        work.counters.instances += self.blinkers.len() + self.neon.len() + self.cars.len();
        work.counters.instances +=
            self.floods.len() + self.routes.len() + self.beacons.len() + self.dots.len();
    }
}
