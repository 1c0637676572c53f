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

    fn bit(self) -> u128 {
        let [from, to] = self.0;
        1 << (2 * (usize::from(from.1) * SIDE + usize::from(from.0)) + usize::from(to.1 > from.1))
    }
}

/// The streets that cannot be driven.
#[derive(Clone, Copy, Debug, Default)]
pub struct Closures(u128);

impl Closures {
    pub fn with(self, street: Street) -> Self {
        Self(self.0 | street.bit())
    }

    pub fn has(self, street: Street) -> bool {
        self.0 & street.bit() != 0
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
    blocks: [[u8; SIDE]; SIDE],
    closed: Closures,
}

impl Distances {
    pub fn to(goal: Crossing, closed: Closures) -> Self {
        let mut found = Self { blocks: [[u8::MAX; SIDE]; SIDE], closed };
        found.blocks[goal.0 as usize][goal.1 as usize] = 0;
        // Breadth first. Each crossing is queued once, so the queue needs no heap.
        let (mut queue, mut next, mut queued) = ([goal; SIDE * SIDE], 0, 1);
        while next < queued {
            let from = queue[next];
            next += 1;
            for to in closed.exits(from) {
                if found.blocks(to) == u8::MAX {
                    found.blocks[to.0 as usize][to.1 as usize] = found.blocks(from) + 1;
                    queue[queued] = to;
                    queued += 1;
                }
            }
        }
        found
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
        !self.blocks.as_flattened().contains(&u8::MAX)
    }

    pub fn blocks(&self, from: Crossing) -> u8 {
        self.blocks[from.0 as usize][from.1 as usize]
    }

    fn by_way_of(&self, start: Spot, end: Crossing) -> u32 {
        start.distance(end.into()) + u32::from(self.blocks(end)) * BLOCK
    }

    fn first_crossing(&self, start: Spot) -> Crossing {
        let [one, other] = start.ends();
        std::cmp::min_by_key(one, other, |&end| self.by_way_of(start, end))
    }
}
