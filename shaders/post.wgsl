// The only pass that touches the whole picture: dawn, scanlines and a vignette. It runs on the
// rectangles that the HUD leaves uncovered.

struct Varyings {
    @builtin(position) position: vec4f,
    // From (0, 0) at the top left of the window to (1, 1).
    @location(0) uv: vec2f,
    @location(1) sky: vec3f,
    @location(2) lines: f32,
    // Handed on, because a software driver pays for every pixel's read of a uniform.
    @location(3) @interpolate(flat) scanlines: f32,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    let uv = pixel / globals.viewport;
    let lines = grade_lines(pixel.y * globals.pixel_ratio, globals.pixel_ratio);
    return Varyings(clip_from_pixel(pixel), uv, grade_sky(uv), lines, globals.scanlines);
}

// Colour, and in alpha the height of the scenery as a share of MAX_HEIGHT. Aligned, it needs no filtering.
fn scene_at(in: Varyings) -> vec4f {
    if is_aligned {
        return textureLoad(scene, vec2i(in.position.xy), 0);
    }
    return textureSampleLevel(scene, bilinear, in.uv - globals.glide / globals.viewport, 0.0);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let texel = scene_at(in);
    let color = min(texel.rgb + grade_dawn(texel.rgb, in.sky, texel.a), vec3f(1.0));
    let lined = grade_lined(color, grade_lining(in.lines, in.scanlines));
    return vec4f(lined * grade_vignette(in.uv - 0.5), 1.0);
}
