//! The night at a glance: clock, target, take and heat.

use frame::{Color, Palette, Rect};
use glam::{Vec2, vec2};
use rules::content::{Headcount, MAX_HEAT, RUN_NIGHTS};
use rules::sim::dispatch::{Band, Night, Tally};
use ui::{Node, Theme, Ui, WidgetId};

use super::action::Action;
use super::verdict::heat_range;
use super::view::DeskView;
use super::{room, spoken};
use crate::hud::SIZES;
use crate::hud::format::{countdown, money, number};
use crate::hud::page::{captioned, wordmark};

/// Where a fee and a change in heat travel to.
pub const TAKE: WidgetId = WidgetId::new("take");
pub const HEAT: WidgetId = WidgetId::new("heat");
/// The take is called behind only when it is short of its pace by this much of its goal.
const PACE_SLACK_PCT: u32 = 8;

pub fn draw(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (night, tally) = (view.night, view.night.tally());
    let gap = if ui.is_narrow() { 16.0 } else { 24.0 };
    ui.panel(Node::row().height(room::top_bar(ui)).padding(gap + 2.0, 0.0).gap(gap), |ui| {
        if ui.is_read {
            spoken::summary(view, ui);
        }
        if !ui.is_narrow() {
            wordmark(ui, text.title);
            which_night(view, ui);
        }
        clock(view, ui);
        if let Some(headcount) = night.headcount().filter(|_| night.is_evacuating()) {
            evacuation(headcount, night, ui);
        } else {
            earnings(view, &tally, ui);
        }
        heat(view, ui);
        ui.small_button(view.actions.on_click("pause", Action::Pause), color.ink_dim, "PAUSE");
    });
}

fn evacuation(Headcount { rescued, in_danger }: Headcount, night: &Night, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    captioned(ui, "GOT OUT", |ui| {
        ui.group(Node::row().measured(TAKE), |ui| {
            ui.text(text.figure, color.green, format_args!("{rescued:3}/{in_danger}"))
        });
    });
    let missed = night.settled.iter().filter(|it| !it.outcome.is_closed());
    let missed: u32 = missed.filter_map(|it| it.call.people()).sum();
    let tint = if missed > 0 { color.red } else { color.ink };
    captioned(ui, "MISSED", |ui| ui.text(text.figure, tint, missed));
}

fn earnings(DeskView { night, overhead, .. }: DeskView, tally: &Tally, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    target(night, tally, ui);
    ui.group(Node::row().measured(TAKE), |ui| match take_wanted(night) {
        Some(goal) => take_against(goal, night, tally, ui),
        None if !is_roomy(ui) => {}
        None if overhead > 0 => captioned(ui, "TAKE / RENT", |ui| {
            let tint = if tally.take >= overhead { color.green } else { color.amber };
            share_of(tally.take, overhead, tint, ui);
        }),
        None => captioned(ui, "TAKE", |ui| {
            ui.group(Node::row().width(SIZES.take_figure), |ui| {
                ui.text(text.figure, color.amber, money(tally.take))
            });
        }),
    });
}

/// Whether there is room for the take, the heat's meter and the longer captions.
fn is_roomy(ui: &Ui) -> bool {
    ui.size().x >= SIZES.room_for_heat_meter
}

fn which_night(view: DeskView, ui: &mut Ui) {
    let setup = &view.night.setup;
    let title =
        |ui: &mut Ui| ui.text(ui.theme.text.aside, ui.theme.color.ink, &setup.chapter.title);
    if let Some(night) = setup.run_night.filter(|_| !view.mode.is_rehearsal()) {
        let replay = if view.is_watching { " · REPLAY" } else { "" };
        captioned(ui, format_args!("NIGHT {night} OF {RUN_NIGHTS}{replay}"), title);
    } else if view.is_watching {
        captioned(ui, format_args!("NIGHT {} · REPLAY", setup.number), title);
    } else if let Some(code) = view.mode.code() {
        captioned(ui, code, title);
    } else if view.mode.is_rehearsal() {
        captioned(ui, "PRACTICE", title);
    } else {
        captioned(ui, format_args!("NIGHT {}", setup.number), title);
    }
}

fn clock(view: DeskView, ui: &mut Ui) {
    let night = view.night;
    let Theme { color, text, .. } = ui.theme;
    let (setup, last_call) = (&night.setup, night.setup.last_call());
    ui.group(Node::column().grow().gap(2.0), |ui| {
        ui.group(Node::spread(), |ui| {
            if view.desk.night_clock.is_held || view.desk.is_stopped(night) {
                ui.text(text.header, color.amber, "ON HOLD");
            } else {
                ui.text(text.header, color.ink_dim, "TIME");
            }
            if is_roomy(ui) {
                whats_ahead(night, ui);
            }
        });
        ui.group(Node::row().gap(8.0), |ui| {
            ui.text(text.figure, color.ink, setup.time_at(night.now));
            ui.bar(Node::row().grow().height(2.0), night.now as f32 / last_call as f32, color.cyan);
            speed(view, ui);
        });
    });
}

fn whats_ahead(night: &Night, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (setup, chapter) = (&night.setup, &night.setup.chapter);
    let (tint, what, time) = match chapter.evacuation {
        _ if night.now >= setup.last_call() => {
            return ui.text(text.header, color.cyan, "LINES CLOSED");
        }
        Some(evacuation) if !night.is_evacuating() => {
            (color.ink_dim, "EVACUATION", evacuation.from)
        }
        Some(_) if setup.wall_goes().is_some_and(|goes| night.now < goes) => {
            (color.red, "THE WALL GOES", setup.time_at(setup.evacuation_ends()))
        }
        _ if chapter.is_scored() => (color.ink_dim, "HOLD UNTIL", chapter.last_call),
        _ => (color.ink_dim, "LAST CALL", chapter.last_call),
    };
    ui.text(text.header, tint, format_args!("{what} {time}"));
}

fn speed(DeskView { desk, settings, actions, .. }: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let speed_pct = desk.night_clock.speed_pct(settings);
    let button = |ui: &mut Ui, name, is_faster, label| {
        let id = actions.on_each_click(name, Action::ChangeSpeed { is_faster });
        ui.small_button(id, color.ink_dim, label);
        ui.name_the_last_widget(format_args!("Clock {name}, now {speed_pct}%"));
    };
    ui.group(Node::row(), |ui| {
        button(ui, "slower", false, "−");
        ui.group(Node::row().width(SIZES.speed_figure).centered(), |ui| {
            let tint = if speed_pct == 100 { color.ink_dim } else { color.cyan };
            ui.text(text.body, tint, format_args!("{}×", speed_pct as f32 / 100.0));
        });
        button(ui, "faster", true, "+");
    });
}

fn take_wanted(night: &Night) -> Option<u32> {
    night.target().map(|target| target.take).filter(|&take| take > 0)
}

fn take_against(goal: u32, night: &Night, tally: &Tally, ui: &mut Ui) {
    let color = ui.theme.color;
    let (pace, tint) = match night.take_ahead_of_pace() {
        _ if tally.take >= goal => ("MADE", color.green),
        ahead if ahead >= -i64::from(goal * PACE_SLACK_PCT / 100) => ("ON PACE", color.amber),
        _ => ("BEHIND", color.red),
    };
    captioned(ui, format_args!("TAKE · {pace}"), |ui| share_of(tally.take, goal, tint, ui));
}

/// Padded to the goal's width, so that the speed buttons stay put as it grows.
fn share_of(take: u32, goal: u32, tint: Color, ui: &mut Ui) {
    let digits = |amount: u32| amount.max(1).ilog10() as usize * 4 / 3;
    let spare = digits(goal).saturating_sub(digits(take));
    let figures = format_args!("{:spare$}{}/{}", "", money(take), number(goal.into()));
    ui.text(ui.theme.text.figure, tint, figures);
}

fn target(night: &Night, tally: &Tally, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (closed, clean) = night.target().map_or((0, 0), |it| (it.closed, it.clean));
    for (caption, count, goal) in [("CLOSED", tally.closed, closed), ("CLEAN", tally.clean, clean)]
    {
        // The take needs the room more than a count that has no goal.
        if goal == 0 && take_wanted(night).is_some() {
            continue;
        }
        captioned(ui, caption, |ui| match goal {
            0 => ui.text(text.figure, color.ink, count),
            _ if count >= goal => ui.text(text.figure, color.green, format_args!("{count}/{goal}")),
            _ => ui.text(text.figure, color.ink, format_args!("{count}/{goal}")),
        });
    }
    let tint = if tally.lost > 0 { color.red } else { color.ink };
    if is_roomy(ui) || take_wanted(night).is_none() {
        captioned(ui, "LOST", |ui| ui.text(text.figure, tint, tally.lost));
    }
}

fn heat(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let night = view.night;
    let (band, limit) = (night.band(), night.target().map(|target| target.heat_under));
    let tint = band_color(band, color);
    ui.group(Node::column(), |ui| {
        ui.group(Node::spread().gap(8.0), |ui| {
            if let Some(ends) = night.notice_ends {
                let left = countdown(ends.saturating_sub(night.now));
                let burnt = night.setup.rules.heat.burnt_from;
                ui.text(
                    text.strong,
                    color.red,
                    format_args!(
                        "HEAT: UNDER {burnt} IN {left}{}",
                        if is_roomy(ui) { " OR SHUT DOWN" } else { "" }
                    ),
                );
            } else {
                let ahead = view.desk.foresight.heat;
                let figure = heat_range(ahead);
                let is_over = ahead.most >= night.heat_limit() as i32;
                let is_falling = ahead.most < night.heat as i32;
                let tint = if is_over {
                    color.red
                } else if is_falling {
                    color.green
                } else {
                    color.sodium
                };
                let peak = view.desk.foresight.heat_peak;
                if peak > ahead.most.max(night.heat as i32) {
                    if is_roomy(ui) {
                        ui.text(text.strong, tint, format_args!("HEAT → {peak} → {figure}"));
                    } else {
                        ui.text(text.strong, tint, format_args!("→{peak}"));
                    }
                } else if ahead.most == night.heat as i32 {
                    ui.text(text.header, color.ink_dim, "HEAT");
                } else if is_roomy(ui) {
                    ui.text(text.strong, tint, format_args!("HEAT → {figure}"));
                } else {
                    ui.text(text.strong, tint, format_args!("→{figure}"));
                }
                match limit {
                    Some(limit) => {
                        let tint = if night.heat < limit { color.ink_dim } else { color.red };
                        ui.text(text.body, tint, format_args!("end under {limit}"));
                    }
                    None => {
                        let burnt = night.setup.rules.heat.burnt_from;
                        ui.text(text.body, color.ink_dim, format_args!("stay under {burnt}"));
                    }
                }
            }
        });
        ui.group(Node::row().gap(10.0), |ui| {
            ui.group(Node::row().width(SIZES.heat_figure).measured(HEAT), |ui| {
                ui.text(text.figure, tint, night.heat)
            });
            let alarm = if band == Band::Burnt { view.desk.pulse(ui) } else { 0.0 };
            if is_roomy(ui) {
                meter(
                    night,
                    view.desk.foresight.heat.most as u32,
                    tint.mix(color.ink, 0.5 * alarm),
                    ui,
                );
            }
            ui.group(Node::row().width(SIZES.heat_band), |ui| {
                ui.text(text.strong, tint, band.name())
            });
        });
    });
}

/// One segment a band, each as wide as its share of the scale. The heat `ahead` is a ghost.
fn meter(night: &Night, ahead: u32, tint: Color, ui: &mut Ui) {
    let rules = &night.setup.rules.heat;
    let ghost_tint = band_color(Band::of(ahead, rules), &ui.theme.color).faded(0.45);
    let edges = [0, rules.watched_from, rules.hot_from, rules.burnt_from, MAX_HEAT];
    ui.group(Node::row().gap(2.0), |ui| {
        for (from, to) in edges.into_iter().zip(&edges[1..]).filter(|(from, to)| from < to) {
            let span = (to - from) as f32;
            let size = vec2(SIZES.heat_meter * span / MAX_HEAT as f32, 8.0);
            let segment = Node::row().size(size);
            let filled = |heat: u32| heat.saturating_sub(from) as f32 / span;
            let ghost = (ahead, ghost_tint);
            ui.group(segment.fill(ui.theme.color.line), |ui| {
                for (heat, tint) in [ghost, (night.heat, tint)] {
                    ui.add(
                        Node::row()
                            .covering(Rect::new(Vec2::ZERO, size))
                            .fill(tint)
                            .revealed(filled(heat)),
                    );
                }
                if (from + 1..=*to).contains(&night.heat_limit()) {
                    let mark = Rect::new(
                        vec2((size.x * filled(night.heat_limit())).round(), -3.0),
                        vec2(2.0, 14.0),
                    );
                    ui.add(Node::row().covering(mark).fill(ui.theme.color.ink));
                }
            });
        }
    });
}

fn band_color(band: Band, color: &Palette) -> Color {
    match band {
        Band::Quiet => color.green,
        Band::Watched => color.amber,
        Band::Hot => color.sodium,
        Band::Burnt => color.red,
    }
}
