// Rings on the ground, a shaft of light, and a head that carries a gauge. Seen through buildings.

struct Beacon {
    @location(0) foot: vec2f,
    @location(1) head: vec2f,
    @location(2) color: vec4f,
    @location(3) diamond: f32,
    @location(4) gauge: f32,
    @location(5) pulse: f32,
    @location(6) filled: f32,
    @location(7) grounded: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // Pixels.
    @location(0) from_foot: vec2f,
    @location(1) from_head: vec2f,
    @location(2) @interpolate(flat) color: vec4f,
    // Diamond, gauge, pulse, filled.
    @location(3) @interpolate(flat) style: vec4f,
    @location(4) @interpolate(flat) grounded: f32,
}

// Pixels.
const RING_REACH = 40.0;
const HEAD_RADIUS = 15.0;
const HALO = 14.0;
// The city is dimmed this far round the head, so that no window or sign competes with it.
const HUSH = 40.0;

const PULSE_SECONDS = 1.5;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, beacon: Beacon) -> Varyings {
    let top_left = vec2f(beacon.foot.x - RING_REACH, beacon.head.y - HUSH);
    let bottom_right = beacon.foot + RING_REACH * vec2f(1.0, globals.to_camera.y);
    let pixel = mix(top_left, bottom_right, quad_corner(vertex));
    let style = vec4f(beacon.diamond, beacon.gauge, beacon.pulse, beacon.filled);
    return Varyings(clip_from_pixel(pixel), pixel - beacon.foot, pixel - beacon.head, beacon.color, style, beacon.grounded);
}

// Distance from the centre as a circle or a diamond measures it.
fn radius(at: vec2f, diamond: f32) -> f32 {
    return mix(length(at), (abs(at.x) + abs(at.y)) * 0.76, diamond);
}

fn shade(in: Varyings) -> vec4f {
    let tint = vec4f(in.color.rgb, 1.0);
    let dark = vec4f(globals.night, 1.0);
    let diamond = in.style.x;
    let beat = fract(lively_time() / PULSE_SECONDS);

    // Most of the quad is far from each part, and skips its work.
    var color = vec4f(0.0);
    let on_ground = radius(in.from_foot / vec2f(1.0, globals.to_camera.y), diamond);
    if on_ground < RING_REACH * 0.75 + 3.0 && in.grounded > 0.0 {
        let wave = coverage((abs(on_ground - mix(10.0, RING_REACH * 0.74, sqrt(beat))) - 1.3) * 0.7) * (1.0 - beat);
        let rings = coverage((abs(on_ground - 11.0) - 1.3) * 0.7) + coverage(on_ground - 3.5) + wave * in.style.z;
        color = over(tint * saturate(rings), dark * 0.65 * falloff(on_ground / (RING_REACH * 0.75))) * in.grounded;
    }

    color = over(color, dark * 0.7 * (1.0 - smoothstep(HEAD_RADIUS, HUSH, length(in.from_head))));

    let shaft = abs(in.from_foot.x);
    if shaft < 5.0 {
        let between = step(in.from_foot.y, (in.grounded - 1.0) * 12.0) * step(0.0, in.from_head.y);
        color = over(tint * coverage(shaft - 1.0), dark * 0.6 * coverage(shaft - 2.5)) * between + color * (1.0 - between * coverage(shaft - 2.5));
    }

    let edge = radius(in.from_head, diamond) - HEAD_RADIUS;
    if edge < HALO {
        let breath = in.style.z * (0.75 + 0.25 * cos(TAU * beat));
        color += vec4f(in.color.rgb * 0.6, 0.35) * falloff(max(edge, 0.0) / HALO) * breath;
    }
    if edge < 4.0 {
        color = over(dark * coverage(edge - 1.5), color);
        // The gauge runs clockwise from the top.
        let turn = fract(atan2(in.from_head.x, -in.from_head.y) / TAU + 1.0);
        let gauge = mix(0.48, 1.0, coverage((turn - in.style.y) * TAU * HEAD_RADIUS));
        color = over(tint * coverage(abs(edge + 1.3) - 1.3) * gauge, color);
        color = over(tint * coverage(edge + 3.6) * in.style.w, color);
    }
    return color * in.color.a;
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
