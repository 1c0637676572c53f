// Lines along the streets, cased in dark so that they read over anything.

struct Leg {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) color: vec4f,
    @location(3) width: f32,
    @location(4) gaps: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // Pixels back from the leg's end, and across it.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) color: vec4f,
    // Length, half width, and the share that is gaps.
    @location(2) @interpolate(flat) shape: vec3f,
}

const CASING = 2.0;
// Pixels, and pixels a second.
const DASH = 11.9;
const FLOW = 16.0;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, leg: Leg) -> Varyings {
    let span = max(distance(leg.start, leg.end), 0.001);
    let back = (leg.start - leg.end) / span;
    let reach = leg.width * 0.5 + CASING + 1.0;
    let local = mix(vec2f(-reach), vec2f(span + reach, reach), quad_corner(vertex));
    let pixel = leg.end + back * local.x + vec2f(-back.y, back.x) * local.y;
    return Varyings(clip_from_pixel(pixel), local, leg.color, vec3f(span, leg.width * 0.5, leg.gaps));
}

fn shade(in: Varyings) -> vec4f {
    let past_end = in.local.x - clamp(in.local.x, 0.0, in.shape.x);
    let distance = length(vec2f(past_end, in.local.y)) - in.shape.y;
    let from_gap = abs(fract((in.local.x + lively_time() * FLOW) / DASH) - 0.5) * DASH;
    let dash = select(1.0, coverage(in.shape.z * DASH * 0.5 - from_gap), in.shape.z > 0.0);
    // Ends have no casing, which would cut into the next leg.
    let casing = vec4f(globals.night, 1.0) * coverage(distance - CASING) * 0.6 * f32(past_end == 0.0);
    return over(vec4f(in.color.rgb, 1.0) * coverage(distance) * dash, casing) * in.color.a;
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
