//! Imagines the rest of the night from its averages, to say what pay and heat are worth now.

use crate::content::Trick;
use crate::sim::dispatch::{Demand, Night};
use crate::sim::{Tick, seconds};

/// Heat is reckoned in tenths of a point.
const POINT: i64 = 10;
/// One standard deviation, in the margins that [`risk`] takes.
const DEVIATION: i64 = 10_000;
/// Worth is scaled so that this much pay and this much less heat come to [`BUNDLE_WORTH`].
const BUNDLE: (i64, i64) = (200, 4);
const BUNDLE_WORTH: i64 = 400;
/// The shares of the envelopes still to come that it imagines taking, in steps of one in this many.
const SHARES: i64 = 16;

// An ordinary call, on average: its pay against its base pay, how far its pay and its heat stray,
// and how it ends.
const INCOME_PCT: i64 = 125;
const DOLLARS_DEVIATION: i64 = 100;
const HEAT_DEVIATION: i64 = 3 * POINT;
const CLEAN_PCT: i64 = 85;
const ROUGH_PCT: i64 = 15;
const LOST_PCT: i64 = 7;
/// Those averages weigh as much as this many of tonight's calls.
const USUAL_CALLS: i64 = 30;
/// In a run, the usual pay weighs as much as this many of tonight's closes.
const USUAL_CLOSES: i64 = 1;
/// The share of envelopes that someone will be free for.
const IN_REACH_PCT: i64 = 70;
/// What lands this late on a night that stops dead is never finished.
const LAST_JOB: Tick = seconds(50);
/// The points that a favor will cancel.
const FAVOR_HEAT: i64 = 13;

/// Below this many points, some of the relief to come will be lost at zero: the square of the
/// difference, over the divisor.
const COOL: i64 = 15;
const WASTE_DIVISOR: i64 = 35;
/// Heat in the Watched band shortens timers, and so counts this much extra.
const WATCHED_PCT: i64 = 30;
/// Both matter less and less over this last part of the night.
const HORIZON: Tick = seconds(100);

/// With the target safe, it plays for profit: the take, less this for each point carried.
const CARRIED_HEAT_DOLLARS: i64 = 50;
const RISK_A_DOLLAR: i64 = 150;

/// It means to go into an evacuation under this heat, and to spend the rest on the lights.
const HEAT_BEFORE_EVACUATING: u32 = 30;
/// In an evacuation, a point of heat costs this many points over the room that is left.
const LAST_ROOM: i64 = 1_500;
const BURNING: i64 = 10_000;

pub struct Outlook {
    /// In an evacuation: the heat that can be added short of Burnt. Pay then hardly matters.
    room: Option<i64>,
    /// With the jobs in hand closed.
    heat: i64,
    /// The margins at sunrise if no other envelope is taken.
    spare_dollars: i64,
    spare_heat: i64,
    /// Of all the envelopes still to come.
    envelope_dollars: i64,
    envelope_heat: i64,
    pay_spread_pct: i64,
    /// How far the rest of the night may stray from its averages.
    dollars_deviation: i64,
    heat_deviation: i64,
    /// How much of [`HORIZON`] is left.
    horizon_pct: i64,
    watched_from: i64,
    heat_limit: i64,
    risk_now: i64,
    bundle: i64,
}

impl Outlook {
    pub fn new(night: &Night) -> Self {
        let setup = &night.setup;
        let left = setup.trade_ends().saturating_sub(night.now);
        let stops_dead = setup.chapter.is_scored() && setup.chapter.evacuation.is_none();
        let left = if stops_dead { left.saturating_sub(LAST_JOB) } else { left };
        let heat_limit = match setup.chapter.evacuation {
            Some(_) => night.heat_limit().min(HEAT_BEFORE_EVACUATING),
            None => night.heat_limit(),
        };
        let (mut take, mut heat) = (i64::from(night.tally().take), i64::from(night.heat) * POINT);
        let mut calls = calls_within(night, left);
        for call in &night.open {
            let who = night.crew(call.id).next().filter(|_| night.is_covered(call));
            match who.and_then(|who| night.duties[who].job()) {
                Some(job) => {
                    take += i64::from(job.pay);
                    heat += i64::from(night.heat_if_closed(call, job)) * POINT;
                }
                None => calls += i64::from(!call.is_an_envelope()),
            }
        }
        let mean_pay = Demand::new(&setup.templates, setup.number, &setup.chapter).mean_pay();
        let [income_pct, envelope_pct] = pay_pcts(night);
        let income = calls * i64::from(mean_pay) * income_pct / 100;
        let decay = i64::from(left / seconds(setup.rules.heat.decay_every_s)) * POINT;
        let markers = night.tricks().map(|(card, trick)| match trick {
            Trick::Marker { heat, .. } => i64::from(heat * night.uses_left(card)),
            _ => 0,
        });
        let favors = (i64::from(night.favors) * FAVOR_HEAT + markers.sum::<i64>()) * POINT;
        let cooling = calls * cooling_a_call(night) + decay + favors;
        let (envelope_dollars, envelope_heat) = envelopes_within(night, left);
        // Never zero, since the jobs in hand can go wrong too.
        let root_of_calls_pct = 10 * (100 * calls + 20).isqrt();
        let mut outlook = Self {
            room: night.is_evacuating().then_some(i64::from(night.heat_limit()) - heat / POINT),
            heat,
            spare_dollars: take + income - night.target().map_or(0, |it| i64::from(it.take)),
            spare_heat: i64::from(heat_limit) * POINT - POINT / 2 - heat + cooling,
            envelope_dollars: envelope_dollars * envelope_pct / 100,
            envelope_heat,
            pay_spread_pct: setup.chapter.envelopes.map_or(0, |it| it.pay_spread_pct.into()),
            dollars_deviation: DOLLARS_DEVIATION * root_of_calls_pct / 100
                * income_pct.max(INCOME_PCT)
                / INCOME_PCT,
            heat_deviation: HEAT_DEVIATION * root_of_calls_pct / 100,
            horizon_pct: i64::from(100 * left.min(HORIZON) / HORIZON),
            watched_from: i64::from(setup.rules.heat.watched_from) * POINT,
            heat_limit: i64::from(heat_limit) * POINT,
            risk_now: 0,
            bundle: 1,
        };
        outlook.risk_now = outlook.risk_after(0, 0);
        outlook.bundle = (outlook.risk_now - outlook.risk_after(BUNDLE.0, -BUNDLE.1)).max(1);
        outlook
    }

    /// In points, which are about dollars when pay and heat matter equally.
    pub fn worth(&self, dollars: u32, heat: i32) -> i64 {
        if let Some(room) = self.room {
            let heat = i64::from(heat);
            let burning = if heat > 0 && heat >= room { BURNING } else { 0 };
            return i64::from(dollars) - heat * LAST_ROOM / room.max(1) - burning;
        }
        (self.risk_now - self.risk_after(dollars.into(), heat.into())) * BUNDLE_WORTH / self.bundle
    }

    /// Of missing the target, if it then takes the best share of the envelopes still to come.
    fn risk_after(&self, dollars: i64, heat: i64) -> i64 {
        let level = self.heat + heat * POINT;
        let wasted = (COOL * POINT - level).max(0).pow(2) / (WASTE_DIVISOR * POINT);
        let watched = (level - self.watched_from).max(0) * WATCHED_PCT / 100;
        let spare_heat =
            self.spare_heat - heat * POINT - (wasted + watched) * self.horizon_pct / 100;
        let risk_with = |share: i64| {
            // It takes the best-paying first.
            let quality_pct = 100 + self.pay_spread_pct * (SHARES - share) / SHARES;
            let pay = self.envelope_dollars * share * quality_pct / (100 * SHARES);
            let heat = self.envelope_heat * share / SHARES;
            let spare_dollars = self.spare_dollars + dollars + pay;
            let heat_at_sunrise = (self.heat_limit - spare_heat + heat).max(0);
            let profit = spare_dollars - heat_at_sunrise * CARRIED_HEAT_DOLLARS / POINT;
            risk(spare_dollars * DEVIATION / self.dollars_deviation)
                + risk((spare_heat - heat) * DEVIATION / self.heat_deviation)
                - profit * RISK_A_DOLLAR
        };
        (0..=SHARES).map(risk_with).min().unwrap_or(0)
    }
}

/// Falls steadily as a shortfall shrinks, and flattens out as a margin grows.
fn risk(margin: i64) -> i64 {
    let margin = margin.clamp(-100 * DEVIATION, 100 * DEVIATION);
    let shortfall = (margin * margin + 4 * DEVIATION * DEVIATION).isqrt() - margin;
    shortfall * shortfall / 100
}

/// What an ordinary call and an envelope pay, against their base pay. Under a run's cards, that is
/// learnt from tonight's closes.
fn pay_pcts(night: &Night) -> [i64; 2] {
    let usual = [INCOME_PCT, 100];
    if night.setup.house.is_empty() {
        return usual;
    }
    let mut sums = usual.map(|pct| (USUAL_CLOSES, USUAL_CLOSES * pct));
    for settled in night.settled.iter().filter(|it| it.outcome.is_closed()) {
        let (closes, sum) = &mut sums[usize::from(settled.call.is_an_envelope())];
        *closes += 1;
        *sum += 100 * i64::from(settled.outcome.pay())
            / i64::from(night.base_pay(&settled.call).max(1));
    }
    sums.map(|(closes, sum)| sum / closes)
}

fn calls_within(night: &Night, left: Tick) -> i64 {
    let (first, last) = night.setup.chapter.gap_s;
    let left_pct = 100 * i64::from(left) / i64::from(night.setup.trade_ends().max(1));
    let mean_gap = i64::from(seconds(last))
        + (i64::from(seconds(first)) - i64::from(seconds(last))) * left_pct / 200;
    i64::from(left) / mean_gap
}

/// The heat that an ordinary call takes off: a usual figure, drawn towards tonight's.
fn cooling_a_call(night: &Night) -> i64 {
    let (rules, leeway) = (&night.setup.rules.heat, night.leeway);
    let relief = i64::from(rules.clean_relief * leeway.relief_pct / 100);
    let loss = i64::from(rules.lost.midpoint(rules.lost_priority) * leeway.loss_pct / 100);
    let rough = i64::from(night.setup.chapter.rough_heat);
    let usual = (relief * CLEAN_PCT - rough * ROUGH_PCT - loss * LOST_PCT) * POINT / 100;
    let (mut calls, mut cooling) = (USUAL_CALLS, USUAL_CALLS * usual);
    for settled in night.settled.iter().filter(|it| !it.call.is_an_envelope()) {
        calls += 1;
        cooling -= i64::from(settled.heat_change) * POINT;
    }
    cooling / calls
}

/// Their pay and their heat, counting only the share that someone will be free for.
fn envelopes_within(night: &Night, left: Tick) -> (i64, i64) {
    let (setup, kinds) = (&night.setup, night.setup.envelopes.len() as i64);
    let Some(rules) = setup.chapter.envelopes.filter(|_| kinds > 0) else { return (0, 0) };
    let gap = i64::from(seconds(rules.gap_s.0 + rules.gap_s.1) / 2);
    let expected =
        |total: u32| i64::from(total) * i64::from(left) * IN_REACH_PCT / (100 * gap * kinds);
    let pay = setup.envelopes.iter().map(|envelope| envelope.job.pay).sum();
    let heat = setup.envelopes.iter().map(|envelope| envelope.heat).sum();
    (expected(pay), expected(heat) * POINT)
}
