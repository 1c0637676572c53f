// The interface's panels, borders and symbols.

struct Shape {
    @location(0) rect: vec4f,
    @location(1) clip: vec4f,
    @location(2) fill: vec4f,
    @location(3) edge: vec4f,
    @location(4) outline: u32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // Pixels from the centre.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) half: vec2f,
    @location(2) @interpolate(flat) fill: vec4f,
    @location(3) @interpolate(flat) edge: vec4f,
    @location(4) @interpolate(flat) outline: u32,
}

const ROUND = 1u;
const DIAMOND = 2u;
const DOTTED = 3u;
const FADE = 4u;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, shape: Shape) -> Varyings {
    let pixel = mix(shape.clip.xy, shape.clip.zw, quad_corner(vertex));
    let half = (shape.rect.zw - shape.rect.xy) * 0.5;
    let fill = vec4f(shape.fill.rgb, 1.0) * shape.fill.a;
    let edge = over(vec4f(shape.edge.rgb, 1.0) * shape.edge.a, fill);
    return Varyings(clip_from_pixel(pixel), pixel - shape.rect.xy - half, half, fill, edge, shape.outline);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let beyond = abs(in.local) - in.half;
    var distance = max(beyond.x, beyond.y);
    var opacity = 1.0;
    if in.outline == ROUND {
        let radius = min(in.half.x, in.half.y);
        distance = length(max(beyond + radius, vec2f(0.0))) - radius;
    } else if in.outline == DIAMOND {
        distance = (beyond.x + beyond.y + in.half.x) * 0.7071;
    } else if in.outline == DOTTED {
        let cell = floor(in.local + in.half);
        opacity = 1.0 - 2.0 * fract((cell.x + cell.y) * 0.5);
    } else if in.outline == FADE {
        opacity = 1.0 - smoothstep(-0.3, 1.0, in.local.x / in.half.x);
    }
    // The border is a whole number of physical pixels, so that it stays crisp.
    let border = max(floor(globals.pixel_ratio), 1.0) / globals.pixel_ratio;
    return mix(in.edge, in.fill, coverage(distance + border)) * coverage(distance) * opacity;
}
