//! Neon signs. None is cyan or amber: those belong to operatives and calls.

use frame::{Building, Color, Rect, Sign};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{Builder, GRID_HALF};
use crate::scene::Variety;

const BLADE_WORDS: [&str; 11] =
    ["BAR", "JAZZ", "EAT", "HOTEL", "GIN", "CAFE", "PAWN", "RIO", "POOL", "CLUB", "ROOMS"];
const ROOF_WORDS: [&str; 16] = [
    "HOTEL", "LOANS", "DANCE", "DINER", "BINGO", "CHOPS", "REX", "BEER", "OPEN", "TAXI", "RADIO",
    "BAIL", "ICE", "TATTOO", "GRILL", "PALACE",
];
const VIOLET: Color = Color::hex(0xa06bff);
const BLUE: Color = Color::hex(0x5a7dff);

/// World units that one letter takes up.
const LETTER: Vec2 = vec2(0.8, 0.98);

#[derive(Clone, Copy)]
pub enum Lettering {
    /// Down the side of a building.
    Blade,
    Roof,
    Landmark,
}

impl Builder<'_> {
    pub(super) fn maybe_hang_sign(
        &mut self,
        building: &Building,
        block: Rect,
        variety: &mut Variety,
    ) {
        let top = building.min + building.size;
        // The clubs are on the right of the map.
        let is_club_quarter = top.x > 0.0 && top.z < 0.0;
        let is_near = block.center().abs().max_element() < GRID_HALF + 14.0;
        let faces_street = (block.max - top.xz()).max_element() < 0.5;
        if !is_near || !faces_street || !variety.chance(if is_club_quarter { 85 } else { 42 }) {
            return;
        }
        let color = variety.pick(&[self.palette.magenta, self.palette.magenta, VIOLET, BLUE]);
        let (along, out) = variety.pick(&[(Vec3::X, Vec3::Z), (Vec3::NEG_Z, Vec3::X)]);
        let width = building.size.dot(along.abs());
        let face_center = top - along.abs() * width / 2.0;

        // Words go in turn, so that neighbours differ.
        let turn = self.scenery.signs.len();
        let word = BLADE_WORDS[turn % BLADE_WORDS.len()];
        if word.len() as f32 * LETTER.y + 0.5 < top.y {
            let half_height = word.len() as f32 * LETTER.y / 2.0;
            let center = top - along.abs() * 0.7 + out * 0.15 - Vec3::Y * (half_height + 0.1);
            self.sign(word, center, along, Lettering::Blade, color);
        } else {
            let center = face_center - out * 0.2 + Vec3::Y * (LETTER.y / 2.0 + 0.25);
            self.sign(ROOF_WORDS[turn % ROOF_WORDS.len()], center, along, Lettering::Roof, color);
        }
    }

    /// `along` is the direction in which the word reads, or in which a blade's letters face.
    pub(super) fn sign(
        &mut self,
        word: &str,
        center: Vec3,
        along: Vec3,
        lettering: Lettering,
        color: Color,
    ) {
        let count = word.len() as f32;
        let (cells, scale) = match lettering {
            Lettering::Blade => (vec2(1.0, count), 1.0),
            Lettering::Roof => (vec2(count, 1.0), 1.0),
            Lettering::Landmark => (vec2(count, 1.0), 1.55),
        };
        let half = (cells + vec2(0.25, 0.17)) * LETTER * scale / 2.0;
        let mut letters = [0; 4];
        for (index, letter) in word.bytes().enumerate() {
            letters[index / 2] |= dots(letter) << (index % 2 * 16);
        }
        let half = along * half.x + Vec3::Y * half.y;
        self.scenery.signs.push(Sign { center, half, color, letters, cells });
        let in_front = center + vec3(-along.z, 0.0, along.x) * 1.2;
        self.light_map.add(in_front.xz(), color.rgb() * vec3(0.6, 0.4, 1.0), 5.0);
    }
}

/// A 3 × 5 alphabet. Each octal digit is a row, and the first digit and highest bit are top left.
fn dots(letter: u8) -> u32 {
    const ALPHABET: [u16; 26] = [
        0o75755, 0o65656, 0o74447, 0o65556, 0o74647, 0o74644, 0o74557, 0o55755, 0o72227, 0o11157,
        0o55655, 0o44447, 0o57755, 0o75555, 0o75557, 0o75744, 0o75571, 0o75655, 0o74717, 0o72222,
        0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
    ];
    let rows = match letter {
        b' ' => 0,
        b'9' => 0o75717,
        _ => ALPHABET[usize::from(letter - b'A')],
    };
    u32::from(rows.reverse_bits() >> 1)
}
