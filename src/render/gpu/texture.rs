use std::ops::Range;

use frame::Color;
use shading::{BufferFormat, Depth};
use wgpu::{TextureFormat, TextureUsages, TextureView};

use crate::gpu::device::Gpu;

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
    pixels: [u32; 2],
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    let texture = gpu.device.create_texture(&descriptor(label, pixels, format, usage));
    texture.create_view(&Default::default())
}

pub fn with_mip_levels(gpu: &Gpu, pixels: [u32; 2], format: TextureFormat) -> wgpu::Texture {
    let mut descriptor = descriptor("mipmap", pixels, format, LAYER);
    descriptor.mip_level_count = descriptor.size.max_mips(descriptor.dimension);
    gpu.device.create_texture(&descriptor)
}

fn descriptor(
    label: &str,
    [width, height]: [u32; 2],
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

/// A texture that one pass draws and later ones sample or copy.
pub fn layer(gpu: &Gpu, label: &str, pixels: [u32; 2]) -> TextureView {
    create(gpu, label, pixels, COLOR, LAYER)
}

pub fn for_upload(gpu: &Gpu, label: &str, pixels: [u32; 2]) -> TextureView {
    create(gpu, label, pixels, COLOR, TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING)
}

pub fn upload(gpu: &Gpu, label: &str, pixels: [u32; 2], rgba: &[u8]) -> TextureView {
    let view = for_upload(gpu, label, pixels);
    write_rows(gpu, &view, 0..pixels[1], rgba);
    view
}

pub fn write_rows(gpu: &Gpu, view: &TextureView, rows: Range<u32>, rgba: &[u8]) {
    let texture = view.texture();
    let origin = wgpu::Origin3d { y: rows.start, ..wgpu::Origin3d::ZERO };
    let bytes_per_row = Some(texture.width() * 4);
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
        rgba,
        wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() },
        wgpu::Extent3d { height: rows.len() as u32, ..texture.size() },
    );
}

pub fn bytes(view: &TextureView) -> u64 {
    let texture = view.texture();
    let bytes_a_pixel = texture.format().block_copy_size(None).unwrap_or(4);
    u64::from(texture.width()) * u64::from(texture.height()) * u64::from(bytes_a_pixel)
}

pub fn pixels(view: &TextureView) -> [u32; 2] {
    [view.texture().width(), view.texture().height()]
}

/// With 16 bits in place of 32 on a GPU that cannot filter those.
pub fn format_of(gpu: &Gpu, format: BufferFormat) -> TextureFormat {
    let filters_32_bits = gpu.device.features().contains(wgpu::Features::FLOAT32_FILTERABLE);
    match format.depth {
        Depth::Byte => COLOR,
        Depth::Float32 if filters_32_bits => TextureFormat::Rgba32Float,
        Depth::Float16 | Depth::Float32 => TextureFormat::Rgba16Float,
    }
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
