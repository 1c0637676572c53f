//! The markers on the city, with their labels.

use std::fmt::Display;

use frame::{Color, Layer, Outline, Scene};
use glam::{Vec2, vec2};
use rules::content::{District, HQ};
use rules::sim::dispatch::{Call, CallId, Night, RosterIndex};
use ui::{Node, Theme, Ui, WidgetId};

use super::format::{initials, money};
use crate::scene::markers::{DOT_RADIUS, HEAD_HEIGHT, HEAD_RADIUS, Map};
use crate::scene::weather;

/// Beacons stand up from the far edges of the map, so the names there are set this far back.
const CLEAR_OF_BEACONS: Vec2 = vec2(30.0, 72.0);

#[derive(Clone, Copy, Default)]
pub struct Selected {
    pub call: Option<CallId>,
    pub operative: Option<RosterIndex>,
}

pub fn dot_id(who: RosterIndex) -> WidgetId {
    ("dot", who).into()
}

pub fn row_id(who: RosterIndex) -> WidgetId {
    ("operative", who).into()
}

pub fn card_id(call: CallId) -> WidgetId {
    ("card", call as usize).into()
}

pub fn beacon_id(call: CallId) -> WidgetId {
    ("beacon", call as usize).into()
}

/// The open call whose card or beacon this is.
pub fn call_of(night: &Night, widget: WidgetId) -> Option<&Call> {
    night.open.iter().find(|call| widget == card_id(call.id) || widget == beacon_id(call.id))
}

pub fn hovered<'a>(night: &'a Night, ui: &Ui) -> Option<&'a Call> {
    call_of(night, ui.pointer.focused().or(ui.pointer.hovered())?)
}

/// `key_of` names the key that selects a call, if one does.
pub fn draw<K: Display>(
    night: &Night,
    selected: Selected,
    key_of: impl Fn(CallId) -> Option<K>,
    ui: &mut Ui,
    scene: &mut Scene,
) {
    let outer = std::mem::replace(&mut ui.theme, ui.scene_theme);
    draw_markers(night, selected, key_of, ui, scene);
    ui.theme = outer;
}

fn draw_markers<K: Display>(
    night: &Night,
    selected: Selected,
    key_of: impl Fn(CallId) -> Option<K>,
    ui: &mut Ui,
    scene: &mut Scene,
) {
    let Theme { color, text, .. } = ui.theme;
    let map = Map { night, camera: scene.camera, palette: *color, selected: selected.call };
    let hovered = hovered(night, ui);
    weather::draw(scene, night);
    map.draw(scene, hovered.map(|call| call.id));

    // Topmost marker first: a label gives way to those before it.
    for call in night.open.iter().rev() {
        let ink = if selected.call == Some(call.id) { color.night } else { color.ink };
        let head = map.head(call);
        ui.group(pinned(head).yielding(), |ui| match key_of(call.id) {
            Some(key) => ui.text(text.figure, ink, key),
            None => ui.glyph(Outline::Round, 6.0, map.tint(call).mix(ink, 0.5)),
        });
        let foot = pinned(head + vec2(0.0, HEAD_HEIGHT * 0.7)).size(vec2(2.0, 3.0) * HEAD_RADIUS);
        ui.add(foot.clickable(beacon_id(call.id)));
    }
    for who in map.dots_from_the_bottom().rev() {
        ui.group(pinned(map.dot(who)).yielding(), |ui| {
            ui.text(text.strong, map.dot_colors(who).1, initials(night.operative(who)));
        });
    }
    for who in map.dots_from_the_bottom() {
        let is_selected = selected.operative == Some(who);
        let lit = if is_selected { 1.0 } else { ui.pointer.highlight(dot_id(who)) };
        let ring = pinned(map.dot(who)).size(Vec2::splat(2.0 * DOT_RADIUS + 3.0));
        ui.add(ring.outline(Outline::Round).edge(color.amber.faded(lit)).clickable(dot_id(who)));
    }
    plate(map.point(HQ.into()), color.cyan, "HQ", ui);
    for call in night.waiting() {
        kind(&map, call, ui);
    }
    for district in District::ALL {
        let at = outer_edge(&map, district);
        if night.dark_district() == Some(district) {
            plate(at, color.ink, format_args!("{} · BLACKOUT", district.label()), ui);
        } else {
            let node = pinned(at).yielding().padding(7.0, 2.0).fill(color.night.faded(0.75));
            ui.group(node, |ui| ui.text(text.header, color.ink, district.label()));
        }
    }
    // Heads take clicks before the shafts of their neighbours do.
    for call in &night.open {
        let head = pinned(map.head(call)).size(Vec2::splat(2.4 * HEAD_RADIUS));
        ui.add(head.clickable(beacon_id(call.id)));
    }
}

/// The middle of the side that is furthest from HQ, where the fewest routes run.
fn outer_edge(map: &Map, district: District) -> Vec2 {
    let [top, right, bottom, left] = weather::outline(&map.camera, district);
    let middle = match district {
        District::Uptown => left.midpoint(top) - CLEAR_OF_BEACONS,
        District::Theaters => top.midpoint(right) - CLEAR_OF_BEACONS,
        District::Yards => right.midpoint(bottom),
        District::Bottoms => bottom.midpoint(left),
    };
    middle.round()
}

/// A plate over the beacon of a call that is out of the ordinary.
fn kind(map: &Map, call: &Call, ui: &mut Ui) {
    let (night, color) = (map.night, map.palette);
    let at = map.head(call) - vec2(0.0, 2.0 * HEAD_RADIUS + 1.0);
    if call.people().is_some() {
        // Rescues stand close together, and a number over each would be taken for its key.
        return;
    }
    if let Some(story) = night.story(call).filter(|_| !call.is_an_envelope()) {
        plate(at, color.magenta, story.surname(), ui);
    } else if call.is_an_envelope() {
        plate(at, map.tint(call), money(night.base_pay(call)), ui);
    } else if night.template(call).two_hander {
        plate(at, color.cyan, format_args!("{} of 2", night.crew(call.id).count()), ui);
    } else if night.template(call).leads_to.is_some() {
        plate(at, color.green, "lead", ui);
    }
}

fn pinned(at: Vec2) -> Node {
    Node::row().at(at).pivot(0.5, 0.5).layer(Layer::Map)
}

fn plate(at: Vec2, tint: Color, label: impl Display, ui: &mut Ui) {
    let node = pinned(at).yielding().padding(7.0, 1.0).outline(Outline::Round);
    ui.group(node.fill(ui.theme.color.panel).edge(tint), |ui| {
        ui.text(ui.theme.text.strong, tint, label);
    });
}
