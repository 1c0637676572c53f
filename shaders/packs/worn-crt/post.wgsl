// @interface 1
// @name Worn CRT
// @author Night Shift
// @about A tired monitor whose signal breaks up with the heat.
//
// Worn CRT: the city on a surveillance monitor that is never switched off. The signal gets worse
// as the heat rises, and jumps when a PRIORITY call lands.
//
// @param mask 0.7 0 1 Mask and scanlines
// @param bloom 0.55 0 1 Bloom
// @param fringe 0.9 0 2 Colour fringe, pixels
// @param afterglow 0.09 0 0.3 Afterglow, seconds
// @param roll 0.5 0 1 Roll bar
// @param interference 0.5 0 1 Interference

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // How bad the signal is, from 0 to 1.
    @location(1) @interpolate(flat) trouble: f32,
    // Counts the pictures that the monitor has shown.
    @location(2) @interpolate(flat) field: f32,
}

// The glass is never quite black.
const TUBE = vec3f(0.008, 0.026, 0.022);
const PHOSPHOR = vec3f(1.0, 1.04, 0.97);
// Green lingers longest.
const LINGER = vec3f(0.7, 1.0, 0.6);
const ROLL_SECONDS = 9.0;
const BLOOM_TAPS = 6;
// Pixels. Labels are drawn after this pass, so a line must not tear far from under them.
const MOST_TEAR = 2.0;
// The clock that is kept in alpha goes round this often.
const CLOCK_SECONDS = 0.25;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    // With reduced motion, heat still shows as snow, but the snow stands still.
    let running = 1.0 - globals.reduced_motion;
    let trouble = saturate(params.interference * (0.12 + 1.1 * mood.heat + 1.2 * mood.alarm * running));
    let field = floor(globals.time * 30.0) % 1024.0 * running;
    return Varyings(clip_from_pixel(pixel), pixel / globals.viewport, trouble, field);
}

// The three guns no longer agree, least of all at the sides.
fn guns(uv: vec2f) -> vec3f {
    let apart = vec2f(params.fringe * (0.5 + abs(uv.x - 0.5)) / globals.viewport.x, 0.0);
    return vec3f(scene_color(uv + apart).r, scene_color(uv).g, scene_color(uv - apart).b);
}

// Light that scatters in the glass, further along a line than across. Neighbouring pixels turn
// their taps in an ordered pattern, which hides in the mask.
fn scatter(uv: vec2f, fragment: vec2f) -> vec3f {
    let turn = fract(dot(floor(fragment), vec2f(0.7549, 0.5698))) * TAU;
    var arm = vec2f(cos(turn), sin(turn));
    var sum = vec3f(0.0);
    for (var tap = 0; tap < BLOOM_TAPS; tap++) {
        let color = scene_color(uv + arm * vec2f(2.0, 1.3) * (f32(tap) + 1.0) / globals.viewport);
        sum += color * max(color.r, max(color.g, color.b));
        // The golden angle.
        arm = mat2x2f(-0.737, 0.675, -0.675, -0.737) * arm;
    }
    return sum / f32(BLOOM_TAPS);
}

// Stripes of red, green and blue, crossed by scanlines. It averages 1, so it costs no light. Its
// pitch is a whole number of physical pixels, or it would beat against the screen's own.
fn grille(fragment: vec2f, color: vec3f) -> vec3f {
    let phase = floor(fragment) / max(round(3.0 * globals.pixel_ratio), 3.0);
    let stripes = 1.0 + 0.4 * params.mask * cos(TAU * (phase.x - vec3f(0.0, 1.0, 2.0) / 3.0));
    // A bright beam is a wide one, and fills the gaps between the lines.
    let gaps = 0.75 * params.mask * globals.scanlines * (1.0 - 0.7 * saturate(color));
    return mix(stripes, vec3f(1.0), saturate(color) * 0.6) * (1.0 - gaps * cos(TAU * phase.y));
}

// The rounded corners of the tube, and the dimming towards them.
fn tube_face(uv: vec2f) -> f32 {
    let corner = length(max((abs(uv - 0.5) - 0.5) * globals.viewport + 70.0, vec2f(0.0)));
    return (1.0 - smoothstep(40.0, 76.0, corner)) * (1.0 - 0.8 * dot(uv - 0.5, uv - 0.5));
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let running = 1.0 - globals.reduced_motion;
    let pixel = in.uv * globals.viewport;
    let line = floor(pixel.y / 3.0);

    // Interference comes in bands, which pull their lines sideways and fill them with snow.
    let band = smoothstep(0.55, 0.95, noise(vec2f(pixel.y * 0.018, in.field * 0.12)));
    let tear = (hash(vec2f(line, in.field)) * 2.0 - 1.0) * band * in.trouble * running * MOST_TEAR;
    let uv = in.uv + vec2f(tear / globals.viewport.x, 0.0);
    let snow = noise(vec2f(pixel.x * 0.3 + in.field * 97.0, line + in.field * 31.0));

    var color = guns(uv) + scatter(uv, in.position.xy) * params.bloom * 0.85;
    color += mix(vec3f(0.3, 0.17, 0.13), vec3f(0.0, 0.03, 0.09), in.uv.y) * globals.dawn;
    color = color * PHOSPHOR + TUBE;
    color += (snow * snow - 0.2) * in.trouble * (0.14 + 0.36 * band);

    // Mains hum: a bar with a sharp front edge, creeping down the picture.
    let behind = fract(globals.time / ROLL_SECONDS - in.uv.y * 0.7);
    let bar = smoothstep(0.0, 0.008, behind) * falloff(behind * 5.0) * params.roll * running;
    color += (color * 0.35 + TUBE * 1.6) * bar;
    color *= grille(in.position.xy, color) * tube_face(in.uv);

    // `previous` is what this function returned last frame. Its alpha is never shown, so a clock
    // kept there gives the time between frames, and trails are as long at any frame rate.
    let last = textureLoad(previous, vec2i(in.position.xy), 0);
    let clock = fract(globals.time / CLOCK_SECONDS);
    let elapsed = max(fract(clock - last.a) * CLOCK_SECONDS, 0.004);
    // The subtraction finishes a fade that eight bits would round back up for ever.
    let ghost = last.rgb * exp(-elapsed / (params.afterglow * LINGER + 0.0001)) - 1.0 / 255.0;
    return vec4f(max(color, ghost * running), clock);
}
