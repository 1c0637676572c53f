//! The window atlas, and the planes that show parts of it.

use frame::{Blinker, Building, Color, Image, Windows};
use glam::{Vec2, Vec3, vec2, vec3};

use super::{Builder, is_on_grid};
use crate::scene::Variety;

/// Panes along each side of the atlas. Each mood has a band of rows.
const SIDE: usize = 128;
const BAND: usize = SIDE / Mood::ALL.len();

const LIT_PCT: u32 = 65;
const BLINKING_PCT: u32 = 7;

/// World units.
const STOREY: f32 = 0.82;
const FRAME: Vec3 = vec3(0.18, 0.16, 0.18);

const WARM: [Color; 4] =
    [Color::hex(0xffc069), Color::hex(0xffd99a), Color::hex(0xff9f4a), Color::hex(0xffe9c4)];
const COOL: [Color; 3] = [Color::hex(0xa9c8ff), Color::hex(0xd5e4ff), Color::hex(0x86a6e8)];

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Flats,
    Offices,
    Hotel,
    Works,
}

impl Mood {
    const ALL: [Self; 4] = [Self::Flats, Self::Offices, Self::Hotel, Self::Works];

    /// A pane's width in world units, and the share of it that is glass.
    fn pane(self) -> (f32, Vec2) {
        match self {
            Self::Flats => (0.8, vec2(0.5, 0.5)),
            Self::Offices => (0.72, vec2(0.74, 0.4)),
            Self::Hotel => (0.66, vec2(0.42, 0.62)),
            Self::Works => (1.15, vec2(0.7, 0.42)),
        }
    }

    fn cool_pct(self) -> u32 {
        match self {
            Self::Flats => 14,
            Self::Offices => 88,
            Self::Hotel => 3,
            Self::Works => 30,
        }
    }
}

#[derive(Clone, Copy)]
enum Pane {
    Dark,
    Lit(Color),
    Blinking(Color),
}

pub struct Atlas(Vec<Pane>);

impl Atlas {
    pub fn new() -> Self {
        let variety = &mut Variety::new(&[]);
        let mut panes = Vec::with_capacity(SIDE * SIDE);
        while panes.len() < SIDE * SIDE {
            let mood = Mood::ALL[panes.len() / SIDE / BAND];
            // Offices light whole runs of a floor; homes go room by room.
            let run = if mood == Mood::Offices { 1 + variety.below(4) } else { 1 };
            let is_cool = variety.chance(mood.cool_pct());
            let tint = variety.pick(if is_cool { &COOL } else { &WARM });
            let color = tint.scaled(0.3 + 0.7 * variety.between(0.0, 1.0));
            let is_lit = variety.chance(LIT_PCT);
            panes.extend((0..run).map(|_| match is_lit {
                _ if variety.chance(BLINKING_PCT) => Pane::Blinking(color),
                true => Pane::Lit(color),
                false => Pane::Dark,
            }));
        }
        panes.truncate(SIDE * SIDE);
        Self(panes)
    }

    pub fn into_image(self) -> Image {
        let texel = |pane| if let Pane::Lit(color) = pane { color } else { Color::CLEAR };
        Image { side: SIDE, texels: self.0.into_iter().map(texel).collect() }
    }
}

impl Builder<'_> {
    pub(super) fn glaze(
        &mut self,
        building: &Building,
        mood: Mood,
        brightness: f32,
        variety: &mut Variety,
    ) {
        let (width, glass) = mood.pane();
        let size = building.size - FRAME * vec3(1.0, 2.0, 1.0);
        let panes = (size / vec3(width, STOREY, width)).round().max(Vec3::ONE).as_uvec3();
        let column = variety.below(SIDE - (panes.x + panes.z) as usize);
        let row = mood as usize * BAND + variety.below(BAND - panes.y as usize);
        let windows = Windows {
            corner: (building.min + building.size).with_y(building.min.y + FRAME.y),
            size,
            panes: [panes.x as u8, panes.y as u8, panes.z as u8, 0],
            tile: [column as u8, row as u8, 0, 0],
            glass,
            brightness: brightness * variety.between(0.85, 1.15),
        };
        self.scenery.windows.push(windows);
        // Out in the fog nobody would see them blink.
        if is_on_grid(windows.corner) {
            self.add_blinkers(&windows);
        }
    }

    /// Finds the blinking panes where `windows.wgsl` will leave them dark.
    fn add_blinkers(&mut self, windows: &Windows) {
        let [along_x, storeys, along_z, _] = windows.panes.map(usize::from);
        let pitch = windows.size / vec3(along_x as f32, storeys as f32, along_z as f32);
        let first = usize::from(windows.tile[1]) * SIDE + usize::from(windows.tile[0]);
        for (storey, column) in
            (0..storeys).flat_map(|y| (0..along_x + along_z).map(move |x| (y, x)))
        {
            let Pane::Blinking(color) = self.atlas.0[first + storey * SIDE + column] else {
                continue;
            };
            let (axis, bay) =
                if column < along_x { (Vec3::X, column) } else { (Vec3::Z, column - along_x) };
            let from_corner = Vec3::Y * (storey as f32 + 0.5) - axis * (bay as f32 + 0.5);
            self.scenery.blinkers.push(Blinker {
                center: windows.corner + from_corner * pitch,
                half: (axis * windows.glass.x + Vec3::Y * windows.glass.y) * pitch / 2.0,
                color: color.scaled(windows.brightness),
            });
        }
    }
}
