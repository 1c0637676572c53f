// Water over a street, with a barrier at each end. It shows faintly through buildings.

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

const DEEP = vec3f(0.07, 0.2, 0.5);
const CREST = vec3f(0.42, 0.62, 1.0);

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

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let across_screen = dot(in.world, SCREEN_RIGHT);
    let swell = sin(dot(in.world, SCREEN_DOWN) * 4.2 + sin(across_screen * 2.4 + lively_time() * 1.3) * 1.3 - lively_time() * 1.7);
    let water = mix(DEEP, CREST, smoothstep(0.45, 1.0, swell) * 0.75);

    let inside = in.half * vec2f(1.0, in.level) - abs(in.local);
    let barrier = coverage((inside.x - 0.75) * globals.zoom * 0.7);
    let stripe = coverage((abs(fract(in.local.y * 0.8) - 0.5) - 0.3) * globals.zoom);
    let color = mix(water, mix(globals.night, globals.ink, stripe), barrier);

    let shore = coverage((0.15 - min(inside.x, inside.y)) * globals.zoom * 0.7);
    return vec4f(color, 1.0) * shore * in.level * mix(0.55, 0.96, unhidden(in.position.xy, 0.0));
}
