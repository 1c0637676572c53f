// A post, a halo and a long smear on the wet ground. The pool of light is in the light map.

struct Lamp {
    @location(0) head: vec3f,
    @location(1) color: vec4f,
    @location(2) smear: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // The halo: world units from the head. The smear: -1 to 1 across it, and 0 to 1 along it.
    @location(1) local: vec2f,
    @location(2) @interpolate(flat) color: vec3f,
    @location(3) @interpolate(flat) is_smear: u32,
}

const HALO_RADIUS = 1.7;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, lamp: Lamp) -> Varyings {
    let quad = quad_corner(vertex);
    let color = lamp.color.rgb * clarity(lamp.head);
    if vertex < 6u {
        let local = vec2f(quad.x * 2.0 - 1.0, quad.y);
        let width = 0.55 + 0.04 * lamp.smear;
        let world = mirrored(lamp.head, 0.3) + SCREEN_RIGHT * local.x * width + SCREEN_DOWN * local.y * lamp.smear;
        return Varyings(clip_from_world(world), world, local, color, 1u);
    }
    let local = vec2f((quad.x * 2.0 - 1.0) * HALO_RADIUS, mix(-lamp.head.y, HALO_RADIUS, quad.y));
    let world = lamp.head + SCREEN_RIGHT * local.x + UP * local.y;
    // Brought forward, so that the wall behind does not slice the halo.
    return Varyings(clip_from_world(world + globals.to_camera * 0.8), world, local, color, 0u);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    if in.is_smear == 1u {
        let wave = ripple(in.world);
        let across = falloff(abs(in.local.x + (wave - 0.5) * 0.5) * 1.3);
        let along = saturate(in.local.y * 5.0) * (1.0 - in.local.y);
        return vec4f(in.color * across * along * (0.25 + 1.5 * wave * wave) * ground_light(in.world.xz).a * 2.6, 0.0);
    }
    let distance = length(in.local * vec2f(1.0, 0.85));
    let bulb = coverage((distance - 0.15) * globals.zoom);
    let post = coverage((abs(in.local.x) - 0.035) * globals.zoom) * step(in.local.y, 0.0) * 0.6;
    let halo = falloff(distance / (HALO_RADIUS * 0.85));
    return vec4f(in.color * (halo * 0.32 + halo * halo * 0.45) + (in.color + 0.45 * in.color.r) * bulb, post);
}
