// The post pass of a pack that is one `.cube` file.
// @about A color table.
// @param amount 1 0 1 Amount
// @param spares_markers on Markers keep their colour
// @table graded table.cube

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = scene_color(uv);
    let share = params.amount * (1.0 - marker_share(uv) * params.spares_markers);
    return vec4f(stock_grade(mix(color, graded(color), share), uv), 1.0);
}
