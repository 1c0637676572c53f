//! How the player has set the night's clock: held, at a speed of its own, or running on.

use rules::sim::dispatch::{Call, Event, Night, Origin, RosterIndex};
use rules::sim::{Tick, seconds};

use crate::settings::Settings;

/// Steps of play for each tick on screen, while the clock is run on.
pub const HURRIED_STEPS: u32 = 24;
/// Running on stops this long before a waiting call's last safe moment.
const TIME_TO_ACT: Tick = seconds(5);

#[derive(Default)]
pub struct NightClock {
    /// The night stands still, but the desk takes orders.
    pub is_held: bool,
    chosen_speed: Option<ChosenSpeed>,
    hurry: Hurry,
    /// The clock is only being watched for its next stop, and keeps its own pace.
    is_unhurried: bool,
}

#[derive(Clone, Copy)]
struct ChosenSpeed {
    pct: u32,
    /// A change to the setting overrules the choice.
    setting_pct: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hurry {
    #[default]
    None,
    Until {
        tick: Tick,
        /// How many were free at the last step.
        free: usize,
    },
    /// The rest of this tick's steps are not taken.
    Arrived,
}

impl NightClock {
    pub fn speed_pct(&self, settings: &Settings) -> u32 {
        let chosen = self.chosen_speed.filter(|it| it.setting_pct == settings.speed_pct);
        chosen.map_or(settings.speed_pct, |it| it.pct)
    }

    pub fn change_speed(&mut self, is_faster: bool, settings: &Settings) {
        let pct = Settings::next_speed(self.speed_pct(settings), is_faster);
        self.chosen_speed = Some(ChosenSpeed { pct, setting_pct: settings.speed_pct });
    }

    pub fn is_hurrying(&self) -> bool {
        matches!(self.hurry, Hurry::Until { .. }) && !self.is_unhurried
    }

    /// Looks out for the next thing that wants an order, as running on would.
    pub fn watch_for_orders(&mut self, is_wanted: bool, night: &Night) {
        if is_wanted && self.hurry == Hurry::None {
            self.run_on(night);
            self.is_unhurried = true;
        } else if !is_wanted && self.is_unhurried {
            self.stop_hurrying();
        }
    }

    pub fn stands_still(&self) -> bool {
        self.hurry == Hurry::Arrived || (self.is_held && !self.is_hurrying())
    }

    /// To the next thing that wants an order.
    pub fn run_on(&mut self, night: &Night) {
        let unanswered =
            night.waiting().filter(|call| !night.is_taken_on(call) && !call.is_an_envelope());
        let last_chances = unanswered.filter_map(|call| night.last_safe_moment(call));
        let stops = last_chances.map(|tick| tick.saturating_sub(TIME_TO_ACT));
        let tick = stops.filter(|&tick| tick > night.now).min().unwrap_or(Tick::MAX);
        self.hurry = Hurry::Until { tick, free: free(night).count() };
        self.is_unhurried = false;
    }

    pub fn stop_hurrying(&mut self) {
        self.hurry = Hurry::None;
    }

    pub fn on_event(&mut self, night: &Night, event: &Event) {
        // A bunch is best read whole.
        if let (Event::Landed { call, .. }, Hurry::Until { tick, .. }) = (event, &mut self.hurry)
            && let Some(within_s) = landing_time_s(night, call)
        {
            *tick = (*tick).min(night.now + seconds(within_s));
            return;
        }
        let wants_attention = match event {
            Event::BandChanged { from, to } => to > from,
            Event::Settled(settled) => {
                let is_a_loss = settled.outcome.is_lost() && !settled.call.is_an_envelope();
                is_a_loss || night.story(&settled.call).is_some()
            }
            _ => matches!(
                event,
                Event::Landed { .. }
                    | Event::BookingLapsed { .. }
                    | Event::HabitLapsed { .. }
                    | Event::Rolled { .. }
                    | Event::FavorUsed(_)
                    | Event::Evacuation
                    | Event::Finished(_)
            ),
        };
        if wants_attention && self.hurry != Hurry::None {
            self.hurry = Hurry::Arrived;
        }
    }

    pub fn after_step(&mut self, night: &Night) {
        let Hurry::Until { tick, free: free_before } = self.hurry else { return };
        let free_now = free(night).count();
        let is_wanted = |who| {
            let mut unanswered = night.waiting().filter(|call| !night.is_taken_on(call));
            unanswered.any(|call| night.assess(call, who).can_send())
        };
        let has_come_free = free_now > free_before && free(night).any(is_wanted);
        self.hurry = if night.now >= tick || has_come_free {
            Hurry::Arrived
        } else {
            Hurry::Until { tick, free: free_now }
        };
    }

    /// True if the clock has just been stopped for an order.
    pub fn after_tick(&mut self, stops_for_orders: bool, night: &Night) -> bool {
        if self.hurry != Hurry::Arrived {
            return false;
        }
        self.hurry = Hurry::None;
        let is_wanted = stops_for_orders && night.waiting().any(|call| !night.is_taken_on(call));
        self.is_held |= is_wanted;
        is_wanted
    }
}

fn free(night: &Night) -> impl Iterator<Item = RosterIndex> {
    night.everyone().filter(|&who| night.is_on_call(who))
}

/// How long the calls that come with this one may take to land. `None` for one that comes alone.
fn landing_time_s(night: &Night, call: &Call) -> Option<u32> {
    let chapter = &night.setup.chapter;
    match call.origin {
        Origin::Dealt => Some(chapter.bunches?.within_s),
        Origin::Rescue { .. } => Some(chapter.evacuation?.at_once as u32 - 1),
        _ => None,
    }
}
