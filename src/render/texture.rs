use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::Gpu;
use super::pack::Canvas;
use crate::frame::Color;

/// Not an sRGB format: colours are mixed as they are written.
pub const COLOR: TextureFormat = TextureFormat::Rgba8Unorm;
pub const DEPTH: TextureFormat = TextureFormat::Depth24Plus;
pub const LAYER: TextureUsages = TextureUsages::RENDER_ATTACHMENT
    .union(TextureUsages::TEXTURE_BINDING)
    .union(TextureUsages::COPY_SRC)
    .union(TextureUsages::COPY_DST);

pub fn create(
    gpu: &Gpu,
    label: &str,
    [width, height]: [u32; 2],
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    };
    gpu.device.create_texture(&descriptor).create_view(&Default::default())
}

/// A texture that one pass draws and later ones sample or copy.
pub fn layer(gpu: &Gpu, label: &str, pixels: [u32; 2]) -> TextureView {
    create(gpu, label, pixels, COLOR, LAYER)
}

pub fn upload(gpu: &Gpu, label: &str, pixels: [u32; 2], rgba: &[u8]) -> TextureView {
    let usage = TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING;
    let view = create(gpu, label, pixels, COLOR, usage);
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(pixels[0] * 4), ..Default::default() };
    let texture = view.texture();
    gpu.queue.write_texture(texture.as_image_copy(), rgba, layout, texture.size());
    view
}

pub fn pixels(view: &TextureView) -> [u32; 2] {
    [view.texture().width(), view.texture().height()]
}

pub fn format_of(canvas: Canvas) -> TextureFormat {
    if canvas.is_float { TextureFormat::Rgba16Float } else { COLOR }
}

pub fn attachment(
    view: &TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

pub fn clear_to(color: Color) -> wgpu::LoadOp<wgpu::Color> {
    let [r, g, b, a] = color.0.map(|channel| f64::from(channel) / 255.0);
    wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a })
}
