// Constants and functions that are joined to every shader. Packs rely on these names.

const TAU = 6.2831853;
// The world height that an alpha of 1 stands for.
const MAX_HEIGHT = 24.0;
// Fog is this much lighter than the night. The backdrop is cleared to the same.
const HAZE = 1.5;
const SCREEN_RIGHT = vec3f(0.70710678, 0.0, -0.70710678);
// Along the ground, down the screen.
const SCREEN_DOWN = vec3f(0.70710678, 0.0, 0.70710678);
const UP = vec3f(0.0, 1.0, 0.0);
// A vertex that draws nothing.
const CULLED = vec4f(2.0, 2.0, 2.0, 1.0);

// Each run of six vertices is a quad from (0, 0) to (1, 1).
fn quad_corner(vertex: u32) -> vec2f {
    let corner = vertex % 6u;
    return vec2f(f32((0x32u >> corner) & 1u), f32((0x2cu >> corner) & 1u));
}

// Seconds, for whatever pulses or flickers. It stands still for a player who wants reduced motion.
fn lively_time() -> f32 {
    return globals.time * (1.0 - globals.reduced_motion);
}

fn clip_from_world(world: vec3f) -> vec4f {
    return globals.clip_from_world * vec4f(world, 1.0);
}

fn clip_from_pixel(pixel: vec2f) -> vec4f {
    return vec4f((pixel / globals.viewport - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
}

// Where on the ground a point's mirror image is seen. A `stretch` above 1 smears it.
fn mirrored(world: vec3f, stretch: f32) -> vec3f {
    let reach = world.y * stretch / globals.to_camera.y;
    return vec3f(world.x + globals.to_camera.x * reach, 0.08, world.z + globals.to_camera.z * reach);
}

// Lamp and neon light at a ground position in rgb, and the gloss of the ground there in alpha.
fn ground_light(at: vec2f) -> vec4f {
    let texel = textureSampleLevel(light_map, bilinear, at / globals.span + 0.5, 0.0);
    return vec4f(texel.rgb * 2.0, texel.a);
}

// 1 in clear air, 0 where fog hides everything.
fn clarity(world: vec3f) -> f32 {
    return saturate((globals.fog.y - length(world.xz)) / (globals.fog.y - globals.fog.x));
}

fn fogged(color: vec3f, world: vec3f) -> vec3f {
    return mix(globals.night * HAZE, color, clarity(world));
}

// How much of a point at this height shows in front of the scenery. Every view ray descends, so
// of two points on one pixel the higher is the nearer, and height can stand in for depth.
fn unhidden(fragment: vec2f, height: f32) -> f32 {
    let texel = vec2i(fragment + globals.backdrop_offset);
    let scenery = textureLoad(backdrop, texel, 0).a * MAX_HEIGHT;
    return saturate((height - scenery) * 5.0 + 2.2);
}

// The anti-aliased share of a physical pixel inside a shape, from a signed distance in pixels.
fn coverage(distance: f32) -> f32 {
    return saturate(0.5 - distance * globals.pixel_ratio);
}

// The same for a rectangle centred on the origin, in any units. `footprint` is a pixel's size in them.
fn box_coverage(at: vec2f, half: vec2f, footprint: vec2f) -> f32 {
    let inside = saturate((half - abs(at)) / footprint + 0.5);
    return inside.x * inside.y;
}

fn over(top: vec4f, bottom: vec4f) -> vec4f {
    return top + bottom * (1.0 - top.a);
}

// 1 at the centre, reaching 0 at a distance of 1, so that a glow never shows its quad.
fn falloff(distance: f32) -> f32 {
    let near = saturate(1.0 - distance);
    return near * near;
}

// From 0 to 1. Integer mixing gives the same pattern on every GPU, which `sin` does not.
fn hash(cell: vec2f) -> f32 {
    let whole = bitcast<vec2u>(vec2i(floor(cell)));
    var bits = whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return f32(bits >> 8u) / 16777216.0;
}

fn noise(at: vec2f) -> f32 {
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
    let near = mix(hash(at), hash(at + vec2f(1.0, 0.0)), blend.x);
    let far = mix(hash(at + vec2f(0.0, 1.0)), hash(at + vec2f(1.0, 1.0)), blend.x);
    return mix(near, far, blend.y);
}

// Wavelets that lie across the screen, from 0 to 1. They break up every reflection.
fn ripple(ground: vec3f) -> f32 {
    return noise(vec2f(dot(ground, SCREEN_RIGHT) * 0.9, dot(ground, SCREEN_DOWN) * 2.6));
}

// The point of that height which is seen at `uv`, from (0, 0) at the top left of the target to (1, 1).
fn world_at(uv: vec2f, height: f32) -> vec3f {
    let origin = globals.clip_from_world[3].xy * vec2f(0.5, -0.5) + 0.5;
    let flat = (uv - origin) * globals.viewport / globals.zoom;
    let down = normalize(globals.to_camera * vec3f(1.0, 0.0, 1.0));
    let ground = vec3f(down.z, 0.0, -down.x) * flat.x + down * flat.y / globals.to_camera.y;
    return ground + globals.to_camera * height / globals.to_camera.y;
}

// The world x and z of the scenery under a fragment, given the backdrop's alpha there.
fn scenery_at(fragment: vec2f, alpha: f32) -> vec2f {
    return world_at(fragment / (globals.viewport * globals.pixel_ratio), alpha * MAX_HEIGHT).xz;
}

// How much of `sight` falls on a ground position. It fades out over `softness` world units just
// inside its edge, and gets a little way into a wall, to light its face.
fn lit(at: vec2f, softness: f32) -> f32 {
    let away = at - sight.origin;
    let distance = length(away);
    let angle = atan2(sight.facing.x * away.y - sight.facing.y * away.x, dot(sight.facing, away));
    let ray = clamp((angle / sight.half_angle * 0.5 + 0.5) * 119.0, 0.0, 118.99);
    let near = u32(ray);
    let reach = vec2f(sight.reach[near / 4u][near % 4u], sight.reach[(near + 1u) / 4u][(near + 1u) % 4u]);
    let clear = saturate((reach - distance) * 5.0 + 2.0);
    let inside = min((sight.half_angle - abs(angle)) * distance, sight.range - distance);
    return mix(clear.x, clear.y, fract(ray)) * smoothstep(0.0, softness, inside + 0.1);
}

// For post. `uv` runs from (0, 0) at the top left of the window to (1, 1).
fn scene_color(uv: vec2f) -> vec3f {
    return textureSampleLevel(scene, bilinear, uv - globals.glide / globals.viewport, 0.0).rgb;
}

// The point of the scenery that is seen there.
fn scene_position(uv: vec2f) -> vec3f {
    let height = textureSampleLevel(scene, bilinear, uv, 0.0).a * MAX_HEIGHT;
    return world_at(uv, height);
}

// World units beyond the centre of the map along the view, negative when nearer.
fn scene_depth(uv: vec2f) -> f32 {
    return -dot(scene_position(uv), globals.to_camera);
}
