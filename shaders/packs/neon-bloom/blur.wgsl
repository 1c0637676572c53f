// @interface 2
// One direction of a Gaussian blur. across.wgsl and down.wgsl include it.
//
// @param reach 12 6 16 Reach, in pixels

fn blurred(picture: texture_2d<f32>, filtering: sampler, uv: vec2f, direction: vec2f) -> vec3f {
    let step = direction * params.reach * 0.75 / globals.viewport;
    var sum = vec3f(0.0);
    var total = 0.0;
    for (var tap = -3; tap <= 3; tap++) {
        let weight = exp(-0.22 * f32(tap * tap));
        sum += textureSampleLevel(picture, filtering, uv + step * f32(tap), 0.0).rgb * weight;
        total += weight;
    }
    return sum / total;
}
