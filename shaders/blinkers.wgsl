// The panes that go on and off, each to its own slow rhythm.

struct Blinker {
    @location(0) center: vec3f,
    @location(1) half: vec3f,
    @location(2) color: vec4f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // From -1 to 1 across the glass.
    @location(0) glass: vec2f,
    @location(1) height: f32,
    @location(2) @interpolate(flat) color: vec3f,
}

// Room for the anti-aliased edge.
const MARGIN = 1.7;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @builtin(instance_index) index: u32, pane: Blinker) -> Varyings {
    let glass = (quad_corner(vertex) * 2.0 - 1.0) * MARGIN;
    let world = pane.center + pane.half * glass.xyx;
    let period = 5.0 + 11.0 * hash(vec2f(f32(index), 1.0));
    let lit = saturate(sin(TAU * (lively_time() / period + hash(vec2f(f32(index), 2.0)))) * 9.0 + 2.0);
    return Varyings(clip_from_world(world), glass, world.y, pane.color.rgb * lit * clarity(world));
}

fn shade(in: Varyings) -> vec4f {
    let glass = box_coverage(in.glass, vec2f(1.0), fwidth(in.glass));
    return vec4f(in.color * glass * unhidden(in.position.xy, in.height), 0.0);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
