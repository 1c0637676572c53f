// @interface 2
// @name Two-Strip
// @author Night Shift
// @about Early color film, in coral and sea green, from a PNG table.
//
// tools/grading in the game's source writes both pictures.
// To make a grade of your own, paste neutral.png into a screenshot, adjust the whole picture in any
// image editor, and save the strip as table.png. Tables made for ReShade have the same layout.
//
// @param amount 1 0 1 Amount
// @param spares_markers on Markers keep their colour
// @texture table table.png

// The table is a row of squares, one for each step of blue. In each, red runs across and green down.
fn looked_up(color: vec3f) -> vec3f {
    let steps = f32(textureDimensions(table).y);
    let cell = saturate(color) * (steps - 1.0);
    let uv = (vec2f(cell.r + floor(cell.b) * steps, cell.g) + 0.5) / vec2f(steps * steps, steps);
    let below = textureSampleLevel(table, table_sampler, uv, 0.0).rgb;
    let above = textureSampleLevel(table, table_sampler, uv + vec2f(1.0 / steps, 0.0), 0.0).rgb;
    return mix(below, above, fract(cell.b));
}

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = scene_color(uv);
    let marker = marker_share(uv) * params.spares_markers;
    let graded = mix(color, looked_up(color), params.amount * (1.0 - marker));
    return vec4f(stock_grade(graded, uv), 1.0);
}
