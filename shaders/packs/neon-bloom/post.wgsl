// @interface 2
// @name Neon Bloom
// @author Night Shift
// @about Signs and windows glow in the wet air. Markers and text stay sharp.
//
// The light is gathered at a quarter of the scene's size and blurred at an eighth. The glow's
// buffer also holds the vignette, so this pass, the only one at full size, is two reads and a blend.
//
// @buffer lights lights.wgsl 0.25
// @buffer across across.wgsl 0.125
// @buffer glow down.wgsl 0.125

@fragment
fn fs_main(@builtin(position) position: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    var color: vec3f;
    if is_aligned {
        color = textureLoad(scene, vec2i(position.xy), 0).rgb;
    } else {
        color = scene_color(uv);
    }
    let light = textureSampleLevel(glow, glow_sampler, uv, 0.0);
    // Screen blending: what is bright already, as a marker is, hardly changes.
    return vec4f((color + light.rgb * (1.0 - color)) * light.a, 1.0);
}
