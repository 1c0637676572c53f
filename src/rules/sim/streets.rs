//! Shortest routes over the street grid.

use arrayvec::ArrayVec;

use crate::content::{BLOCKS, Crossing};

/// Distances are in thousandths of a block.
pub const BLOCK: u32 = 1_000;

const SIDE: usize = BLOCKS as usize + 1;

/// A point on a street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: u32,
    pub y: u32,
}

impl From<Crossing> for Spot {
    fn from(Crossing(column, row): Crossing) -> Self {
        Self { x: u32::from(column) * BLOCK, y: u32::from(row) * BLOCK }
    }
}

impl Spot {
    fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The crossings at both ends of this stretch of street; the same one twice at a crossing.
    fn ends(self) -> [Crossing; 2] {
        [
            Crossing((self.x / BLOCK) as u8, (self.y / BLOCK) as u8),
            Crossing(self.x.div_ceil(BLOCK) as u8, self.y.div_ceil(BLOCK) as u8),
        ]
    }
}

/// One block's length of street.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Street([Crossing; 2]);

impl Street {
    /// The two must be neighbours.
    pub fn between(one: Crossing, other: Crossing) -> Self {
        Self(if one.0 + one.1 < other.0 + other.1 { [one, other] } else { [other, one] })
    }

    pub fn ends(self) -> [Crossing; 2] {
        self.0
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..BLOCKS).flat_map(|along| {
            (0..=BLOCKS).flat_map(move |across| {
                [
                    Self([Crossing(along, across), Crossing(along + 1, across)]),
                    Self([Crossing(across, along), Crossing(across, along + 1)]),
                ]
            })
        })
    }
}

/// A set of crossings: a bit each, row by row. A search steps a whole set at once.
type Crossings = u64;

/// All but the last column, and all but the last row.
const HAS_EASTWARD_STREET: Crossings = 0b0111111_0111111_0111111_0111111_0111111_0111111_0111111;
const HAS_SOUTHWARD_STREET: Crossings = (1 << (SIDE * (SIDE - 1))) - 1;

fn only(Crossing(column, row): Crossing) -> Crossings {
    1 << (usize::from(row) * SIDE + usize::from(column))
}

/// The streets that cannot be driven, each by the crossing that it starts from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Closures {
    eastward: Crossings,
    southward: Crossings,
}

impl Closures {
    fn of(Street([from, to]): Street) -> Self {
        if to.0 > from.0 {
            Self { eastward: only(from), southward: 0 }
        } else {
            Self { eastward: 0, southward: only(from) }
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            eastward: self.eastward | other.eastward,
            southward: self.southward | other.southward,
        }
    }

    pub fn with(self, street: Street) -> Self {
        self.union(Self::of(street))
    }

    pub fn has(self, street: Street) -> bool {
        let street = Self::of(street);
        self.eastward & street.eastward != 0 || self.southward & street.southward != 0
    }

    /// Everywhere one block's drive from any of these.
    fn neighbours(self, from: Crossings) -> Crossings {
        let eastward = HAS_EASTWARD_STREET & !self.eastward;
        let southward = HAS_SOUTHWARD_STREET & !self.southward;
        let along_rows = (from & eastward) << 1 | (from >> 1) & eastward;
        let along_columns = (from & southward) << SIDE | (from >> SIDE) & southward;
        along_rows | along_columns
    }

    fn exits(self, from: Crossing) -> impl Iterator<Item = Crossing> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .map(move |(dx, dy)| {
                Crossing(from.0.wrapping_add_signed(dx), from.1.wrapping_add_signed(dy))
            })
            .filter(move |&to| {
                to.0 <= BLOCKS && to.1 <= BLOCKS && !self.has(Street::between(from, to))
            })
    }
}

/// Spots joined by straight runs of street.
#[derive(Clone, Debug, PartialEq)]
pub struct Route(ArrayVec<Spot, { SIDE * SIDE + 1 }>);

impl Route {
    /// Of no more spots than another route has.
    pub fn through(spots: impl Iterator<Item = Spot>) -> Self {
        Self(spots.collect())
    }

    pub fn length(&self) -> u32 {
        self.0.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// The spot reached after `driven`, then each spot still ahead.
    pub fn onward_from(&self, mut driven: u32) -> impl Iterator<Item = Spot> + Clone {
        let mut spots = &self.0[..];
        while spots.len() > 1 && driven >= spots[0].distance(spots[1]) {
            driven -= spots[0].distance(spots[1]);
            spots = &spots[1..];
        }
        let (from, to) = (spots[0], spots[1.min(spots.len() - 1)]);
        let toward = |from: u32, to: u32| to.clamp(from.saturating_sub(driven), from + driven);
        let here = Spot { x: toward(from.x, to.x), y: toward(from.y, to.y) };
        std::iter::once(here).chain(spots[1..].iter().copied())
    }
}

/// How many blocks each crossing lies from one goal.
pub struct Distances {
    /// The goal, then the crossings one block from it, and so on.
    rings: ArrayVec<Crossings, { SIDE * SIDE }>,
    closed: Closures,
}

impl Distances {
    pub fn to(goal: Crossing, closed: Closures) -> Self {
        let mut rings = ArrayVec::new();
        let (mut ring, mut reached) = (only(goal), 0);
        while ring != 0 {
            rings.push(ring);
            reached |= ring;
            ring = closed.neighbours(ring) & !reached;
        }
        Self { rings, closed }
    }

    pub fn from(&self, start: Spot) -> u32 {
        self.by_way_of(start, self.first_crossing(start))
    }

    pub fn route_from(&self, start: Spot) -> Route {
        let mut at = self.first_crossing(start);
        let mut spots = ArrayVec::from_iter([start]);
        spots.extend(Some(at.into()).filter(|&first| first != start));
        while let Some(nearer) = self.closed.exits(at).find(|&to| self.blocks(to) < self.blocks(at))
        {
            at = nearer;
            spots.push(at.into());
        }
        Route(spots)
    }

    pub fn reaches_everywhere(&self) -> bool {
        self.rings.iter().map(|ring| ring.count_ones() as usize).sum::<usize>() == SIDE * SIDE
    }

    /// `u8::MAX` where there is no way.
    pub fn blocks(&self, from: Crossing) -> u8 {
        self.rings.iter().position(|ring| ring & only(from) != 0).map_or(u8::MAX, |it| it as u8)
    }

    fn by_way_of(&self, start: Spot, end: Crossing) -> u32 {
        start.distance(end.into()) + u32::from(self.blocks(end)) * BLOCK
    }

    fn first_crossing(&self, start: Spot) -> Crossing {
        let [one, other] = start.ends();
        std::cmp::min_by_key(one, other, |&end| self.by_way_of(start, end))
    }
}
