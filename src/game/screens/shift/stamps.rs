//! How a call ends, at its pin: the odds, the roll, the stamp, and the figures that leave for the top bar.

use std::fmt::{self, Display};

use frame::{Beacon, Color, Layer, Outline, Rect, Scene};
use glam::{Vec2, vec2};
use rules::sim::dispatch::{Duty, Gamble, Outcome, Roll, Settled};
use ui::{Align, Node, TextStyle, Theme, Ui, WidgetId};

use super::moments::Ending;
use super::view::DeskView;
use super::{tints, top_bar};
use crate::hud::SIZES;
use crate::hud::format::{in_seconds, money, times};
use crate::scene::markers::{HEAD_HEIGHT, HEAD_RADIUS, Map};

/// Seconds in which a stamp comes down, and in which it fades.
const FALL_S: f32 = 0.14;
const FADE_S: f32 = 0.4;
/// Pixels that it falls.
const FALL: f32 = 22.0;
/// Seconds for the needle to cross the odds and come back.
const SWEEP_S: f32 = 1.1;
/// Of a stamp with its headline.
const USUAL_SIZE: Vec2 = vec2(170.0, 48.0);
const NEEDLE: Vec2 = vec2(3.0, 14.0);

/// Before the map's own labels, which give way to these. They stay within `area`.
pub fn draw(view: DeskView, map: &Map, area: Rect, ui: &mut Ui, scene: &mut Scene) {
    let outer = std::mem::replace(&mut ui.theme, ui.scene_theme);
    for ending in view.desk.moments.endings.iter().rev() {
        stamp(ending, view, map, area, ui);
        if ending.settled.outcome.is_lost() && area.size().x >= SIZES.room_for_beacons {
            dark_pin(ending, map, ui, scene);
        }
    }
    for duty in &view.night.duties {
        open_odds(duty, view, map, area, ui);
    }
    ui.theme = outer;
    if !ui.is_still {
        for ending in &view.desk.moments.endings {
            figures(ending, map, ui);
        }
    }
}

fn over(foot: Vec2, lift: f32, area: Rect) -> Node {
    let node = Node::column().at(foot - Vec2::Y * lift).pivot(0.5, 1.0).confined(area);
    node.across(Align::Center).gap(2.0).layer(Layer::Map).yielding()
}

fn opacity(ending: &Ending, ui: &Ui) -> f32 {
    let age = in_seconds(ending.age);
    let left = ui.theme.seconds.stamp - in_seconds(ending.age_of_the_fee());
    if ui.is_still {
        f32::from(left > 0.0)
    } else {
        (age / FALL_S).min(left / FADE_S).clamp(0.0, 1.0)
    }
}

fn stamp(ending: &Ending, view: DeskView, map: &Map, area: Rect, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let Settled { call, outcome, .. } = &ending.settled;
    let opacity = opacity(ending, ui);
    if opacity == 0.0 {
        return;
    }
    let left_to_fall =
        if ui.is_still { 0.0 } else { (1.0 - in_seconds(ending.age) / FALL_S).max(0.0) };
    let rest = if outcome.is_lost() { HEAD_HEIGHT + HEAD_RADIUS + 4.0 } else { 16.0 };
    let turns = if ui.is_still { ending.turns } else { ending.turns_taken() };
    let steps = || ending.job.iter().flat_map(|job| view.night.pay_steps(job)).take(turns as usize);
    let plain_pay = ending.job.map_or(outcome.pay(), |job| job.plain_pay);
    let pay = steps().last().map_or(plain_pay, |step| step.pay);
    let tint = tints::of_an_ending(call, *outcome, color);
    let foot = map.foot(call);
    let hides_a_pin = |middle: Vec2| {
        let room = Rect::new(middle - USUAL_SIZE / 2.0, USUAL_SIZE).shrunk(-HEAD_RADIUS);
        view.night.waiting().any(|it| room.contains(map.foot(it) - Vec2::Y * HEAD_HEIGHT))
    };
    let half = Vec2::Y * USUAL_SIZE.y / 2.0;
    let node = if hides_a_pin(foot - Vec2::Y * rest - half) && !hides_a_pin(foot + half) {
        over(foot, (FALL * left_to_fall).round() - HEAD_RADIUS, area).pivot(0.5, 0.0)
    } else {
        over(foot, (rest + FALL * left_to_fall).round(), area)
    };
    ui.group(node.opacity(opacity), |ui| {
        if let Some(roll) = ending.roll {
            odds(roll.gamble, roll.odds_pct, Some(roll.number as f32 / 100.0), verdict(roll), ui);
        }
        let habits_pct = ending.job.map_or(100, |job| view.night.habits_pay_pct(&job));
        if ending.turns > 0 && habits_pct != 100 {
            turn("Habits", habits_pct, ui);
        }
        for step in steps() {
            turn(&view.night.setup.house[step.card].name, step.pct, ui);
        }
        ui.group(Node::row().padding(2.0, 2.0).fill(tint), |ui| {
            ui.group(Node::row().padding(8.0, 2.0).edge(color.night), |ui| {
                ui.text(
                    TextStyle { face: text.strong.face, ..text.button },
                    color.night,
                    words(&ending.settled, pay),
                );
            });
        });
        let brief = view.content.brief(view.night.case_text(call), outcome.is_closed());
        let has_room = area.size().x >= SIZES.room_for_beacons;
        if let Some(brief) = brief.filter(|_| has_room && !outcome.is_sold()) {
            ui.group(Node::row().padding(7.0, 1.0).fill(color.night.faded(0.9)), |ui| {
                ui.text(text.strong, tint, &brief.headline)
            });
        }
    });
}

fn turn(name: &str, pct: u32, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let tint = if pct > 100 { color.amber } else { color.ink_dim };
    let plate = Node::row().padding(6.0, 1.0).gap(8.0).fill(color.night.faded(0.94)).edge(tint);
    ui.group(plate, |ui| {
        ui.text(text.body, color.ink, name);
        ui.text(text.strong, tint, times(pct));
    });
}

/// `pay` is as far as the cards have brought it.
fn words(Settled { call, outcome, .. }: &Settled, pay: u32) -> impl Display {
    let pay_text = money(pay);
    fmt::from_fn(move |f| match (outcome, call.people()) {
        (Outcome::Closed { .. }, Some(count)) => write!(f, "{count} OUT"),
        (Outcome::Lost(_), Some(count)) => write!(f, "{count} MISSED"),
        _ if outcome.is_sold() => write!(f, "SOLD {pay_text}"),
        (Outcome::Lost(_), None) => f.write_str("LOST"),
        _ if pay == 0 => f.write_str("DONE"),
        _ if call.is_an_envelope() => write!(f, "PAID {pay_text}"),
        _ if outcome.is_clean() => write!(f, "CLEAN {pay_text}"),
        _ => write!(f, "ROUGH {pay_text}"),
    })
}

fn verdict(roll: Roll) -> &'static str {
    match (roll.gamble, roll.comes_up()) {
        (Gamble::LongShot, true) => "IT CAME OFF",
        (Gamble::LongShot, false) => "BLOWN",
        (Gamble::Wound, true) => "WOUNDED",
        (Gamble::Wound, false) => "UNHURT",
    }
}

fn dark_pin(ending: &Ending, map: &Map, ui: &Ui, scene: &mut Scene) {
    let (call, opacity) = (&ending.settled.call, opacity(ending, ui));
    if opacity > 0.0 {
        let foot = map.foot(call);
        scene.beacons.push(Beacon {
            foot,
            head: foot - Vec2::Y * HEAD_HEIGHT,
            color: ui.theme.color.ink_dim.scaled(0.6 * opacity),
            diamond: f32::from(call.priority),
            gauge: 0.0,
            pulse: 0.0,
            filled: 0.0,
            grounded: 1.0,
        });
    }
}

/// Over work that will end in a roll.
fn open_odds(duty: &Duty, view: DeskView, map: &Map, area: Rect, ui: &mut Ui) {
    let Duty::OnScene { job, .. } = duty else { return };
    let Some(call) = view.night.call(job.call) else { return };
    let (gamble, odds_pct, name) = if job.odds_pct < 100 {
        (Gamble::LongShot, job.odds_pct, "LONG SHOT")
    } else if job.wound_pct > 0 {
        (Gamble::Wound, job.wound_pct, "WOUND?")
    } else {
        return;
    };
    let turn = (in_seconds(view.night.now) / SWEEP_S).fract();
    let needle = (!ui.is_still).then_some(1.0 - (2.0 * turn - 1.0).abs());
    let node = over(map.foot(call), HEAD_HEIGHT + HEAD_RADIUS + 6.0, area);
    ui.group(node, |ui| odds(gamble, odds_pct, needle, name, ui));
}

/// The lit share of the bar is what comes up. `needle` is from 0 to 1.
fn odds(gamble: Gamble, odds_pct: u32, needle: Option<f32>, label: &str, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let tint = if gamble == Gamble::Wound { color.red } else { color.green };
    let plate = Node::column().padding(7.0, 4.0).gap(3.0).fill(color.panel).edge(color.ink_dim);
    ui.group(plate, |ui| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.strong, color.ink, label);
            ui.text(text.strong, tint, format_args!("{odds_pct}%"));
        });
        ui.group(Node::row().size(vec2(SIZES.odds_bar, NEEDLE.y)), |ui| {
            ui.bar(Node::row().grow().height(6.0), odds_pct as f32 / 100.0, tint);
            if let Some(share) = needle {
                let at = Vec2::X * (share * (SIZES.odds_bar - NEEDLE.x)).round();
                ui.add(Node::row().at(at).size(NEEDLE).fill(color.ink));
            }
        });
    });
}

fn figures(ending: &Ending, map: &Map, ui: &mut Ui) {
    let color = ui.theme.color;
    let Settled { call, outcome, heat_change, .. } = ending.settled;
    let from = map.foot(&call) - Vec2::Y * HEAD_HEIGHT;
    let age = in_seconds(ending.age_of_the_fee());
    match call.people().filter(|_| outcome.is_closed()) {
        Some(count) => {
            travel(from, top_bar::TAKE, age - 0.4, color.green, format_args!("+{count}"), ui)
        }
        None if outcome.pay() > 0 => {
            travel(from, top_bar::TAKE, age - 0.4, color.amber, money(outcome.pay()), ui)
        }
        None => {}
    }
    if heat_change != 0 {
        let (tint, sign) = if heat_change > 0 { (color.red, '+') } else { (color.green, '−') };
        travel(
            from,
            top_bar::HEAT,
            age - 0.7,
            tint,
            format_args!("heat {sign}{}", heat_change.abs()),
            ui,
        );
    }
}

/// `age` is in seconds since it set out.
fn travel(from: Vec2, to: WidgetId, age: f32, tint: Color, label: impl Display, ui: &mut Ui) {
    let Theme { color, text, seconds, .. } = ui.theme;
    let share = age / seconds.travel;
    let Some(to) = ui.center_of(to).filter(|_| (0.0..1.0).contains(&share)) else { return };
    let eased = share * share * (3.0 - 2.0 * share);
    let at = vec2(from.x + (to.x - from.x) * eased * eased, from.y + (to.y - from.y) * eased);
    let chip = Node::row().at(at).pivot(0.5, 0.5).padding(8.0, 2.0).outline(Outline::Round);
    let chip = chip.fill(tint).opacity((5.0 * (1.0 - share)).min(1.0)).layer(Layer::Notices);
    ui.group(chip.confined(Rect::new(Vec2::ZERO, ui.size())).yielding(), |ui| {
        ui.text(text.strong, color.night, label)
    });
}
