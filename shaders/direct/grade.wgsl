// What `post.wgsl` does to a colour, for shaders that draw straight on the window.

struct Lens {
    // A physical pixel's size, as a share of the window's and in texels of the backdrop.
    pixel_in_uv: vec2f,
    pixel_in_texels: f32,
    // And as a share of the distance between scanlines.
    pixel_in_lines: f32,
    // 1 if the player wants scanlines, and otherwise 0.
    scanlines: f32,
}

@group(0) @binding(10) var<uniform> lens: Lens;

// All that the grade of one pixel depends on.
struct Grade {
    gain: vec3f,
    lift: vec3f,
    // How far a colour moves, as a share of its distance from black or white.
    lining: f32,
    vignette: f32,
}

const DAWN_HIGH = vec3f(0.66, 0.37, 0.28);
const DAWN_LOW = vec3f(0.0, 0.07, 0.2);
// On a scanline, and between two.
const LINING = vec2f(-0.168, 0.07);

fn sky_at(uv: vec2f) -> vec3f {
    return mix(DAWN_HIGH, DAWN_LOW, (uv.y * 3.0 + 1.0 - uv.x) / 4.0) * globals.dawn;
}

// `height` is the backdrop's alpha.
fn grade_at(off_center: vec2f, sky: vec3f, height: f32, line: f32, lining: vec2f) -> Grade {
    return Grade(
        1.0 + sky * 0.35,
        sky * (0.24 + height * 1.3),
        select(lining.y, lining.x, fract(line) < 0.34),
        1.0 - 0.75 * dot(off_center, off_center),
    );
}

fn graded(color: vec3f, grade: Grade) -> vec3f {
    let dawned = min(color * grade.gain + grade.lift, vec3f(1.0));
    return (dawned + min(dawned, 1.0 - dawned) * grade.lining) * grade.vignette;
}
