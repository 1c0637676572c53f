// @interface 1
// How the film sees colour. No slot has this name: post.wgsl and rain.wgsl include it.

// The print's black and white, a little cool and a little warm.
const PRINT_BLACK = vec3f(0.014, 0.018, 0.03);
const PRINT_WHITE = vec3f(1.0, 0.99, 0.97);

// Panchromatic stock sees more red and blue than the eye does, which keeps neon and night sky.
fn brightness(color: vec3f) -> f32 {
    return dot(color, vec3f(0.36, 0.44, 0.2));
}

// An S-curve: a toe that crushes shadows, 0.5 at `middle`, and a shoulder that never clips.
fn develop(light: f32, middle: f32, contrast: f32) -> f32 {
    let exposure = pow(max(light, 0.0001) / middle, contrast);
    return exposure / (exposure + 1.0);
}

// 1 where `color` has the hue and saturation of `key`, however dim it is.
fn likeness(color: vec3f, key: vec3f) -> f32 {
    return 1.0 - smoothstep(0.05, 0.13, distance(normalize(color + 0.001), normalize(key)));
}
