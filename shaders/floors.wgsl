// Indoor floors, and the paving outside. Drawn once into the backdrop, so it can afford its detail.

struct Patch {
    @location(0) area: vec4f,
    // The size of a tile.
    @location(1) grid: vec2f,
    @location(2) flooring: u32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // In tiles from the patch's corner, and from -1 to 1 across the patch.
    @location(1) tiles: vec2f,
    @location(2) local: vec2f,
    @location(3) @interpolate(flat) flooring: u32,
}

const PAVING = 0u;
const MARBLE = 1u;
const PARQUET = 2u;
const CARPET = 3u;
const INLAY = 4u;
const GRATING = 5u;
const MAT = 6u;

const GLOOM = vec3f(0.15, 0.19, 0.31);
const BRASS = vec3f(0.85, 0.68, 0.36);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, ground: Patch) -> Varyings {
    let corner = quad_corner(vertex);
    let at = mix(ground.area.xy, ground.area.zw, corner);
    let world = vec3f(at.x, 0.0, at.y);
    return Varyings(clip_from_world(world), world, at / ground.grid + 0.5, corner * 2.0 - 1.0, ground.flooring);
}

// 1 on the lines of a unit grid.
fn joints(at: vec2f, width: f32) -> f32 {
    let inset = 0.5 - abs(fract(at) - 0.5);
    return 1.0 - smoothstep(0.0, width, min(inset.x, inset.y));
}

fn ring(distance: f32, radius: f32, width: f32) -> f32 {
    return 1.0 - smoothstep(width * 0.4, width, abs(distance - radius));
}

fn marble(at: vec2f) -> vec3f {
    let turned = vec2f(at.x + at.y, at.x - at.y);
    let is_pale = fract((floor(turned.x) + floor(turned.y)) * 0.5) * 2.0;
    let vein = ring(noise(at * 2.2 + noise(at * 5.0) + hash(turned) * 9.0), 0.5, 0.09);
    let stone = mix(vec3f(0.42, 0.46, 0.48), vec3f(0.70, 0.69, 0.65), is_pale);
    return stone * (1.0 - 0.1 * vein) * (1.0 - 0.3 * joints(turned, 0.06));
}

// Herringbone.
fn parquet(at: vec2f) -> vec3f {
    let plank = vec2f(at.x * 2.0, at.y * 4.0 + abs(fract(at.x) - 0.5) * 4.0);
    let wood = mix(vec3f(0.56, 0.36, 0.2), vec3f(0.76, 0.53, 0.3), hash(plank));
    return wood * (1.0 - 0.35 * joints(plank, 0.12));
}

fn carpet(at: vec2f) -> vec3f {
    let cell = abs(fract(at) - 0.5);
    let thread = ring(cell.x + cell.y, 0.5, 0.05) * 0.3 + ring(cell.x + cell.y, 0.08, 0.08) * 0.5;
    return mix(vec3f(0.66, 0.2, 0.22), BRASS, thread) * (0.94 + 0.12 * noise(at * 22.0));
}

fn paving(at: vec2f) -> vec3f {
    let setts = at * vec2f(2.0, 3.0) + vec2f(floor(at.y * 3.0) * 0.5, 0.0);
    return vec3f(0.24 + 0.1 * hash(setts) + 0.1 * noise(at * 0.7)) * (1.0 - 0.45 * joints(setts, 0.16));
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let border = max(abs(in.local.x), abs(in.local.y));
    var albedo: vec3f;
    var glow = vec3f(0.0);
    var opacity = 1.0;
    switch in.flooring {
        case PAVING: { albedo = paving(in.tiles); }
        case MARBLE: { albedo = marble(in.tiles); }
        case PARQUET: { albedo = parquet(in.tiles); }
        case CARPET: { albedo = carpet(in.tiles); }
        case INLAY: {
            let radius = length(in.local);
            let petals = smoothstep(-0.04, 0.04, 0.42 + 0.3 * abs(cos(atan2(in.local.y, in.local.x) * 4.0)) - radius);
            albedo = mix(mix(vec3f(0.36, 0.44, 0.42), vec3f(0.72, 0.68, 0.58), petals), BRASS, ring(radius, 0.86, 0.1));
            opacity = 1.0 - smoothstep(0.93, 1.0, radius);
        }
        case GRATING: {
            albedo = vec3f(0.8, 0.86, 0.9) * max(ring(fract(in.local.x * 2.5), 0.5, 0.36), step(0.8, border));
        }
        case MAT: { albedo = mix(vec3f(0.3, 0.2, 0.14), BRASS, ring(border, 0.78, 0.1)) * 0.6; }
        default: {
            albedo = vec3f(0.2);
            glow = vec3f(0.14, 0.24, 0.4) * (1.0 - joints(in.local, 0.16));
        }
    }
    // Eight bits band in gradients this dark.
    let dither = (hash(in.position.xy) - 0.5) / 255.0;
    return vec4f(fogged(albedo * (GLOOM + ground_light(in.world.xz).rgb) + glow, in.world) + dither, 1.0) * opacity;
}
