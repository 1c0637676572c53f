//! Finding an adapter and opening a device.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use crate::trace;

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter could be opened{tried}. {}", ADVICE)]
    NoAdapter { tried: String },
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("the graphics device was lost")]
    DeviceLost,
    #[error("the window's surface was lost")]
    SurfaceLost,
    #[error("{0} × {1} pixels is more than this graphics adapter's limit of {2} a side")]
    TooLarge(u32, u32, u32),
}

const ADVICE: &str = if cfg!(target_os = "linux") {
    "Install a Vulkan or OpenGL driver (on Debian: mesa-vulkan-drivers and libvulkan1), \
     or try another --backend"
} else {
    "Update the graphics driver, or try another --backend"
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backend {
    Metal,
    Dx12,
    Vulkan,
    Gl,
}

impl Backend {
    /// In order of preference. DX12 precedes Vulkan, which crashes in some Intel drivers on Windows.
    pub const ALL: [Self; 4] = [Self::Metal, Self::Dx12, Self::Vulkan, Self::Gl];

    pub fn name(self) -> &'static str {
        match self {
            Self::Metal => "metal",
            Self::Dx12 => "dx12",
            Self::Vulkan => "vulkan",
            Self::Gl => "gl",
        }
    }

    fn is_built(self) -> bool {
        wgpu::Instance::enabled_backend_features().contains(self.flag())
    }

    fn flag(self) -> wgpu::Backends {
        match self {
            Self::Metal => wgpu::Backends::METAL,
            Self::Dx12 => wgpu::Backends::DX12,
            Self::Vulkan => wgpu::Backends::VULKAN,
            Self::Gl => wgpu::Backends::GL,
        }
    }
}

/// The likeliest backend's drivers, loading on another thread while a window opens.
#[derive(Default)]
pub struct Preload(Option<(Backend, JoinHandle<wgpu::Instance>)>);

impl Preload {
    pub fn start(only: Option<Backend>) -> Self {
        let first = Backend::ALL
            .into_iter()
            .find(|&it| it.is_built() && only.is_none_or(|only| only == it));
        // GL alone cannot start without the display.
        Self(first.filter(|&backend| backend != Backend::Gl).map(|backend| {
            let descriptor = wgpu::InstanceDescriptor::new_without_display_handle;
            (backend, std::thread::spawn(move || Gpu::instance(backend, descriptor())))
        }))
    }

    pub(super) fn take(&mut self, backend: Backend) -> Option<wgpu::Instance> {
        self.0.take_if(|(loaded, _)| *loaded == backend)?.1.join().ok()
    }
}

impl Drop for Preload {
    /// A process must not exit while a driver is half loaded.
    fn drop(&mut self) {
        self.0.take().map(|(_, loading)| loading.join());
    }
}

#[derive(Clone)]
pub struct Gpu {
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub backend: Backend,
    /// The first error that wgpu reported. Its own handler would panic.
    fault: Arc<Mutex<Option<String>>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    pub fn headless(only: Option<Backend>) -> Result<Self, GpuError> {
        Self::on_first_backend(only, |backend| {
            let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
            Self::open(&Self::instance(backend, descriptor), backend, None)
        })
    }

    pub(super) fn on_first_backend<T>(
        only: Option<Backend>,
        mut attempt: impl FnMut(Backend) -> Result<T, String>,
    ) -> Result<T, GpuError> {
        let _scope = trace::scope("open the GPU");
        let mut tried = String::new();
        let wanted = |backend: &Backend| only.map_or(backend.is_built(), |only| only == *backend);
        for backend in Backend::ALL.into_iter().filter(wanted) {
            let missing = || Err("not available on this system".to_owned());
            match if backend.is_built() { attempt(backend) } else { missing() } {
                Ok(opened) => return Ok(opened),
                Err(cause) => tried += &format!(" ({}: {cause})", backend.name()),
            }
        }
        Err(GpuError::NoAdapter { tried })
    }

    pub(super) fn instance(backend: Backend, base: wgpu::InstanceDescriptor) -> wgpu::Instance {
        // Labels reach RenderDoc and Xcode only with DEBUG, which release builds leave off.
        let flags = (base.flags | wgpu::InstanceFlags::DEBUG).with_env();
        wgpu::Instance::new(wgpu::InstanceDescriptor { backends: backend.flag(), flags, ..base })
    }

    /// Tries each adapter that can draw to `surface`, the one that spares the battery first.
    pub(super) fn open(
        instance: &wgpu::Instance,
        backend: Backend,
        surface: Option<&wgpu::Surface>,
    ) -> Result<Self, String> {
        let mut adapters = pollster::block_on(instance.enumerate_adapters(backend.flag()));
        adapters.retain(|adapter| surface.is_none_or(|it| adapter.is_surface_supported(it)));
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            wgpu::DeviceType::IntegratedGpu => 0,
            wgpu::DeviceType::Cpu => 2,
            _ => 1,
        });
        let mut cause = "none found".to_owned();
        for adapter in adapters {
            match Self::on_adapter(adapter, backend) {
                Ok(gpu) => return Ok(gpu),
                Err(error) => cause = error.to_string(),
            }
        }
        Err(cause)
    }

    fn on_adapter(
        adapter: wgpu::Adapter,
        backend: Backend,
    ) -> Result<Self, wgpu::RequestDeviceError> {
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                label: Some("night shift"),
                // WebGL2's limits keep the GL backend working, but its 2048-pixel textures are
                // smaller than a Retina window.
                required_limits:
                    wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
                required_features: adapter.features()
                    & (wgpu::Features::TIMESTAMP_QUERY | wgpu::Features::PIPELINE_STATISTICS_QUERY),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            }))?;
        let fault = Arc::new(Mutex::new(None));
        let report = Arc::clone(&fault);
        device.on_uncaptured_error(Arc::new(move |error| {
            if let Ok(mut fault) = report.lock() {
                fault.get_or_insert_with(|| error.to_string());
            }
        }));
        let is_lost = Arc::new(AtomicBool::new(false));
        let report = Arc::clone(&is_lost);
        device.set_device_lost_callback(move |_, _| report.store(true, Ordering::Relaxed));
        Ok(Self { adapter, device, queue, backend, fault, is_lost })
    }

    /// Does `work` unless the device is lost. If it is lost meanwhile, wgpu and glyphon may panic
    /// past any error handler, and that panic is the loss by another name.
    pub fn unless_lost<T>(
        &self,
        work: impl FnOnce() -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        let is_lost = || self.is_lost.load(Ordering::Relaxed);
        match (!is_lost()).then(|| panic::catch_unwind(AssertUnwindSafe(work))) {
            Some(Ok(result)) if !is_lost() => result,
            Some(Err(panic)) if !is_lost() => panic::resume_unwind(panic),
            _ => Err(GpuError::DeviceLost),
        }
    }

    /// As a driver's reset does.
    #[cfg(feature = "fault-injection")]
    pub fn lose_on_purpose(&self) {
        self.device.destroy();
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// The adapter's and the driver's.
    pub fn names(&self) -> (String, String) {
        let info = self.adapter.get_info();
        (info.name, format!("{} {}", info.driver, info.driver_info).trim().into())
    }

    pub(super) fn buffer(
        &self,
        label: &str,
        bytes: usize,
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        let (label, size) = (Some(label), bytes as u64);
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(super) fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn submit(&self, commands: wgpu::CommandBuffer) -> Result<(), GpuError> {
        self.queue.submit([commands]);
        let fault = self.fault.lock().ok().and_then(|mut fault| fault.take());
        fault.map_or(Ok(()), |fault| Err(GpuError::Device(fault)))
    }

    /// Blocks until everything submitted has been drawn.
    pub fn finish(&self) -> Result<(), GpuError> {
        let _scope = trace::scope("wait for the GPU");
        self.unless_lost(|| {
            let polled = self.device.poll(wgpu::PollType::wait_indefinitely());
            polled.map(drop).map_err(|error| GpuError::Device(error.to_string()))
        })
    }
}
