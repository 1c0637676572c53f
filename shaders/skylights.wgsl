// Moonlight on the floor under a glass roof, with the shadows of the rain that runs down it.

struct Varyings {
    @builtin(position) position: vec4f,
    // Panes from the corner, and to the opposite one.
    @location(0) panes: vec2f,
    @location(1) to_far_corner: vec2f,
    // Different for each skylight.
    @location(2) @interpolate(flat) seed: f32,
}

const MOONLIGHT = vec3f(0.085, 0.13, 0.21);
// The moon is not overhead: panes sideways for each pane down.
const SLANT = 0.16;
const RUNNELS_A_PANE = 4.0;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f, @location(1) pane: f32) -> Varyings {
    let corner = quad_corner(vertex);
    let size = (area.zw - area.xy) / pane;
    let at = mix(area.xy, area.zw, corner) + vec2f((0.5 - corner.y) * size.y * pane * SLANT, 0.0);
    return Varyings(clip_from_world(vec3f(at.x, 0.0, at.y)), corner * size, (1.0 - corner) * size, area.x + area.y);
}

fn shade(in: Varyings) -> vec4f {
    let inset = 0.5 - abs(fract(in.panes) - 0.5);
    let glass = smoothstep(0.02, 0.1, min(inset.x, inset.y));

    // One drop in each runnel, which wanders as it goes and leaves a fading trail.
    let across = in.panes.x * RUNNELS_A_PANE + 0.22 * sin(in.panes.y * 7.0 + in.panes.x * 9.0);
    let luck = hash(vec2f(across, in.seed));
    let behind = fract(globals.time * (0.1 + 0.22 * luck) + luck * 31.0 - in.panes.y * 0.35);
    let off_center = abs(fract(across) - 0.5);
    let bead = falloff(length(vec2f(off_center * 2.2, (behind - 0.03) * 24.0)));
    let trail = falloff(off_center * 3.0) * falloff(behind * 1.6);
    return vec4f(MOONLIGHT * glass * (1.0 - 0.9 * trail + 2.6 * bead), 0.0);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
