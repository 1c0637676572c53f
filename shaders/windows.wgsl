// Unlit planes just off each facade, coloured pane by pane from the atlas, and their smears in the street.

struct Windows {
    @location(0) corner: vec3f,
    @location(1) size: vec3f,
    @location(2) panes: vec4u,
    @location(3) tile: vec4u,
    @location(4) glass: vec2f,
    @location(5) brightness: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // Atlas texels, one to a pane.
    @location(1) pane: vec2f,
    // From 0 to 1 across and up the facade.
    @location(2) facade: vec2f,
    @location(3) @interpolate(flat) glass: vec2f,
    @location(4) @interpolate(flat) brightness: f32,
    @location(5) @interpolate(flat) is_mirrored: u32,
}

const STANDOFF = 0.01;
const SMEAR = 1.9;

// Quads 0 and 1 are the facades; 2 and 3 are their reflections.
@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, windows: Windows) -> Varyings {
    let facade = quad_corner(vertex);
    let panes = vec3f(windows.panes.xyz);
    var world = windows.corner + vec3f(-facade.x * windows.size.x, facade.y * windows.size.y, STANDOFF);
    var pane = facade * panes.xy;
    if (vertex / 6u) % 2u == 1u {
        world = windows.corner + vec3f(STANDOFF, facade.y * windows.size.y, -facade.x * windows.size.z);
        pane = facade * panes.zy + vec2f(panes.x, 0.0);
    }
    let is_mirrored = vertex / 12u;
    if is_mirrored == 1u {
        world = mirrored(world, SMEAR);
    }
    var position = clip_from_world(world);
    if is_mirrored == 1u && clarity(windows.corner) < 0.8 {
        position = CULLED;
    }
    return Varyings(position, world, pane + vec2f(windows.tile.xy), facade, windows.glass, windows.brightness, is_mirrored);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let footprint = vec2f(length(vec2f(dpdx(in.pane.x), dpdy(in.pane.x))), length(vec2f(dpdx(in.pane.y), dpdy(in.pane.y))));
    let within = fract(in.pane) - 0.5;
    let strength = in.brightness * clarity(in.world);

    if in.is_mirrored == 1u {
        let wave = ripple(in.world);
        let column = vec2f(in.pane.x + (wave - 0.5) * 0.7, in.pane.y);
        let lit = textureSampleLevel(window_atlas, bilinear, column / vec2f(textureDimensions(window_atlas)), 0.0).rgb;
        let edges = saturate(min(in.facade.x, 1.0 - in.facade.x) * 7.0) * (1.0 - in.facade.y);
        let streak = 1.0 - abs(fract(column.x) - 0.5) * 1.8;
        return vec4f(lit * strength * edges * streak * ground_light(in.world.xz).a * (0.2 + 1.0 * wave), 0.0);
    }

    let lit = textureLoad(window_atlas, vec2i(in.pane), 0).rgb * strength;
    let glass = box_coverage(within, in.glass * 0.5, footprint);
    // Brighter towards the ceiling, with a little light spilt on the wall.
    let spill = 0.2 * falloff(length(within) * 1.3);
    return vec4f(lit * (glass * (0.92 + 0.5 * within.y) + spill), glass * 0.45 * clarity(in.world));
}
