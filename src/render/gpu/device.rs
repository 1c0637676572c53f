//! An open device.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use frame::trace;

use crate::gpu::backend::Backend;
use crate::gpu::error::GpuError;

/// The game does without any that an adapter lacks.
const WELCOME_FEATURES: wgpu::Features = wgpu::Features::TIMESTAMP_QUERY
    .union(wgpu::Features::PIPELINE_STATISTICS_QUERY)
    .union(wgpu::Features::FLOAT32_FILTERABLE);

/// What a driver's compiler can do, for tests to ask for.
#[cfg(feature = "fault-injection")]
#[derive(Clone, Copy)]
pub enum InjectedCompileFault {
    Refusal,
    Slowness,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ObjectCounts {
    pub pipelines: isize,
    pub shader_modules: isize,
    pub textures: isize,
    pub bind_groups: isize,
    pub buffers: isize,
}

#[derive(Clone)]
pub struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub backend: Backend,
    /// Whether [`Self::finish`] and reading a picture back can work. A page may not block.
    pub can_be_waited_for: bool,
    /// The first error that wgpu reported. Its own handler would panic.
    fault: Arc<Mutex<Option<String>>>,
    is_lost: Arc<AtomicBool>,
    #[cfg(feature = "fault-injection")]
    pub injected_fault: Option<InjectedCompileFault>,
}

impl Gpu {
    pub(crate) async fn open(adapter: wgpu::Adapter, backend: Backend) -> Result<Self, String> {
        let (device, queue) = adapter
            .request_device(&wgpu::DeviceDescriptor {
                label: Some("night shift"),
                // WebGL2's limits keep the GL backend working, but its 2048-pixel textures are
                // smaller than a Retina window.
                required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                    .using_resolution(adapter.limits()),
                required_features: adapter.features() & WELCOME_FEATURES,
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            })
            .await
            .map_err(|error| error.to_string())?;
        let fault = Arc::new(Mutex::new(None));
        let report = Arc::clone(&fault);
        // On WebGPU the page listens for these: Safari lacks the property that wgpu would set.
        if backend != Backend::WebGpu {
            device.on_uncaptured_error(Arc::new(move |error| {
                if let Ok(mut fault) = report.lock() {
                    fault.get_or_insert_with(|| error.to_string());
                }
            }));
        }
        let is_lost = Arc::new(AtomicBool::new(false));
        let report = Arc::clone(&is_lost);
        device.set_device_lost_callback(move |_, _| report.store(true, Ordering::Relaxed));
        Ok(Self {
            adapter,
            device,
            queue,
            backend,
            can_be_waited_for: true,
            fault,
            is_lost,
            #[cfg(feature = "fault-injection")]
            injected_fault: None,
        })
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

    /// Returns what `work` makes, which is unusable if there is an error too.
    pub(crate) fn checked<T>(&self, work: impl FnOnce() -> T) -> (T, Option<wgpu::Error>) {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};

        // WebGPU answers only once the page has yielded, so its errors come through the page.
        if self.backend == Backend::WebGpu {
            return (work(), None);
        }
        // A driver's own compiler reports as Internal.
        let scopes = [OutOfMemory, Internal, Validation].map(|it| self.device.push_error_scope(it));
        let made = work();
        let mut error = None;
        for scope in scopes.into_iter().rev() {
            error = error.or(pollster::block_on(scope.pop()));
        }
        (made, error)
    }

    /// As a driver's reset does.
    #[cfg(any(test, feature = "fault-injection"))]
    pub fn lose_on_purpose(&self) {
        self.device.destroy();
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// Bytes of buffers and textures. Only Vulkan and DX12 keep count.
    pub fn memory(&self) -> Option<u64> {
        let counters = self.device.get_internal_counters().hal;
        let textures =
            u64::try_from(counters.texture_memory.read()).ok().filter(|&bytes| bytes > 0)?;
        Some(textures + u64::try_from(counters.buffer_memory.read()).ok()?)
    }

    pub fn objects_alive(&self) -> ObjectCounts {
        let counters = self.device.get_internal_counters().hal;
        ObjectCounts {
            pipelines: counters.render_pipelines.read(),
            shader_modules: counters.shader_modules.read(),
            textures: counters.textures.read(),
            bind_groups: counters.bind_groups.read(),
            buffers: counters.buffers.read(),
        }
    }

    /// The adapter's and the driver's.
    pub fn names(&self) -> (String, String) {
        let info = self.adapter.get_info();
        (info.name, format!("{} {}", info.driver, info.driver_info).trim().into())
    }

    pub(crate) fn buffer(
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

    pub(crate) fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn submit(&self, commands: wgpu::CommandBuffer) -> Result<(), GpuError> {
        self.queue.submit([commands]);
        let fault = self.fault.lock().ok().and_then(|mut fault| fault.take());
        fault.map_or(Ok(()), |fault| Err(GpuError::Device(fault)))
    }

    /// Blocks until everything submitted has been drawn, if it can.
    pub fn finish(&self) -> Result<(), GpuError> {
        if !self.can_be_waited_for {
            return Ok(());
        }
        let _scope = trace::scope("wait for the GPU");
        self.unless_lost(|| {
            let polled = self.device.poll(wgpu::PollType::wait_indefinitely());
            polled.map(drop).map_err(|error| GpuError::Device(error.to_string()))
        })
    }
}
