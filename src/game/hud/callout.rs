//! The one box that lies on the map. It keeps to a corner, away from the call that it is about.

use frame::{Color, Layer, Rect};
use glam::{Vec2, vec2};
use rules::sim::dispatch::{Call, Night};
use ui::{Node, Theme, Ui};

use super::SIZES;
use super::format::{count, upper};
use crate::scene::markers::{HEAD_HEIGHT, HEAD_RADIUS, Map};

/// Its corner is chosen as if it were always this tall, so that it stays put as its words change.
const USUAL_HEIGHT: f32 = 200.0;
/// What hiding a pin or a crossing of the route counts for, against a lower or a left-hand corner.
const HIDDEN_PIN: u32 = 4;
const HIDDEN_ROUTE: u32 = 40;

/// It stays within `area`.
pub fn frame(
    map: &Map,
    (call, area): (Option<&Call>, Rect),
    tint: Color,
    ui: &mut Ui,
    children: impl FnOnce(&mut Ui),
) {
    let area = area.shrunk(ui.theme.size.margin);
    let corner = clearest_corner(map, call, area);
    let node = Node::column().at(area.min + corner * area.size()).pivot(corner.x, corner.y);
    let node = node.width(SIZES.callout).padding(12.0, 10.0).gap(4.0).layer(Layer::Overlay);
    ui.group(node.fill(ui.theme.color.panel).edge(tint), children);
}

/// What its card does not say. That includes the case, unless the card `has_the_case`.
pub fn case(night: &Night, call: &Call, has_the_case: bool, tint: Color, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let template = night.template(call);
    if !has_the_case {
        ui.text(text.strong, tint, upper(night.title(call)));
        ui.paragraph(text.aside, color.ink, night.case_text(call));
    }
    if let Some(side) = night.side(call) {
        ui.paragraph(text.body, color.red, format_args!("If nobody goes: {}", side.stake));
    }
    let (distance, district) = (count(night.blocks_to(call), "block"), night.district(call).name());
    ui.paragraph(text.body, color.ink_dim, format_args!("{distance} off, in {district}"));
    let work_s = template.work_s;
    match night.setup.chapter.rest_after(template) {
        Some(rest_s) => ui.text(
            text.body,
            color.ink_dim,
            format_args!("{work_s} s of work, then {rest_s} s of rest"),
        ),
        None => ui.text(text.body, color.ink_dim, format_args!("{work_s} s of work")),
    }
}

/// From (0, 0) at the top left to (1, 1).
fn clearest_corner(map: &Map, call: Option<&Call>, area: Rect) -> Vec2 {
    let size = vec2(SIZES.callout, USUAL_HEIGHT);
    let route = call.map(|call| map.night.route_to(call));
    let cost = |&(rank, corner): &(u32, Vec2)| {
        // The camera's drift is left out, or a tie would make the callout jump.
        let min = area.min + corner * (area.size() - size) + map.camera.slide;
        let placed = Rect::new(min, size).shrunk(-HEAD_RADIUS);
        let hides = |it: &&Call| {
            placed.contains(map.foot(it)) || placed.contains(map.foot(it) - Vec2::Y * HEAD_HEIGHT)
        };
        let crossings = route.iter().flat_map(|route| route.onward_from(0));
        let on_the_route = crossings.filter(|&spot| placed.contains(map.point(spot))).count()
            + call.iter().filter(|call| hides(call)).count();
        rank + HIDDEN_ROUTE * on_the_route as u32
            + HIDDEN_PIN * map.night.waiting().filter(hides).count() as u32
    };
    let corners = (0..).zip([Vec2::X, Vec2::ZERO, Vec2::ONE, Vec2::Y]);
    corners.min_by_key(cost).map_or(Vec2::X, |(_, corner)| corner)
}
