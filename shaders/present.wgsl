// Copies a picture to the window. In a pack it runs only when `post.wgsl` reads `previous`, which
// makes that pass draw into a texture.

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> @builtin(position) vec4f {
    return clip_from_pixel(mix(area.xy, area.zw, quad_corner(vertex)));
}

@fragment
fn fs_main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return vec4f(textureLoad(previous, vec2i(position.xy), 0).rgb, 1.0);
}
