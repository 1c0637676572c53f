//! Where a slot's fields lie in its vertex buffer.

use frame::Attribute;
use shading::slots::Slot;
use wgpu::{VertexAttribute, VertexFormat};

/// Bytes from one instance to the next.
pub fn stride(slot: &Slot) -> u64 {
    slot.fields.iter().map(|&field| format_of(field).size()).sum()
}

pub fn attributes(slot: &Slot) -> Vec<VertexAttribute> {
    let mut attributes = Vec::new();
    let mut offset = 0;
    for (shader_location, &field) in (0..).zip(slot.fields) {
        let format = format_of(field);
        attributes.push(VertexAttribute { format, offset, shader_location });
        offset += format.size();
    }
    attributes
}

fn format_of(field: Attribute) -> VertexFormat {
    match field {
        Attribute::Float => VertexFormat::Float32,
        Attribute::Floats2 => VertexFormat::Float32x2,
        Attribute::Floats3 => VertexFormat::Float32x3,
        Attribute::Floats4 => VertexFormat::Float32x4,
        Attribute::Word => VertexFormat::Uint32,
        Attribute::Words4 => VertexFormat::Uint32x4,
        Attribute::Bytes4 => VertexFormat::Uint8x4,
        Attribute::Color => VertexFormat::Unorm8x4,
    }
}
