//! From a file that a person may have edited to a validated value, and back to text.

pub mod bundle;
mod decode;
mod digest;
mod error;
mod format;
mod validate;

pub use decode::{
    MAX_BYTES, MAX_WRITTEN_BYTES, check_size, decode, decode_leniently, read, read_up_to,
};
pub use digest::Digest;
pub use error::FileError;
pub use format::{Fields, UniqueMap, deserialize, parse, to_text, version};
pub use validate::{Invalid, ListEntry, Validate, ensure, line, within};
