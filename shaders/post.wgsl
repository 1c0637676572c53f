// The only pass that touches the whole picture: it lays the foreground over the backdrop, then adds
// dawn, scanlines and a vignette. It runs on the rectangles that the HUD leaves uncovered.

struct Varyings {
    @builtin(position) position: vec4f,
    // From (0, 0) at the top left of the window to (1, 1).
    @location(0) uv: vec2f,
}

const SCANLINE_OPACITY = 0.35;
// Pixels from one line to the next.
const SCANLINE_PITCH = 3.0;
const DAWN_HIGH = vec3f(0.62, 0.36, 0.30);
const DAWN_LOW = vec3f(0.10, 0.13, 0.22);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    return Varyings(clip_from_pixel(pixel), pixel / globals.viewport);
}

fn scene_color(uv: vec2f) -> vec3f {
    let backdrop_uv = (uv * globals.viewport + globals.backdrop_offset) / globals.backdrop_size;
    let scenery = textureSampleLevel(backdrop, bilinear, backdrop_uv, 0.0);
    let moving = textureSampleLevel(foreground, bilinear, uv, 0.0);

    let color = scenery.rgb * (1.0 - moving.a) + moving.rgb;

    // Dawn comes from the top of the picture, and reaches tall things first.
    let sky = mix(DAWN_HIGH, DAWN_LOW, saturate(uv.y * 1.25 + 0.3 - uv.x * 0.4));
    return mix(color, color * (0.95 - sky * 0.25) + sky * (0.5 + scenery.a * 0.9), globals.dawn);
}

fn overlay(base: vec3f, blend: f32) -> vec3f {
    return select(1.0 - 2.0 * (1.0 - base) * (1.0 - blend), 2.0 * base * blend, base < vec3f(0.5));
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let color = min(scene_color(in.uv), vec3f(1.0));

    // A whole number of physical pixels, or the lines would beat against the screen's own.
    let pitch = max(round(SCANLINE_PITCH * globals.pixel_ratio), 2.0);
    let line = select(0.6, 0.26, fract(in.position.y / pitch) < 0.34);
    let lined = mix(color, overlay(color, line), SCANLINE_OPACITY);

    let off_center = in.uv - 0.5;
    return vec4f(lined * (1.0 - 0.75 * dot(off_center, off_center)), 1.0);
}
