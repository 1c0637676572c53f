// Stretches `previous` over an area of any size: for each level of a mipmap, and to show a pack's buffer.

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let corner = quad_corner(vertex);
    return Varyings(clip_from_pixel(mix(area.xy, area.zw, corner)), corner);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return textureSampleLevel(previous, bilinear, in.uv, 0.0);
}

@fragment
fn fs_opaque(in: Varyings) -> @location(0) vec4f {
    return vec4f(textureSampleLevel(previous, bilinear, in.uv, 0.0).rgb, 1.0);
}
