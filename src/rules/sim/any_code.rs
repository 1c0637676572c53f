//! A code that has been typed or linked to, of whichever kind.

use std::str::FromStr;

use super::code_digits::BadCode;
use super::night_code::Code;
use super::run::RunCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyCode {
    Night(Code),
    Run(RunCode),
}

impl FromStr for AnyCode {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        if RunCode::is_meant_by(text) {
            text.parse().map(Self::Run)
        } else {
            text.parse().map(Self::Night)
        }
    }
}
