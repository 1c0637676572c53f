//! The whole of a case, beside its beacon.

use frame::{Layer, Rect, Scene};
use glam::{Vec2, vec2};
use rules::content::HQ;
use rules::sim::dispatch::{Call, CallId, Night};
use ui::{Node, Theme, Ui, WidgetId};

use super::format::{count, upper};
use super::map::{beacon_id, card_id, hovered};
use super::{SIZES, skill_tags};
use crate::scene::markers::{HEAD_HEIGHT, HEAD_RADIUS, Map};
use crate::settings::Settings;

const CALLOUT: WidgetId = WidgetId::new("callout");
/// Pixels round HQ's crossing that its tower and the waiting operatives take up.
const HQ_AREA: Rect = Rect { min: vec2(-45.0, -150.0), max: vec2(45.0, 65.0) };

/// The whole case of the call that is `pinned` or, failing that, hovered. It stays within `area`.
pub fn draw(
    night: &Night,
    pinned: Option<CallId>,
    ui: &mut Ui,
    scene: &Scene,
    area: Rect,
    settings: &Settings,
) {
    let map = Map { night, camera: scene.camera, palette: ui.theme.color, selected: None };
    if let Some(call) = pinned.and_then(|id| night.call(id)).or_else(|| hovered(night, ui)) {
        let [card, beacon] = [card_id, beacon_id].map(|it| ui.pointer.highlight(it(call.id)));
        callout(
            &map,
            call,
            area,
            card.max(beacon).max(f32::from(pinned == Some(call.id))),
            ui,
            settings,
        );
    }
}

fn callout(map: &Map, call: &Call, area: Rect, opacity: f32, ui: &mut Ui, settings: &Settings) {
    let Theme { color, text, size, .. } = ui.theme;
    let night = map.night;
    let (template, place) = (night.template(call), night.place(call));
    let area = area.shrunk(size.gap);
    let node = beside(map, call, area, ui.size_of(CALLOUT).unwrap_or_default());
    let node =
        node.width(SIZES.callout).padding(14.0, 12.0).gap(6.0).confined(area).measured(CALLOUT);
    ui.group(
        node.opacity(opacity).layer(Layer::Overlay).fill(color.panel).edge(map.tint(call)),
        |ui| {
            ui.text(
                text.strong,
                map.tint(call),
                format_args!("{} {}", template.code, upper(night.title(call))),
            );
            ui.paragraph(text.name, color.ink, night.case_text(call));
            if let Some(side) = night.side(call) {
                ui.paragraph(text.body, color.red, format_args!("If nobody goes: {}", side.stake));
            }
            let distance = count(night.blocks_to(call), "block");
            let district = night.district(call).name();
            ui.paragraph(
                text.body,
                color.ink_dim,
                format_args!("{}, {district} · {distance}", place.name),
            );
            let (work_s, rest) = (template.work_s, night.setup.chapter.rest_after(template));
            match rest {
                Some(rest_s) => ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!("{work_s} s of work, then {rest_s} s of rest"),
                ),
                None => ui.text(text.body, color.ink_dim, format_args!("{work_s} s of work")),
            }
            skill_tags(night, call, ui, settings);
        },
    );
}

/// Of the places round a beacon that fit in `area`, the one that hides least of HQ and the other calls.
fn beside(map: &Map, call: &Call, area: Rect, size: Vec2) -> Node {
    // The camera's drift is left out, or a tie would make the callout jump.
    let at_rest = |rect: Rect| Rect::new(rect.min - map.camera.slide, rect.size());
    // A beacon from its foot to the plate that it may carry.
    let footprint = |call| Rect {
        min: map.head(call) - vec2(2.0, 3.0) * HEAD_RADIUS,
        max: map.head(call) + vec2(2.0 * HEAD_RADIUS, HEAD_HEIGHT + HEAD_RADIUS),
    };
    let hq = Rect::new(map.point(HQ.into()) + HQ_AREA.min, HQ_AREA.size());
    let own = footprint(call);
    let anchor = |side: Vec2| own.center() + side * own.size() / 2.0;
    let pivot = |side: Vec2| 0.5 - side / 2.0;
    let cost = |&side: &Vec2| {
        let wanted = at_rest(Rect::new(anchor(side) - pivot(side) * size, size));
        let room = (area.max - size).max(area.min);
        let placed = Rect::new(wanted.min.clamp(area.min, room), size);
        let hidden =
            |rect| placed.intersection(at_rest(rect)).size().max(Vec2::ZERO).element_product();
        let others = map.night.open.iter().map(footprint).map(hidden).sum::<f32>();
        let inwardness = side.dot((hq.center() - own.center()).normalize_or_zero());
        (20.0 * hidden(own) + others + hidden(hq) + 100.0 * inwardness) as i32
    };
    let sides = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    let side = sides.map(|(x, y)| vec2(x as f32, y as f32)).into_iter().min_by_key(cost);
    let side = side.unwrap_or(Vec2::NEG_Y);
    Node::column().at(anchor(side)).pivot(pivot(side).x, pivot(side).y)
}
