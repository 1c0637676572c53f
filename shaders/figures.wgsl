// Flat pictures that stand on the ground: people, things on show, and a mark of alarm. Each is
// painted from distance fields, in a square from (-1, -1) at the top left to (1, 1).

struct Figure {
    @location(0) at: vec2f,
    @location(1) half: f32,
    @location(2) sprite: u32,
    @location(3) variant: u32,
    @location(4) color: vec4f,
    // A walker's stride in radians; a mark's fill; for a thing on show, 0 gone, 1 in place, 2 carried.
    @location(5) phase: f32,
    // -1 mirrors it.
    @location(6) facing: f32,
    // 1 cuts it to the light of `sight`.
    @location(7) only_when_lit: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) kind: vec2u,
    @location(2) @interpolate(flat) color: vec3f,
    // The phase, the flag, and a physical pixel's size in the square.
    @location(3) @interpolate(flat) state: vec3f,
}

const WARDEN = 0u;
const PROWLER = 1u;
const PICTURE = 2u;
const STATUE = 3u;

const BLACK = vec3f(0.05, 0.055, 0.08);
const WHITE = vec3f(0.95, 0.93, 0.86);
const SKIN = vec3f(0.93, 0.72, 0.56);
const GOLD = vec3f(0.93, 0.7, 0.24);
const WOOD = vec3f(0.27, 0.15, 0.09);

var<private> p: vec2f;
var<private> pixel: f32;
var<private> canvas: vec4f;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, figure: Figure) -> Varyings {
    let local = quad_corner(vertex) * 2.0 - 1.0;
    let half = figure.half * globals.zoom;
    let center = clip_from_world(vec3f(figure.at.x, 0.0, figure.at.y)).xy;
    let position = vec4f(center + local * half * vec2f(2.0, -2.0) / globals.viewport, 0.0, 1.0);
    let state = vec3f(figure.phase, figure.only_when_lit, 1.0 / (half * globals.pixel_ratio));
    let mirrored = local * vec2f(select(1.0, -1.0, figure.facing < 0.0), 1.0);
    return Varyings(position, mirrored, vec2u(figure.sprite, figure.variant), figure.color.rgb, state);
}

fn disc(center: vec2f, radius: f32) -> f32 {
    return length(p - center) - radius;
}

fn oval(center: vec2f, radii: vec2f) -> f32 {
    return (length((p - center) / radii) - 1.0) * min(radii.x, radii.y);
}

fn slab(center: vec2f, half: vec2f, rounding: f32) -> f32 {
    let beyond = abs(p - center) - half + rounding;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - rounding;
}

fn limb(start: vec2f, end: vec2f, radius: f32) -> f32 {
    let along = end - start;
    return length(p - start - along * saturate(dot(p - start, along) / dot(along, along))) - radius;
}

fn paint(distance: f32, color: vec3f) {
    canvas = mix(canvas, vec4f(color, 1.0), saturate(0.5 - distance / pixel));
}

// With a dark line round it, which keeps it readable on any floor.
fn ink(distance: f32, color: vec3f) {
    paint(distance - 0.05, BLACK);
    paint(distance, color);
}

fn shadow(y: f32, width: f32) {
    canvas = vec4f(0.0, 0.0, 0.0, 0.55 * saturate(-oval(vec2f(0.0, y), vec2f(width, 0.15)) * 14.0));
}

fn legs(stride: f32, color: vec3f) {
    let swing = sin(stride) * 0.24;
    ink(min(limb(vec2f(-0.1, 0.35), vec2f(-0.14 + swing, 0.76), 0.1), limb(vec2f(0.1, 0.35), vec2f(0.14 - swing, 0.76), 0.1)), color);
}

fn warden(stride: f32, cloth: vec3f) {
    shadow(0.84, 0.5);
    legs(stride, cloth * 0.42);
    ink(slab(vec2f(0.0, 0.12), vec2f(0.3, 0.33), 0.14), cloth * (0.74 + 0.3 * p.x));
    paint(slab(vec2f(0.0, 0.34), vec2f(0.3, 0.04), 0.0), BLACK);
    paint(disc(vec2f(0.13, -0.03), 0.07), GOLD);
    ink(limb(vec2f(-0.12, 0.0), vec2f(0.3, 0.2), 0.08), cloth * 0.86);
    ink(limb(vec2f(0.36, 0.19), vec2f(0.52, 0.17), 0.07), vec3f(1.0, 0.93, 0.7));
    ink(disc(vec2f(0.02, -0.42), 0.25), SKIN);
    paint(disc(vec2f(0.15, -0.42), 0.04), BLACK);
    ink(min(oval(vec2f(0.0, -0.69), vec2f(0.33, 0.14)), slab(vec2f(0.1, -0.56), vec2f(0.32, 0.035), 0.03)), cloth * 0.7);
    paint(disc(vec2f(0.1, -0.68), 0.06), GOLD);
}

fn prowler(stride: f32) {
    shadow(0.84, 0.5);
    legs(stride, vec3f(0.13, 0.14, 0.2));
    // They lean into a tiptoe.
    p.x -= (0.4 - p.y) * 0.14;
    let stripes = mix(BLACK, WHITE, smoothstep(-0.3, 0.3, sin(p.y * 30.0)));
    ink(slab(vec2f(0.0, 0.12), vec2f(0.31, 0.33), 0.16), stripes);
    ink(disc(vec2f(0.36, 0.1 + 0.08 * sin(stride)), 0.08), vec3f(0.16));
    let head = disc(vec2f(0.03, -0.42), 0.28);
    ink(head, SKIN);
    paint(max(head, abs(p.y + 0.42) - 0.09), BLACK);
    paint(min(disc(vec2f(0.0, -0.42), 0.05), disc(vec2f(0.19, -0.42), 0.05)), WHITE);
    ink(max(disc(vec2f(0.02, -0.52), 0.3), p.y + 0.6), vec3f(0.62, 0.13, 0.17));
}

fn painting(variant: u32) {
    switch variant % 4u {
        // Sunset at sea.
        case 0u: {
            var color = mix(vec3f(0.5, 0.2, 0.45), vec3f(1.0, 0.6, 0.2), saturate((p.y + 0.55) * 2.2));
            color = mix(color, vec3f(1.0, 0.95, 0.7), saturate(0.5 - disc(vec2f(0.1, -0.14), 0.14) / pixel));
            let glint = falloff(abs(p.x - 0.1) * 4.0) * (0.5 + 0.5 * sin(p.y * 60.0));
            paint(-1.0, select(color, vec3f(0.08, 0.24, 0.42) + glint * vec3f(0.9, 0.5, 0.1), p.y > -0.1));
        }
        // A lady in red.
        case 1u: {
            paint(-1.0, vec3f(0.13, 0.27, 0.22) * (1.3 - length(p - vec2f(0.0, -0.25))));
            paint(oval(vec2f(0.0, -0.26), vec2f(0.2, 0.24)), WOOD);
            paint(oval(vec2f(0.0, 0.2), vec2f(0.34, 0.3)), vec3f(0.72, 0.13, 0.15));
            paint(min(oval(vec2f(0.0, -0.26), vec2f(0.12, 0.15)), oval(vec2f(0.0, -0.06), vec2f(0.1, 0.08))), SKIN);
        }
        // A whirling night.
        case 2u: {
            let swirl = 0.5 + 0.5 * sin(length(p - vec2f(-0.12, -0.26)) * 34.0 + p.x * 9.0);
            paint(-1.0, mix(vec3f(0.1, 0.2, 0.55), vec3f(0.4, 0.62, 0.9), swirl));
            paint(min(disc(vec2f(0.3, -0.38), 0.1), disc(vec2f(-0.12, -0.26), 0.05)), vec3f(1.0, 0.86, 0.3));
            paint(0.06 + 0.05 * sin(p.x * 7.0) - p.y, vec3f(0.06, 0.14, 0.16));
        }
        // Blocks of colour.
        default: {
            paint(-1.0, WHITE);
            paint(max(-0.08 - p.x, p.y + 0.06), vec3f(0.85, 0.16, 0.12));
            paint(max(p.x + 0.08, -0.06 - p.y), vec3f(0.12, 0.25, 0.66));
            paint(max(0.28 - p.x, -0.06 - p.y), vec3f(0.98, 0.8, 0.15));
            paint(min(abs(p.x + 0.08), abs(p.y + 0.06)) - 0.025, BLACK);
        }
    }
}

fn picture(variant: u32, phase: f32) {
    if phase < 1.5 {
        shadow(0.66, 0.6);
        let stand = min(limb(vec2f(-0.06, -0.7), vec2f(-0.36, 0.64), 0.035), limb(vec2f(0.06, -0.7), vec2f(0.36, 0.64), 0.035));
        ink(min(stand, slab(vec2f(0.0, 0.34), vec2f(0.5, 0.035), 0.0)), WOOD * 1.9);
    }
    if phase > 0.5 {
        let frame = slab(vec2f(0.0, -0.16), vec2f(0.6, 0.48), 0.03);
        ink(frame, GOLD * (0.86 + 0.2 * sin(frame * 60.0) - 0.2 * p.y));
        let around = canvas;
        painting(variant);
        canvas = mix(around, canvas, saturate(0.5 - (frame + 0.11) / pixel));
    }
}

fn statue(variant: u32, phase: f32) {
    let shade = 0.95 - 0.75 * p.x;
    if phase < 1.5 {
        shadow(0.68, 0.52);
        let plinth = min(slab(vec2f(0.0, 0.42), vec2f(0.24, 0.22), 0.0), min(slab(vec2f(0.0, 0.2), vec2f(0.33, 0.05), 0.02), slab(vec2f(0.0, 0.62), vec2f(0.33, 0.05), 0.02)));
        ink(plinth, vec3f(0.62, 0.6, 0.58) * shade * (0.93 + 0.07 * sin(p.x * 50.0)));
    }
    if phase < 0.5 {
        return;
    }
    switch variant % 3u {
        // A marble bust.
        case 0u: {
            let chest = max(oval(vec2f(0.0, 0.0), vec2f(0.36, 0.22)), p.y - 0.14 + p.x * p.x * 1.6);
            let head = min(oval(vec2f(0.0, -0.47), vec2f(0.18, 0.23)), disc(vec2f(0.17, -0.44), 0.05));
            ink(min(min(chest, head), limb(vec2f(0.0, -0.3), vec2f(0.0, 0.08), 0.09)), WHITE * shade);
            paint(max(limb(vec2f(-0.17, -0.5), vec2f(0.13, -0.62), 0.045), head), GOLD);
        }
        // A golden urn.
        case 1u: {
            let belly = oval(vec2f(0.0, -0.24), vec2f(0.27, 0.3));
            let stem = min(limb(vec2f(0.0, -0.6), vec2f(0.0, 0.08), 0.08), min(slab(vec2f(0.0, -0.68), vec2f(0.19, 0.04), 0.03), slab(vec2f(0.0, 0.11), vec2f(0.17, 0.035), 0.02)));
            let handles = abs(length(vec2f(abs(p.x) - 0.24, p.y + 0.46)) - 0.13) - 0.025;
            ink(min(min(belly, stem), handles), GOLD * shade + falloff(length(p - vec2f(-0.1, -0.36)) * 6.0));
            paint(max(belly, abs(p.y + 0.2) - 0.05), vec3f(0.1, 0.25, 0.55) * shade);
        }
        // A jade cat.
        default: {
            let ears = length(vec2f(abs(p.x) - 0.11, (p.y + 0.64) * 0.45)) - 0.055;
            let body = min(oval(vec2f(0.0, -0.12), vec2f(0.21, 0.28)), limb(vec2f(0.14, 0.1), vec2f(0.33, -0.1), 0.04));
            ink(min(min(body, ears), disc(vec2f(0.0, -0.48), 0.16)), vec3f(0.22, 0.68, 0.48) * shade);
            paint(min(length(vec2f(abs(p.x) - 0.065, p.y + 0.5)) - 0.03, slab(vec2f(0.0, -0.31), vec2f(0.13, 0.025), 0.0)), GOLD);
        }
    }
}

// The dot comes first, and the stroke grows up from it.
fn mark(fill: f32, color: vec3f) {
    let stroke = limb(vec2f(0.0, -0.62), vec2f(0.0, 0.1), 0.2 - 0.1 * p.y - 0.06);
    let grown = max(stroke, mix(0.32, -0.85, fill) - p.y);
    let shape = min(disc(vec2f(0.0, 0.6), 0.21), grown);
    paint(shape - 0.13, BLACK);
    paint(shape, color);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    p = in.local;
    pixel = in.state.z;
    switch in.kind.x {
        case WARDEN: { warden(in.state.x, in.color); }
        case PROWLER: { prowler(in.state.x); }
        case PICTURE: { picture(in.kind.y, in.state.x); }
        case STATUE: { statue(in.kind.y, in.state.x); }
        default: { mark(in.state.x, in.color); }
    }
    let height = textureLoad(backdrop, vec2i(in.position.xy + globals.backdrop_offset), 0).a;
    return canvas * mix(1.0, lit(scenery_at(in.position.xy, height), 0.2), in.state.y);
}
