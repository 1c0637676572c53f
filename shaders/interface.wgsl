// What the game gives every shader. A pack cannot replace it, and later versions only add to it.
//
// Colours are sRGB values and blend as they are, like a web page's. Blended shaders return
// premultiplied alpha, so an alpha of 0 adds light. "Pixels" are logical ones unless called physical.

struct Globals {
    clip_from_world: mat4x4f,
    // Towards the viewer, the same from every point.
    to_camera: vec3f,
    // Pixels to a world unit.
    zoom: f32,
    // The size of the target.
    viewport: vec2f,
    // How far the camera has drifted or been nudged.
    slide: vec2f,
    // The texel of the backdrop at the scene's top left corner.
    backdrop_offset: vec2f,
    // The last part of a pixel of the slide, which is left to the post pass.
    glide: vec2f,
    // Ground distances from the origin at which fog begins and is complete.
    fog: vec2f,
    // Physical pixels of the target to a logical one.
    pixel_ratio: f32,
    // Seconds.
    time: f32,
    night: vec3f,
    // From 0 at night to 1 at sunrise.
    dawn: f32,
    ink: vec3f,
    // World units across the light map.
    span: f32,
    // 1 if the player wants no drifting, pulsing or flicker, and otherwise 0.
    reduced_motion: f32,
    // 1 if the player wants scanlines, and otherwise 0.
    scanlines: f32,
}

struct Mood {
    // Police heat, from 0 to 1.
    heat: f32,
    // The clock: 19 at dusk, counting on past 24.
    hour: f32,
    // 1 on an ordinary night, 2 in a storm, less at dawn.
    rain: f32,
    // Jumps to 1 when a PRIORITY call lands or a robber gets in, and halves every half second.
    alarm: f32,
    // The same for a clean close or a catch.
    success: f32,
}

// A cone of light on the ground. It is stale in scenes that have none.
struct Sight {
    // World x and z.
    origin: vec2f,
    facing: vec2f,
    // Radians.
    half_angle: f32,
    range: f32,
    // How far the light gets along each of 120 rays, from one edge to the other.
    reach: array<vec4f, 30>,
}

struct Palette {
    night: vec3f,
    panel: vec3f,
    card: vec3f,
    line: vec3f,
    ink: vec3f,
    ink_dim: vec3f,
    amber: vec3f,
    cyan: vec3f,
    red: vec3f,
    green: vec3f,
    magenta: vec3f,
    sodium: vec3f,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var light_map: texture_2d<f32>;
// In the city, a texel for each pane. Indoors, the pictures that `figures` draws.
@group(0) @binding(3) var window_atlas: texture_2d<f32>;
// The scenery, with the height of each surface in alpha. Blank while the scenery is being drawn.
@group(0) @binding(4) var backdrop: texture_2d<f32>;
// The part in view, with everything that moves drawn on it. Blank until the post pass. In a stack it
// is what the post pass before returned, and for final it is the finished picture with its HUD.
@group(0) @binding(5) var scene: texture_2d<f32>;
// For post, final and buffers: what the same file returned last frame. Zero at first.
@group(0) @binding(6) var previous: texture_2d<f32>;
@group(0) @binding(7) var<uniform> mood: Mood;
@group(0) @binding(8) var<uniform> palette: Palette;
@group(0) @binding(9) var<uniform> sight: Sight;

// For post: set when each pixel of the window is exactly one of the scene.
override is_aligned = false;
// For buildings: set for their second, edge-smoothing draw.
override is_fringe = false;
