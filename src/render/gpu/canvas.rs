//! A browser's canvas, on WebGPU where there is one and on WebGL2 otherwise.

use web_sys::HtmlCanvasElement;
use wgpu::{Backends, SurfaceTarget};

use crate::gpu::backend::Backend;
use crate::gpu::device::Gpu;
use crate::gpu::error::GpuError;
use crate::gpu::surface::WindowSurface;

pub struct Canvas {
    element: HtmlCanvasElement,
    instance: wgpu::Instance,
    gpu: Gpu,
}

impl Canvas {
    /// A canvas keeps the first kind of context that it is asked for, so WebGPU is tried without it.
    pub async fn open(element: HtmlCanvasElement, may_use_webgpu: bool) -> Result<Self, String> {
        if may_use_webgpu && wgpu::util::is_browser_webgpu_supported().await {
            let instance = instance(Backends::BROWSER_WEBGPU);
            if let Ok(gpu) = open_gpu(&instance, None, Backend::WebGpu).await {
                return Ok(Self { element, instance, gpu });
            }
        }
        let instance = instance(Backends::GL);
        let surface = instance.create_surface(SurfaceTarget::Canvas(element.clone()));
        let surface = surface.map_err(|error| error.to_string())?;
        let gpu = open_gpu(&instance, Some(&surface), Backend::Gl).await?;
        Ok(Self { element, instance, gpu })
    }

    /// Fails once the device is lost. Only a new page can have another.
    pub fn surface(&self) -> Result<(Gpu, WindowSurface), String> {
        let surface = self.gpu.unless_lost(|| {
            let target = SurfaceTarget::Canvas(self.element.clone());
            self.instance.create_surface(target).map_err(|_| GpuError::SurfaceLost)
        });
        let surface = surface.map_err(|error| error.to_string())?;
        Ok((self.gpu.clone(), WindowSurface::new(&self.gpu, surface, true)?))
    }
}

fn instance(backends: Backends) -> wgpu::Instance {
    let base = wgpu::InstanceDescriptor::new_without_display_handle();
    wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..base
    })
}

async fn open_gpu(
    instance: &wgpu::Instance,
    compatible_surface: Option<&wgpu::Surface<'static>>,
    backend: Backend,
) -> Result<Gpu, String> {
    let power_preference = wgpu::PowerPreference::LowPower;
    let options =
        wgpu::RequestAdapterOptions { power_preference, compatible_surface, ..Default::default() };
    let adapter = instance.request_adapter(&options).await.map_err(|error| error.to_string())?;
    let mut gpu = Gpu::open(adapter, backend).await?;
    gpu.can_be_waited_for = false;
    Ok(gpu)
}
