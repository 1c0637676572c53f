//! The pictures that the passes hand on, for one scenery in one framing.

use std::cell::Cell;
use std::sync::Arc;

use frame::Scenery;
use glam::UVec2;
use wgpu::TextureView;

use crate::gpu::bindings::{Bindings, Pictures};
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::part::Part;
use crate::gpu::texture;
use crate::gpu::timing::Pass;
use crate::passes::framing::Framing;

pub struct Targets {
    pub scenery: Arc<Scenery>,
    pub framing: Framing,
    light_map: TextureView,
    window_atlas: TextureView,
    pub backdrop: TextureView,
    /// Only while the moving things are drawn on it.
    pub scene: Option<TextureView>,
    /// While the scene holds nothing but the backdrop, the texel that its part begins at.
    pub scene_copied_from: Cell<Option<UVec2>>,
    blank: TextureView,
    /// For each [`Pass`].
    groups: Vec<wgpu::BindGroup>,
}

impl Targets {
    /// All of them empty.
    pub fn new(gpu: &Gpu, bindings: &Bindings, scenery: &Arc<Scenery>, framing: Framing) -> Self {
        let image = |label, side| texture::for_upload(gpu, label, [side as u32; 2]);
        let mut targets = Self {
            scenery: Arc::clone(scenery),
            framing,
            light_map: image("light map", scenery.light_map.side),
            window_atlas: image("window atlas", scenery.window_atlas.side),
            backdrop: texture::layer(gpu, "backdrop", framing.backdrop_pixels()),
            scene: None,
            scene_copied_from: Cell::new(None),
            blank: bindings.blank.clone(),
            groups: Vec::new(),
        };
        targets.bind(gpu, bindings);
        targets
    }

    /// True if that has made or dropped the scene.
    pub fn want_a_scene(&mut self, gpu: &Gpu, bindings: &Bindings, needs_a_scene: bool) -> bool {
        if self.scene.is_some() == needs_a_scene {
            return false;
        }
        self.scene = needs_a_scene.then(|| texture::layer(gpu, "scene", self.framing.pixels));
        self.scene_copied_from.set(None);
        self.bind(gpu, bindings);
        true
    }

    pub fn upload_images(&self, work: &mut Work, part: Part) {
        for (view, image) in [
            (&self.light_map, &self.scenery.light_map),
            (&self.window_atlas, &self.scenery.window_atlas),
        ] {
            let rows = part.rows(image.side as u32);
            let texels =
                &image.texels[rows.start as usize * image.side..rows.end as usize * image.side];
            texture::write_rows(work.gpu, view, rows, bytemuck::cast_slice(texels));
            work.counters.upload_bytes += size_of_val(texels) as u32;
        }
    }

    pub fn suits(&self, scenery: &Arc<Scenery>, framing: Framing) -> bool {
        self.framing == framing && Arc::ptr_eq(&self.scenery, scenery)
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
            scene: self.scene.as_ref().filter(|_| pass == Pass::Screen).unwrap_or(&self.blank),
            previous: &self.blank,
        }
    }

    fn bind(&mut self, gpu: &Gpu, bindings: &Bindings) {
        let passes = [Pass::Scenery, Pass::Moving, Pass::Screen];
        self.groups =
            passes.map(|pass| bindings.group_of(gpu, "common", pass, self.pictures(pass))).into();
    }
}
