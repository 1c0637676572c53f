//! A floor plan, drawn as rows of characters.

use std::collections::VecDeque;
use std::fmt;

use datafile::{Invalid, Validate, ensure, within};
use serde::{Deserialize, Serialize};

const MARKS: &str = "#%.,~:*PSMGTLRDV";

/// Column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub i32, pub i32);

impl Tile {
    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .map(|(across, down)| Self(self.0 + across, self.1 + down))
    }
}

/// As an author counts.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.1 + 1, self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Top,
    Left,
    Right,
    Door,
    Vent,
}

impl Entry {
    pub const ALL: [Self; 5] = [Self::Top, Self::Left, Self::Right, Self::Door, Self::Vent];

    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top window",
            Self::Left => "left window",
            Self::Right => "right window",
            Self::Door => "door",
            Self::Vent => "vent",
        }
    }

    pub fn mark(self) -> u8 {
        match self {
            Self::Top => b'T',
            Self::Left => b'L',
            Self::Right => b'R',
            Self::Door => b'D',
            Self::Vent => b'V',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Plan(pub Vec<String>);

impl Plan {
    pub fn size(&self) -> Tile {
        Tile(self.0[0].len() as i32, self.0.len() as i32)
    }

    /// Beyond the edge all is wall.
    pub fn mark(&self, Tile(column, row): Tile) -> u8 {
        let row = usize::try_from(row).ok().and_then(|row| self.0.get(row));
        row.and_then(|row| row.as_bytes().get(usize::try_from(column).ok()?))
            .map_or(b'#', |&mark| mark)
    }

    pub fn contains(&self, Tile(column, row): Tile) -> bool {
        (0..self.size().0).contains(&column) && (0..self.size().1).contains(&row)
    }

    /// Furniture is as good as a wall.
    pub fn is_wall(&self, tile: Tile) -> bool {
        matches!(self.mark(tile), b'#' | b'%')
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let Tile(width, height) = self.size();
        (0..height).flat_map(move |row| (0..width).map(move |column| Tile(column, row)))
    }

    pub fn marked(&self, marks: &[u8]) -> impl Iterator<Item = Tile> {
        self.tiles().filter(move |&tile| marks.contains(&self.mark(tile)))
    }

    pub fn exhibits(&self) -> impl Iterator<Item = Tile> {
        self.marked(b"PS")
    }

    pub fn entry(&self, entry: Entry) -> Tile {
        self.only(entry.mark())
    }

    pub fn guard(&self) -> Tile {
        self.only(b'G')
    }

    fn only(&self, mark: u8) -> Tile {
        self.marked(&[mark]).next().expect("a valid plan has one")
    }

    /// Steps to `goal` from any tile, or `None` if there is no way.
    pub fn distances(&self, goal: Tile) -> impl Fn(Tile) -> Option<u32> {
        let Tile(width, height) = self.size();
        let index = move |Tile(column, row)| (row * width + column) as usize;
        let mut steps = vec![None; (width * height) as usize];
        let mut frontier = VecDeque::from([(goal, 0)]);
        while let Some((tile, count)) = frontier.pop_front() {
            if !self.is_wall(tile) && steps[index(tile)].is_none() {
                steps[index(tile)] = Some(count);
                frontier.extend(tile.neighbours().map(|next| (next, count + 1)));
            }
        }
        move |tile| if self.is_wall(tile) { None } else { steps[index(tile)] }
    }
}

impl Validate for Plan {
    fn validate(&self) -> Result<(), Invalid> {
        within("the number of rows in the plan", self.0.len(), 3..=40)?;
        let width = self.0[0].chars().count();
        within("the width of the plan", width, 3..=64)?;
        for (row, marks) in (0..).zip(&self.0) {
            for (column, mark) in (0..).zip(marks.chars()) {
                let place = Tile(column, row);
                ensure(
                    MARKS.contains(mark),
                    format_args!("{place} of the plan is {mark:?}, which is none of {MARKS}"),
                )?;
            }
            let (row, length) = (row + 1, marks.len());
            ensure(
                length == width,
                format_args!("row {row} of the plan is {length} tiles wide, and row 1 is {width}"),
            )?;
        }
        let entries = Entry::ALL.map(|entry| (entry.mark(), entry.name()));
        for (mark, name) in entries.into_iter().chain([(b'G', "guard")]) {
            let (count, mark) = (self.marked(&[mark]).count(), char::from(mark));
            ensure(
                count == 1,
                format_args!("the plan must have one {name} ({mark}), and has {count}"),
            )?;
        }
        within("the number of exhibits", self.exhibits().count(), 1..=20)?;
        within("the number of statues that nobody wants", self.marked(b"M").count(), 0..=60)?;
        let from_the_guard = self.distances(self.guard());
        let entries = Entry::ALL.map(|entry| (self.entry(entry), entry.name()));
        self.exhibits().map(|tile| (tile, "exhibit")).chain(entries).try_for_each(|(tile, name)| {
            ensure(
                from_the_guard(tile).is_some(),
                format_args!("the {name} at {tile} is walled off from the guard"),
            )
        })
    }
}
