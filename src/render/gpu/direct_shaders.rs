//! The shaders that draw straight on the window, and so must grade their own colours.

use shading::slots::{self, Phase, Slot};

const LENS: &str = include_str!("../../../shaders/direct/lens.wgsl");
const BACKDROP: &str = include_str!("../../../shaders/direct/backdrop.wgsl");
const RAIN: &str = include_str!("../../../shaders/direct/rain.wgsl");
const MOVING: &str = include_str!("../../../shaders/direct/moving.wgsl");

pub struct DirectShader {
    /// The slot's own file, if its functions are called.
    own: &'static str,
    wrapper: &'static str,
    /// The vertex stage's, and the fragment stage's.
    pub entry_points: [&'static str; 2],
}

impl DirectShader {
    /// `None` for a slot that is drawn the same way on both paths.
    pub fn of(slot: &Slot) -> Option<Self> {
        let own = slot.stock_source();
        if slot.name == slots::POST.name {
            Some(Self { own: "", wrapper: BACKDROP, entry_points: ["vs_main", "fs_main"] })
        } else if slot.name == slots::RAIN.name {
            Some(Self { own, wrapper: RAIN, entry_points: ["vs_direct", "fs_direct"] })
        } else if slot.phase == Phase::Moving {
            Some(Self { own, wrapper: MOVING, entry_points: ["vs_main", "fs_direct"] })
        } else {
            None
        }
    }

    pub fn wgsl(&self) -> String {
        slots::joined(&[self.own, self.wrapper, LENS, slots::GRADE].concat())
    }
}
