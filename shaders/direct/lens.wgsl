// What `post.wgsl` does to a colour, for shaders that draw straight on the window.

struct Lens {
    // The largest of the HUD's opaque panels, in pixels.
    panels: array<vec4f, 4>,
    // A physical pixel's size, as a share of the window's and in texels of the backdrop.
    pixel_in_uv: vec2f,
    pixel_in_texels: f32,
    // And as a share of the distance between scanlines.
    pixel_in_lines: f32,
    // How far a colour moves, as a share of its distance from black or white: on a scanline, and between two.
    lining: vec2f,
}

@group(0) @binding(10) var<uniform> lens: Lens;

const DAWN_HIGH = vec3f(0.66, 0.37, 0.28);
const DAWN_LOW = vec3f(0.0, 0.07, 0.2);

fn sky_at(uv: vec2f) -> vec3f {
    return mix(DAWN_HIGH, DAWN_LOW, (uv.y * 3.0 + 1.0 - uv.x) / 4.0) * globals.dawn;
}

// `height` is the backdrop's alpha.
fn dawned(color: vec3f, sky: vec3f, height: f32) -> vec3f {
    return color + sky * (0.24 + height * 1.3 + color * 0.35);
}

// `lines` counts scanlines from the top.
fn lining_at(lines: f32, lining: vec2f) -> f32 {
    return select(lining.y, lining.x, fract(lines) < 0.34);
}

fn lined(color: vec3f, lining: f32) -> vec3f {
    return color + min(color, 1.0 - color) * lining;
}

fn vignette(off_center: vec2f) -> f32 {
    return 1.0 - 0.75 * dot(off_center, off_center);
}
