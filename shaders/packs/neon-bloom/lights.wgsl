// @interface 2
// What glows. It reads `city`, which has no routes, dots or beacons, so those never do.
//
// @param threshold 0.25 0 1 Dimmest light that glows

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = city_color(uv);
    let brightest = max(color.r, max(color.g, color.b));
    // Lamps and windows are warm. Whatever is as blue as this is neon, and counts for more.
    let is_neon = smoothstep(0.0, 0.2, color.b - min(color.r, color.g));
    let share = smoothstep(params.threshold, params.threshold + 0.45, brightest) * (0.55 + 1.3 * is_neon);
    // Squared, a colour is purer, as a glow's is.
    return vec4f(color * color / max(brightest, 0.01) * share, 1.0);
}
