// The vertex stage of a pack's full-screen file that has none of its own.

struct Varyings {
    @builtin(position) position: vec4f,
    // From (0, 0) at the top left of the window to (1, 1).
    @location(0) uv: vec2f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    return Varyings(clip_from_pixel(pixel), pixel / globals.viewport);
}

// Makes the next post pass's `scene`: the colours of the one before, over the scenery's heights.
@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let color = textureLoad(previous, vec2i(in.position.xy), 0).rgb;
    let height = textureSampleLevel(scene, bilinear, in.uv - globals.glide / globals.viewport, 0.0).a;
    return vec4f(color, height);
}
