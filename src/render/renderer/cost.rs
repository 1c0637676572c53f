//! What each draw's fragment shader costs, by an estimate from its text.

use naga::ShaderStage;
use shading::{cost, slots};

use super::Renderer;
use crate::gpu::direct_shaders::DirectShader;

impl Renderer {
    /// For one pixel of the last frame's draw with this name.
    pub fn instructions_of(&self, name: &str) -> Option<f64> {
        if let Some(shader) = self.effects.as_ref().and_then(|it| it.shader_named(name)) {
            return cost::instructions(&shader.module, shader.entry_point(ShaderStage::Fragment)?);
        }
        // Text, the kept panels and the other draws that are no slot's only read one texture.
        let slot = slots::files().find(|slot| slot.name == name).unwrap_or(slots::PRESENT);
        let (wgsl, entry_point) = match DirectShader::of(slot).filter(|_| self.effects.is_none()) {
            Some(direct) => (direct.wgsl(), direct.entry_points[1]),
            None => (slots::joined(slot.stock_source()), "fs_main"),
        };
        cost::instructions(&naga::front::wgsl::parse_str(&wgsl).ok()?, entry_point)
    }
}
