//! The markers on the city, with their labels and the hover callout.

use glam::{Vec2, vec2};

use super::{Shift, card};
use crate::content::HQ;
use crate::frame::{Layer, Outline, Rect, Scene};
use crate::scene::markers::{HEAD_RADIUS, Map};
use crate::screens::format::{count, initials, upper};
use crate::screens::{Control, Node, Ui};
use crate::sim::dispatch::Call;
use crate::ui::Theme;

/// `area` is the part of the window between the panels.
pub fn draw(shift: &Shift, ui: &mut Ui, scene: &mut Scene, area: Rect) {
    let Theme { color, text, .. } = ui.theme;
    let night = &shift.night;
    let map = Map { night, camera: scene.camera, palette: *color, selected: shift.selected };
    let hovered = match ui.pointer.hovered() {
        Some(Control::Card(id) | Control::Beacon(id)) => night.call(id),
        _ => None,
    };
    map.draw(scene, hovered.map(|call| call.id));

    let pinned = |at: Vec2| Node::row().at(at).pivot(0.5, 0.5).centered().layer(Layer::Map);
    let plate = pinned(map.point(HQ.into())).padding(7.0, 1.0).outline(Outline::Round);
    ui.group(plate.fill(color.panel).edge(color.cyan), |ui| ui.text(text.strong, color.cyan, "HQ"));
    for who in night.everyone() {
        // Dots that share a crossing would pile their letters up: only the top one is named.
        let is_under = |other| map.dot(other).distance(map.dot(who)) < 18.0;
        if !(who + 1..night.duties.len()).any(is_under) && !is_at_the_door(&map, who) {
            let label =
                ui.label(text.strong, map.dot_colors(who).1, None, initials(night.operative(who)));
            ui.group(pinned(map.dot(who)), |ui| ui.add(label));
        }
    }
    for call in &night.open {
        let ink = if shift.selected == Some(call.id) { color.night } else { color.ink };
        let code = &night.template(call).code;
        let head = pinned(map.head(call)).size(Vec2::splat(2.6 * HEAD_RADIUS));
        ui.group(head.control(Control::Beacon(call.id)), |ui| {
            ui.text(text.strong, ink, code.rsplit('-').next().unwrap_or(code));
        });
        let foot = pinned(map.head(call)).pivot(0.5, -0.3).size(vec2(2.0, 3.0) * HEAD_RADIUS);
        ui.add(foot.control(Control::Beacon(call.id)));
    }
    if let Some(call) = hovered {
        callout(&map, call, area, ui);
    }
}

/// Under the HQ plate, on the way in or out.
fn is_at_the_door(map: &Map, who: usize) -> bool {
    (map.dot(who) - map.point(HQ.into())).abs().cmplt(vec2(22.0, 16.0)).all()
}

fn callout(map: &Map, call: &Call, area: Rect, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let (night, head) = (map.night, map.head(call));
    let (template, place) = (night.template(call), night.place(call));
    // On the side away from HQ if it fits, where it hides neither the beacon nor the route.
    let reach = HEAD_RADIUS + 12.0;
    let outward = if head.x < area.center().x { -1.0 } else { 1.0 };
    let fits = area.contains(head + vec2(outward * (reach + size.callout + size.gap), 0.0));
    let side = if fits { outward } else { -outward };
    let node =
        Node::column().at(head + vec2(side * reach, HEAD_RADIUS)).pivot(0.5 - side / 2.0, 1.0);
    let node =
        node.width(size.callout).padding(14.0, 12.0).gap(6.0).confined(area.shrunk(size.gap));
    let lit = ui.pointer.highlight(Control::Card(call.id));
    let node = node.opacity(lit.max(ui.pointer.highlight(Control::Beacon(call.id))));
    ui.group(node.layer(Layer::Overlay).fill(color.panel).edge(map.tint(call)), |ui| {
        ui.text(
            text.strong,
            map.tint(call),
            format_args!("{} {}", template.code, upper(&template.name)),
        );
        ui.paragraph(text.name, color.ink, size.callout - 28.0, night.case_text(call));
        let distance = count(place.at.blocks_from_hq(), "block");
        ui.text(text.body, color.ink_dim, format_args!("{} · {distance}", place.name));
        ui.group(Node::spread(), |ui| {
            card::tags(night, call, ui);
            ui.text(text.body, color.ink_dim, format_args!("{} s job", template.work_s));
        });
    });
}
