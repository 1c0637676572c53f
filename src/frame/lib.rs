//! Plain data between the game and the engine, with the trace scopes and threads that both use.
//!
//! Screen positions are logical pixels from the top left. World units have y up.

mod bitmap;
mod camera;
mod color;
mod draw_list;
pub mod host;
mod instances;
mod pack_files;
pub mod packs;
mod rect;
mod restyle;
mod scene;
mod shading;
mod sight;
mod sound;
pub mod trace;
mod vertex;
mod viewport;

pub use bitmap::Bitmap;
pub use camera::{Angle, Camera};
pub use color::{Color, Palette};
pub use draw_list::{
    Artwork, Cutout, DrawList, Foreseen, Layer, Outline, Shape, ShapedText, TextRun,
};
pub use instances::*;
pub use pack_files::{DirectiveLine, PackFiles, find_file, is_glsl};
pub use rect::Rect;
pub use restyle::Restyle;
pub use scene::{Image, Scene, Scenery};
pub use shading::{
    Control, Mood, PackReport, Parameter, Place, ShaderFault, Shading, ShownBuffer, Surroundings,
    Values,
};
pub use sight::Sight;
pub use sound::{Bus, Cue, Mix};
pub use vertex::{Attribute, Instance};
pub use viewport::Viewport;

#[derive(Default)]
pub struct Frame {
    pub viewport: Viewport,
    pub scene: Scene,
    pub hud: DrawList,
    pub shading: Shading,
    pub surroundings: Surroundings,
    /// Each pixel shows how often it was shaded, as one of [`OVERDRAW_COLORS`].
    pub shows_overdraw: bool,
}

/// From none to seven or more, as `shaders/overdraw.wgsl` has them.
pub const OVERDRAW_COLORS: [Color; 8] = [
    Color::hex(0x000000),
    Color::hex(0x14306e),
    Color::hex(0x1f7f8c),
    Color::hex(0x3fae4a),
    Color::hex(0xd8d23c),
    Color::hex(0xf08c28),
    Color::hex(0xe03a3a),
    Color::hex(0xffffff),
];
