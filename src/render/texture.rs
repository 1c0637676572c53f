use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::{Gpu, Work};
use crate::frame::{Color, Image};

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

pub fn upload(work: &mut Work, label: &str, image: &Image) -> TextureView {
    let side = image.side as u32;
    let usage = TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING;
    let view = create(work.gpu, label, [side; 2], COLOR, usage);
    let bytes = bytemuck::cast_slice(&image.texels);
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(side * 4), ..Default::default() };
    let texture = view.texture();
    work.gpu.queue.write_texture(texture.as_image_copy(), bytes, layout, texture.size());
    work.counters.upload_bytes += bytes.len() as u32;
    view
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
