// Streets, water, lawns and decks. Drawn once into the backdrop, so it can afford its detail.

struct Patch {
    @location(0) area: vec4f,
    // The distance between streets, and their width.
    @location(1) grid: vec2f,
    @location(2) surface: u32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    @location(1) @interpolate(flat) grid: vec2f,
    @location(2) @interpolate(flat) surface: u32,
    @location(3) @interpolate(flat) area: vec4f,
}

const STREETS = 0u;
const WATER = 1u;
const LAWN = 2u;

const SKYLIGHT = vec3f(0.15, 0.21, 0.38);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, ground: Patch) -> Varyings {
    // A little larger than the patch, for its edge to fade out in.
    let at = mix(ground.area.xy - 0.3, ground.area.zw + 0.3, quad_corner(vertex));
    let world = vec3f(at.x, 0.0, at.y);
    return Varyings(clip_from_world(world), world, ground.grid, ground.surface, ground.area);
}

fn band(distance: f32, half_width: f32, footprint: f32) -> f32 {
    return saturate((half_width - abs(distance)) / footprint + 0.5) * min(1.0, 2.0 * half_width / footprint);
}

fn streets(world: vec3f, grid: vec2f, light: vec3f, footprint: f32) -> vec3f {
    let from_center_line = abs(fract(world.xz / grid.x + 0.5) - 0.5) * grid.x;
    let across = min(from_center_line.x, from_center_line.y);
    let along = max(from_center_line.x, from_center_line.y);
    let kerb = grid.y * 0.5;

    let dashes = band(across, 0.06, footprint) * band(fract(along * 0.9) - 0.5, 0.27, footprint) * step(kerb + 1.2, along);
    let zebra = band(along - kerb - 0.5, 0.33, footprint) * band(fract(across * 1.7) - 0.5, 0.25, footprint * 1.7);
    let puddle = smoothstep(0.42, 0.68, noise(world.xz * 0.55));
    let road = mix(0.27 - 0.12 * puddle, 0.6, max(dashes, zebra * 0.45));

    let paved = saturate((across - kerb) / footprint + 0.5);
    let pavement = 0.36 - 0.16 * smoothstep(kerb + 0.3, kerb + 1.0, across) + 0.3 * band(across - kerb, 0.06, footprint);
    let diffuse = mix(road, pavement, paved) * (SKYLIGHT * 1.25 + light);

    // A wet road mirrors what stands beyond it, up the screen.
    let beyond = ground_light((world - SCREEN_DOWN * 2.2).xz).rgb;
    let wave = ripple(world);
    let sheen = (beyond * beyond * 0.5 + beyond * 0.1 + SKYLIGHT * 0.2) * (0.3 + 0.7 * puddle) * (0.2 + 1.3 * wave * wave);
    return diffuse + sheen * (1.0 - paved);
}

fn water(world: vec3f) -> vec3f {
    let swell = ripple(world * vec3f(0.45, 0.0, 0.45));
    let wave = ripple(world);
    let bent = world + SCREEN_RIGHT * (wave - 0.5) * 1.6;
    var shore = vec3f(0.0);
    for (var tap = 1.0; tap < 4.5; tap += 1.0) {
        shore += ground_light((bent - SCREEN_DOWN * (tap + swell - 0.5) * 3.4).xz).rgb * (0.17 - 0.025 * tap);
    }
    return SKYLIGHT * (0.2 + 0.3 * swell * wave) + shore * (0.25 + 1.3 * wave * wave);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let footprint = 1.5 / (globals.zoom * globals.pixel_ratio);
    let light = ground_light(in.world.xz).rgb;
    var color: vec3f;
    switch in.surface {
        case STREETS: { color = streets(in.world, in.grid, light, footprint); }
        case WATER: { color = water(in.world); }
        case LAWN: { color = vec3f(0.16, 0.36, 0.24) * (SKYLIGHT + light) * (0.8 + 0.4 * noise(in.world.xz)); }
        default: { color = (SKYLIGHT + light) * (0.3 + 0.12 * band(fract(in.world.z * 1.4) - 0.5, 0.3, footprint)); }
    }
    // Eight bits band in gradients this dark.
    let dither = (hash(in.position.xy) - 0.5) / 160.0;
    let inside = box_coverage(in.world.xz - (in.area.xy + in.area.zw) * 0.5, (in.area.zw - in.area.xy) * 0.5, vec2f(footprint));
    return vec4f(fogged(color, in.world) + dither, 1.0) * inside;
}
