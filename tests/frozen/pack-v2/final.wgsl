// @interface 2

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(mix(scene_color(uv), textureSample(previous, bilinear, uv).rgb, 0.1), 1.0);
}
