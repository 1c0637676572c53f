// @interface 2
// @name Two-Strip
// @author Night Shift
// @about Early color film, in coral and sea green, from a PNG table.
//
// tools/grading in the game's source writes both pictures.
// To make a grade of your own, paste neutral.png into a screenshot, adjust the whole picture in any
// image editor, and save the strip as table.png. A square, Hald or `.cube` table serves too.
//
// @param amount 1 0 1 Amount
// @param spares_markers on Markers keep their colour
// @table looked_up table.png

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = scene_color(uv);
    let marker = marker_share(uv) * params.spares_markers;
    let graded = mix(color, looked_up(color), params.amount * (1.0 - marker));
    return vec4f(stock_grade(graded, uv), 1.0);
}
