//! The panel of operatives.

use rules::content::Lights;
use rules::sim::dispatch::Duty;
use ui::{Node, Theme, Ui};

use super::action::Action;
use super::row::Density;
use super::view::DeskView;
use super::{room, row};
use crate::hud::SIZES;
use crate::hud::format::count;

pub fn draw(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let night = view.night;
    let pitch =
        room::for_a_list(ui, night.setup.favors > 0 || night.setup.chapter.lights.is_some())
            / night.duties.len() as f32;
    let (density, height, gap) = fit(pitch.floor(), ui);
    ui.panel(room::side_panel(ui), |ui| {
        ui.header("ROSTER", |ui| {
            if view.selected_call().is_some() {
                ui.text(text.header, color.amber, "WHO TAKES IT?");
            } else {
                let free = night.duties.iter().filter(|duty| **duty == Duty::Available).count();
                ui.text(text.header, color.ink_dim, format_args!("{free} AT HQ"));
            }
        });
        ui.scroller("roster", Node::column().gap(gap), |ui| {
            for who in night.everyone() {
                row::draw(view, who, density, height, ui);
            }
        });
        footer(view, ui);
    });
}

/// Rows tighten and then lose lines before they scroll. Gives their height, and the gap between them.
fn fit(pitch: f32, ui: &Ui) -> (Density, f32, f32) {
    let (gap, compact_gap) = (ui.theme.size.gap, SIZES.compact_gap);
    let height = pitch - compact_gap;
    if room::is_slim(ui) || height < SIZES.row_brief {
        (Density::TwoLines, height.clamp(SIZES.row_least, SIZES.card_tight), compact_gap)
    } else if height < SIZES.row_tight {
        (Density::ThreeLines, height, compact_gap)
    } else if pitch < SIZES.row + gap {
        (Density::Full, height.min(SIZES.row), compact_gap)
    } else {
        (Density::Full, SIZES.row, gap)
    }
}

fn footer(DeskView { night, desk, actions, .. }: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let lights = night.setup.chapter.lights;
    let has_lights = lights.is_some();
    if night.favors == 0 && !has_lights {
        return;
    }
    ui.group(Node::spread(), |ui| {
        if let Some(Lights { heat, .. }) = lights {
            let (tint, state) = match (desk.has_lights_on, room::is_slim(ui)) {
                (true, false) => (color.red, "LIGHTS ARE ON"),
                (false, false) => (color.ink_dim, "RUN THE LIGHTS"),
                (true, true) => (color.red, "LIT"),
                (false, true) => (color.ink_dim, "LIGHTS"),
            };
            ui.small_button(
                actions.on_click("all lights", Action::ToggleLights),
                tint,
                format_args!("{state} +{heat}"),
            );
            let state = if desk.has_lights_on { "on" } else { "off" };
            ui.name_the_last_widget(format_args!(
                "Run the lights on the next order, for {heat} heat: {state}"
            ));
        } else if night.is_favor_armed {
            ui.first_line(text.body, color.green, "Next strike is free");
        } else {
            let favors = count(night.favors, "favor");
            ui.first_line(text.body, color.ink_dim, format_args!("{favors} in hand"));
        }
        let id = actions.on_click("favor", Action::ToggleFavor);
        match night.favors {
            0 => {}
            _ if !night.is_favor_armed => ui.small_button(id, color.amber, "ARM A FAVOR"),
            _ if has_lights => ui.small_button(id, color.green, "DISARM FAVOR"),
            _ => ui.small_button(id, color.ink_dim, "DISARM"),
        }
    });
}
