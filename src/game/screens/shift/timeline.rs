//! The next minute: who comes free, what expires and which story call is due.

use arrayvec::ArrayVec;
use frame::{Color, Palette, Rect};
use glam::{Vec2, vec2};
use rules::sim::dispatch::{Duty, Night, Preview, RosterIndex};
use rules::sim::{Tick, seconds};
use ui::input::KeyAction;
use ui::{Align, Node, TextStyle, Theme, Ui, WidgetId};

use super::prospect::Prospect;
use super::view::DeskView;
use super::{clock_buttons, tints};
use crate::hud::SIZES;
use crate::hud::format::{initials, upper};

const PLOT: WidgetId = WidgetId::new("timeline");
const SPAN: Tick = seconds(75);
const MARKED_EVERY: Tick = seconds(30);
/// Pixels: the column of initials, the row of flags, one flag, all the lanes together, and one bar.
const NAMES: f32 = 22.0;
const FLAGS: f32 = 17.0;
const FLAG: f32 = 14.0;
const LANES: f32 = 72.0;
const BAR: f32 = 5.0;
const SWATCH: Vec2 = vec2(9.0, BAR);

#[derive(Clone, Copy)]
struct Plot {
    width: f32,
    lane: f32,
}

pub fn draw(view: DeskView, ui: &mut Ui) {
    let text = &ui.theme.text;
    let night = view.night;
    let plot = Plot {
        width: ui.size_of(PLOT).map_or(1.0, |size| size.x.max(1.0)),
        lane: (LANES / night.duties.len() as f32).floor(),
    };
    let pointed_at = view.order_pointed_at(ui);
    ui.panel(Node::column().height(SIZES.log).padding(16.0, 11.0).gap(4.0), |ui| {
        ui.group(Node::row().height(SIZES.row_footer).gap(4.0), |ui| {
            ui.unspoken(key);
            clock_buttons::draw(view, ui);
        });
        ui.group(Node::row().across(Align::End), |ui| {
            // The cards and the rows say all that it shows.
            ui.say("");
            let names = Node::column().width(NAMES).height(LANES).across(Align::Start);
            ui.group(names, |ui| {
                for who in night.everyone() {
                    let style = TextStyle { line: plot.lane, tracking: 0.0, ..text.header };
                    ui.text(style, name_color(night, who, ui), initials(night.operative(who)));
                }
            });
            ui.group(Node::row().remainder().height(FLAGS + LANES).measured(PLOT), |ui| {
                for who in night.everyone() {
                    let order = pointed_at.filter(|order| order.1 == who).and_then(|(call, _)| {
                        Prospect::of(night, call, who, view.desk.has_lights_on).preview()
                    });
                    plot.lane(night, who, order, ui);
                }
                plot.flags(view, ui);
                plot.ruler(ui);
            });
        });
    });
}

/// Whatever the buttons leave no room for falls to a second line, which is cut off.
fn key(ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let style = TextStyle { tracking: 0.0, ..text.header };
    let window = Node::column().remainder().height(style.line).clipping();
    ui.group(window, |ui| {
        ui.group(Node::row().wrapping().gap(9.0), |ui| {
            for (word, tint, size) in [
                ("DRIVE", color.cyan, SWATCH),
                ("WORK", color.ink, SWATCH),
                ("BACK", coming_back(color), SWATCH),
                ("DUE", color.amber, vec2(2.0, style.line)),
            ] {
                ui.group(Node::row().gap(4.0), |ui| {
                    ui.add(Node::row().size(size).fill(tint));
                    ui.text(style, color.ink_dim, word);
                });
            }
        });
    });
}

fn coming_back(color: &Palette) -> Color {
    color.ink_dim.mix(color.panel, 0.4)
}

fn name_color(night: &Night, who: RosterIndex, ui: &Ui) -> Color {
    if night.duties[who].is_wounded() {
        ui.theme.color.red
    } else if night.is_on_call(who) {
        ui.theme.color.green
    } else {
        ui.theme.color.ink_dim
    }
}

impl Plot {
    /// Whole pixels, for something this far ahead.
    fn across(self, ahead: Tick) -> f32 {
        (self.width * ahead.min(SPAN) as f32 / SPAN as f32).floor()
    }

    /// Every bar starts now, and the shorter lie over the longer. So none is ever laid out again.
    fn lane(self, night: &Night, who: RosterIndex, order: Option<Preview>, ui: &mut Ui) {
        let color = ui.theme.color;
        let duty = &night.duties[who];
        let back = |preview: Option<Preview>| preview.map_or(0, |it| it.back.likeliest());
        let left = duty.span().map_or(0, |(_, ends)| ends - night.now);
        let (driving, working) = match duty {
            Duty::EnRoute { job, .. } => (left, left + job.work),
            Duty::OnScene { .. } => (0, left),
            _ => (0, 0),
        };
        let free = night.free_in(who).map(|(eta, _)| eta.likeliest());
        let top = FLAGS + (self.lane * who as f32 + (self.lane - BAR) / 2.0).floor();
        for (until, tint) in [
            (SPAN, color.card),
            (back(order), color.amber),
            (back(night.preview_of_booking(who)), color.cyan.mix(color.panel, 0.6)),
            (
                free.unwrap_or(SPAN),
                if free.is_some() { coming_back(&color) } else { color.red.faded(0.3) },
            ),
            (working, color.ink),
            (driving, color.cyan),
        ] {
            let bar = Node::row().covering(Rect::new(vec2(0.0, top), vec2(self.width, BAR)));
            ui.add(bar.fill(tint).revealed(self.across(until) / self.width));
        }
    }

    /// Flags that would overlap stand side by side, to the right of their lines.
    fn flags(self, view: DeskView, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let night = view.night;
        let due = night.waiting().filter(|call| call.deadline < night.now + SPAN);
        let mut due: ArrayVec<_, { KeyAction::CALLS }> = due.take(KeyAction::CALLS).collect();
        due.sort_unstable_by_key(|call| (call.deadline, call.id));
        let mut free_from = 0.0_f32;
        for (index, call) in due.iter().enumerate() {
            let tint = tints::of_a_waiting_call(night, call, color);
            let x = self.line(call.deadline.saturating_sub(night.now), tint, ui);
            let left = x.max(free_from).min(self.width - FLAG * (due.len() - index) as f32);
            free_from = left + FLAG;
            let flag = Node::row().at(vec2(left, 0.0)).width(FLAG - 1.0).centered().fill(tint);
            ui.group(flag.yielding(), |ui| {
                if let Some(key) = view.key_of(call.id) {
                    ui.text(text.strong, color.night, key);
                }
            });
        }
        if let Some((lands, story)) =
            night.story_to_come().next().filter(|it| it.0 < night.now + SPAN)
        {
            let x = self.line(lands.saturating_sub(night.now), color.magenta, ui);
            let side = f32::from(x > self.width / 2.0);
            let flag =
                Node::row().at(vec2(x + side, FLAGS + LANES)).pivot(side, 1.0).padding(3.0, 0.0);
            ui.group(flag.fill(color.magenta), |ui| {
                ui.text(
                    TextStyle { tracking: 0.0, ..text.header },
                    color.night,
                    upper(story.surname()),
                )
            });
        }
    }

    /// Returns how far across it is.
    fn line(self, ahead: Tick, tint: Color, ui: &mut Ui) -> f32 {
        let x = self.across(ahead);
        let line = Rect::new(vec2(x, FLAGS - 2.0), vec2(1.0, LANES + 2.0));
        ui.add(Node::row().covering(line).fill(tint));
        x
    }

    fn ruler(self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        for ahead in [MARKED_EVERY, 2 * MARKED_EVERY] {
            let at = Vec2::X * self.across(ahead);
            let line = Rect::new(at + Vec2::Y * FLAGS, vec2(1.0, LANES));
            ui.add(Node::row().covering(line).fill(color.line.faded(0.6)));
            ui.group(Node::row().at(at).pivot(0.5, 0.0).yielding(), |ui| {
                let style = TextStyle { tracking: 0.0, ..text.header };
                ui.text(style, color.ink_dim, format_args!("{} s", ahead / seconds(1)))
            });
        }
    }
}
