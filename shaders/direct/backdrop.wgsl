// Takes the place of `post.wgsl`: the graded backdrop, on the rectangles that the HUD leaves uncovered.
// Here `is_aligned` also means that dawn has not begun, which makes the usual frame the cheap one.

// All that can be is worked out for each corner, because a software driver pays for every pixel's
// read of a uniform.
struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) off_center: vec2f,
    // In the backdrop: texels if it is aligned, and otherwise shares of its size.
    @location(1) source: vec2f,
    @location(2) sky: vec3f,
    @location(3) lines: f32,
    @location(4) @interpolate(flat) scanlines: f32,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    let uv = pixel / globals.viewport;
    let physical = uv / lens.pixel_in_uv;
    var source = physical * lens.pixel_in_texels + globals.backdrop_offset;
    if !is_aligned {
        source /= vec2f(textureDimensions(backdrop));
    }
    let lines = grade_lines(physical.y, lens.pixel_ratio);
    return Varyings(clip_from_pixel(pixel), uv - 0.5, source, grade_sky(uv), lines, globals.scanlines);
}

fn backdrop_at(in: Varyings) -> vec3f {
    if is_aligned {
        return textureLoad(backdrop, vec2i(in.source), 0).rgb;
    }
    let texel = textureSampleLevel(backdrop, bilinear, in.source, 0.0);
    return saturate(texel.rgb + grade_dawn(texel.rgb, in.sky, texel.a));
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let lined = grade_lined(backdrop_at(in), grade_lining(in.lines, in.scanlines));
    return vec4f(lined * grade_vignette(in.off_center), 1.0);
}
