//! Every shader, with the instance layout and pipeline state that goes with it.

use Phase::{Glow, Hud, Moving, Post, Solid};
use frame::{
    Attribute, Beacon, Blinker, Building, Car, Dot, Figure, Flood, Instance, Lamp, Patch, Rect,
    RouteLeg, Shape, Sign, Skylight, Spotlight, Surge, Windows,
};

/// The text of these files of `shaders/`, joined.
macro_rules! wgsl {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../shaders/", $name, ".wgsl"))),+)
    };
}

pub const INTERFACE: &str = wgsl!("interface");
pub const PACK_INTERFACE: &str = wgsl!("pack_interface", "grade");
pub const FULL_SCREEN: &str = wgsl!("full_screen");
pub const COMMON: &str = wgsl!("common");
pub const GRADE: &str = wgsl!("grade");

/// One WGSL file, with `vs_main` and `fs_main`. It builds its own quads from the vertex index.
pub struct Slot {
    pub name: &'static str,
    pub file: &'static str,
    /// `None` for one that only packs have.
    pub source: Option<&'static str>,
    /// Its position in [`ALL`].
    pub index: usize,
    pub phase: Phase,
    /// An `override` to set, for a file's second pipeline.
    pub switch: Option<&'static str>,
    pub vertices: u32,
    /// The fields of its instance struct.
    pub fields: &'static [Attribute],
    /// It is one of a chain of passes over the whole picture.
    pub is_full_screen: bool,
    /// The first frame waits for it. The others are compiled just after that frame.
    pub is_eager: bool,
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

/// Gives each row its name, its source and its index.
macro_rules! slots {
    ($($constant:ident: $name:literal $(+ $library:literal)? => $slot:expr;)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only counts the rows")]
        enum Row { $($constant),* }
        $(pub const $constant: &Slot = &Slot {
            name: $name,
            file: concat!($name, ".wgsl"),
            source: Some(wgsl!($name $(, $library)?)),
            index: Row::$constant as usize,
            ..$slot
        };)*
        pub const ALL: &[&Slot] = &[$($constant),*];
    };
}

slots! {
    BUILDINGS: "buildings" => Slot::of::<Building>(Solid, 18);
    FRINGES: "buildings" => Slot::of::<Building>(Glow, 18).with_switch("is_fringe");
    GROUND: "ground" => Slot::of::<Patch>(Glow, 6);
    WINDOWS: "windows" => Slot::of::<Windows>(Glow, 24);
    LAMPS: "lamps" => Slot::of::<Lamp>(Glow, 12);
    BLINKERS: "blinkers" => Slot::of::<Blinker>(Moving, 6);
    NEON: "neon" => Slot::of::<Sign>(Moving, 12);
    CARS: "cars" => Slot::of::<Car>(Moving, 12);
    FLOODS: "floods" => Slot::of::<Flood>(Moving, 6);
    RAIN: "rain" => Slot::without_data(Moving, 3);
    ROUTES: "routes" => Slot::of::<RouteLeg>(Moving, 6);
    BEACONS: "beacons" => Slot::of::<Beacon>(Moving, 6);
    DOTS: "dots" => Slot::of::<Dot>(Moving, 6);
    POST: "post" + "grade" => FULL_SCREEN_PASS;
    POST_ALIGNED: "post" + "grade" => FULL_SCREEN_PASS.with_switch("is_aligned");
    PRESENT: "present" => Slot::of::<Rect>(Post, 6);
    HUD: "hud" => Slot::of::<Shape>(Hud, 6);
    SPOTLIGHTS: "spotlights" => Slot::of::<Spotlight>(Moving, 12).compiled_later();
    SURGE: "surge" => Slot::of::<Surge>(Moving, 6).compiled_later();
    FLOORS: "floors" => Slot::of::<Patch>(Glow, 6).compiled_later();
    SKYLIGHTS: "skylights" => Slot::of::<Skylight>(Moving, 6).compiled_later();
    BEAM: "beam" => Slot::without_data(Moving, 3).compiled_later();
    FIGURES: "figures" => Slot::of::<Figure>(Moving, 6).compiled_later();
}

const FULL_SCREEN_PASS: Slot = Slot { is_full_screen: true, ..Slot::of::<Rect>(Post, 6) };

/// Drawn like [`POST`], but only packs have them.
pub const FINAL: &Slot = &Slot { name: "final", file: "final.wgsl", source: None, ..*POST };
pub const BUFFER: &Slot = &Slot { name: "a buffer", file: "", source: None, ..*POST };

/// One of the game's own shaders, whole.
pub fn joined(source: &str) -> String {
    [source, COMMON, INTERFACE].concat()
}

/// One slot for each file.
pub fn files() -> impl Iterator<Item = &'static Slot> {
    ALL.iter().copied().filter(|slot| slot.switch.is_none())
}

impl Slot {
    const fn without_data(phase: Phase, vertices: u32) -> Self {
        Self {
            name: "",
            file: "",
            source: None,
            index: 0,
            phase,
            switch: None,
            vertices,
            fields: &[],
            is_full_screen: false,
            is_eager: true,
        }
    }

    const fn of<T: Instance>(phase: Phase, vertices: u32) -> Self {
        Self { fields: T::FIELDS, ..Self::without_data(phase, vertices) }
    }

    const fn with_switch(self, name: &'static str) -> Self {
        Self { switch: Some(name), ..self }
    }

    const fn compiled_later(self) -> Self {
        Self { is_eager: false, ..self }
    }

    /// For one of [`ALL`].
    pub fn stock_source(&self) -> &'static str {
        self.source.expect("every slot in the table has a stock shader")
    }

    pub fn is_scenery(&self) -> bool {
        matches!(self.phase, Solid | Glow)
    }
}
