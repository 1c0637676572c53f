//! The state of a round, the guard's part in it, and what time does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::geometry::{Point, TILE, cast};
use super::robber::Robber;
use crate::content::{Entry, Invalid, Museum, Plan, Tile, Validate};
use crate::sim::tape::Reducer;
use crate::sim::{Dice, Digest, Stream, Tick, ramp, seconds};

/// Half the side of the square that the guard takes up.
const GUARD_HALF: i32 = TILE * 3 / 10;
const FACING_UP: i32 = 270;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seed: u64,
    pub museum: Museum,
}

impl Validate for Setup {
    fn validate(&self) -> Result<(), Invalid> {
        self.museum.validate()
    }
}

/// The guard's one order: steps across and down, each -1 to 1, and the flashlight's bearing.
/// It stands until the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steer(pub i32, pub i32, pub i32);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("not a way to walk or face")]
pub struct BadSteer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Free,
    /// By the robber with this id.
    Reserved(u32),
    Carried(u32),
    Stolen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered { robber: u32, entry: Entry },
    Reserved { robber: u32, exhibit: usize },
    Lifted { robber: u32, exhibit: usize },
    Stolen { robber: u32, exhibit: usize, entry: Entry },
    Caught { robber: u32, at: Point, recovered: Option<usize> },
    Finished,
}

impl Event {
    /// As `simulate --events` and traces spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Entered { .. } => "entered",
            Self::Reserved { .. } => "reserved",
            Self::Lifted { .. } => "lifted",
            Self::Stolen { .. } => "stolen",
            Self::Caught { .. } => "caught",
            Self::Finished => "end",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    pub setup: Arc<Setup>,
    pub now: Tick,
    pub guard: Point,
    pub steer: Steer,
    pub robbers: Vec<Robber>,
    /// In the plan's reading order.
    pub exhibits: Vec<(Tile, Fate)>,
    pub caught: u32,
    pub(super) next_arrival: Tick,
    arrivals: u32,
}

impl Round {
    pub fn rules(&self) -> &Museum {
        &self.setup.museum
    }

    pub fn plan(&self) -> &Plan {
        &self.setup.museum.plan
    }

    pub fn left(&self) -> Tick {
        seconds(self.rules().round_s) - self.now
    }

    pub fn stolen(&self) -> u32 {
        self.exhibits.iter().filter(|it| it.1 == Fate::Stolen).count() as u32
    }

    /// Still in the building, carried or not.
    pub fn kept(&self) -> u32 {
        self.exhibits.len() as u32 - self.stolen()
    }

    /// As it would stand if the round ended now.
    pub fn score(&self) -> u32 {
        self.caught * self.rules().catch_points + self.kept() * self.rules().kept_points
    }

    /// The cone's half width in degrees, and its length.
    pub fn cone(&self) -> (i32, i32) {
        (self.rules().cone_degrees as i32 / 2, self.rules().cone_tiles as i32 * TILE)
    }

    pub fn is_lit(&self, point: Point) -> bool {
        let ((half, reach), ray) = (self.cone(), point - self.guard);
        ray.length() <= reach
            && ray.is_within(half, self.steer.2)
            && self.is_in_line_of_sight(point)
    }

    pub fn is_in_line_of_sight(&self, point: Point) -> bool {
        let ray = point - self.guard;
        cast(self.plan(), self.guard, ray, ray.length()) == ray.length()
    }

    /// One axis at a time, so that the guard slides along a wall, and round a door frame.
    fn walk(&mut self) {
        let Steer(across, down, _) = self.steer;
        let speed = self.rules().guard_speed as i32;
        let stride = Point(across, down).resized(speed);
        for step in
            [Point(stride.0, 0), Point(0, stride.1)].into_iter().filter(|&it| it != Point(0, 0))
        {
            let to_center = Point::center(self.guard.tile()) - self.guard;
            let sidestep = if step.0 == 0 { Point(to_center.0, 0) } else { Point(0, to_center.1) };
            if self.has_room(self.guard + step) {
                self.guard = self.guard + step;
            } else if across * down == 0 && self.has_room(self.guard + sidestep + step) {
                self.guard = self.guard + sidestep.resized(speed.min(sidestep.length()));
            }
        }
    }

    fn has_room(&self, at: Point) -> bool {
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        corners
            .iter()
            .all(|(x, y)| !self.plan().is_wall((at + Point(x * GUARD_HALF, y * GUARD_HALF)).tile()))
    }

    fn admit(&mut self, events: &mut Vec<Event>) {
        self.arrivals += 1;
        let Museum { gap_s: (first, last), round_s, .. } = *self.rules();
        self.next_arrival =
            self.now + ramp((seconds(first), seconds(last)), self.now, seconds(round_s));
        let mut dice = Dice::new(self.setup.seed, Stream::Entries, &[self.arrivals]);
        let entry = Entry::ALL[dice.below(Entry::ALL.len())];
        self.robbers.push(Robber::new(self.arrivals, entry, self));
        events.push(Event::Entered { robber: self.arrivals, entry });
    }
}

impl Reducer for Round {
    type Setup = Setup;
    type Order = Steer;
    type Event = Event;
    type Refusal = BadSteer;
    const GAME: Option<&str> = Some("museum");

    fn new(setup: Arc<Setup>) -> Self {
        let Museum { plan, first_s, .. } = &setup.museum;
        Self {
            now: 0,
            guard: Point::center(plan.guard()),
            steer: Steer(0, 0, FACING_UP),
            robbers: Vec::new(),
            exhibits: plan.exhibits().map(|tile| (tile, Fate::Free)).collect(),
            caught: 0,
            next_arrival: seconds(*first_s),
            arrivals: 0,
            setup,
        }
    }

    fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn is_over(&self) -> bool {
        self.left() == 0 || self.kept() == 0
    }

    fn hash(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&[self.now, self.caught, self.arrivals]);
        digest.add(&[self.guard.0, self.guard.1, self.steer.2].map(i32::cast_unsigned));
        for Robber { id, at, exposure, .. } in &self.robbers {
            digest.add(&[*id, at.0.cast_unsigned(), at.1.cast_unsigned(), *exposure]);
        }
        for (_, fate) in &self.exhibits {
            digest.add(&match *fate {
                Fate::Free => [0, 0],
                Fate::Reserved(robber) => [1, robber],
                Fate::Carried(robber) => [2, robber],
                Fate::Stolen => [3, 0],
            });
        }
        digest
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.now += 1;
        self.walk();
        let mut robbers = std::mem::take(&mut self.robbers);
        robbers.retain_mut(|robber| robber.step(self, events));
        self.robbers = robbers;
        if self.is_over() {
            events.push(Event::Finished);
        } else if self.now == self.next_arrival {
            self.admit(events);
        }
    }

    fn order(&mut self, steer: Steer, _: &mut Vec<Event>) -> Result<(), BadSteer> {
        let (-1..=1, -1..=1, 0..360) = (steer.0, steer.1, steer.2) else { return Err(BadSteer) };
        self.steer = steer;
        Ok(())
    }
}
