//! Every shader, with the instance layout and pipeline state that goes with it.

use wgpu::VertexFormat::{self, Float32, Float32x2, Float32x3, Float32x4};
use wgpu::VertexFormat::{Uint8x4, Uint32, Uint32x4, Unorm8x4};

pub const INTERFACE: &str = include_str!("../../shaders/interface.wgsl");
pub const PACK_INTERFACE: &str = include_str!("../../shaders/pack_interface.wgsl");
pub const FULL_SCREEN: &str = include_str!("../../shaders/full_screen.wgsl");
pub const OVERDRAW: &str = include_str!("../../shaders/overdraw.wgsl");
pub const COMMON: &str = include_str!("../../shaders/common.wgsl");

/// One WGSL file, with `vs_main` and `fs_main`. It builds its own quads from the vertex index.
pub struct Slot {
    pub name: &'static str,
    pub file: &'static str,
    pub source: &'static str,
    /// Its position in [`ALL`].
    pub index: usize,
    pub phase: Phase,
    /// An `override` to set, for a file's second pipeline.
    pub switch: Option<&'static str>,
    pub vertices: u32,
    /// The fields of its instance struct.
    pub fields: &'static [VertexFormat],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Scenery that writes depth, and its height to alpha.
    Solid,
    /// Scenery blended over the solids.
    Glow,
    Moving,
    Post,
    Hud,
}

/// What the moving things are drawn on.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Window,
    /// A copy of the backdrop, which a pack's passes can read.
    Scene,
}

macro_rules! slots {
    ($($constant:ident = $name:literal $(with $switch:literal)?, $phase:ident, $vertices:literal, $fields:expr;)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only counts the rows")]
        enum Row { $($constant),* }
        $(pub const $constant: &Slot = &Slot {
            name: $name,
            file: concat!($name, ".wgsl"),
            source: include_str!(concat!("../../shaders/", $name, ".wgsl")),
            index: Row::$constant as usize,
            phase: Phase::$phase,
            switch: [$(Some($switch),)? None][0],
            vertices: $vertices,
            fields: &$fields,
        };)*
        pub const ALL: &[&Slot] = &[$($constant),*];
    };
}

const BUILDING: [VertexFormat; 5] = [Float32x3, Float32x3, Unorm8x4, Unorm8x4, Float32];

slots! {
    BUILDINGS = "buildings", Solid, 18, BUILDING;
    FRINGES = "buildings" with "is_fringe", Glow, 18, BUILDING;
    GROUND = "ground", Glow, 6, [Float32x4, Float32x2, Uint32];
    WINDOWS = "windows", Glow, 24, [Float32x3, Float32x3, Uint8x4, Uint8x4, Float32x2, Float32];
    LAMPS = "lamps", Glow, 12, [Float32x3, Unorm8x4, Float32];
    BLINKERS = "blinkers", Moving, 6, [Float32x3, Float32x3, Unorm8x4];
    NEON = "neon", Moving, 12, [Float32x3, Float32x3, Unorm8x4, Uint32x4, Float32x2];
    CARS = "cars", Moving, 12, [Float32x2, Float32x2, Unorm8x4];
    FLOODS = "floods", Moving, 6, [Float32x4, Float32];
    RAIN = "rain", Moving, 3, [];
    ROUTES = "routes", Moving, 6, [Float32x2, Float32x2, Unorm8x4, Float32, Float32];
    BEACONS = "beacons", Moving, 6,
        [Float32x2, Float32x2, Unorm8x4, Float32, Float32, Float32, Float32, Float32];
    DOTS = "dots", Moving, 6, [Float32x2, Unorm8x4, Unorm8x4, Float32];
    POST = "post", Post, 6, [Float32x4];
    POST_ALIGNED = "post" with "is_aligned", Post, 6, [Float32x4];
    PRESENT = "present", Post, 6, [Float32x4];
    HUD = "hud", Hud, 6, [Float32x4, Float32x4, Unorm8x4, Unorm8x4, Uint32];
    SPOTLIGHTS = "spotlights", Moving, 12, [Float32x3, Float32x2, Float32, Unorm8x4];
    SURGE = "surge", Moving, 6, [Float32x4, Float32x2, Float32, Float32, Float32];
    FLOORS = "floors", Glow, 6, [Float32x4, Float32x2, Uint32];
    SKYLIGHTS = "skylights", Moving, 6, [Float32x4, Float32];
    BEAM = "beam", Moving, 3, [];
    FIGURES = "figures", Moving, 6,
        [Float32x2, Float32, Uint32, Uint32, Unorm8x4, Float32, Float32, Float32];
}

/// Drawn like [`POST`], but only packs have them.
pub const FINAL: &Slot = &Slot { name: "final", file: "final.wgsl", source: "", ..*POST };
pub const BUFFER: &Slot = &Slot { name: "a buffer", file: "", source: "", ..*POST };

/// One of the game's own shaders, whole.
pub fn joined(source: &str) -> String {
    [source, COMMON, INTERFACE].concat()
}

/// One slot for each file.
pub fn files() -> impl Iterator<Item = &'static Slot> {
    ALL.iter().copied().filter(|slot| slot.switch.is_none())
}

impl Slot {
    /// Whether the first frame waits for it. The rows after the HUD are compiled later.
    pub fn is_eager(&self) -> bool {
        self.index <= HUD.index
    }

    /// Whether it has a second pipeline, for drawing straight on the window.
    pub fn differs_on_the_window(&self) -> bool {
        self.phase == Phase::Moving || self.name == POST.name
    }

    pub fn is_scenery(&self) -> bool {
        matches!(self.phase, Phase::Solid | Phase::Glow)
    }

    /// Whether it is one of a chain of passes over the whole picture.
    pub fn is_full_screen(&self) -> bool {
        self.file == POST.file || self.source.is_empty()
    }

    pub fn stride(&self) -> u64 {
        self.fields.iter().map(VertexFormat::size).sum()
    }

    pub fn attributes(&self) -> Vec<wgpu::VertexAttribute> {
        let mut end = 0;
        let attribute = |(shader_location, &format): (u32, &VertexFormat)| {
            end += format.size();
            wgpu::VertexAttribute { format, offset: end - format.size(), shader_location }
        };
        (0..).zip(self.fields).map(attribute).collect()
    }
}
