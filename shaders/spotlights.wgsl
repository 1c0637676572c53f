// A pool of light on whatever stands in it, and the beam that comes down to it through the rain.

struct Spotlight {
    // Where the beam starts. One that starts on the ground is not drawn.
    @location(0) source: vec3f,
    // World x and z.
    @location(1) at: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec4f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // The pool: -1 to 1 each way. The beam: world units across it, and 0 to 1 down it.
    @location(1) local: vec2f,
    @location(2) @interpolate(flat) light: vec3f,
    @location(3) @interpolate(flat) radius: f32,
    @location(4) @interpolate(flat) kind: u32,
}

const LAMP = 0u;
const POOL = 1u;
const BEAM = 2u;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, spot: Spotlight) -> Varyings {
    let quad = quad_corner(vertex);
    let center = vec3f(spot.at.x, 0.0, spot.at.y);
    let light = spot.color.rgb * spot.color.a;
    let has_beam = spot.source.y > 0.0;
    if vertex < 6u {
        let local = quad * 2.0 - 1.0;
        let world = center + (SCREEN_RIGHT * local.x + SCREEN_DOWN * local.y) * spot.radius;
        return Varyings(clip_from_world(world), world, local, light, spot.radius, u32(has_beam));
    }
    let across = (quad.x * 2.0 - 1.0) * spot.radius * mix(0.02, 0.85, quad.y);
    let world = mix(spot.source, center, quad.y) + SCREEN_RIGHT * across;
    let position = select(CULLED, clip_from_world(world), has_beam);
    return Varyings(position, world, vec2f(across, quad.y), light, spot.radius, BEAM);
}

fn shade(in: Varyings) -> vec4f {
    if in.kind == BEAM {
        let off_axis = abs(in.local.x) / (in.radius * mix(0.02, 0.85, in.local.y));
        let haze = (1.0 - smoothstep(0.5, 1.0, off_axis)) * mix(0.34, 0.1, in.local.y);
        return vec4f(in.light * haze * smoothstep(0.0, 0.12, in.local.y) * (1.0 - smoothstep(0.9, 1.0, in.local.y)), 0.0);
    }
    let surface = textureLoad(backdrop, vec2i(in.position.xy + globals.backdrop_offset), 0);
    let distance = length(in.local);
    if in.kind == POOL {
        let own = dot(surface.rgb, vec3f(0.7));
        return vec4f(in.light * (0.2 + own) * (1.0 - smoothstep(0.7, 0.92, distance)), 0.0);
    }
    // The wet street gives it back in wavelets, and walls take only a little.
    let on_street = unhidden(in.position.xy, 0.0);
    let glow = falloff(distance) * mix(0.45, 0.5 + 1.6 * ripple(in.world), on_street);
    let bulb = coverage((distance * in.radius - 0.3) * globals.zoom);
    return vec4f(in.light * glow * 1.3 + (in.light + 0.45) * bulb, glow * 0.45);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
