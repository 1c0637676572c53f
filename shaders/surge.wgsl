// The river let into the streets: a level sheet that spreads from a breach and rises between the
// houses. Whatever stands taller than it shows above it.

struct Surge {
    @location(0) area: vec4f,
    // World x and z.
    @location(1) breach: vec2f,
    // World units from the breach to the front of the water.
    @location(2) reach: f32,
    @location(3) height: f32,
    // From 0 when it lies still to 1 while it pours in.
    @location(4) torrent: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // World units inside each landward edge: the least x, the least z and the greatest x.
    @location(1) inland: vec3f,
    @location(2) from_breach: vec2f,
    // Reach and torrent.
    @location(3) @interpolate(flat) state: vec2f,
}

const SILT = vec3f(0.06, 0.18, 0.31);
const FOAM = vec3f(0.72, 0.82, 0.9);
// World units over which the ground rises out of it.
const SHORE = 2.5;
// How the foam moves inland, in noise cells a second.
const CURRENT = vec2f(0.6, -3.0);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, surge: Surge) -> Varyings {
    let at = mix(surge.area.xy, surge.area.zw, quad_corner(vertex));
    let world = vec3f(at.x, surge.height, at.y);
    let inland = vec3f(at - surge.area.xy, surge.area.z - at.x);
    return Varyings(clip_from_world(world), world, inland, at - surge.breach, vec2f(surge.reach, surge.torrent));
}

fn river(world: vec3f) -> vec3f {
    let swell = ripple(world + SCREEN_DOWN * sin(lively_time() * 0.6) * 0.4);
    let glint = swell * swell * swell * (ground_light((world - SCREEN_DOWN * 2.0).xz).rgb * 0.55 + FOAM * 0.12);
    return SILT * (0.7 + 0.6 * swell) + glint;
}

fn shade(in: Varyings) -> vec4f {
    let scenery = textureLoad(backdrop, vec2i(in.position.xy + globals.backdrop_offset), 0).a * MAX_HEIGHT;
    let depth = in.world.y - scenery;
    let distance = length(in.from_breach);
    let churn = noise(in.world.xz * 1.3 - CURRENT * (lively_time() % 60.0) * in.state.y);

    let behind_front = in.state.x - distance + (churn - 0.5) * 2.5;
    let from_shore = min(in.inland.x, min(in.inland.y, in.inland.z)) - noise(in.world.xz * 0.5) * SHORE;
    let spread = saturate(behind_front * 2.0) * saturate(from_shore * 2.0);

    // At the breach the white water stands higher than the wall did.
    let plume = saturate((4.2 - distance + churn * 1.5) * 0.8) * in.state.y;
    let lapping = saturate(1.0 - depth * 5.0) * 0.3;
    let foam = max(max(saturate(1.0 - behind_front / 3.5), plume), smoothstep(0.6, 0.9, churn) * in.state.y * 0.5);
    let color = mix(river(in.world), FOAM * (0.6 + 0.4 * churn), max(foam, lapping));
    return vec4f(color, 1.0) * spread * max(saturate(depth * 12.0 + 0.5), plume) * 0.96;
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
