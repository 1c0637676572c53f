//! The flashlight's switch and battery.

use super::event::Event;
use super::geometry::{Point, TILE};
use super::round::Round;
use crate::content::Battery;
use crate::sim::{Tick, seconds};

/// Eyes take this long to open in the dark, and the light then dazzles for this long.
const DARK_ENOUGH: Tick = seconds(1);
const FRESH_FOR: Tick = seconds(1) * 3 / 4;
/// A battery that has run flat is of no use until it has one part in this many.
const RESERVE: u32 = 3;

fn capacity(battery: Battery) -> u32 {
    seconds(battery.lasts_s) * battery.charges_s
}

impl Round {
    pub fn battery(&self) -> Option<Battery> {
        self.building()?.battery
    }

    pub fn is_light_on(&self) -> bool {
        self.flashlight.is_on
    }

    pub fn is_battery_flat(&self) -> bool {
        self.flashlight.is_flat
    }

    /// What is left, in thousandths.
    pub fn charge(&self) -> u32 {
        let spent =
            |battery| 1_000 * u64::from(self.flashlight.spent) / u64::from(capacity(battery));
        1_000 - self.battery().map_or(0, spent) as u32
    }

    pub(super) fn dazzles(&self, point: Point) -> bool {
        let reach = self.battery().map_or(0, |battery| battery.dazzle_tiles as i32 * TILE);
        self.flashlight.fresh_for > 0
            && (point - self.guard).length() <= reach
            && self.is_lit(point)
    }

    pub(super) fn run_the_battery(&mut self, events: &mut Vec<Event>) {
        let Some(battery) = self.battery() else { return };
        let (light, full) = (&mut self.flashlight, capacity(battery));
        if light.is_on {
            light.spent = (light.spent + battery.charges_s).min(full);
        } else {
            light.spent = light.spent.saturating_sub(battery.lasts_s);
        }
        let has_run_flat = light.is_on && light.spent == full;
        light.is_flat = has_run_flat || (light.is_flat && light.spent > full - full / RESERVE);
        let is_on = !self.steer.is_dark && !light.is_flat;
        if is_on != light.is_on {
            events.push(if has_run_flat { Event::BatteryFlat } else { Event::Switched { is_on } });
        }
        light.is_on = is_on;
        light.fresh_for = if is_on && light.dark_for >= DARK_ENOUGH {
            FRESH_FOR
        } else {
            light.fresh_for.saturating_sub(1)
        };
        light.dark_for = if is_on { 0 } else { light.dark_for + 1 };
    }
}
