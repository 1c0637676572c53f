//! From a PNG file's bytes to its pixels.

use std::io::Cursor;

use frame::Bitmap;
use png::{ColorType, Decoder, Transformations};

const MAX_SIDE: u32 = 4_096;

/// `None` if the pixels would take more than `room` bytes. No colour profile is applied, so a
/// table of numbers arrives as it was written.
pub fn decode(bytes: &[u8], room: usize) -> Result<Option<Bitmap>, String> {
    let unreadable = |error| format!("not a PNG picture that can be read: {error}");
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    if width.max(height) > MAX_SIDE {
        return Err(format!(
            "{width} × {height} pixels is more than the limit of {MAX_SIDE} a side"
        ));
    }
    if 4 * width as usize * height as usize > room {
        return Ok(None);
    }
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut rgba).map_err(unreadable)?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        rgba = rgba
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[grey, alpha]| [grey, grey, grey, alpha])
            .collect();
    }
    Ok(Some(Bitmap { pixels: [width, height], rgba }))
}
