// Additive signs: the tubes, a slightly larger glow behind them, and a smear in the street.

struct Sign {
    @location(0) center: vec3f,
    @location(1) half: vec3f,
    @location(2) color: vec4f,
    @location(3) letters: vec4u,
    @location(4) cells: vec2f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // From -1 to 1 across and up the sign.
    @location(1) local: vec2f,
    @location(2) @interpolate(flat) color: vec3f,
    @location(3) @interpolate(flat) letters: vec4u,
    @location(4) @interpolate(flat) cells: vec2f,
    // Half the sign's width and height, in world units.
    @location(5) @interpolate(flat) half: vec2f,
    @location(6) @interpolate(flat) is_smear: u32,
}

// World units.
const GLOW = 1.3;
// A letter's 3 × 5 dots and the space after them.
const CELL = vec2f(4.0, 6.0);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @builtin(instance_index) index: u32, sign: Sign) -> Varyings {
    let half = vec2f(length(sign.half.xz), sign.half.y);
    let is_smear = u32(vertex < 6u);
    var local = quad_corner(vertex) * 2.0 - 1.0;
    var world: vec3f;
    if is_smear == 1u {
        let top = sign.center.y + half.y;
        world = mirrored(vec3f(sign.center.x, top * (0.5 + 0.5 * local.y), sign.center.z), 1.3);
        world += SCREEN_RIGHT * local.x * (half.x * 0.7 + 0.5);
    } else {
        local *= 1.0 + GLOW / half;
        world = sign.center + sign.half * local.xyx;
    }
    let phase = hash(vec2f(f32(index), 3.0));
    let pulse = 0.7 + 0.16 * sin(TAU * (lively_time() / (4.0 + 3.0 * phase) + phase));
    let color = sign.color.rgb * pulse * clarity(sign.center);
    return Varyings(clip_from_world(world), world, local, color, sign.letters, sign.cells, half, is_smear);
}

fn is_lit(in: Varyings, dot: vec2f) -> f32 {
    let cell = floor(dot / CELL);
    let within = vec2u(dot - cell * CELL);
    let letter = u32(cell.x + cell.y) & 7u;
    let bits = in.letters[letter / 2u] >> (letter % 2u * 16u + within.y * 3u + within.x);
    let inside = all(cell >= vec2f(0.0)) && all(cell < in.cells) && within.x < 3u && within.y < 5u;
    return f32(bits & u32(inside));
}

// The letters' dots, filtered over the pixel's footprint.
fn tubes(in: Varyings, footprint: vec2f) -> f32 {
    let dots = in.cells * CELL + 1.0;
    let at = (in.local * vec2f(0.5, -0.5) + 0.5) * dots - 1.5;
    let blend = saturate((fract(at) - 0.5) / min(footprint * dots * 0.5, vec2f(1.0)) + 0.5);
    let upper = mix(is_lit(in, at), is_lit(in, at + vec2f(1.0, 0.0)), blend.x);
    let lower = mix(is_lit(in, at + vec2f(0.0, 1.0)), is_lit(in, at + vec2f(1.0, 1.0)), blend.x);
    return mix(upper, lower, blend.y);
}

fn shade(in: Varyings) -> vec4f {
    let footprint = fwidth(in.local);
    let shown = unhidden(in.position.xy, in.world.y);
    if in.is_smear == 1u {
        // Cheaper than `ripple`, since this is drawn every frame.
        let down = dot(in.world, SCREEN_DOWN);
        let wave = abs(fract(down * 1.3 + abs(fract(down * 0.37 + in.local.x * 0.4) - 0.5) + lively_time() * 0.3) - 0.5) * 2.0;
        let shape = falloff(abs(in.local.x + (wave - 0.5) * 0.4)) * (1.0 - in.local.y * in.local.y);
        return vec4f(in.color * shape * (0.2 + wave) * shown * 0.6, 0.0);
    }
    let outside = length(max(abs(in.local) - 0.6, vec2f(0.0)) * in.half);
    let glow = falloff(outside / (GLOW + 0.4 * min(in.half.x, in.half.y)));
    // The board behind the tubes hides the windows that would muddle them.
    let board = box_coverage(in.local, vec2f(1.0), footprint) * 0.85;
    var light = in.color * glow * 0.36;
    if board > 0.0 {
        light += (in.color + 0.3 * max(in.color.r, in.color.b)) * tubes(in, footprint);
    }
    return vec4f(light, board) * shown;
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
