// The light of `sight` on the scenery: one triangle, a little larger than the cone.

const LAMP = vec3f(1.0, 0.86, 0.6);
// The scenery is drawn under blue light. This undoes that, to find its own colours.
const UNDIMMED = vec3f(5.2, 4.3, 2.7);
// World units, for the faces of walls that stand up out of the cone.
const MARGIN = 1.6;

struct Varyings {
    @builtin(position) position: vec4f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32) -> Varyings {
    let side = f32(vertex) - 1.0;
    let apex = sight.origin - sight.facing * MARGIN / sin(sight.half_angle);
    let depth = sight.range + MARGIN + MARGIN / sin(sight.half_angle);
    let across = vec2f(-sight.facing.y, sight.facing.x) * tan(sight.half_angle);
    let at = apex + (sight.facing * abs(side) + across * side) * depth;
    return Varyings(clip_from_world(vec3f(at.x, 0.0, at.y)));
}

fn shade(in: Varyings) -> vec4f {
    let surface = textureLoad(backdrop, vec2i(in.position.xy + globals.backdrop_offset), 0);
    let at = scenery_at(in.position.xy, surface.a);
    let ray = at - sight.origin;
    let far = length(ray) / sight.range;
    let off_axis = abs(ray.x * sight.facing.y - ray.y * sight.facing.x) / max(length(ray) * sin(sight.half_angle), 0.01);
    let strength = lit(at, 0.55) * (1.0 - 0.4 * far) * (1.0 - 0.38 * off_axis * off_axis);
    // Saturating, so that a pool of moonlight does not burn out. A little hangs in the dusty air.
    let own = 1.0 - exp(-surface.rgb * UNDIMMED * 1.25);
    return vec4f(LAMP * (own * 1.05 + 0.12 + 0.3 * falloff(far * 3.0)), 0.35) * strength;
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
