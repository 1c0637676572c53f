//! Where compilers run that could take the game down with them: in a child process, or a page's worker.

use std::sync::OnceLock;

pub use crate::compile::rehearsal::{rehearse_spirv, rehearse_wgsl};

/// Seconds for one shader. Only macros or constants that double and double again come near it.
pub const TIME_LIMIT_S: u64 = 5;

pub trait Workshop: Sync {
    fn spirv_of(&self, glsl: &str) -> Result<Vec<u32>, Setback>;

    /// Where a panic cannot be caught, this has [`rehearse_wgsl`] run somewhere else first.
    fn try_wgsl(&self, _wgsl: &str) -> Result<(), Setback> {
        Ok(())
    }
}

pub enum Setback {
    /// With glslang's log.
    Refused(String),
    Crashed,
    TookTooLong,
    /// With the reason.
    NoCompiler(String),
    /// The program compiles the pack again once the answer has come.
    NotYet,
}

static INSTALLED: OnceLock<&dyn Workshop> = OnceLock::new();

/// For the rest of the run. Without one, glslang runs on the calling thread.
pub fn install(workshop: &'static dyn Workshop) {
    INSTALLED.get_or_init(|| workshop);
}

pub(crate) fn installed() -> &'static dyn Workshop {
    INSTALLED.get().copied().unwrap_or(&OnThisThread)
}

pub struct OnThisThread;

impl Workshop for OnThisThread {
    #[cfg(feature = "glslang")]
    fn spirv_of(&self, glsl: &str) -> Result<Vec<u32>, Setback> {
        crate::glslang::compile(glsl).map_err(Setback::Refused)
    }

    #[cfg(not(feature = "glslang"))]
    fn spirv_of(&self, _glsl: &str) -> Result<Vec<u32>, Setback> {
        Err(Setback::NoCompiler("this copy was built without the `glsl` feature".into()))
    }
}
