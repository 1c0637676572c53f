//! What the desk can foretell. It takes many previews, so it is worked out four times a second, and
//! whenever something has changed.

use rules::sim::dispatch::{Call, CallId, HeatRange, Hopes, Night, Reach, RosterIndex, Toll};
use rules::sim::{TICKS_PER_SECOND, Tick};

use super::prospect::Prospect;
use super::selection::Selection;

const REFRESHED_EVERY: Tick = TICKS_PER_SECOND / 4;
/// Room for a busy desk, so that a steady frame does not allocate.
const USUAL_CALLS: usize = 16;

pub struct Foresight {
    pub heat: HeatRange,
    pub heat_peak: i32,
    waiting: Vec<WaitingCall>,
    /// Of each order that the selection offers.
    tolls: Vec<OrderToll>,
    made_for: Option<Circumstances>,
}

#[derive(Clone, Copy, PartialEq)]
struct Circumstances {
    period: Tick,
    selected: Option<Selection>,
    has_lights_on: bool,
}

#[derive(Clone, Copy)]
struct WaitingCall {
    call: Call,
    reach: Reach,
    /// Only while something is selected.
    hopes: Option<Hopes>,
}

#[derive(Clone, Copy)]
struct OrderToll {
    order: (CallId, RosterIndex),
    other: CallId,
    toll: Toll,
}

impl Foresight {
    pub fn new(night: &Night) -> Self {
        Self {
            heat: HeatRange::exact(night.heat as i32),
            heat_peak: night.heat as i32,
            waiting: Vec::with_capacity(USUAL_CALLS),
            tolls: Vec::with_capacity(USUAL_CALLS * USUAL_CALLS),
            made_for: None,
        }
    }

    pub fn forget(&mut self) {
        self.made_for = None;
    }

    pub fn refresh(&mut self, night: &Night, selected: Option<Selection>, has_lights_on: bool) {
        let period = night.now / REFRESHED_EVERY;
        let circumstances = Some(Circumstances { period, selected, has_lights_on });
        if std::mem::replace(&mut self.made_for, circumstances) == circumstances {
            return;
        }
        self.waiting.clear();
        for call in night.waiting() {
            let hopes = selected.map(|_| night.hopes(call));
            self.waiting.push(WaitingCall { call: *call, reach: night.reach(call), hopes });
        }
        (self.heat, self.heat_peak) = night.heat_outlook(|call| self.reach(call.id));
        self.tolls.clear();
        for call in night.waiting() {
            for who in night.everyone() {
                if [Some(Selection::Call(call.id)), Some(Selection::Operative(who))]
                    .contains(&selected)
                {
                    self.weigh(night, call, who, has_lights_on);
                }
            }
        }
    }

    fn weigh(&mut self, night: &Night, call: &Call, who: RosterIndex, has_lights_on: bool) {
        let Some(preview) = Prospect::of(night, call, who, has_lights_on).preview() else { return };
        let others = || {
            self.waiting
                .iter()
                .filter(|it| it.call.id != call.id)
                .filter_map(|it| Some((&it.call, it.hopes?)))
        };
        let is_open = |it: &Call| !night.is_taken_on(it) && !it.is_an_envelope();
        for (other, hopes) in others() {
            let mut rivals =
                others().filter(|(it, _)| it.id != other.id && is_open(it) && is_open(other));
            let is_one_of_two = rivals
                .any(|it| night.leaves_one_of_two((call, who, preview), [(other, hopes), it]));
            let toll = night
                .toll((call, who, preview), other, hopes)
                .max(is_one_of_two.then_some(Toll::OneOfTwo));
            let order = (call.id, who);
            self.tolls.extend(toll.map(|toll| OrderToll { order, other: other.id, toll }));
        }
    }

    pub fn reach(&self, call: CallId) -> Reach {
        let found = self.waiting.iter().find(|waiting| waiting.call.id == call);
        found.map_or(Reach::Ordinary, |waiting| waiting.reach)
    }

    /// The other calls that this order would harm.
    pub fn tolls(
        &self,
        order: (CallId, RosterIndex),
    ) -> impl Iterator<Item = (CallId, Toll)> + Clone {
        self.tolls.iter().filter(move |it| it.order == order).map(|it| (it.other, it.toll))
    }
}
