//! A target with no window, that can be read back.

use crate::gpu::device::Gpu;
use crate::gpu::error::GpuError;
use crate::gpu::texture;

pub struct Offscreen {
    pub view: wgpu::TextureView,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = texture::COLOR;

    pub fn new(gpu: &Gpu, pixels: [u32; 2]) -> Result<Self, GpuError> {
        Self::with_format(gpu, pixels, Self::FORMAT)
    }

    /// Only [`Self::FORMAT`] can be read back.
    pub fn with_format(
        gpu: &Gpu,
        pixels: [u32; 2],
        format: wgpu::TextureFormat,
    ) -> Result<Self, GpuError> {
        if pixels.iter().any(|&side| side > gpu.max_side()) {
            return Err(GpuError::TooLarge(pixels[0], pixels[1], gpu.max_side()));
        }
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        Ok(Self { view: texture::create(gpu, "offscreen", pixels, format, usage) })
    }

    /// RGB bytes, in rows from the top.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<u8>, GpuError> {
        let texture = self.view.texture();
        let stride = (texture.width() * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = gpu.buffer("readback", stride as usize * texture.height() as usize, usage);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        gpu.submit(encoder.finish())?;
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        gpu.finish()?;
        let bytes = buffer.get_mapped_range(..).map_err(|e| GpuError::Device(e.to_string()))?;
        let rows = bytes.chunks(stride as usize);
        let pixels = rows.flat_map(|row| row.chunks(4).take(texture.width() as usize));
        Ok(pixels.flat_map(|rgba| &rgba[..3]).copied().collect())
    }
}
