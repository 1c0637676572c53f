//! Why a shader was not made.

use frame::ShaderFault;

use crate::workshop::{Setback, TIME_LIMIT_S};

pub enum Halt {
    Fault(ShaderFault),
    /// The workshop has yet to answer.
    NotYet,
}

impl From<ShaderFault> for Halt {
    fn from(fault: ShaderFault) -> Self {
        Self::Fault(fault)
    }
}

impl Halt {
    pub fn after(setback: Setback, file: &str) -> Self {
        let cause = match setback {
            Setback::NotYet => return Self::NotYet,
            Setback::Refused(log) => log,
            Setback::Crashed => "the shader compiler crashed on it, or ran out of memory".into(),
            Setback::TookTooLong => format!(
                "compiling it passed the limit of {TIME_LIMIT_S} seconds; look for macros that \
                 double one another"
            ),
            Setback::NoCompiler(cause) => format!("there is no compiler for it: {cause}"),
        };
        ShaderFault::new(file, cause).into()
    }
}
