// @interface 1
// @name Office Window
// @author Night Shift
// @about The city through rain on glass.
//
// Office Window: the city through wet glass. The water follows the weather, and keeps off markers.
//
// @param beads 0.7 0 1 Beads
// @param runnels 0.6 0 1 Runnels
// @param refraction 0.6 0 1 Refraction
// @param mist 0.6 0 1 Mist
// @param lamp 0.5 0 1 Desk lamp
// @include water.wgsl

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

const MIST = vec3f(0.085, 0.11, 0.16);
const MIST_TAPS = 6;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    return Varyings(clip_from_pixel(pixel), pixel / globals.viewport);
}

// The scenery alone, with nothing that moves. Drops show this, so none holds a false beacon.
fn backdrop_at(uv: vec2f) -> vec4f {
    let texel = (uv - globals.glide / globals.viewport) * vec2f(textureDimensions(scene)) + globals.backdrop_offset;
    return textureSampleLevel(backdrop, bilinear, texel / vec2f(textureDimensions(backdrop)), 0.0);
}

// Every pixel turns its spiral of taps by a different angle. The speckle passes for condensation.
fn blurred(uv: vec2f, fragment: vec2f, reach: f32) -> vec3f {
    let turn = fract(dot(floor(fragment), vec2f(0.7549, 0.5698))) * TAU;
    var arm = vec2f(cos(turn), sin(turn)) * reach;
    var sum = vec3f(0.0);
    for (var tap = 0; tap < MIST_TAPS; tap++) {
        sum += backdrop_at(uv + arm * sqrt((f32(tap) + 0.5) / f32(MIST_TAPS)) / globals.viewport).rgb;
        // The golden angle.
        arm = mat2x2f(-0.737, 0.675, -0.675, -0.737) * arm;
    }
    return sum / f32(MIST_TAPS);
}

// A drop is a wide lens: it shows the view upside down, and gathers light along its lower rim.
fn through_drop(uv: vec2f, slope: vec2f) -> vec3f {
    let steepness = saturate(dot(slope, slope));
    let seen = uv - slope * (18.0 + 40.0 * steepness) * params.refraction / globals.viewport;
    // The light map is a blurred picture of the lamps and neon, for the price of one read. Even a
    // drop in a dark corner sees as far as the lit streets.
    let glow = ground_light(world_at(mix(seen, vec2f(0.5), 0.6), 0.0).xz).rgb;
    let view = backdrop_at(seen).rgb * 1.4 * (1.0 - 0.75 * steepness * saturate(0.5 - slope.y));
    let rim = steepness * smoothstep(0.0, 0.9, slope.y + 0.55 * slope.x) * (MIST * 2.6 + glow * 0.7);
    let glint = falloff(distance(slope, vec2f(-0.35, -0.42)) * 2.2) * params.lamp * 1.7;
    return view + MIST * 0.3 + rim + glint * mix(palette.amber, palette.ink, 0.6);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let pixel = in.uv * globals.viewport;
    // With reduced motion the pane is still wet, but nothing runs.
    let time = globals.time * (1.0 - globals.reduced_motion);
    // 0 over the middle of the map, and 1 in the corners.
    let edge = smoothstep(0.2, 0.66, length((in.uv - vec2f(0.5, 0.47)) * vec2f(0.95, 1.05)));

    // The weather sets how many drops there are. If it set their speed, they would leap when it changed.
    var water = runnel(pixel, params.runnels * mood.rain, time);
    let share = params.beads * mood.rain * (0.2 + 0.7 * edge);
    var still = merged(beads(pixel, 21.0, share * 0.7, time), beads(pixel + 11.0, 53.0, share, time));
    still.cover *= 1.0 - smoothstep(0.0, 0.4, water.wiped);
    water = merged(still, water);

    // Whatever differs from the backdrop was drawn over it, and the player may need to read it.
    var color = scene_color(in.uv);
    let scenery = backdrop_at(in.uv);
    let change = distance(color, scenery.rgb);
    // A beacon's dark face differs little from a roof, but is exactly the colour of the night.
    let is_face = change > 0.02 && distance(color, globals.night) < 0.006;
    let clear = select(1.0 - smoothstep(0.15, 0.4, change), 0.0, is_face);

    let patches = 0.6 + 0.5 * noise(pixel / 150.0) + 0.2 * noise(pixel / 37.0);
    let mist = saturate(edge * patches * params.mist * 1.7) * (1.0 - 0.85 * water.wiped);
    if mist > 0.01 {
        // Only the scenery is blurred, so that a robber in a corner stays sharp.
        let blur = blurred(in.uv, in.position.xy, 2.0 + 7.0 * mist) - scenery.rgb;
        color += (blur * saturate(mist * 1.6) + MIST * mist * 0.62) * clear;
    }
    if water.cover > 0.0 {
        color = mix(color, through_drop(in.uv, water.slope), water.cover * clear);
    }

    // The lamp behind you shows in the glass, most where it is misted.
    let lamp = falloff(length((in.uv - vec2f(0.04, 1.0)) * vec2f(1.9, 1.5)));
    color += palette.sodium * lamp * params.lamp * (0.1 + 0.3 * mist);
    let sky = mix(vec3f(0.66, 0.37, 0.28), vec3f(0.0, 0.07, 0.2), in.uv.y) * globals.dawn;
    color += sky * (0.24 + scenery.a * 1.3 * (1.0 - mist));
    // Half a level of noise keeps the mist's slow gradients from banding.
    return vec4f(color * (1.0 - 0.2 * edge) + (hash(in.position.xy) - 0.5) / 255.0, 1.0);
}
