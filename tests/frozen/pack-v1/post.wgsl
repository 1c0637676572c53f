// @interface 1
// @include inputs.wgsl
// @param trail 0.5 0 1 Trail

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> @builtin(position) vec4f {
    return clip_from_pixel(mix(area.xy, area.zw, quad_corner(vertex)));
}

@fragment
fn fs_main(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let uv = at.xy / (globals.viewport * globals.pixel_ratio);
    let before = textureSampleLevel(previous, bilinear, uv, 0.0).rgb;
    return vec4f(mix(scene_color(uv).bgr, before, params.trail) + every_input(uv) * 1e-6, 1.0);
}
