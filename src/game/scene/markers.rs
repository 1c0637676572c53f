//! Beacons, dots and routes: the night as it shows on the map.

use arrayvec::ArrayVec;
use frame::{Beacon, Camera, Color, Dot, Palette, RouteLeg, Scene};
use glam::{Vec2, vec2};
use rules::content::HQ;
use rules::sim::dispatch::{Call, CallId, Duty, Night, Origin, RosterIndex, Trip};
use rules::sim::streets::Spot;

use super::city::world_from_spot;

// Logical pixels.
pub const HEAD_RADIUS: f32 = 15.0;
pub const HEAD_HEIGHT: f32 = 42.0;
pub const DOT_RADIUS: f32 = 11.5;
const PARKED_SPACING: f32 = 26.0;
/// Beacons near HQ that parked operatives keep clear of.
const MOST_AVOIDED: usize = 8;

/// Where markers lie on the screen, on whole pixels so that their labels stay crisp.
pub struct Map<'a> {
    pub night: &'a Night,
    pub camera: Camera,
    pub palette: Palette,
    /// The call that the player has selected.
    pub selected: Option<CallId>,
}

impl Map<'_> {
    pub fn point(&self, spot: Spot) -> Vec2 {
        self.camera.project(world_from_spot(spot)).round()
    }

    pub fn head(&self, call: &Call) -> Vec2 {
        // Calls at one place stack, the newest highest.
        let earlier = self.night.open.iter().filter(|it| it.place == call.place && it.id < call.id);
        let height = HEAD_HEIGHT + earlier.count() as f32 * 2.2 * HEAD_RADIUS;
        self.foot(call) - vec2(0.0, height)
    }

    /// Operatives at HQ park in rows below it.
    pub fn dot(&self, who: RosterIndex) -> Vec2 {
        let point = self.point(self.night.spot(who));
        let duty = &self.night.duties[who];
        if let Some(job) = duty.job().filter(|_| duty.is_at_the_scene()) {
            // A pair stands side by side.
            let beside: f32 =
                self.night.crew(job.call).map(|other| who.cmp(&other) as i8 as f32).sum();
            return point + vec2(beside * PARKED_SPACING / 2.0, 0.0);
        }
        if duty.is_out() {
            return point;
        }
        let parked_before = self.night.duties[..who].iter().filter(|duty| !duty.is_out()).count();
        self.free_bays(point).nth(parked_before).unwrap_or(point)
    }

    /// Rows of three below `hq`, less any place that a beacon's head would hide.
    fn free_bays(&self, hq: Vec2) -> impl Iterator<Item = Vec2> {
        let is_in_front = |call: &&Call| {
            let at = self.night.place(call).at;
            at.0.abs_diff(at.1) <= 1 && at.0 + at.1 > HQ.0 + HQ.1
        };
        let in_front = self.night.open.iter().filter(is_in_front).take(MOST_AVOIDED);
        let heads: ArrayVec<_, MOST_AVOIDED> = in_front.map(|call| self.head(call)).collect();
        let bays = (1..).flat_map(|row| [-1.0, 0.0, 1.0].map(|column| vec2(column, row as f32)));
        bays.map(move |bay| hq + bay * PARKED_SPACING).filter(move |bay| {
            heads.iter().all(|head| head.distance(*bay) > HEAD_RADIUS + DOT_RADIUS)
        })
    }

    /// Whoever is on a job lies over whoever is not.
    pub fn dots_from_the_bottom(&self) -> impl DoubleEndedIterator<Item = RosterIndex> {
        let those = |on_job| {
            self.night
                .everyone()
                .filter(move |&who| self.night.duties[who].job().is_some() == on_job)
        };
        those(false).chain(those(true))
    }

    pub fn tint(&self, call: &Call) -> Color {
        match (self.night.is_covered(call), call.priority) {
            (true, _) => self.palette.cyan,
            (false, true) => self.palette.red,
            _ if call.people().is_some() => self.palette.red,
            _ if call.is_an_envelope() => manila(&self.palette),
            _ if self.night.story(call).is_some() => self.palette.magenta,
            (false, false) => self.palette.amber,
        }
    }

    /// A dot's fill, and the colour of its edge and initials.
    pub fn dot_colors(&self, who: RosterIndex) -> (Color, Color) {
        let Palette { cyan, night, panel, red, ink_dim, .. } = self.palette;
        match &self.night.duties[who] {
            duty if duty.job().is_some() => (cyan, night),
            duty if duty.is_wounded() => (panel, red),
            _ if self.night.is_on_call(who) => (panel, cyan),
            _ => (panel, ink_dim),
        }
    }

    /// `hovered` lights a call as selection does, without filling it.
    pub fn draw(&self, scene: &mut Scene, hovered: Option<CallId>) {
        self.draw_routes(scene, hovered);
        for call in &self.night.open {
            scene
                .beacons
                .push(self.beacon(call, [self.selected, hovered].contains(&Some(call.id))));
        }
        scene.dots.extend(self.dots_from_the_bottom().map(|who| {
            let (fill, ink) = self.dot_colors(who);
            let edge = if self.night.duties[who].job().is_some() { fill } else { ink };
            Dot { at: self.dot(who), fill, edge, radius: DOT_RADIUS }
        }));
    }

    pub fn draw_routes(&self, scene: &mut Scene, hovered: Option<CallId>) {
        let night = self.night;
        for duty in &night.duties {
            match duty {
                Duty::EnRoute { trip, .. } => self.trip(scene, trip, 1.0, 3.0, 0.0),
                Duty::Returning { trip, .. } => self.trip(scene, trip, 0.7, 1.6, 0.5),
                _ => {}
            }
        }
        for call in &night.open {
            let is_lit = [self.selected, hovered].contains(&Some(call.id));
            if is_lit && !night.is_covered(call) {
                self.legs(scene, night.route_to(call).onward_from(0), self.palette.ink, 2.4, 0.4);
            }
            if let Origin::FollowUp { from } = call.origin {
                let (from, to) = (self.point(night.setup.places[from].at.into()), self.foot(call));
                scene.routes.push(RouteLeg {
                    from,
                    to,
                    color: self.palette.green,
                    width: 2.0,
                    gaps: 0.6,
                });
            }
        }
    }

    pub fn foot(&self, call: &Call) -> Vec2 {
        self.point(self.night.place(call).at.into())
    }

    fn beacon(&self, call: &Call, is_lit: bool) -> Beacon {
        Beacon {
            foot: self.foot(call),
            head: self.head(call),
            color: self.tint(call).mix(self.palette.ink, if is_lit { 0.3 } else { 0.0 }),
            diamond: f32::from(call.priority),
            gauge: gauge(self.night, call),
            pulse: f32::from(is_lit || !self.night.is_covered(call)),
            grounded: f32::from(
                !self.night.crew(call.id).any(|who| self.night.duties[who].is_at_the_scene()),
            ),
            filled: f32::from(self.selected == Some(call.id)),
        }
    }

    fn trip(&self, scene: &mut Scene, trip: &Trip, opacity: f32, width: f32, gaps: f32) {
        self.legs(
            scene,
            trip.onward(self.night.now),
            self.palette.cyan.faded(opacity),
            width,
            gaps,
        );
    }

    /// One leg for each straight run.
    fn legs(
        &self,
        scene: &mut Scene,
        mut spots: impl Iterator<Item = Spot>,
        color: Color,
        width: f32,
        gaps: f32,
    ) {
        let Some(mut start) = spots.next() else { return };
        let mut spots = spots.peekable();
        while let Some(end) = spots.next() {
            if spots.peek().is_none_or(|next| next.x != start.x && next.y != start.y) {
                let [from, to] = [start, end].map(|at| self.camera.project(world_from_spot(at)));
                scene.routes.push(RouteLeg { from, to, color, width, gaps });
                start = end;
            }
        }
    }
}

/// The share of a call's timer left or, once someone is on scene, of the work done.
pub fn gauge(night: &Night, call: &Call) -> f32 {
    match night.work_span(call.id) {
        Some((since, until)) => (night.now - since) as f32 / (until - since) as f32,
        None => {
            call.deadline.saturating_sub(night.now) as f32 / (call.deadline - call.landed) as f32
        }
    }
}

/// The colour of an envelope.
pub fn manila(palette: &Palette) -> Color {
    palette.ink.mix(palette.amber, 0.3)
}
