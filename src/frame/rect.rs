use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles, vec2};

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn is_empty(self) -> bool {
        self.size().min_element() <= 0.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn shrunk(self, by: f32) -> Self {
        Self { min: self.min + by, max: self.max - by }
    }

    /// With each edge on the nearest pixel, of which there are `scale` to a unit.
    pub fn rounded(self, scale: f32) -> Self {
        // Just over a half, so that a tie falls the same way whatever the error in its last bit.
        const HALF: f32 = 0.501;
        // Without SSE4.1, `f32::floor` is a call into the C library, and `Vec4::floor` is not.
        let edges = (Vec4::from((self.min, self.max)) * scale + HALF).floor() / scale;
        Self { min: edges.xy(), max: edges.zw() }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// What is left around `hole`, in up to four pieces.
    pub fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let hole = Some(self.intersection(hole)).filter(|hole| !hole.is_empty());
        let Self { min, max } = hole.unwrap_or(Self { min: self.max, max: self.max });
        [
            Self { min: self.min, max: vec2(self.max.x, min.y) },
            Self { min: vec2(self.min.x, min.y), max: vec2(min.x, max.y) },
            Self { min: vec2(max.x, min.y), max: vec2(self.max.x, max.y) },
            Self { min: vec2(self.min.x, max.y), max: self.max },
        ]
        .into_iter()
        .filter(|piece| !piece.is_empty())
    }
}
