// @interface 1
// Rain as a studio shot it: long, hard streaks that show where a lamp is behind them. The game
// gives this slot no instances, only three vertices for each streak.
//
// @include emulsion.wgsl

struct Varyings {
    @builtin(position) position: vec4f,
    // Pixels across the streak, and 0 to 1 from its tail to its head.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) light: f32,
}

// Pixels beyond each edge, so that streaks come and go unseen.
const BORDER = 70.0;
const FALL = vec2f(-0.26, 0.97);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32) -> Varyings {
    let streak = f32(vertex / 3u);
    let nearness = hash(vec2f(streak, 0.0)) * hash(vec2f(streak, 1.0));
    let field = globals.viewport + 2.0 * BORDER;
    let falls = globals.time * (560.0 + 600.0 * nearness) / field.y + hash(vec2f(streak, 2.0));
    let down = fract(falls) * field.y;
    let across = hash(vec2f(streak, floor(falls) + 3.0)) * field.x + down * FALL.x / FALL.y;
    let head = vec2f(fract(across / field.x) * field.x, down) - BORDER;

    let side = f32(vertex % 3u) - 1.0;
    let local = vec2f(side * 1.5, abs(side));
    let pixel = head + vec2f(local.x, 0.0) + FALL * (local.y - 1.0) * (24.0 + 44.0 * nearness);
    let backlight = brightness(ground_light(world_at(head / globals.viewport, 0.0).xz).rgb);
    let light = (0.13 + 0.24 * nearness + 0.3 * backlight) * (1.0 - 0.6 * globals.dawn);
    return Varyings(clip_from_pixel(pixel), local, light);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    // An alpha of 0 adds light.
    return vec4f(vec3f(in.light * saturate(1.0 - abs(in.local.x)) * in.local.y), 0.0);
}
