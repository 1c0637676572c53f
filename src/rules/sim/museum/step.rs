//! What time and the guard's orders do to a round.

use std::sync::Arc;

use super::event::Event;
use super::geometry::{Point, TILE};
use super::kit::Flashlight;
use super::robber::Robber;
use super::round::{Fate, Round, Setup};
use super::steer::{BadSteer, Steer};
use super::wary::ARMS_LENGTH;
use crate::content::Entry;
use crate::sim::tape::Reducer;
use crate::sim::{Digest, Tick, seconds};

/// Half the side of the square that the guard takes up.
const GUARD_HALF: i32 = TILE * 3 / 10;
/// How far to the side the guard looks for a way past a corner.
const CORNER_REACH: i32 = TILE * 7 / 10;
const FACING_UP: i32 = 270;

impl Reducer for Round {
    type Setup = Setup;
    type Order = Steer;
    type Event = Event;
    type Refusal = BadSteer;
    const GAME: Option<&str> = Some("museum");

    fn new(setup: Arc<Setup>) -> Self {
        let plan = setup.plan();
        Self {
            now: 0,
            guard: Point::center(plan.guard()),
            steer: Steer::new(0, 0, FACING_UP),
            robbers: Vec::new(),
            exhibits: plan.exhibits().map(|tile| (tile, Fate::Free)).collect(),
            caught: 0,
            catch_points: 0,
            ways: Entry::ALL.map(|entry| plan.entry(entry)),
            latches: Default::default(),
            flashlight: Flashlight::NEW,
            next_arrival: seconds(setup.museum.first_s),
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
        self.left() == 0 || self.kept() == 0 || (self.setup.is_endless() && !self.has_kept_most())
    }

    fn hash(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&[self.now, self.caught, self.arrivals]);
        digest.add(&[self.guard.0, self.guard.1, self.steer.facing].map(i32::cast_unsigned));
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
        if self.building().is_some() {
            digest.add(&self.latches.map(|latch| latch as u32));
            digest.add(&[self.flashlight.spent, self.catch_points]);
        }
        digest
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.now += 1;
        self.walk();
        self.run_the_battery(events);
        self.shut_a_forced_lock(events);
        let (setup, mut robbers) = (self.setup.clone(), std::mem::take(&mut self.robbers));
        robbers.retain_mut(|robber| match robber.kind {
            Some(kind) => robber.step_warily(&setup.kinds[kind], self, events),
            None => robber.step(self, events),
        });
        self.robbers = robbers;
        if self.is_over() {
            events.push(Event::Finished);
        } else if self.now == self.next_arrival {
            self.admit(events);
        }
    }

    fn order(&mut self, steer: Steer, events: &mut Vec<Event>) -> Result<(), BadSteer> {
        let (-1..=1, -1..=1, 0..360) = (steer.walk.0, steer.walk.1, steer.facing) else {
            return Err(BadSteer);
        };
        if steer.is_reaching && !self.steer.is_reaching {
            self.hang_or_take_a_lock(events);
        }
        self.steer = steer;
        Ok(())
    }
}

impl Round {
    /// One axis at a time, so that the guard slides along a wall, and round a door frame.
    fn walk(&mut self) {
        let Point(across, down) = self.steer.walk;
        let speed = self.rules().guard_speed as i32;
        let stride = Point(across, down).resized(speed);
        for step in
            [Point(stride.0, 0), Point(0, stride.1)].into_iter().filter(|&it| it != Point(0, 0))
        {
            if self.bumps_into_someone(step) {
                continue;
            }
            if self.has_room(self.guard + step) {
                self.guard = self.guard + step;
            } else if across * down == 0
                && let Some(sidestep) = self.way_past(step)
            {
                self.guard = self.guard + sidestep.resized(speed.min(sidestep.length()));
            }
        }
    }

    /// The move to one side after which a step that is blocked would be free.
    fn way_past(&self, step: Point) -> Option<Point> {
        let aside =
            |distance: i32| if step.0 == 0 { Point(distance, 0) } else { Point(0, distance) };
        if !self.setup.rounds_corners {
            let to_center = Point::center(self.guard.tile()) - self.guard;
            let sidestep = aside(if step.0 == 0 { to_center.0 } else { to_center.1 });
            return self.has_room(self.guard + sidestep + step).then_some(sidestep);
        }
        let mut nearest_first =
            (1..=CORNER_REACH).flat_map(|distance| [aside(distance), aside(-distance)]);
        nearest_first.find(|&sidestep| {
            self.has_room(self.guard + sidestep) && self.has_room(self.guard + sidestep + step)
        })
    }

    /// In the first round, people pass through each other.
    fn bumps_into_someone(&self, step: Point) -> bool {
        self.robbers.iter().filter(|robber| robber.kind.is_some()).any(|robber| {
            let [before, after] =
                [self.guard, self.guard + step].map(|at| (robber.at - at).length());
            after < ARMS_LENGTH && after < before
        })
    }

    fn has_room(&self, at: Point) -> bool {
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        corners
            .iter()
            .all(|(x, y)| !self.plan().is_wall((at + Point(x * GUARD_HALF, y * GUARD_HALF)).tile()))
    }
}
