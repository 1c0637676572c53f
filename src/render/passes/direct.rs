//! The path with no pack's shaders: the city is drawn straight on the window. Nothing needs a scene
//! to read, and this moves about half as many bytes. The backdrop is drawn and not copied, since on a GPU
//! a copy moves the same bytes and cannot grade them.

use frame::Frame;
use wgpu::TextureView;

use crate::gpu::draw::Work;
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::passes::moving::MovingPass;
use crate::passes::screen::ScreenPass;
use crate::passes::targets::Targets;

/// The passes and the HUD must have been given the frame.
pub fn draw(
    work: &mut Work,
    frame: &Frame,
    moving: &MovingPass,
    screen: &ScreenPass,
    targets: &Targets,
    window: &TextureView,
) {
    // SAFETY: the backdrop and the kept panels cover every pixel between them, with no blending.
    let load = wgpu::LoadOp::DontCare(unsafe { wgpu::LoadOpDontCare::enabled() });
    let color = texture::attachment(window, load);
    let segment = Segment { pass: Pass::Moving, name: "moving" };
    work.pass(segment, targets.group(Pass::Moving), color, None, |draw| {
        let is_plain = targets.framing.is_aligned(frame) && frame.scene.dawn == 0.0;
        screen.draw_the_stock_post(draw, is_plain, targets.framing.density(frame));
        moving.draw_the_city(draw, &frame.scene);
        moving.draw_the_markers(draw, &frame.scene);
        draw.move_on_to(Segment { pass: Pass::Screen, name: "screen" });
        screen.hud.draw(draw, targets.group(Pass::Screen));
    });
}
