// @name Pulp Cover
// @author Night Shift
// @about The city in printer's dots and four flat inks. A plain Shadertoy file.
//
// It runs as it is on Shadertoy, with any picture in iChannel0.

// Dots down the height of the picture.
#define DOTS 165.0

// From the darkest to the lightest.
const vec3 NIGHT = vec3(0.02, 0.03, 0.10);
const vec3 BLUE = vec3(0.06, 0.14, 0.33);
const vec3 RUST = vec3(0.62, 0.17, 0.16);
const vec3 PLUM = vec3(0.55, 0.12, 0.46);
const vec3 YELLOW = vec3(0.95, 0.66, 0.22);

// How much of this pixel the screen's dots cover, where they carry this much ink.
float printed(vec2 fragCoord, float ink) {
    vec2 at = fragCoord * DOTS / iResolution.y;
    vec2 cell = fract(vec2(at.x + at.y, at.x - at.y) * 0.7071) - 0.5;
    float softness = 1.4 * DOTS / iResolution.y;
    return clamp((ink * (1.0 + softness) - 2.0 * dot(cell, cell)) / softness, 0.0, 1.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 color = texture(iChannel0, fragCoord / iResolution.xy).rgb;
    float light = max(color.r, max(color.g, color.b));
    float warmth = smoothstep(-0.06, 0.02, color.r - color.b);
    float pinkness = smoothstep(0.0, 0.08, color.b - color.g);
    vec3 middle = mix(BLUE * 1.9, mix(RUST, PLUM, pinkness), warmth);

    // Each ink is printed over the last, in dots that grow with the light.
    vec3 page = mix(NIGHT, BLUE, printed(fragCoord, smoothstep(0.05, 0.32, light)));
    page = mix(page, middle, printed(fragCoord, smoothstep(0.2, 0.55, light)));
    page = mix(page, YELLOW, printed(fragCoord, smoothstep(0.45, 0.9, light) * warmth * (1.0 - pinkness)));
    // The brightest things are printed solid and in their own colour, which keeps markers readable.
    fragColor = vec4(mix(page, color, smoothstep(0.66, 0.8, light)), 1.0);
}
