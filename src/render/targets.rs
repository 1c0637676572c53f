//! The pictures that the three passes hand on, for one scenery in one framing.

use std::rc::Rc;

use wgpu::TextureView;

use super::bindings::{Bindings, Pictures};
use super::framing::Framing;
use super::timing::Pass;
use super::uniforms::{self, SLOT_BYTES};
use super::{Gpu, texture};
use crate::frame::{Frame, Image, Scenery};

pub struct Targets {
    scenery: Rc<Scenery>,
    pub framing: Framing,
    light_map: TextureView,
    window_atlas: TextureView,
    pub backdrop: TextureView,
    pub scene: TextureView,
    blank: TextureView,
    /// For each [`Pass`].
    groups: Vec<wgpu::BindGroup>,
}

impl Targets {
    pub fn new(gpu: &Gpu, bindings: &Bindings, frame: &Frame, framing: Framing) -> Self {
        let scenery = &frame.scene.scenery;
        let upload = |label, image: &Image| {
            texture::upload(gpu, label, [image.side as u32; 2], bytemuck::cast_slice(&image.texels))
        };
        let mut targets = Self {
            scenery: Rc::clone(scenery),
            framing,
            light_map: upload("light map", &scenery.light_map),
            window_atlas: upload("window atlas", &scenery.window_atlas),
            backdrop: texture::layer(gpu, "backdrop", framing.backdrop_pixels()),
            scene: texture::layer(gpu, "scene", framing.pixels),
            blank: bindings.blank.clone(),
            groups: Vec::new(),
        };
        for pass in [Pass::Scenery, Pass::Moving, Pass::Screen] {
            let globals =
                uniforms::part(&bindings.uniforms, pass as usize * SLOT_BYTES, SLOT_BYTES);
            targets.groups.push(bindings.group(gpu, "common", globals, targets.pictures(pass)));
        }
        targets
    }

    /// Those of the scenery's two images.
    pub fn uploaded_bytes(&self) -> u32 {
        let images = [&self.scenery.light_map, &self.scenery.window_atlas];
        images.iter().map(|image| size_of_val(&image.texels[..]) as u32).sum()
    }

    pub fn suits(&self, frame: &Frame, framing: Framing) -> bool {
        self.framing == framing && Rc::ptr_eq(&self.scenery, &frame.scene.scenery)
    }

    pub fn group(&self, pass: Pass) -> &wgpu::BindGroup {
        &self.groups[pass as usize]
    }

    /// What has been drawn by the time that `pass` begins.
    pub fn pictures(&self, pass: Pass) -> Pictures<'_> {
        Pictures {
            light_map: &self.light_map,
            window_atlas: &self.window_atlas,
            backdrop: if pass == Pass::Scenery { &self.blank } else { &self.backdrop },
            scene: if pass == Pass::Screen { &self.scene } else { &self.blank },
            previous: &self.blank,
        }
    }
}
