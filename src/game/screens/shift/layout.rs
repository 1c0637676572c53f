//! Where the desk's panels go. The queue and the roster always show; the map takes what is left.

use frame::{Layer, Rect};
use glam::{Vec2, vec2};
use rules::content::MAX_HEAT;
use rules::sim::seconds;
use ui::input::KeyAction;
use ui::{Align, Node, Theme, Ui};

use super::action::Action;
use super::desk::dragged_call;
use super::log::Caption;
use super::plate::Plate;
use super::room::{is_cramped, roster_width};
use super::view::DeskView;
use super::view_of_the_city::{self, Frames};
use super::{lesson, particulars, queue_panel, roster, row, top_bar};
use crate::hud::format::upper;
use crate::hud::{SIZES, callout, map};
use crate::scene::{SceneBuilder, police};

pub fn draw(view: DeskView, ui: &mut Ui, scene: &mut SceneBuilder) {
    let margin = ui.theme.size.margin;
    city(view, ui, scene);
    ui.group(Node::column().size(ui.size()).padding(margin, margin).gap(margin), |ui| {
        top_bar::draw(view, ui);
        let panels = Node::row().grow().shrink().height(0.0).across(Align::Stretch).gap(margin);
        ui.group(panels, |ui| {
            ui.group(Node::column().width(SIZES.queue), |ui| queue_panel::draw(view, ui));
            ui.group(Node::column().remainder().along(Align::End).gap(4.0), |ui| {
                if !is_cramped(ui) {
                    news(view, ui);
                }
            });
            ui.group(Node::column().width(roster_width(ui)), |ui| roster::draw(view, ui));
        });
        if is_cramped(ui) {
            ui.group(Node::column().gap(4.0), |ui| news(view, ui));
        }
    });
    particulars::draw(view, ui);
    dragged_card(view, ui);
}

/// The city between the panels, with its markers and callout.
fn city(
    DeskView { night, desk, settings, keys, actions, .. }: DeskView,
    ui: &mut Ui,
    scene: &mut SceneBuilder,
) {
    let margin = ui.theme.size.margin;
    let log = if is_cramped(ui) { SIZES.log_strip } else { SIZES.log };
    let between_panels = Rect {
        min: vec2(SIZES.queue, SIZES.top_bar) + margin,
        max: ui.size() - vec2(roster_width(ui), log) - margin,
    };
    let has_map = between_panels.size().x >= SIZES.room_for_map;
    let map = if has_map { between_panels } else { Rect::new(Vec2::ZERO, ui.size()) };
    let frames = Frames { map, breach: between_panels };
    if !view_of_the_city::show(night, frames, desk.rig.slide, scene) {
        return;
    }
    police::draw(scene.scene, night.band(), scene.seconds, scene.is_still);
    let hour = 19.0 + night.now as f32 / seconds(night.setup.chapter.hour_s) as f32;
    scene.scene.mood = desk.pulses.mood(night.heat as f32 / MAX_HEAT as f32, hour);

    if let Some(call) = desk.call().filter(|_| desk.is_selected_by_key) {
        ui.pointer.reveal(map::card_id(call));
    }
    if has_map {
        let key_of = |call| Some(keys.for_action(KeyAction::PickCall(desk.queue.key_for(call)?)));
        let selected = map::Selected { call: desk.call(), operative: desk.operative() };
        map::draw(night, selected, key_of, ui, scene.scene);
        for call in &night.open {
            actions.on_click(map::beacon_id(call.id), Action::ChooseCall(call.id));
        }
        for who in night.everyone() {
            actions.on_click(map::dot_id(who), Action::ChooseOperative(who));
        }
    }
    if !is_cramped(ui) {
        let area = Rect { max: between_panels.max - Vec2::Y * SIZES.caption, ..between_panels };
        callout::draw(night, desk.call(), ui, scene.scene, area, settings);
    }
}

/// The log, or whatever borrows its place so as never to hide a beacon.
fn news(view: DeskView, ui: &mut Ui) {
    let DeskView { night, desk, keys, actions, .. } = view;
    let amber = ui.theme.color.amber;
    let on_air = desk.sounds.radio.on_air();
    let on_air = on_air
        .filter(|line| view.settings.captions && !desk.bulletins.quotes(night, &line.text))
        .map(|line| Caption::of(line, night));
    let coach = desk.coach.as_ref().filter(|coach| coach.is_speaking());
    let can_skip = !view.is_watching && night.has_nothing_left_to_decide();
    let is_log_away = coach.is_some()
        || desk.lesson.is_some()
        || can_skip
        || desk.call().is_some()
        || desk.is_held
        || desk.bulletins.is_showing();
    // When cramped, the log's one line carries it.
    if let Some(line) = on_air
        && (is_log_away || !is_cramped(ui))
    {
        caption(line, ui);
    }
    if let Some(coach) = coach {
        super::coaching::draw(coach, view, ui);
    } else if let Some(idea) = &desk.lesson {
        lesson::draw(idea, view, ui);
    } else if is_cramped(ui)
        && let Some(call) = view.selected_call()
    {
        Plate::new(amber).draw(ui, night.title(call), night.case_text(call));
    } else if desk.is_held {
        let key = keys.for_action(KeyAction::Pause);
        let go_on = actions.on_click("start the clock", Action::StartTheClock);
        let words = format_args!("The desk still takes orders. {key} starts the clock.");
        Plate::new(amber).with_button(go_on, "GO ON").draw(ui, "ON HOLD", words);
    } else if can_skip {
        let skip = actions.on_click("skip to sunrise", Action::SkipToSunrise);
        let plate = Plate::new(ui.theme.color.cyan).with_button(skip, "SKIP TO SUNRISE");
        plate.draw(ui, "LINES CLOSED", "Every open case has someone on it.");
    } else if desk.bulletins.is_showing() {
        desk.bulletins.draw(night, view.portraits, ui);
    } else if is_cramped(ui) {
        desk.log.draw_strip(ui, on_air);
    } else {
        desk.log.draw(ui, desk.clock);
    }
}

/// What is being heard, for whoever cannot hear it.
fn caption(line: Caption, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    // On the map's layer, whose few glyphs are cheap to place again.
    ui.group(Node::row().along(Align::Center).layer(Layer::Map), |ui| {
        let plate = Node::row().shrink().padding(10.0, 3.0).gap(8.0).fill(color.night.faded(0.88));
        ui.group(plate, |ui| {
            ui.text(text.strong, color.cyan, upper(line.speaker));
            ui.paragraph(text.body, color.ink, line.words);
        });
    });
}

/// The code of a card that is being dragged, under the pointer.
fn dragged_card(view: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let Some(call) = dragged_call(view.night, ui, view.settings) else { return };
    for who in view.night.everyone() {
        view.actions.on_drop(row::id(who), Action::Drop { call: call.id, who });
    }
    if let Some(at) = ui.pointer.position
        && view.desk.call() == Some(call.id)
    {
        let ghost = Node::row()
            .at(at - Vec2::X * 8.0)
            .pivot(1.0, 0.5)
            .padding(8.0, 3.0)
            .layer(Layer::Overlay)
            .confined(Rect::new(Vec2::ZERO, ui.size()))
            .fill(color.amber);
        ui.group(ghost, |ui| ui.text(text.strong, color.night, &view.night.template(call).code));
    }
}
