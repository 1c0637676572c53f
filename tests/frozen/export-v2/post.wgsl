// @interface 2
// The only pass that touches the whole picture: dawn, scanlines and a vignette. It runs on the
// rectangles that the HUD leaves uncovered.

struct Varyings {
    @builtin(position) position: vec4f,
    // From (0, 0) at the top left of the window to (1, 1).
    @location(0) uv: vec2f,
    // The light of dawn, which comes from the top right.
    @location(1) sky: vec3f,
    @location(2) scanline: f32,
    // Handed on, because a software driver pays for every pixel's read of a uniform.
    @location(3) @interpolate(flat) scanline_opacity: f32,
}

const SCANLINE_OPACITY = 0.35;
// Pixels from one line to the next.
const SCANLINE_PITCH = 3.0;
const DAWN_HIGH = vec3f(0.66, 0.37, 0.28);
const DAWN_LOW = vec3f(0.0, 0.07, 0.2);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> Varyings {
    let pixel = mix(area.xy, area.zw, quad_corner(vertex));
    let uv = pixel / globals.viewport;
    let sky = mix(DAWN_HIGH, DAWN_LOW, (uv.y * 3.0 + 1.0 - uv.x) / 4.0) * globals.dawn;
    // A whole number of physical pixels, or the lines would beat against the screen's own.
    let pitch = max(round(SCANLINE_PITCH * globals.pixel_ratio), 2.0);
    let scanline = pixel.y * globals.pixel_ratio / pitch;
    return Varyings(clip_from_pixel(pixel), uv, sky, scanline, SCANLINE_OPACITY * globals.scanlines);
}

// Colour, and in alpha the height of the scenery as a share of MAX_HEIGHT. Aligned, it needs no filtering.
fn scene_at(in: Varyings) -> vec4f {
    if is_aligned {
        return textureLoad(scene, vec2i(in.position.xy), 0);
    }
    return textureSampleLevel(scene, bilinear, in.uv - globals.glide / globals.viewport, 0.0);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let texel = scene_at(in);
    // Dawn reaches tall things first.
    let color = min(texel.rgb + in.sky * (0.24 + texel.a * 1.3 + texel.rgb * 0.35), vec3f(1.0));

    // Overlay blending with a grey moves a colour in proportion to its distance from black or white.
    let grey = select(0.6, 0.26, fract(in.scanline) < 0.34);
    let lined = color + min(color, 1.0 - color) * ((2.0 * grey - 1.0) * in.scanline_opacity);

    let off_center = in.uv - 0.5;
    return vec4f(lined * (1.0 - 0.75 * dot(off_center, off_center)), 1.0);
}
