// Discs on a dark rim, seen through buildings. The HUD writes on them.

struct Dot {
    @location(0) at: vec2f,
    @location(1) fill: vec4f,
    @location(2) edge: vec4f,
    @location(3) radius: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // Pixels from the centre.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) fill: vec3f,
    @location(2) @interpolate(flat) edge: vec3f,
    @location(3) @interpolate(flat) radius: f32,
}

// Pixels.
const HALO = 9.0;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, disc: Dot) -> Varyings {
    let local = (quad_corner(vertex) * 2.0 - 1.0) * (disc.radius + HALO);
    return Varyings(clip_from_pixel(disc.at + local), local, disc.fill.rgb, disc.edge.rgb, disc.radius);
}

fn shade(in: Varyings) -> vec4f {
    let distance = length(in.local) - in.radius;
    var color = vec4f(in.fill * 0.5, 0.3) * falloff(max(distance, 0.0) / HALO);
    color = over(vec4f(globals.night, 1.0) * coverage(distance - 1.5), color);
    return over(vec4f(mix(in.edge, in.fill, coverage(distance + 1.5)), 1.0) * coverage(distance), color);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
