// Joined to each moving slot but rain. The slot's own `fs_main` has been renamed `shade`.
//
// The window already holds the graded backdrop. This returns the layer that, blended over it, leaves
// the grade of the slot's colour over the backdrop. That is exact unless two moving things overlap.

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    var on_the_scene = in;
    on_the_scene.position = vec4f(in.position.xy * lens.pixel_in_texels, in.position.zw);
    let layer = saturate(shade(on_the_scene));
    let under = textureLoad(backdrop, vec2i(on_the_scene.position.xy + globals.backdrop_offset), 0);

    let uv = in.position.xy * lens.pixel_in_uv;
    var before = under.rgb;
    var after = layer.rgb + under.rgb * (1.0 - layer.a);
    if globals.dawn > 0.0 {
        let sky = sky_at(uv);
        before = saturate(dawned(before, sky, under.a));
        after = dawned(after, sky, under.a);
    }
    let lining = lining_at(in.position.y * lens.pixel_in_lines, lens.lining);
    before = lined(before, lining);
    after = lined(saturate(after), lining);

    // Blending cannot subtract, so no more is kept than the channel that darkens most allows.
    var kept = 1.0;
    if layer.a > 0.0 {
        let allowed = (after + 0.0001) / (before + 0.0001);
        kept = min(min(1.0 - layer.a, allowed.r), min(allowed.g, allowed.b));
    }
    return vec4f((after - before * kept) * vignette(uv - 0.5), 1.0 - kept);
}
