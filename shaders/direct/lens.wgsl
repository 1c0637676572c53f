// What a shader that draws straight on the window must know of it, in order to grade its own colours.

struct Lens {
    // The largest of the HUD's opaque panels, in pixels.
    panels: array<vec4f, 4>,
    // A physical pixel's size, as a share of the window's and in texels of the backdrop.
    pixel_in_uv: vec2f,
    pixel_in_texels: f32,
    // The window's physical pixels to a logical one.
    pixel_ratio: f32,
}

@group(0) @binding(10) var<uniform> lens: Lens;
