//! Where the desk's panels go. The queue and the roster always show; the map takes what is left.

use glam::{Vec2, vec2};

use super::{Shift, bulletin, callout, controls, map, roster, top_bar};
use crate::content::MAX_HEAT;
use crate::frame::{Key, Layer, Rect, Scene};
use crate::scene::Shot;
use crate::screens::{Control, Node, Ui, World, page};
use crate::sim::seconds;
use crate::ui::{Align, Theme};

/// With less room than this between the panels, the log runs under them instead.
const ROOM_FOR_THE_LOG: f32 = 660.0;
const ROOM_FOR_THE_MAP: f32 = 240.0;
/// The log's height there.
const STRIP: f32 = 56.0;
/// Kept clear above the log for a line of the radio.
const CAPTION: f32 = 22.0;
/// The margins round the queue, and its header and footer.
const QUEUE_CHROME: f32 = 120.0;

pub fn draw(shift: &Shift, ui: &mut Ui, scene: &mut Scene, world: &World) {
    let (size, night) = (&ui.theme.size, &shift.night);
    let (margin, is_cramped) = (size.margin, is_cramped(ui));
    let between_panels = Rect {
        min: vec2(size.queue, size.top_bar) + margin,
        max: ui.size() - vec2(size.roster, if is_cramped { STRIP } else { size.log }) - margin,
    };
    let has_map = between_panels.size().x >= ROOM_FOR_THE_MAP;
    let shot = Shot {
        frame: if has_map { between_panels } else { Rect::new(Vec2::ZERO, ui.size()) },
        slide: shift.rig.slide,
        dawn: shift.dawn(),
        dark: night.dark_district(),
        is_stormy: night.setup.chapter.floods.is_some(),
        ..Shot::default()
    };
    world.show_city(scene, shot);
    let hour = 19.0 + night.now as f32 / seconds(night.setup.chapter.hour_s) as f32;
    scene.mood = shift.pulses.mood(night.heat as f32 / MAX_HEAT as f32, hour);
    let by_key = shift.selected.filter(|_| shift.is_selected_by_key);
    by_key.into_iter().for_each(|id| ui.pointer.reveal(Control::Card(id)));

    if has_map {
        map::draw(night, shift.selected, ui, scene);
    }
    if !is_cramped {
        let area = Rect { max: between_panels.max - Vec2::Y * CAPTION, ..between_panels };
        callout::draw(night, by_key, ui, scene, area, world);
    }

    ui.group(Node::column().size(ui.size()).padding(margin, margin).gap(margin), |ui| {
        top_bar::draw(shift, ui, world);
        ui.group(
            Node::row().grow().shrink().height(0.0).across(Align::Stretch).gap(margin),
            |ui| {
                ui.group(Node::column().width(size.queue), |ui| shift.queue.draw(shift, ui, world));
                ui.group(Node::column().grow().width(0.0).along(Align::End).gap(4.0), |ui| {
                    if !is_cramped {
                        news(shift, between_panels.size().x - 2.0 * margin, ui, world);
                    }
                });
                ui.group(Node::column().width(size.roster), |ui| roster::draw(shift, ui, world));
            },
        );
        if is_cramped {
            ui.group(Node::column().gap(4.0), |ui| {
                news(shift, ui.size().x - 2.0 * margin, ui, world)
            });
        }
    });
    dragged_card(shift, ui, world);
}

/// The height that the queue has for them. Before the first frame there is no window to judge by.
pub fn room_for_cards(ui: &Ui) -> f32 {
    let chrome = ui.theme.size.top_bar + QUEUE_CHROME + if is_cramped(ui) { STRIP } else { 0.0 };
    Some(ui.size().y - chrome).filter(|&room| room > 0.0).unwrap_or(f32::MAX)
}

pub fn is_cramped(ui: &Ui) -> bool {
    let size = &ui.theme.size;
    ui.size().x - size.queue - size.roster - 4.0 * size.margin < ROOM_FOR_THE_LOG
}

/// The log, or whatever borrows its place so as never to hide a beacon.
fn news(shift: &Shift, width: f32, ui: &mut Ui, world: &World) {
    let (night, color) = (&shift.night, ui.theme.color);
    let line = shift.soundtrack.radio.on_air().filter(|_| world.settings.captions);
    let line = line.filter(|line| !shift.bulletins.quotes(night, &line.text));
    let is_log_away = shift.coach.is_some()
        || shift.selected.is_some()
        || shift.is_held
        || shift.bulletins.is_showing();
    // When cramped, the log's one line carries it.
    if let Some(line) = line.filter(|_| is_log_away || !is_cramped(ui)) {
        page::caption(ui, width, &line.speaker, &line.text);
    }
    match (&shift.coach, shift.selected_call()) {
        (Some(coach), _) => coach.draw(shift, width, ui, world),
        (_, Some(call)) if is_cramped(ui) => bulletin::plate(
            ui,
            width,
            color.amber,
            &night.title(call),
            &night.case_text(call),
            None,
        ),
        _ if shift.is_held => {
            let words = format_args!(
                "The desk still takes orders. {} starts the clock.",
                world.key_for(Key::Pause)
            );
            bulletin::plate(
                ui,
                width,
                color.amber,
                &"ON HOLD",
                &words,
                Some((Control::Skip, "GO ON")),
            );
        }
        _ if shift.bulletins.is_showing() => shift.bulletins.draw(night, width, ui),
        _ if is_cramped(ui) => shift.log.draw_last(ui, width, STRIP, line),
        _ => shift.log.draw(ui, shift.clock),
    }
}

fn dragged_card(shift: &Shift, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let call = shift
        .selected_call()
        .filter(|call| controls::dragged_call(ui.pointer.pressed, world) == Some(call.id));
    let Some((call, at)) = call.zip(ui.pointer.position) else { return };
    let ghost =
        Node::row().at(at - Vec2::X * 8.0).pivot(1.0, 0.5).padding(8.0, 3.0).layer(Layer::Overlay);
    ui.group(ghost.confined(Rect::new(Vec2::ZERO, ui.size())).fill(color.amber), |ui| {
        ui.text(text.strong, color.night, &shift.night.template(call).code);
    });
}
