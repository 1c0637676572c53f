// @interface 2
// @include blur.wgsl

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(blurred(lights, lights_sampler, uv, vec2f(1.0, 0.0)), 1.0);
}
