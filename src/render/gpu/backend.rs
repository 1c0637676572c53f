//! The graphics APIs.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backend {
    Metal,
    Dx12,
    Vulkan,
    Gl,
    /// Only in a browser, which needs no search.
    WebGpu,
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
            Self::WebGpu => "webgpu",
        }
    }

    pub(crate) fn is_built(self) -> bool {
        wgpu::Instance::enabled_backend_features().contains(self.flag())
    }

    pub(crate) fn flag(self) -> wgpu::Backends {
        match self {
            Self::Metal => wgpu::Backends::METAL,
            Self::Dx12 => wgpu::Backends::DX12,
            Self::Vulkan => wgpu::Backends::VULKAN,
            Self::Gl => wgpu::Backends::GL,
            Self::WebGpu => wgpu::Backends::BROWSER_WEBGPU,
        }
    }

    pub(crate) fn descriptor(
        self,
        mut descriptor: wgpu::InstanceDescriptor,
    ) -> wgpu::InstanceDescriptor {
        descriptor.backends = self.flag();
        // Vulkan passes labels to RenderDoc only with DEBUG. On DX12 it turns off optimisation.
        descriptor.flags.set(wgpu::InstanceFlags::DEBUG, self == Self::Vulkan);
        // The game makes no indirect calls, and checking them needs two pipelines at start-up.
        descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
        descriptor.flags = descriptor.flags.with_env();
        // The default is whichever compiler is found, so a pack could work only for its author.
        descriptor.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc;
        descriptor
    }
}
