
// The grade: dawn, scanlines and a vignette.

const GRADE_DAWN_HIGH = vec3f(0.66, 0.37, 0.28);
const GRADE_DAWN_LOW = vec3f(0.0, 0.07, 0.2);
// Pixels from one scanline to the next.
const GRADE_PITCH = 3.0;
// How far a colour moves, as a share of its distance from black or white: on a scanline, and between two.
const GRADE_LINING = vec2f(-0.168, 0.07);

// The light of dawn, which comes from the top right.
fn grade_sky(uv: vec2f) -> vec3f {
    return mix(GRADE_DAWN_HIGH, GRADE_DAWN_LOW, (uv.y * 3.0 + 1.0 - uv.x) / 4.0) * globals.dawn;
}

// What that light adds to a colour. It reaches tall things first, and `height` is the scene's alpha.
fn grade_dawn(color: vec3f, sky: vec3f, height: f32) -> vec3f {
    return sky * (0.24 + height * 1.3 + color * 0.35);
}

// Scanlines above a row of physical pixels. Their pitch is whole, or they would beat against the screen's own.
fn grade_lines(row: f32, pixel_ratio: f32) -> f32 {
    return row / max(round(GRADE_PITCH * pixel_ratio), 2.0);
}

// `strength` is `globals.scanlines`.
fn grade_lining(lines: f32, strength: f32) -> f32 {
    return select(GRADE_LINING.y, GRADE_LINING.x, fract(lines) < 0.34) * strength;
}

// Overlay blending with a grey.
fn grade_lined(color: vec3f, lining: f32) -> vec3f {
    return color + min(color, 1.0 - color) * lining;
}

fn grade_vignette(off_center: vec2f) -> f32 {
    return 1.0 - 0.75 * dot(off_center, off_center);
}
