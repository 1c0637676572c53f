//! How a struct's fields reach a shader.

use bytemuck::Pod;
use glam::{Vec2, Vec3};

use super::{Color, Rect};

/// One field of an instance, as it lies in a vertex buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attribute {
    Float,
    Floats2,
    Floats3,
    Floats4,
    Word,
    Words4,
    Bytes4,
    /// Four bytes, which a shader reads as from 0 to 1.
    Color,
}

/// A struct that is drawn as one instance. Its fields are `@location(0)` and on, in order.
pub trait Instance: Pod {
    const FIELDS: &[Attribute];
}

impl Instance for Rect {
    const FIELDS: &[Attribute] = &[Self::ATTRIBUTE];
}

pub trait Field {
    const ATTRIBUTE: Attribute;
}

macro_rules! fields {
    ($($type:ty => $attribute:ident,)*) => {
        $(impl Field for $type {
            const ATTRIBUTE: Attribute = Attribute::$attribute;
        })*
    };
}

fields! {
    f32 => Float,
    Vec2 => Floats2,
    Vec3 => Floats3,
    Rect => Floats4,
    u32 => Word,
    [u32; 4] => Words4,
    [u8; 4] => Bytes4,
    Color => Color,
}

/// Declares structs that implement [`Instance`]. `Pod` refuses any with padding, so each field
/// begins where the last one ends.
macro_rules! instances {
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident {
            $($(#[$field_attribute:meta])* pub $field:ident: $type:ty,)*
        }
    )*) => {$(
        $(#[$attribute])*
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
        pub struct $name {
            $($(#[$field_attribute])* pub $field: $type,)*
        }

        impl $crate::Instance for $name {
            const FIELDS: &[$crate::Attribute] = &[$(<$type as $crate::vertex::Field>::ATTRIBUTE),*];
        }
    )*};
}

pub(crate) use instances;
