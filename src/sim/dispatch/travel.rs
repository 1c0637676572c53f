use super::{CallId, Night, OperativeId, Setup};
use crate::content::Crossing;
use crate::sim::streets::{BLOCK, Distances, Route, Spot};
use crate::sim::{Dice, Stream, Tick, seconds};

/// How long a drive takes in the lightest and the heaviest traffic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eta {
    pub earliest: Tick,
    pub latest: Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    route: Route,
    pub departs: Tick,
    pub arrives: Tick,
}

impl Trip {
    /// Where the driver is at `now`, then each spot still ahead.
    pub fn onward(&self, now: Tick) -> impl Iterator<Item = Spot> + Clone {
        let duration = self.arrives - self.departs;
        let driven = crate::sim::ramp((0, self.route.length()), now - self.departs, duration);
        self.route.onward_from(driven)
    }

    pub fn spot(&self, now: Tick) -> Spot {
        self.onward(now).next().expect("a route has a start")
    }
}

impl Setup {
    fn drive(&self, distance: u32, traffic_pct: u32) -> Tick {
        let rules = &self.rules.travel;
        (seconds(rules.base_s) + seconds(rules.block_s) * distance / BLOCK) * traffic_pct / 100
    }

    pub(super) fn eta(&self, distance: u32) -> Eta {
        let (lightest, heaviest) = self.rules.travel.traffic_pct;
        Eta { earliest: self.drive(distance, lightest), latest: self.drive(distance, heaviest) }
    }
}

impl Night {
    /// A drive starting now, from wherever the operative is.
    pub(super) fn trip(&self, who: OperativeId, call: CallId, to: Crossing) -> Trip {
        let route = Distances::to(to).route_from(self.spot(who));
        let (lightest, heaviest) = self.setup.rules.travel.traffic_pct;
        let traffic_pct = self.dice(Stream::Traffic, call, who).between(lightest, heaviest);
        let arrives = self.now + self.setup.drive(route.length(), traffic_pct);
        Trip { route, departs: self.now, arrives }
    }

    /// Fixed for each call and operative, so that a recall or a reload cannot roll again.
    pub(super) fn dice(&self, stream: Stream, call: CallId, who: OperativeId) -> Dice {
        Dice::new(self.setup.seed, stream, &[call, who as u32])
    }
}
