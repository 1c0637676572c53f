//! Draws the city straight on the window. With the stock shaders nothing needs a scene to read, and
//! this moves about half as many bytes.

use wgpu::TextureView;

use super::moving::MovingPass;
use super::screen::ScreenPass;
use super::slots::{self, Phase, Slot};
use super::targets::Targets;
use super::timing::{Pass, Segment};
use super::{Work, texture};
use crate::frame::Frame;

const LENS: &str = include_str!("../../shaders/direct/lens.wgsl");
const BACKDROP: &str = include_str!("../../shaders/direct/backdrop.wgsl");
const RAIN: &str = include_str!("../../shaders/direct/rain.wgsl");
const MOVING: &str = include_str!("../../shaders/direct/moving.wgsl");

/// For a slot that [differs on the window](Slot::differs_on_the_window).
pub fn wgsl(slot: &Slot) -> String {
    if slot.phase == Phase::Post {
        return [BACKDROP, LENS].concat();
    }
    let source = (slot.source.replace("@fragment", "")).replace(
        "fn fs_main(in: Varyings) -> @location(0) vec4f",
        "fn shade(in: Varyings) -> vec4f",
    );
    if slot.name == slots::RAIN.name {
        let source = source
            .replace("@vertex", "")
            .replace("fn vs_main(@builtin(vertex_index) ", "fn place(");
        return [&source, RAIN, LENS].concat();
    }
    [&source, MOVING, LENS].concat()
}

/// The passes and the HUD must have been given the frame.
pub fn draw(
    work: &mut Work,
    frame: &Frame,
    (moving, screen): (&MovingPass, &ScreenPass),
    targets: &Targets,
    window: &TextureView,
) {
    // SAFETY: the backdrop and the kept panels cover every pixel between them, with no blending.
    let load = wgpu::LoadOp::DontCare(unsafe { wgpu::LoadOpDontCare::enabled() });
    let segment = Segment { pass: Pass::Moving, name: "moving" };
    work.pass(
        segment,
        targets.group(Pass::Moving),
        texture::attachment(window, load),
        None,
        |draw| {
            let is_plain = targets.framing.is_aligned(frame) && frame.scene.dawn == 0.0;
            screen.draw_the_stock_post(draw, is_plain, targets.framing.density(frame));
            moving.draw_the_city(draw, &frame.scene);
            moving.draw_the_markers(draw);
            draw.move_on_to(Segment { pass: Pass::Screen, name: "screen" });
            screen.hud.draw(draw, targets.group(Pass::Screen));
        },
    );
}
