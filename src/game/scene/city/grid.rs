//! Where the blocks lie.

use frame::Rect;
use glam::{IVec2, Vec2, ivec2};

use super::{BLOCK, PITCH, STREET};

pub const PAVEMENT: f32 = 0.55;

/// The block behind the centre crossing, which holds the tower.
pub const HQ_BLOCK: IVec2 = ivec2(-1, -1);
/// The block before the centre crossing, which is left open.
pub const PARK_BLOCK: IVec2 = ivec2(0, 0);

/// The ground inside a block's pavements.
pub fn block_area(index: IVec2) -> Rect {
    Rect::new(index.as_vec2() * PITCH + STREET / 2.0, Vec2::splat(BLOCK)).shrunk(PAVEMENT)
}
/// The block behind the Lido's crossing.
pub const LIDO_BLOCK: IVec2 = ivec2(2, -3);
