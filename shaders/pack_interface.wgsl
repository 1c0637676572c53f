// What interface 2 adds. Only a pack's shaders are given it.

struct Frame {
    // The physical pixels of whatever this shader draws on.
    size: vec2f,
    // The pointer, from (0, 0) at the top left of the window to (1, 1).
    pointer: vec2f,
    // Frames since the pack's buffers were last cleared.
    count: u32,
    // Seconds since the frame before.
    delta: f32,
    // 1 while the pointer's button is down, and otherwise 0.
    pressed: f32,
}

@group(1) @binding(0) var<uniform> frame: Frame;
// Binding 1 is `params`, with a field for each parameter that the shader declares.
// For post, final and their buffers: the scene before routes, dots and beacons were drawn on it.
@group(1) @binding(2) var city: texture_2d<f32>;
// The same with them, and as it was before any pack's post pass.
@group(1) @binding(3) var marked_city: texture_2d<f32>;
// After it come NAME and NAME_sampler, for each texture and buffer.

// `uv` runs from (0, 0) at the top left of the window to (1, 1).
fn city_color(uv: vec2f) -> vec3f {
    return textureSampleLevel(city, bilinear, uv - globals.glide / globals.viewport, 0.0).rgb;
}

// 1 on a route, a dot or a beacon, and 0 elsewhere, wherever in a stack the pack is.
fn marker_share(uv: vec2f) -> f32 {
    let marked = textureSampleLevel(marked_city, bilinear, uv - globals.glide / globals.viewport, 0.0).rgb;
    return smoothstep(0.02, 0.2, distance(marked, city_color(uv)));
}

// What the stock post pass does to a colour of the scene: dawn, scanlines and a vignette.
fn stock_grade(color: vec3f, uv: vec2f) -> vec3f {
    var graded = color;
    if globals.dawn > 0.0 {
        let height = textureSampleLevel(scene, bilinear, uv - globals.glide / globals.viewport, 0.0).a;
        graded += grade_dawn(color, grade_sky(uv), height);
    }
    let lines = grade_lines(uv.y * globals.viewport.y * globals.pixel_ratio, globals.pixel_ratio);
    graded = grade_lined(min(graded, vec3f(1.0)), grade_lining(lines, globals.scanlines));
    return graded * grade_vignette(uv - 0.5);
}
