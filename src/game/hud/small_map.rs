//! The markers of a map that is too small for beacons.

use std::fmt::Display;

use frame::{Dot, Layer, Outline, Scene};
use glam::Vec2;
use rules::sim::dispatch::{Call, CallId};
use ui::{Node, Theme, Ui};

use super::SIZES;
use super::map::beacon_id;
use crate::scene::markers::Map;
use crate::scene::weather;

const DOT_RADIUS: f32 = 3.5;

/// `key_of` names the key that selects a call, if one does.
pub fn draw<K: Display>(
    map: &Map,
    key_of: impl Fn(CallId) -> Option<K>,
    ui: &mut Ui,
    scene: &mut Scene,
) {
    let Theme { color, text, .. } = ui.scene_theme;
    let night = map.night;
    weather::draw(scene, night);
    map.draw_routes(scene, None);
    // A dot under each pin stays when the pin gives way.
    for call in &night.open {
        let tint = map.tint(call);
        scene.dots.push(Dot { at: map.foot(call), fill: tint, edge: tint, radius: DOT_RADIUS });
    }
    for who in night.everyone() {
        let (fill, edge) = map.dot_colors(who);
        scene.dots.push(Dot { at: map.point(night.spot(who)), fill, edge, radius: DOT_RADIUS });
    }
    let is_selected = |call: &&Call| map.selected == Some(call.id);
    let others = night.waiting().filter(|call| !is_selected(call));
    for call in night.waiting().filter(is_selected).chain(others) {
        let tint = map.tint(call);
        let (fill, ink) =
            if is_selected(&call) { (tint, color.night) } else { (color.night, tint) };
        let outline = if call.priority { Outline::Square } else { Outline::Round };
        let pin = Node::row().at(map.foot(call)).pivot(0.5, 1.0).size(Vec2::splat(SIZES.small_pin));
        let pin = pin.centered().outline(outline).fill(fill).edge(tint).layer(Layer::Map);
        ui.group(pin.yielding().clickable(beacon_id(call.id)), |ui| {
            if let Some(key) = key_of(call.id) {
                ui.text(text.strong, ink, key);
            }
        });
    }
}
