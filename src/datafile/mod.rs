//! From a file that a person may have edited to a validated value, and back to text.

mod decode;
mod error;
mod format;
mod validate;

pub use decode::{MAX_BYTES, decode, read, read_up_to};
pub use error::FileError;
pub use format::{Fields, UniqueMap, deserialize, parse, to_text, version};
pub use validate::{Invalid, ListEntry, Validate, ensure, line, within};
