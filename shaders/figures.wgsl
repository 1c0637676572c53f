// Flat pictures that stand on the ground: people, things on show, and a mark of alarm. All but the mark
// are cells of `window_atlas`, which indoors holds the building's drawings, premultiplied.

struct Figure {
    @location(0) at: vec2f,
    @location(1) half: f32,
    // 0 the guard, 1 any robber, 2 a picture, 3 a statue, 4 the mark.
    @location(2) sprite: u32,
    // Which thing on show it is, or where a walker looks: 0 sideways, 1 towards the camera, 2 away.
    @location(3) variant: u32,
    @location(4) color: vec4f,
    // A walker's stride in radians; a mark's fill; for a thing on show, 0 gone, 1 in place, 2 carried.
    @location(5) phase: f32,
    // -1 mirrors it.
    @location(6) facing: f32,
    // 1 cuts it to the light of `sight`.
    @location(7) only_when_lit: f32,
    // Its picture in the atlas, counting along the rows.
    @location(8) cell: u32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // From -1 to 1 across the picture.
    @location(0) local: vec2f,
    // The cell's middle and half its side, in the atlas, and a physical pixel's size in `local`.
    @location(1) @interpolate(flat) cell: vec4f,
    // The mark's colour and its fill, which is negative for anything else.
    @location(2) @interpolate(flat) mark: vec4f,
    // The flag, and the world z that it stands at.
    @location(3) @interpolate(flat) state: vec2f,
}

const MARK = 4u;
// Texels along a cell's side.
const CELL = 144u;
const BLACK = vec3f(0.027, 0.039, 0.071);

// Whether the beam could touch any of it. The margin is for a wall's face, which is lit from further off.
fn is_near_the_beam(figure: Figure) -> bool {
    let away = figure.at - sight.origin;
    let reach = 2.0 * figure.half + 2.0;
    let along = dot(away, sight.facing);
    let aside = abs(sight.facing.x * away.y - sight.facing.y * away.x);
    let beyond_the_edge = aside * cos(sight.half_angle) - along * sin(sight.half_angle);
    return length(away) < sight.range + reach && along > -reach && beyond_the_edge < reach;
}

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, figure: Figure) -> Varyings {
    let local = quad_corner(vertex) * 2.0 - 1.0;
    let half = figure.half * globals.zoom;
    let center = clip_from_world(vec3f(figure.at.x, 0.0, figure.at.y)).xy;
    let corner = vec4f(center + local * half * vec2f(2.0, -2.0) / globals.viewport, 0.0, 1.0);
    let position = select(corner, CULLED, figure.only_when_lit == 1.0 && !is_near_the_beam(figure));
    let mirror = select(1.0, -1.0, figure.facing < 0.0);
    let columns = max(textureDimensions(window_atlas).x / CELL, 1u);
    let place = vec2f(vec2u(figure.cell % columns, figure.cell / columns));
    let cell = vec4f(vec3f(place + 0.5, 0.5) / f32(columns), 1.0 / (half * globals.pixel_ratio));
    let mark = vec4f(figure.color.rgb, select(-1.0, figure.phase, figure.sprite == MARK));
    return Varyings(position, local * vec2f(mirror, 1.0), cell, mark, vec2f(figure.only_when_lit, figure.at.y));
}

// Two taps across the pixel, since a small window shows a cell at half its size.
fn drawing(local: vec2f, cell: vec4f) -> vec4f {
    let at = cell.xy + clamp(local, vec2f(-0.98), vec2f(0.98)) * cell.z;
    let spread = vec2f(0.25 * cell.w * cell.z);
    return 0.5 * (textureSampleLevel(window_atlas, bilinear, at - spread, 0.0) + textureSampleLevel(window_atlas, bilinear, at + spread, 0.0));
}

// The dot comes first, and the stroke grows up from it. It slants like the titles' italic.
fn exclamation(local: vec2f, mark: vec4f, pixel: f32) -> vec4f {
    let at = vec2f(local.x + local.y * 0.22, local.y);
    let taper = abs(at.x) - 0.09 + at.y * 0.14;
    let stroke = max(taper, max(at.y - 0.32, mix(0.44, -0.82, mark.a) - at.y));
    let distance = min(length(at - vec2f(0.0, 0.6)) - 0.16, stroke);
    // Amber and red are also the colours of a lit floor, so it has a black edge.
    return vec4f(mix(BLACK, mark.rgb, saturate(0.5 - distance / pixel)), 1.0) * saturate(0.5 - (distance - 0.05) / pixel);
}

fn shade(in: Varyings) -> vec4f {
    let picture = select(exclamation(in.local, in.mark, in.cell.w), drawing(in.local, in.cell), in.mark.a < 0.0);
    let height = textureLoad(backdrop, vec2i(in.position.xy + globals.backdrop_offset), 0).a;
    let scenery = scenery_at(in.position.xy, height);
    // The light on a wall must not give away whoever is behind it.
    let is_hidden = height * MAX_HEIGHT > 1.2 && scenery.y > in.state.y + 0.5;
    return picture * mix(1.0, select(lit(scenery, 0.2), 0.0, is_hidden), in.state.x);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
