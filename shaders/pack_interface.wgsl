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
    // 1 if a later pack of the stack calls `stock_grade`, which then does nothing here. Otherwise 0.
    graded_later: f32,
}

@group(1) @binding(0) var<uniform> frame: Frame;
// Binding 1 is `params`, with a field for each parameter that the shader declares.
// For post, final and their buffers: the scene before routes, dots and beacons were drawn on it.
@group(1) @binding(2) var city: texture_2d<f32>;
// The same with them, and as it was before any pack's post pass.
@group(1) @binding(3) var marked_city: texture_2d<f32>;
// After it come NAME and NAME_sampler, for each texture and buffer, and a function NAME for each table.

// `uv` runs from (0, 0) at the top left of the window to (1, 1).
fn city_color(uv: vec2f) -> vec3f {
    return textureSampleLevel(city, bilinear, uv - globals.glide / globals.viewport, 0.0).rgb;
}

// 1 on a route, a dot or a beacon, and 0 elsewhere, wherever in a stack the pack is.
fn marker_share(uv: vec2f) -> f32 {
    let marked = textureSampleLevel(marked_city, bilinear, uv - globals.glide / globals.viewport, 0.0).rgb;
    return smoothstep(0.02, 0.2, distance(marked, city_color(uv)));
}

// What each `// @table` calls. A strip is a row of squares, one for each step of blue. In each, red runs
// across and green down.
fn table_color(strip: texture_2d<f32>, color: vec3f) -> vec3f {
    let steps = f32(textureDimensions(strip).y);
    let cell = saturate(color) * (steps - 1.0);
    let uv = (vec2f(cell.r + floor(cell.b) * steps, cell.g) + 0.5) / vec2f(steps * steps, steps);
    let below = textureSampleLevel(strip, bilinear, uv, 0.0).rgb;
    let above = textureSampleLevel(strip, bilinear, uv + vec2f(1.0 / steps, 0.0), 0.0).rgb;
    return mix(below, above, fract(cell.b));
}

// What the stock post pass does to a colour of the scene: dawn, scanlines and a vignette.
fn stock_grade(color: vec3f, uv: vec2f) -> vec3f {
    if frame.graded_later > 0.0 {
        return color;
    }
    var graded = color;
    if globals.dawn > 0.0 {
        let height = textureSampleLevel(scene, bilinear, uv - globals.glide / globals.viewport, 0.0).a;
        graded += grade_dawn(color, grade_sky(uv), height);
    }
    let lines = grade_lines(uv.y * globals.viewport.y * globals.pixel_ratio, globals.pixel_ratio);
    graded = grade_lined(min(graded, vec3f(1.0)), grade_lining(lines, globals.scanlines));
    return graded * grade_vignette(uv - 0.5);
}
