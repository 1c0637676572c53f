//! From a GLSL fragment shader to SPIR-V, with Khronos's reference compiler.

use glslang::include::{IncludeHandler, IncludeResult, IncludeType};
use glslang::{Compiler, CompilerOptions, ShaderInput, ShaderSource, ShaderStage};

/// Without a handler, glslang would read any file that an `#include` names.
struct NoIncludes;

impl IncludeHandler for NoIncludes {
    fn include(&mut self, _: IncludeType, _: &str, _: &str, _: usize) -> Option<IncludeResult> {
        None
    }
}

/// Fails with the compiler's log.
pub fn compile(glsl: &str) -> Result<Vec<u32>, String> {
    let compiler = Compiler::acquire().ok_or("glslang could not start")?;
    let source = ShaderSource::from(glsl.replace('\0', " "));
    let options = CompilerOptions::default();
    let no_defines = None::<&[(&str, Option<&str>)]>;
    let mut includes = NoIncludes;
    ShaderInput::new(&source, ShaderStage::Fragment, &options, no_defines, Some(&mut includes))
        .and_then(|input| compiler.create_shader(input)?.compile())
        .map_err(|error| error.to_string())
}
