//! The operatives: what each is doing and, with a call selected, what sending them would do.

use super::action::Action;
use super::desk::Flash;
use super::prospect;
use super::view::DeskView;
use crate::frame::Color;
use crate::hud::format::{count, countdown, in_seconds, whole_seconds};
use crate::hud::{SIZES, person};
use crate::input::KeyAction;
use crate::sim::dispatch::{Assessment, Duty, Homecoming, Night, RosterIndex};
use crate::ui::{Align, Node, Theme, Ui, WidgetId};

const PANEL: WidgetId = WidgetId::new("roster panel");
const ROWS: WidgetId = WidgetId::new("roster");

pub fn row_id(who: RosterIndex) -> WidgetId {
    ("operative", who).into()
}

/// The height that the rows can take without scrolling.
fn room_for_rows(ui: &mut Ui) -> f32 {
    let column = ui.size().y - SIZES.top_bar - 3.0 * ui.theme.size.margin;
    let [panel, rows] = [PANEL, ROWS].map(|id| ui.size_of(id).unwrap_or_default().y);
    column - (panel - rows)
}

pub fn draw(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let night = view.night;
    // Rows tighten before they scroll: nobody should have to scroll to find who can go.
    let room = room_for_rows(ui);
    let pitch = (room / night.duties.len() as f32).floor();
    let gap = if pitch < SIZES.row + size.gap { size.gap / 2.0 } else { size.gap };
    let height = (pitch - gap).clamp(SIZES.row_tight, SIZES.row);
    ui.panel(Node::column().shrink().padding(size.padding, 16.0).gap(10.0).measured(PANEL), |ui| {
        ui.header("ROSTER", |ui| {
            if let Some(call) = view.selected_call() {
                let code = &night.template(call).code;
                ui.text(text.header, color.amber, format_args!("WHO TAKES THE {code}?"));
            } else {
                let free = night.duties.iter().filter(|duty| **duty == Duty::Available).count();
                ui.text(text.header, color.ink_dim, format_args!("{free} AT HQ"));
            }
        });
        ui.scroller(ROWS, Node::column().gap(gap), |ui| {
            // Where few rows show at a time, those who could take the call come first.
            let is_scrolling = pitch < SIZES.row_tight * 0.8;
            let is_last = |who| {
                is_scrolling
                    && view.selected_call().is_some_and(|call| !night.assess(call, who).qualifies())
            };
            for who in night.everyone().filter(|&who| !is_last(who)) {
                row(view, who, height, ui);
            }
            for who in night.everyone().filter(|&who| is_last(who)) {
                row(view, who, height, ui);
            }
        });
        favors(view, ui);
    });
}

fn favors(DeskView { night, actions, .. }: DeskView, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    if night.favors == 0 {
        return;
    }
    let id = actions.on_click("favor", Action::ToggleFavor);
    ui.group(Node::spread().padding(size.padding, 0.0), |ui| {
        if night.is_favor_armed {
            ui.text(text.body, color.green, "Next loss adds no heat");
            ui.small_button(id, color.ink_dim, "DISARM");
        } else {
            ui.text(
                text.body,
                color.ink_dim,
                format_args!("{} in hand", count(night.favors, "favor")),
            );
            ui.small_button(id, color.amber, "ARM A FAVOR");
        }
    });
}

fn row(view: DeskView, who: RosterIndex, height: f32, ui: &mut Ui) {
    let Theme { color, size, seconds, .. } = ui.theme;
    let night = view.night;
    let id = view.actions.on_click(row_id(who), Action::Assign(who));
    let assessment = view.selected_call().map(|call| night.assess(call, who));
    let can_send = assessment.is_some_and(|assessment| assessment.can_send());
    let preview = view.selected_call().and_then(|call| Some((call, night.preview(call, who)?)));
    let preview = preview.filter(|(_, preview)| preview.assessment.qualifies());
    let can_be_booked = preview.is_some_and(|(_, preview)| preview.can_be_booked());
    let is_dimmed = assessment.is_some() && !can_send && !can_be_booked;

    let faded = |flash: &Flash| in_seconds(view.desk.clock - flash.at) / seconds.flash;
    let flash = view.desk.flash.filter(|flash| flash.who == who && faded(flash) < 1.0);
    let alarm = flash.map_or(0.0, |flash| 1.0 - faded(&flash));
    let lit = ui.pointer.highlight(id);
    let (fill, edge) = match assessment {
        _ if can_send => (color.card.mix(color.amber, 0.06 + 0.04 * lit), color.amber),
        _ if can_be_booked => {
            (color.card.mix(color.cyan, 0.06 * lit), color.line.mix(color.cyan, 0.6))
        }
        Some(_) => (color.panel, color.line.faded(0.6)),
        None => (color.card.mix(color.cyan, 0.05 * lit), color.line.mix(color.cyan, 0.4 * lit)),
    };
    let node = Node::column().height(height).focusable(id);
    ui.group(node.fill(fill.mix(color.red, 0.2 * alarm)).edge(edge.mix(color.red, alarm)), |ui| {
        let body = Node::column().grow().padding(size.padding, 0.0).along(Align::Center);
        ui.group(body.gap(((height - SIZES.row_tight) / 5.0).floor()), |ui| {
            ui.group(Node::row().gap(7.0), |ui| {
                if can_send || can_be_booked {
                    ui.keycap(
                        if can_send { color.amber } else { color.cyan },
                        view.keys.for_action(KeyAction::SendOperative(who)),
                    );
                } else {
                    let tint = if is_dimmed { color.ink_dim } else { color.cyan };
                    person::badge(
                        night.operative(who),
                        tint,
                        night.duties[who].job().is_some(),
                        ui,
                    );
                }
                let is_in_reach = |it: &Assessment| can_be_booked || it.permit(true).is_ok();
                heading(
                    night,
                    who,
                    is_dimmed,
                    assessment.filter(|it| is_in_reach(it) && it.job.wound_pct > 0),
                    ui,
                );
            });
            match (preview, night.booking(who)) {
                (Some((_, preview)), _) => prospect::outcome(night, &preview, ui),
                (None, Some(call)) => prospect::booking(night, call, who, ui, view.actions),
                (None, None) => {
                    let wanted =
                        view.selected_call().map(|call| &night.template(call).required[..]);
                    let ratings = assessment.map_or(night.operative(who).skills, |it| it.job.own);
                    person::skills(ratings, wanted.unwrap_or_default(), is_dimmed, ui);
                }
            }
            ui.group(Node::spread().height(SIZES.row_footer), |ui| {
                match (flash, preview, assessment) {
                    (Some(flash), ..) => refusal(flash, ui),
                    (_, Some((call, preview)), _) => {
                        prospect::timing(night, call, who, &preview, ui)
                    }
                    (_, _, Some(assessment)) => {
                        prospect::obstacle(who, &assessment, ui, view.actions)
                    }
                    _ => errand(view, who, ui),
                }
            });
        });
        if let Some((from, to)) = night.duties[who].span() {
            let done = (night.now - from) as f32 / (to - from) as f32;
            ui.bar(Node::row().height(2.0), done, status(&night.duties[who], ui).1);
        }
    });
}

fn status(duty: &Duty, ui: &Ui) -> (&'static str, Color) {
    let color = ui.theme.color;
    match duty {
        Duty::Available => ("AVAILABLE", color.green),
        Duty::EnRoute { .. } => ("EN ROUTE", color.cyan),
        Duty::Standby { .. } => ("WAITING", color.amber),
        Duty::OnScene { .. } => ("ON SCENE", color.cyan),
        Duty::Down | Duty::Returning { then: Homecoming::Down, .. } => ("DOWN", color.red),
        Duty::Returning { .. } => ("RETURNING", color.ink_dim),
        Duty::Resting { .. } => ("RESTING", color.ink_dim),
        Duty::Training { .. } => ("IN CLASS", color.ink_dim),
    }
}

fn heading(
    night: &Night,
    who: RosterIndex,
    is_dimmed: bool,
    risk: Option<Assessment>,
    ui: &mut Ui,
) {
    let Theme { color, text, .. } = ui.theme;
    let (operative, duty) = (night.operative(who), &night.duties[who]);
    let dim = |tint| if is_dimmed { color.ink_dim } else { tint };
    ui.group(Node::row().grow(), |ui| {
        ui.text(text.name, dim(color.ink), &operative.name);
        ui.spacer();
        if let Some(Assessment { job, partner, .. }) = risk {
            // Each of a pair rolls for a wound.
            let each = if partner.is_some() { " ×2" } else { "" };
            return ui.text(text.strong, color.red, format_args!("{}% WOUND{each}", job.wound_pct));
        }
        let (state, tint) = status(duty, ui);
        match duty.span().filter(|_| !duty.is_wounded()) {
            Some((_, ends)) => {
                ui.text(
                    text.body,
                    dim(tint),
                    format_args!("{state} {}", countdown(ends - night.now)),
                );
            }
            None => ui.text(text.body, dim(tint), state),
        }
    });
}

fn refusal(flash: Flash, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    match flash.refusal {
        Some(refusal) => ui.text(text.strong, color.red, refusal),
        None => ui.text(text.strong, color.amber, "Pick a call first"),
    }
}

fn errand(DeskView { night, actions, .. }: DeskView, who: RosterIndex, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let duty = &night.duties[who];
    let Some(call) = duty.job().and_then(|job| night.call(job.call)) else {
        return match duty {
            _ if duty.is_wounded() => ui.text(text.body, color.ink_dim, "Wounded. Back tomorrow."),
            Duty::Returning { then: Homecoming::Rest(rest), .. } => {
                ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!("Then rests {} s", whole_seconds(*rest)),
                );
            }
            Duty::Returning { .. } if night.is_on_call(who) => {
                ui.text(text.body, color.green, "On the radio: can take a call");
            }
            _ => ui.text(text.aside, color.ink_dim, &night.operative(who).character),
        };
    };
    let (code, place) = (&night.template(call).code, &night.place(call).name);
    ui.text(text.body, color.ink_dim, format_args!("{code} {place}"));
    if duty.can_be_recalled() {
        let is_late = duty.span().is_some_and(|(_, arrives)| arrives > call.deadline);
        let tint = if is_late { color.red } else { color.ink_dim };
        ui.small_button(actions.on_click(("recall", who), Action::Recall(who)), tint, "RECALL");
    }
}
