// @interface 1
// @name Silver Screen
// @author Night Shift
// @about A worn black-and-white print on which calls keep their color.
//
// Silver Screen: a black-and-white print that has been through the projector a few times.
//
// @param contrast 1.8 1 2.6 Contrast
// @param halation 0.5 0 1 Halation
// @param grain 0.4 0 1 Grain
// @param wear 0.4 0 1 Flicker and scratches
// @param haze 0.5 0 1 Haze
// @param tint 1 0 1 Calls keep their colour
// @include emulsion.wgsl

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // What is the same for the whole picture is worked out for each vertex, not each pixel.
    @location(1) @interpolate(flat) frame: f32,
    @location(2) @interpolate(flat) lamp: f32,
    // Where two scratches lie, in pixels from the left, and then how deep each is.
    @location(3) @interpolate(flat) scratches: vec4f,
}

const FRAMES_A_SECOND = 24.0;
const HALATION_TAPS = 6;
// Pixels.
const HALATION_REACH = 11.0;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    // With reduced motion the projector holds one clean frame.
    let running = 1.0 - globals.reduced_motion;
    let frame = floor(globals.time * FRAMES_A_SECOND) % 4096.0 * running;
    let wear = params.wear * running;
    let lamp = 1.0 + (noise(vec2f(frame * 0.45, 0.0)) - 0.5) * 0.09 * wear;
    let first = scratch(frame, 31.0);
    let second = scratch(frame, 53.0);
    let scratches = vec4f(first.x, second.x, first.y * wear, second.y * wear);
    return Varyings(clip_from_pixel(pixel), pixel / globals.viewport, frame, lamp, scratches);
}

// A scratch wanders for `frames`, and then there may be another. Gives its place and depth.
fn scratch(frame: f32, frames: f32) -> vec2f {
    let take = frame / frames;
    let x = hash(vec2f(take, frames)) * globals.viewport.x + noise(vec2f(frame * 0.3, frames)) * 9.0;
    return vec2f(x, step(0.4, hash(vec2f(take, -frames))) * sin(fract(take) * TAU * 0.5));
}

// Bright light bounces off the film's base and exposes it again. Every pixel turns its spiral of
// taps by a different angle, so that six are enough: their error passes for grain.
fn halo(uv: vec2f, turn: f32) -> f32 {
    var arm = vec2f(cos(turn * TAU), sin(turn * TAU));
    var sum = 0.0;
    for (var tap = 0; tap < HALATION_TAPS; tap++) {
        let reach = HALATION_REACH * (f32(tap) + 1.0) / f32(HALATION_TAPS);
        sum += max(brightness(scene_color(uv + arm * reach / globals.viewport)) - 0.25, 0.0);
        // The golden angle.
        arm = mat2x2f(-0.737, 0.675, -0.675, -0.737) * arm;
    }
    return sum / f32(HALATION_TAPS);
}

// The scenery alone, with nothing that moves. Alpha is its height.
fn backdrop_at(uv: vec2f) -> vec4f {
    let texel = (uv - globals.glide / globals.viewport) * vec2f(textureDimensions(scene)) + globals.backdrop_offset;
    return textureSampleLevel(backdrop, bilinear, texel / vec2f(textureDimensions(backdrop)), 0.0);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let pixel = in.uv * globals.viewport;
    let color = scene_color(in.uv);
    let scenery = backdrop_at(in.uv);
    let world = world_at(in.uv, scenery.a * MAX_HEIGHT);
    // Whatever differs from the backdrop was drawn over it: a marker, a figure, neon or rain.
    let drawn_over = smoothstep(0.04, 0.2, distance(color, scenery.rgb));

    // Haze lies low and far off, so that towers stand out of it, and the lamps light it up.
    let far = smoothstep(-15.0, 70.0, -dot(world, globals.to_camera));
    let low = exp(-world.y * 0.14);
    let haze = (far * 0.22 + brightness(ground_light(world.xz).rgb) * 0.05) * low * params.haze;
    let dawn = globals.dawn * (0.22 - 0.16 * in.uv.y) * (0.3 + scenery.a * 1.3);
    let glow = halo(in.uv, hash(in.position.xy)) * params.halation * 0.7;
    var light = brightness(color) + (haze + glow) * (1.0 - 0.7 * drawn_over) + dawn;
    let off_center = in.uv - 0.5;
    light *= in.lamp * (1.0 - 0.9 * dot(off_center, off_center));
    var tone = develop(light, 0.42, params.contrast);

    // Markers have lost their colour, so they get the only pure white in the picture.
    let marker = drawn_over * smoothstep(0.42, 0.72, max(color.r, color.g));
    let amber = marker * likeness(color, palette.amber);
    tone = mix(tone, 1.0, max(amber, marker * likeness(color, palette.cyan)));

    // Grain shows most in the middle tones.
    let reel = pixel * 0.75 + vec2f(hash(vec2f(in.frame, 1.0)), hash(vec2f(in.frame, 2.0))) * 512.0;
    tone += (noise(reel) - 0.5) * params.grain * (0.05 + 0.6 * tone * (1.0 - tone));
    let lines = saturate(1.0 - abs(pixel.x - in.scratches.xy)) * in.scratches.zw;
    tone += (lines.x + lines.y) * noise(vec2f(in.frame, pixel.y * 0.012)) * 0.4;

    // Tinted on the print: PRIORITY in full red, and a waiting call in a wash of amber.
    // That red leans to blue, which tells it from the museum's carpet under the flashlight.
    let leans_blue = smoothstep(-0.01, 0.02, color.b - color.g);
    let red = likeness(color, palette.red) * smoothstep(0.3, 0.5, color.r) * leans_blue * drawn_over;
    var print = mix(PRINT_BLACK, PRINT_WHITE, saturate(tone));
    print = mix(print, color, amber * params.tint * 0.6);
    print = mix(print, color * vec3f(1.15, 0.7, 0.7), red * params.tint);
    return vec4f(print, 1.0);
}
