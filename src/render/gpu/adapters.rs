//! Which adapter to draw with.

use std::thread::JoinHandle;

use frame::trace;

use crate::gpu::backend::Backend;
use crate::gpu::device::Gpu;
use crate::gpu::error::GpuError;

/// The search for an adapter, which goes on from where it was if one turns out not to work.
pub struct AdapterSearch {
    backends: Vec<Backend>,
    /// The likeliest backend's drivers, loading on another thread while a window opens.
    preload: Option<(Backend, JoinHandle<wgpu::Instance>)>,
    /// Each by its backend and name, with the cause.
    rejected: Vec<(Backend, String, String)>,
}

/// An adapter that has been found. `T` is its handle.
pub(crate) struct Candidate<T> {
    pub backend: Backend,
    name: String,
    kind: wgpu::DeviceType,
    pub handle: T,
}

impl Gpu {
    pub fn headless(search: &mut AdapterSearch) -> Result<Self, GpuError> {
        search.first_that_works(wgpu::InstanceDescriptor::new_without_display_handle, |found| {
            pollster::block_on(Self::open(found.handle.1.clone(), found.backend))
        })
    }
}

impl AdapterSearch {
    pub fn new(only: Option<Backend>) -> Self {
        let backends = match only {
            Some(only) => vec![only],
            None => Backend::ALL.into_iter().filter(|it| it.is_built()).collect(),
        };
        Self { backends, preload: None, rejected: Vec::new() }
    }

    pub fn preload(&mut self) {
        // GL alone cannot start without the display.
        if let Some(&backend) =
            self.backends.first().filter(|it| it.is_built() && **it != Backend::Gl)
        {
            let load = move || {
                let _job = frame::trace::job("load the driver");
                let base = wgpu::InstanceDescriptor::new_without_display_handle();
                wgpu::Instance::new(backend.descriptor(base))
            };
            self.preload = Some((backend, std::thread::spawn(load)));
        }
    }

    /// Later searches pass this adapter over.
    pub fn reject(&mut self, gpu: &crate::gpu::device::Gpu, cause: String) {
        self.rejected.push((gpu.backend, gpu.names().0, cause));
    }

    /// Gives `attempt` each adapter in order of preference, until it succeeds with one.
    pub(crate) fn first_that_works<T>(
        &mut self,
        base: impl Fn() -> wgpu::InstanceDescriptor,
        attempt: impl FnMut(&Candidate<(wgpu::Instance, wgpu::Adapter)>) -> Result<T, String>,
    ) -> Result<T, GpuError> {
        let _scope = trace::scope("open the GPU");
        let preload = &mut self.preload;
        let candidates_of = |backend: Backend| {
            if !backend.is_built() {
                return Err("not available on this system");
            }
            let preloaded = preload.take_if(|it| it.0 == backend).and_then(|it| it.1.join().ok());
            let instance =
                preloaded.unwrap_or_else(|| wgpu::Instance::new(backend.descriptor(base())));
            let candidate = |adapter: wgpu::Adapter| {
                let wgpu::AdapterInfo { name, device_type, .. } = adapter.get_info();
                Candidate { backend, name, kind: device_type, handle: (instance.clone(), adapter) }
            };
            let adapters = pollster::block_on(instance.enumerate_adapters(backend.flag()));
            Ok(adapters.into_iter().map(candidate).collect())
        };
        search(&self.backends, &self.rejected, candidates_of, attempt)
    }
}

impl Drop for AdapterSearch {
    /// A process must not exit while a driver is half loaded.
    fn drop(&mut self) {
        if let Some((_, loading)) = self.preload.take() {
            let _ = loading.join();
        }
    }
}

/// Real hardware on any backend comes before any software adapter. Within a backend, the adapter
/// that spares the battery comes first. A backend is not even loaded until it is needed.
fn search<H, T>(
    backends: &[Backend],
    rejected: &[(Backend, String, String)],
    mut candidates_of: impl FnMut(Backend) -> Result<Vec<Candidate<H>>, &'static str>,
    mut attempt: impl FnMut(&Candidate<H>) -> Result<T, String>,
) -> Result<T, GpuError> {
    let mut attempt = |candidate: &Candidate<H>| match rejected
        .iter()
        .find(|it| it.0 == candidate.backend && it.1 == candidate.name)
    {
        Some((.., cause)) => Err(cause.clone()),
        None => attempt(candidate),
    };
    let mut tried = String::new();
    let mut note =
        |backend: Backend, cause: &str| tried += &format!(" ({}: {cause})", backend.name());
    let mut software = Vec::new();
    for &backend in backends {
        let mut candidates = match candidates_of(backend) {
            Ok(candidates) if !candidates.is_empty() => candidates,
            nothing => {
                note(backend, nothing.err().unwrap_or("none found"));
                continue;
            }
        };
        candidates.sort_by_key(|it| it.kind != wgpu::DeviceType::IntegratedGpu);
        for candidate in candidates {
            if candidate.kind == wgpu::DeviceType::Cpu {
                software.push(candidate);
                continue;
            }
            match attempt(&candidate) {
                Ok(opened) => return Ok(opened),
                Err(cause) => note(backend, &cause),
            }
        }
    }
    for candidate in software {
        match attempt(&candidate) {
            Ok(opened) => return Ok(opened),
            Err(cause) => note(candidate.backend, &cause),
        }
    }
    Err(GpuError::NoAdapter { tried })
}

#[cfg(test)]
mod tests {
    use wgpu::DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};

    use super::*;

    #[test]
    fn hardware_on_every_backend_comes_before_software_and_a_rejected_adapter_is_passed_over() {
        let candidates_of = |backend| {
            let adapters: &[_] = match backend {
                Backend::Dx12 => &[("warp", Cpu), ("geforce", DiscreteGpu), ("uhd", IntegratedGpu)],
                Backend::Vulkan => &[("uhd on vulkan", IntegratedGpu)],
                Backend::Gl => &[("uhd on gl", Other)],
                Backend::Metal | Backend::WebGpu => &[],
            };
            let candidate = |&(name, kind): &(&str, _)| Candidate {
                backend,
                name: name.into(),
                kind,
                handle: (),
            };
            Ok(adapters.iter().map(candidate).collect())
        };
        let rejected = [(Backend::Vulkan, "uhd on vulkan".into(), "a shader was refused".into())];
        let mut order = Vec::new();
        let outcome = search(&Backend::ALL, &rejected, candidates_of, |candidate| {
            order.push(candidate.name.clone());
            Err::<(), _>("it would not open".into())
        });
        assert_eq!(order, ["uhd", "geforce", "uhd on gl", "warp"]);
        assert!(outcome.unwrap_err().to_string().contains("(vulkan: a shader was refused)"));
    }

    #[test]
    fn only_vulkan_is_opened_for_debugging_and_dx12_always_compiles_with_fxc() {
        for backend in Backend::ALL {
            let descriptor =
                backend.descriptor(wgpu::InstanceDescriptor::new_without_display_handle());
            let is_debug = descriptor.flags.contains(wgpu::InstanceFlags::DEBUG);
            assert_eq!(is_debug, backend == Backend::Vulkan);
            let compiler = descriptor.backend_options.dx12.shader_compiler;
            assert!(matches!(compiler, wgpu::Dx12Compiler::Fxc));
        }
    }
}
