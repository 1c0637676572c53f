use super::{Call, CallId, Night, RosterIndex, Setup};
use crate::content::{Crossing, HQ, PerkStat};
use crate::sim::streets::{BLOCK, Closures, Distances, Route, Spot, Street};
use crate::sim::{Dice, Stream, Tick, ramp, seconds};

/// How long a drive takes in the lightest and the heaviest traffic.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Eta {
    pub earliest: Tick,
    pub latest: Tick,
}

impl Eta {
    pub fn exact(ticks: Tick) -> Self {
        Self { earliest: ticks, latest: ticks }
    }

    pub fn scaled(self, pct: u32) -> Self {
        let [earliest, latest] = [self.earliest, self.latest].map(|it| (it * pct / 100).max(1));
        Self { earliest, latest }
    }

    pub fn likeliest(self) -> Tick {
        self.earliest.midpoint(self.latest)
    }
}

impl std::ops::Add for Eta {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { earliest: self.earliest + other.earliest, latest: self.latest + other.latest }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    goal: Crossing,
    route: Route,
    /// When the driver was at the start of `route`.
    routed: Tick,
    pub departs: Tick,
    pub arrives: Tick,
}

impl Trip {
    /// Where the driver is at `now`, then each spot still ahead.
    pub fn onward(&self, now: Tick) -> impl Iterator<Item = Spot> + Clone {
        let driven = ramp((0, self.route.length()), now - self.routed, self.arrives - self.routed);
        self.route.onward_from(driven)
    }

    pub fn spot(&self, now: Tick) -> Spot {
        self.onward(now).next().expect("a route has a start")
    }

    /// Makes a trip that is about to start take this share of its time.
    pub(super) fn hasten(&mut self, pct: u32) {
        self.arrives = self.departs + Eta::exact(self.arrives - self.departs).scaled(pct).latest;
    }

    /// Makes a trip that was hastened to `old_pct` arrive as if it had been to `new_pct`.
    pub(super) fn slow_down(&mut self, old_pct: u32, new_pct: u32, now: Tick) {
        if new_pct > old_pct {
            self.route = Route::through(self.onward(now));
            self.routed = now;
            self.arrives = self.departs + (self.arrives - self.departs) * new_pct / old_pct.max(1);
        }
    }

    /// Bends the route round a street that has just flooded. The driver makes up the time, so that
    /// an ETA once shown stays true.
    pub(super) fn divert(&mut self, flooded: Street, closed: Closures, now: Tick) {
        let ends = flooded.ends().map(Spot::from);
        if ends.iter().all(|end| self.onward(now).any(|spot| spot == *end)) {
            self.route = Distances::to(self.goal, closed).route_from(self.spot(now));
            self.routed = now;
        }
    }
}

impl Setup {
    fn drive(&self, distance: u32, traffic_pct: u32) -> Tick {
        let rules = &self.rules.travel;
        (seconds(rules.base_s) + seconds(rules.block_s) * distance / BLOCK) * traffic_pct / 100
    }

    pub(super) fn slowest_drive(&self, distance: u32) -> Tick {
        self.drive(distance, self.rules.travel.traffic_pct.1)
    }
}

impl Night {
    /// The way from HQ as the streets are now.
    pub fn route_to(&self, call: &Call) -> Route {
        Distances::to(self.place(call).at, self.closures()).route_from(HQ.into())
    }

    pub fn blocks_to(&self, call: &Call) -> u32 {
        Distances::to(self.place(call).at, self.closures()).blocks(HQ).into()
    }

    /// From HQ, or from the road for someone who can be turned round. A radio makes it exact.
    pub(super) fn eta(&self, call: &Call, who: RosterIndex) -> Eta {
        let from = if self.is_on_call(who) { self.spot(who) } else { HQ.into() };
        self.drive_time(who, call.id, from, self.place(call).at)
    }

    pub fn drive_time(&self, who: RosterIndex, call: CallId, from: Spot, to: Crossing) -> Eta {
        let distance = Distances::to(to, self.closures()).from(from);
        let (lightest, heaviest) = match self.setup.kit(who).radio {
            true => [self.traffic_pct(call, who); 2].into(),
            false => self.setup.rules.travel.traffic_pct,
        };
        Eta {
            earliest: self.drive(who, distance, lightest),
            latest: self.drive(who, distance, heaviest),
        }
    }

    /// A drive starting now, from wherever the operative is.
    pub(super) fn trip(&self, who: RosterIndex, call: CallId, goal: Crossing) -> Trip {
        let route = Distances::to(goal, self.closures()).route_from(self.spot(who));
        let arrives = self.now + self.drive(who, route.length(), self.traffic_pct(call, who));
        Trip { goal, route, routed: self.now, departs: self.now, arrives }
    }

    /// Fixed for each call and operative, so that a recall or a reload cannot roll again.
    pub(super) fn dice(&self, stream: Stream, call: CallId, who: RosterIndex) -> Dice {
        Dice::new(self.setup.seed, stream, &[call, who as u32])
    }

    fn traffic_pct(&self, call: CallId, who: RosterIndex) -> u32 {
        let (lightest, heaviest) = self.setup.rules.travel.traffic_pct;
        self.dice(Stream::Traffic, call, who).between(lightest, heaviest)
    }

    fn drive(&self, who: RosterIndex, distance: u32, traffic_pct: u32) -> Tick {
        self.setup.kit(who).scale(PerkStat::Drive, self.setup.drive(distance, traffic_pct)).max(1)
    }
}
