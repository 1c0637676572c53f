// @interface 2
// @name Frozen
// @author Night Shift
// @about Uses all that interface 2 added.
// @param gain 0.5 0 1 Gain
// @param shown on Shown
// @param tint #ff8040 Tint
// @texture table table.png mirror nearest
// @buffer trail trail.glsl 0.5 float repeat linear

fn hash(at: vec2f) -> vec3f {
    return textureSample(table, table_sampler, at).rgb;
}

@fragment
fn fs_main(@builtin(position) position: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    let trailing = textureSample(trail, trail_sampler, position.xy / frame.size + frame.pointer * frame.pressed);
    let light = (trailing.rgb + hash(uv) * frame.delta) * params.tint * params.gain * params.shown;
    return vec4f(stock_grade(city_color(uv) + light * f32(min(frame.count, 1u)), uv), 1.0);
}
