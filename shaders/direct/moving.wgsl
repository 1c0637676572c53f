// Joined to each moving slot but rain. It calls the slot's `shade`.
//
// The window already holds the graded backdrop. This returns the layer that, blended over it, leaves
// the grade of the slot's colour over the backdrop. That is exact unless two moving things overlap.

@fragment
fn fs_direct(in: Varyings) -> @location(0) vec4f {
    var on_the_scene = in;
    on_the_scene.position = vec4f(in.position.xy * lens.pixel_in_texels, in.position.zw);
    let layer = saturate(shade(on_the_scene));
    let under = textureLoad(backdrop, vec2i(on_the_scene.position.xy + globals.backdrop_offset), 0);

    let uv = in.position.xy * lens.pixel_in_uv;
    var before = under.rgb;
    var after = layer.rgb + under.rgb * (1.0 - layer.a);
    if globals.dawn > 0.0 {
        let sky = grade_sky(uv);
        before = saturate(before + grade_dawn(before, sky, under.a));
        after += grade_dawn(after, sky, under.a);
    }
    let lining = grade_lining(grade_lines(in.position.y, lens.pixel_ratio), globals.scanlines);
    before = grade_lined(before, lining);
    after = grade_lined(saturate(after), lining);

    // Blending cannot subtract, so no more is kept than the channel that darkens most allows.
    var kept = 1.0;
    if layer.a > 0.0 {
        let allowed = (after + 0.0001) / (before + 0.0001);
        kept = min(min(1.0 - layer.a, allowed.r), min(allowed.g, allowed.b));
    }
    return vec4f((after - before * kept) * grade_vignette(uv - 0.5), 1.0 - kept);
}
