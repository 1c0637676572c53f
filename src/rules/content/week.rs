//! The buildings that follow the museum, and the kinds of robber that come to them.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::{CHAPTERS, Plan};

/// In one building, so that their drawings fit an atlas.
const MOST_KINDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Week {
    pub about_the_museum: String,
    pub robbers: Vec<RobberKind>,
    /// From the second round on.
    pub buildings: Vec<Building>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RobberKind {
    pub name: String,
    pub drawing: String,
    /// Shown when one is first met.
    pub tip: String,
    /// Hundredths of a tile a second: empty-handed, and carrying.
    pub speed: (u32, u32),
    /// The same, once the beam has been on them.
    pub bolts: (u32, u32),
    pub steps: Footfall,
    pub heard_tiles: u32,
    /// They make no noise at a way that is not locked.
    #[serde(default)]
    pub slips_in: bool,
    /// They steal nothing, and leave after this long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoys_s: Option<u32>,
    /// They pass for a statue until the beam has been on them for this long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub poses_ds: Option<u32>,
    /// For a catch, in place of the museum's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Footfall {
    Sneak,
    Clatter,
    Pad,
    Rustle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    /// It also names its scores.
    pub name: String,
    pub about: String,
    /// Each is a heading, and a sentence or two.
    pub lessons: Vec<(String, String)>,
    /// The campaign's side contract is here from this chapter on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_chapter: Option<usize>,
    /// It goes on until half of the value is gone.
    #[serde(default)]
    pub is_endless: bool,
    pub look: Look,
    pub gap_s: (u32, u32),
    /// Each arrival is one of these lists of kinds, who come in by different ways.
    pub parties: Vec<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locks: Option<Locks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battery: Option<Battery>,
    /// In the plan's reading order.
    pub exhibits: Vec<Exhibit>,
    pub plan: Plan,
}

/// Files hold it as its three parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(String, String, u32)", into = "(String, String, u32)")]
pub struct Exhibit {
    pub drawing: String,
    pub name: String,
    pub value: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locks {
    pub count: u32,
    pub force_s: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battery {
    pub lasts_s: u32,
    /// From flat to full.
    pub charges_s: u32,
    pub dazzle_tiles: u32,
}

/// Red, green and blue.
pub type Rgb = (u8, u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub walls: Rgb,
    pub tops: Rgb,
    pub furniture: Rgb,
    pub lamps: Rgb,
    /// The light in the middle of a room.
    pub gloom: Rgb,
    pub hangs: Hangings,
    pub has_ropes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hangings {
    Pictures,
    Planks,
    Drapes,
    Shelves,
}

impl From<(String, String, u32)> for Exhibit {
    fn from((drawing, name, value): (String, String, u32)) -> Self {
        Self { drawing, name, value }
    }
}

impl From<Exhibit> for (String, String, u32) {
    fn from(Exhibit { drawing, name, value }: Exhibit) -> Self {
        (drawing, name, value)
    }
}

impl Look {
    pub const OF_THE_MUSEUM: Self = Self {
        walls: (224, 210, 188),
        tops: (58, 61, 76),
        furniture: (150, 150, 160),
        lamps: (248, 193, 112),
        gloom: (26, 26, 31),
        hangs: Hangings::Pictures,
        has_ropes: true,
    };
}

impl Week {
    /// Rounds count from 1, and the first is the museum's own.
    pub fn building(&self, round: usize) -> Option<&Building> {
        self.buildings.get(round.checked_sub(2)?)
    }

    /// Of the building with this name, or else the first.
    pub fn round_in(&self, building: Option<&Building>) -> usize {
        let is_it = |own: &Building| building.is_some_and(|it| it.name == own.name);
        self.buildings.iter().position(is_it).map_or(1, |index| index + 2)
    }

    /// With the first, and any that are endless.
    pub fn rounds(&self) -> usize {
        1 + self.buildings.len()
    }

    /// The latest that the story has reached.
    pub fn round_of_the_contract(&self, chapter: usize) -> usize {
        let is_reached =
            |it: &Building| !it.is_endless && it.from_chapter.is_some_and(|from| from <= chapter);
        self.buildings.iter().rposition(is_reached).map_or(1, |index| index + 2)
    }

    pub fn drawings(&self) -> impl Iterator<Item = &str> {
        let exhibits = self.buildings.iter().flat_map(|building| &building.exhibits);
        let of_robbers = self.robbers.iter().map(|kind| kind.drawing.as_str());
        of_robbers.chain(exhibits.map(|exhibit| exhibit.drawing.as_str()))
    }
}

impl Building {
    pub fn is_visited_by(&self, kind: &RobberKind) -> bool {
        self.parties.iter().flatten().any(|name| *name == kind.name)
    }

    pub fn check_parties(&self, kinds: &[RobberKind]) -> Result<(), Invalid> {
        for name in self.parties.iter().flatten() {
            let exists = kinds.iter().any(|kind| kind.name == *name);
            ensure(
                exists,
                format_args!(
                    "{:?} has a party with {name:?}, which is no kind of robber",
                    self.name
                ),
            )?;
        }
        let visitors = kinds.iter().filter(|kind| self.is_visited_by(kind)).count();
        within(
            format!("the number of kinds that come to {:?}", self.name),
            visitors,
            1..=MOST_KINDS,
        )
    }
}

impl Validate for Week {
    fn validate(&self) -> Result<(), Invalid> {
        line("about_the_museum", &self.about_the_museum, 200)?;
        self.robbers.validate()?;
        self.buildings.validate()?;
        self.buildings.iter().try_for_each(|building| building.check_parties(&self.robbers))
    }
}

impl ListEntry for RobberKind {
    const KIND: &str = "robber";
    const COUNT: RangeInclusive<usize> = 0..=50;

    fn key(&self) -> &str {
        &self.name
    }
}

impl Validate for RobberKind {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 16)?;
        line("drawing", &self.drawing, 40)?;
        line("tip", &self.tip, 80)?;
        for speed in [self.speed.0, self.speed.1, self.bolts.0, self.bolts.1] {
            within("a speed", speed, 10..=1_200)?;
        }
        within("heard_tiles", self.heard_tiles, 0..=64)?;
        within("decoys_s", self.decoys_s.unwrap_or(1), 1..=599)?;
        within("poses_ds", self.poses_ds.unwrap_or(1), 1..=600)?;
        within("points", self.points.unwrap_or(0), 0..=1_000)
    }
}

impl ListEntry for Building {
    const KIND: &str = "building";
    const COUNT: RangeInclusive<usize> = 0..=9;

    fn key(&self) -> &str {
        &self.name
    }
}

impl Validate for Building {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 20)?;
        line("about", &self.about, 200)?;
        within("the number of lessons", self.lessons.len(), 0..=2)?;
        for (heading, words) in &self.lessons {
            line("a lesson's heading", heading, 20)?;
            line("a lesson", words, 140)?;
        }
        within("from_chapter", self.from_chapter.unwrap_or(1), 1..=CHAPTERS)?;
        [self.gap_s.0, self.gap_s.1]
            .into_iter()
            .try_for_each(|gap| within("gap_s", gap, 1..=599))?;
        within("the number of parties", self.parties.len(), 1..=20)?;
        self.parties
            .iter()
            .try_for_each(|party| within("the size of a party", party.len(), 1..=5))?;
        if let Some(Locks { count, force_s }) = self.locks {
            within("the count of locks", count, 1..=5)?;
            within("force_s", force_s, 1..=60)?;
        }
        if let Some(Battery { lasts_s, charges_s, dazzle_tiles }) = self.battery {
            within("lasts_s", lasts_s, 1..=599)?;
            within("charges_s", charges_s, 1..=599)?;
            within("dazzle_tiles", dazzle_tiles, 0..=20)?;
        }
        self.plan.validate()?;
        let (listed, drawn) = (self.exhibits.len(), self.plan.exhibits().count());
        ensure(
            listed == drawn,
            format_args!("it lists {listed} exhibits, and its plan has {drawn}"),
        )?;
        for Exhibit { drawing, name, value } in &self.exhibits {
            line("an exhibit's drawing", drawing, 40)?;
            line("an exhibit's name", name, 20)?;
            within("an exhibit's value", *value, 1..=9_999)?;
        }
        Ok(())
    }
}
