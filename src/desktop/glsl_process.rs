//! Runs glslang in a second copy of the program, where a crash or an endless macro ends only that copy.

use std::io::{self, Read, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use frame::host;
use process_control::{ChildExt, Control, Output};
use shading::workshop::{OnThisThread, Setback, TIME_LIMIT_S, Workshop};

/// The copy's only argument.
pub const ARGUMENT: &str = "--compile-glsl";
/// The copy's exit status when it has written a log in place of SPIR-V.
const REFUSED: u8 = 9;
/// Of address space, which includes the deep stack.
#[cfg(any(target_os = "linux", windows))]
const MOST_BYTES: usize = 2 << 30;

pub struct GlslProcess;

impl Workshop for GlslProcess {
    fn spirv_of(&self, glsl: &str) -> Result<Vec<u32>, Setback> {
        let output = run_a_copy(glsl).map_err(|error| Setback::NoCompiler(error.to_string()))?;
        let Output { status, stdout, .. } = output.ok_or(Setback::TookTooLong)?;
        match status.code() {
            Some(0) => Ok(stdout.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect()),
            Some(code) if code == i64::from(REFUSED) => {
                Err(Setback::Refused(String::from_utf8_lossy(&stdout).into_owned()))
            }
            _ => Err(Setback::Crashed),
        }
    }
}

/// `None` if it ran out of time.
fn run_a_copy(glsl: &str) -> io::Result<Option<Output>> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let mut copy = command.spawn()?;
    copy.stdin.take().expect("it is piped").write_all(glsl.as_bytes())?;
    let control = copy.controlled_with_output().time_limit(Duration::from_secs(TIME_LIMIT_S));
    #[cfg(any(target_os = "linux", windows))]
    let control = control.memory_limit(MOST_BYTES);
    control.terminate_for_timeout().wait()
}

/// The copy's whole run.
pub fn serve() -> io::Result<ExitCode> {
    let mut glsl = String::new();
    io::stdin().read_to_string(&mut glsl)?;
    let (bytes, status) = match host::on_a_deep_stack(|| OnThisThread.spirv_of(&glsl)) {
        Ok(words) => (words.into_iter().flat_map(u32::to_le_bytes).collect(), ExitCode::SUCCESS),
        Err(Setback::Refused(log)) => (log.into_bytes(), REFUSED.into()),
        Err(_) => return Ok(ExitCode::FAILURE),
    };
    io::stdout().write_all(&bytes)?;
    Ok(status)
}
