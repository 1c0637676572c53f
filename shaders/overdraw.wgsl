// The overdraw view. Every draw is made again with `fs_count`, and `fs_main` colours the sums.

// As `OVERDRAW_COLORS` in the game's source has them, for the key.
const COLORS = array(0x000000u, 0x14306eu, 0x1f7f8cu, 0x3fae4au, 0xd8d23cu, 0xf08c28u, 0xe03a3au, 0xffffffu);

@fragment
fn fs_count() -> @location(0) vec4f {
    return vec4f(1.0 / 255.0, 0.0, 0.0, 0.0);
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> @builtin(position) vec4f {
    return clip_from_pixel(mix(area.xy, area.zw, quad_corner(vertex)));
}

@fragment
fn fs_main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var colors = COLORS;
    let count = u32(textureLoad(previous, vec2i(position.xy), 0).r * 255.0 + 0.5);
    let color = colors[min(count, 7u)];
    return vec4f(vec3f(vec3u(color >> 16u, color >> 8u, color) & vec3u(255u)) / 255.0, 1.0);
}
