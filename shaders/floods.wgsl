// Water lying in a street, with a barrier at each end. Both show through buildings, which hide most of a street.

struct Flood {
    @location(0) area: vec4f,
    @location(1) level: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // World units from the middle, along the street and across it.
    @location(1) local: vec2f,
    @location(2) @interpolate(flat) half: vec2f,
    @location(3) @interpolate(flat) level: f32,
}

const DEEP = vec3f(0.08, 0.33, 0.62);
const FOAM = vec3f(0.66, 0.8, 0.92);
// World units.
const BARRIER_DEPTH = 0.5;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, flood: Flood) -> Varyings {
    let at = mix(flood.area.xy, flood.area.zw, quad_corner(vertex));
    let half = (flood.area.zw - flood.area.xy) * 0.5;
    let local = at - flood.area.xy - half;
    let runs_along_z = half.y > half.x;
    let world = vec3f(at.x, 0.0, at.y);
    return Varyings(
        clip_from_world(world), world,
        select(local, local.yx, runs_along_z), select(half, half.yx, runs_along_z), flood.level,
    );
}

// As dark as the river, with the lamps beyond it drawn out, and rings where the rain falls.
fn flood_water(world: vec3f) -> vec3f {
    let wave = ripple(world * 0.7 + SCREEN_DOWN * sin(lively_time() * 0.8) * 0.2);
    let lamps = ground_light((world - SCREEN_DOWN * 1.5 + SCREEN_RIGHT * (wave - 0.5)).xz).rgb;
    let cell = world.xz * 0.5;
    let age = fract(lively_time() * 0.45 + hash(cell));
    let ring = saturate(1.0 - abs(length(fract(cell) - 0.5) - age * 0.5) * 14.0) * (1.0 - age);
    // Crests keep their spacing on the screen, so that they read at any zoom.
    let level = vec2f(dot(world, SCREEN_RIGHT), dot(world, SCREEN_DOWN)) * globals.zoom;
    let crest = smoothstep(0.55, 1.0, sin(level.y * 0.6 + sin(level.x * 0.45 + lively_time() * 1.6) * 1.3));
    return DEEP * (0.75 + 0.5 * wave) + lamps * wave * wave * wave * 0.3 + FOAM * (ring * 0.4 + crest * 0.4);
}

fn shade(in: Varyings) -> vec4f {
    let shown = unhidden(in.position.xy, 0.0);
    let inside = in.half * vec2f(1.0, in.level) - abs(in.local);
    let from_shore = min(inside.x - BARRIER_DEPTH, inside.y) - noise(in.world.xz * 1.1) * 0.5;
    let color = mix(flood_water(in.world), FOAM, saturate(1.0 - from_shore * 3.0) * 0.85);
    let water = vec4f(color, 1.0) * coverage(-from_shore * globals.zoom * 0.7) * mix(0.6, 0.97, shown);

    let stripe = coverage((abs(fract(in.local.y * 0.8) - 0.5) - 0.3) * globals.zoom);
    let plank = coverage(max(abs(inside.x - BARRIER_DEPTH * 0.6) - BARRIER_DEPTH * 0.5, 0.4 - inside.y) * globals.zoom * 0.7);
    let barrier = vec4f(mix(globals.night, globals.ink, stripe), 1.0) * plank * mix(0.35, 0.95, shown);
    return over(barrier, water) * in.level;
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
