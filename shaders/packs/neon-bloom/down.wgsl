// @interface 2
// @include blur.wgsl
// @param strength 3 0 6 Glow
// @param tint #ffe6f5 Colour of the glow

// The glow with the dawn in it, and in alpha the vignette.
@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let light = blurred(across, across_sampler, uv, vec2f(0.0, 1.0)) * params.tint * params.strength;
    let dawn = mix(vec3f(0.3, 0.17, 0.13), vec3f(0.0, 0.03, 0.09), uv.y) * globals.dawn;
    // However much light there is, the glow keeps its hue and stays short of white.
    let glow = light / (1.0 + 1.4 * max(light.r, max(light.g, light.b)));
    return vec4f(glow + dawn, 1.0 - 0.75 * dot(uv - 0.5, uv - 0.5));
}
