//! A window's swap chain.

use frame::trace;
use wgpu::PresentMode;

use crate::gpu::adapters::AdapterSearch;
use crate::gpu::backend::Backend;
use crate::gpu::device::Gpu;
use crate::gpu::error::GpuError;
use crate::gpu::texture;

/// Finished frames that may wait for the display. Each makes the picture a refresh older. With only
/// one, Metal has two drawables, and waits of 60 ms for the next have been reported in full screen.
pub(crate) fn queued_frames(backend: Backend) -> u32 {
    if backend == Backend::Metal { 2 } else { 1 }
}

pub struct WindowSurface {
    /// Acquired for the next frame. It comes first, since it must be dropped before the surface.
    waiting: Option<Acquired>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    /// What the next acquire answers.
    #[cfg(feature = "fault-injection")]
    pub injected_fault: Option<InjectedSurfaceFault>,
}

/// A picture to draw and then present.
pub struct Acquired {
    texture: wgpu::SurfaceTexture,
    pub view: wgpu::TextureView,
}

/// What a swap chain can answer in place of a picture, for tests to ask for.
#[cfg(feature = "fault-injection")]
#[derive(Clone, Copy)]
pub enum InjectedSurfaceFault {
    Suboptimal,
    Outdated,
    Timeout,
    Occluded,
    Lost,
}

impl Acquired {
    pub fn present(self, gpu: &Gpu) {
        let _scope = trace::scope("present");
        gpu.queue.present(self.texture);
    }
}

impl WindowSurface {
    pub fn open<W>(
        window: W,
        search: &mut AdapterSearch,
        vsync: bool,
    ) -> Result<(Gpu, Self), GpuError>
    where
        W: wgpu::DisplayAndWindowHandle + std::fmt::Debug + Clone + 'static,
    {
        let base = || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
        search.first_that_works(base, |found| {
            let (instance, adapter) = &found.handle;
            let surface = instance.create_surface(window.clone()).map_err(|_| "no driver")?;
            if !adapter.is_surface_supported(&surface) {
                return Err("cannot draw to the window".into());
            }
            let gpu = pollster::block_on(Gpu::open(adapter.clone(), found.backend))?;
            let surface = Self::new(&gpu, surface, vsync)?;
            Ok((gpu, surface))
        })
    }

    pub(crate) fn new(
        gpu: &Gpu,
        surface: wgpu::Surface<'static>,
        vsync: bool,
    ) -> Result<Self, &'static str> {
        use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};

        let mut config =
            surface.get_default_config(&gpu.adapter, 1, 1).ok_or("cannot draw to the window")?;
        let offered = surface.get_capabilities(&gpu.adapter);
        // They are offered in order of preference.
        config.format = (offered.formats.into_iter())
            .find(|format| matches!(format, Bgra8Unorm | Rgba8Unorm))
            .ok_or("the window offers no plain 8-bit format")?;
        // Asked for by name, because DX12 would otherwise choose Mailbox and run flat out.
        let unsynced = [PresentMode::Immediate, PresentMode::Mailbox]
            .into_iter()
            .find(|mode| !vsync && offered.present_modes.contains(mode));
        config.present_mode = unsynced.unwrap_or(PresentMode::Fifo);
        config.desired_maximum_frame_latency = queued_frames(gpu.backend);
        Ok(Self {
            waiting: None,
            surface,
            config,
            is_configured: false,
            #[cfg(feature = "fault-injection")]
            injected_fault: None,
        })
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    pub fn present_mode(&self) -> &'static str {
        match self.config.present_mode {
            PresentMode::Immediate => "immediate",
            PresentMode::Mailbox => "mailbox",
            _ => "fifo",
        }
    }

    /// Whether the system stretches a surface that is smaller than its window, at no cost of ours.
    pub fn is_stretched(gpu: &Gpu) -> bool {
        cfg!(target_family = "wasm") || matches!(gpu.backend, Backend::Metal | Backend::Dx12)
    }

    /// As much of a window this large as the adapter can draw.
    pub fn drawable(gpu: &Gpu, pixels: [u32; 2]) -> [u32; 2] {
        pixels.map(|side| side.clamp(1, gpu.max_side()))
    }

    /// The next [`Self::acquire`] then need not wait.
    pub fn acquire_ahead(&mut self, gpu: &Gpu, pixels: [u32; 2]) -> Result<(), GpuError> {
        // A canvas never makes anyone wait, and takes its picture back when the page yields.
        if gpu.can_be_waited_for {
            self.waiting = self.acquire(gpu, pixels)?;
        }
        Ok(())
    }

    /// `None` when there is nothing to draw on just now.
    pub fn acquire(&mut self, gpu: &Gpu, pixels: [u32; 2]) -> Result<Option<Acquired>, GpuError> {
        use wgpu::CurrentSurfaceTexture as Current;

        #[cfg(feature = "fault-injection")]
        if self.injected_fault.is_some() && self.waiting.take().is_some() {
            self.is_configured = false;
        }
        if let Some(waiting) = self.waiting.take().filter(|it| texture::pixels(&it.view) == pixels)
        {
            return Ok(Some(waiting));
        }
        let _scope = trace::scope("acquire");
        if !self.is_configured || pixels != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = pixels;
            self.surface.configure(&gpu.device, &self.config);
        }
        let current = self.current_texture();
        self.is_configured =
            matches!(current, Current::Success(_) | Current::Timeout | Current::Occluded);
        match current {
            Current::Success(texture) | Current::Suboptimal(texture) => {
                let view = texture.texture.create_view(&Default::default());
                Ok(Some(Acquired { texture, view }))
            }
            Current::Timeout | Current::Occluded | Current::Outdated => Ok(None),
            Current::Lost | Current::Validation => Err(GpuError::SurfaceLost),
        }
    }

    fn current_texture(&self) -> wgpu::CurrentSurfaceTexture {
        #[cfg(feature = "fault-injection")]
        if let Some(fault) = self.injected_fault {
            use wgpu::CurrentSurfaceTexture as Current;

            return match fault {
                InjectedSurfaceFault::Suboptimal => match self.surface.get_current_texture() {
                    Current::Success(texture) => Current::Suboptimal(texture),
                    other => other,
                },
                InjectedSurfaceFault::Outdated => Current::Outdated,
                InjectedSurfaceFault::Timeout => Current::Timeout,
                InjectedSurfaceFault::Occluded => Current::Occluded,
                InjectedSurfaceFault::Lost => Current::Lost,
            };
        }
        self.surface.get_current_texture()
    }
}
