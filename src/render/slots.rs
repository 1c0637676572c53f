//! Every shader, with the instance layout and pipeline state that goes with it.

use wgpu::VertexFormat::{self, Float32, Float32x2, Float32x3, Float32x4};
use wgpu::VertexFormat::{Uint8x4, Uint32, Uint32x4, Unorm8x4};

use super::{Gpu, texture};

const COMMON: &str = include_str!("../../shaders/common.wgsl");

/// One WGSL file, with `vs_main` and `fs_main`. It builds its own quads from the vertex index.
pub struct Slot {
    pub name: &'static str,
    source: &'static str,
    phase: Phase,
    pub vertices: u32,
    /// The fields of its instance struct.
    pub fields: &'static [VertexFormat],
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Scenery that writes depth, and its height to alpha.
    Solid,
    /// Scenery blended over the solids.
    Glow,
    Moving,
    Post,
    Hud,
}

macro_rules! slots {
    ($($constant:ident = $name:literal, $phase:ident, $vertices:literal, $fields:expr;)*) => {
        $(pub const $constant: Slot = Slot {
            name: $name,
            source: include_str!(concat!("../../shaders/", $name, ".wgsl")),
            phase: Phase::$phase,
            vertices: $vertices,
            fields: &$fields,
        };)*
        #[cfg(test)]
        pub const ALL: &[Slot] = &[$($constant),*];
    };
}

const BUILDING: [VertexFormat; 4] = [Float32x3, Float32x3, Unorm8x4, Unorm8x4];

slots! {
    BUILDINGS = "buildings", Solid, 18, BUILDING;
    FRINGES = "buildings", Glow, 18, BUILDING;
    GROUND = "ground", Glow, 6, [Float32x4, Float32x2, Uint32];
    WINDOWS = "windows", Glow, 24, [Float32x3, Float32x3, Uint8x4, Uint8x4, Float32x2, Float32];
    LAMPS = "lamps", Glow, 12, [Float32x3, Unorm8x4, Float32];
    BLINKERS = "blinkers", Moving, 6, [Float32x3, Float32x3, Unorm8x4];
    NEON = "neon", Moving, 12, [Float32x3, Float32x3, Unorm8x4, Uint32x4, Float32x2];
    CARS = "cars", Moving, 12, [Float32x2, Float32x2, Unorm8x4];
    FLOODS = "floods", Moving, 6, [Float32x4, Float32];
    RAIN = "rain", Moving, 3, [];
    ROUTES = "routes", Moving, 6, [Float32x2, Float32x2, Unorm8x4, Float32, Float32];
    BEACONS = "beacons", Moving, 6,
        [Float32x2, Float32x2, Unorm8x4, Float32, Float32, Float32, Float32, Float32];
    DOTS = "dots", Moving, 6, [Float32x2, Unorm8x4, Unorm8x4, Float32];
    POST = "post", Post, 6, [Float32x4];
    HUD = "hud", Hud, 6, [Float32x4, Float32x4, Unorm8x4, Unorm8x4, Uint32];
}

impl Slot {
    pub fn wgsl(&self) -> String {
        [COMMON, self.source].concat()
    }

    pub fn stride(&self) -> u64 {
        self.fields.iter().map(VertexFormat::size).sum()
    }

    fn attributes(&self) -> Vec<wgpu::VertexAttribute> {
        let mut end = 0;
        let attribute = |(shader_location, &format): (u32, &VertexFormat)| {
            end += format.size();
            wgpu::VertexAttribute { format, offset: end - format.size(), shader_location }
        };
        (0..).zip(self.fields).map(attribute).collect()
    }
}

/// Makes a slot's pipeline.
pub struct Pipelines<'a> {
    pub gpu: &'a Gpu,
    layout: wgpu::PipelineLayout,
    screen_format: wgpu::TextureFormat,
}

impl<'a> Pipelines<'a> {
    pub fn new(
        gpu: &'a Gpu,
        bindings: &wgpu::BindGroupLayout,
        screen_format: wgpu::TextureFormat,
    ) -> Self {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("common"),
            bind_group_layouts: &[Some(bindings)],
            immediate_size: 0,
        });
        Self { gpu, layout, screen_format }
    }

    /// `constants` set the shader's `override`s.
    pub fn build(&self, slot: &Slot, constants: &[(&str, f64)]) -> wgpu::RenderPipeline {
        let module = &self.gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(slot.name),
            source: wgpu::ShaderSource::Wgsl(slot.wgsl().into()),
        });
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: slot.stride(),
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &slot.attributes(),
        })];
        let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        let is_scenery = matches!(slot.phase, Phase::Solid | Phase::Glow);
        self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(slot.name),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vs_main"),
                compilation_options: options.clone(),
                buffers: if slot.fields.is_empty() { &[] } else { &instances },
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some("fs_main"),
                compilation_options: options,
                targets: &[Some(self.color_target(slot.phase))],
            }),
            primitive: Default::default(),
            depth_stencil: is_scenery.then(|| wgpu::DepthStencilState {
                format: texture::DEPTH,
                depth_write_enabled: Some(slot.phase == Phase::Solid),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    fn color_target(&self, phase: Phase) -> wgpu::ColorTargetState {
        use wgpu::ColorWrites as Writes;

        let blended = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let (format, blend, write_mask) = match phase {
            Phase::Solid => (texture::COLOR, None, Writes::ALL),
            Phase::Glow | Phase::Moving => (texture::COLOR, blended, Writes::COLOR),
            Phase::Post => (self.screen_format, None, Writes::ALL),
            Phase::Hud => (self.screen_format, blended, Writes::ALL),
        };
        wgpu::ColorTargetState { format, blend, write_mask }
    }
}
