// Streaks placed from their index and the time alone: there is no buffer to update.

struct Varyings {
    @builtin(position) position: vec4f,
    // Pixels across the streak, and 0 to 1 from its tail to its head.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) color: vec3f,
}

// Pixels beyond each edge, so that streaks come and go unseen.
const BORDER = 40.0;
const RAIN = vec3f(0.50, 0.62, 0.85);

// The ground position seen at a pixel.
fn ground_at(pixel: vec2f) -> vec2f {
    let origin = (globals.clip_from_world[3].xy * vec2f(0.5, -0.5) + 0.5) * globals.viewport;
    let flat = (pixel - origin) / globals.zoom;
    return (SCREEN_RIGHT * flat.x + SCREEN_DOWN * flat.y / globals.to_camera.y).xz;
}

fn place(vertex: u32) -> Varyings {
    let streak = f32(vertex / 3u);
    let nearness = hash(vec2f(streak, 0.0)) * hash(vec2f(streak, 1.0));
    let field = globals.viewport + 2.0 * BORDER;
    let falls = globals.time * (430.0 + 520.0 * nearness) / field.y + hash(vec2f(streak, 2.0));
    let direction = normalize(vec2f(-0.17 + 0.04 * sin(globals.time * 0.31), 1.0));

    // Each fall starts from a new column.
    let down = fract(falls) * field.y;
    let across = hash(vec2f(streak, floor(falls) + 3.0)) * field.x + down * direction.x + globals.slide.x;
    let head = vec2f(fract(across / field.x) * field.x, down) - BORDER;

    // One triangle: two corners at the head, and one at the tail, where it has faded out anyway.
    let across_streak = f32(vertex % 3u) - 1.0;
    let local = vec2f(across_streak * 1.5, abs(across_streak));
    let pixel = head + vec2f(local.x, 0.0) + direction * (local.y - 1.0) * (11.0 + 26.0 * nearness);
    let lit = RAIN * (0.24 + 0.36 * nearness) + ground_light(ground_at(head + vec2f(0.0, 14.0))).rgb * 0.3;
    return Varyings(clip_from_pixel(pixel), local, lit * (1.0 - 0.6 * globals.dawn));
}

fn shade(in: Varyings) -> vec4f {
    return vec4f(in.color * saturate(1.0 - abs(in.local.x)) * in.local.y, 0.0);
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32) -> Varyings {
    return place(vertex);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
