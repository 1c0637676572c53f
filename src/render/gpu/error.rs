//! How a device fails.

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter could be opened{tried}. {}", ADVICE)]
    NoAdapter { tried: String },
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("the graphics driver cannot be used: {0}")]
    ShaderRefused(String),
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
} else if cfg!(target_os = "macos") {
    "A Mac with Metal is needed"
} else {
    "Update the graphics driver, or try another --backend"
};
