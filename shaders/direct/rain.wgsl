// Joined to `rain.wgsl`, whose `place` and `shade` it calls.
//
// Rain is the most numerous thing that moves, so it is graded for each corner, as if all that it
// fell on were dark. It is a few levels off where it crosses a lit window.

struct Graded {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) color: vec3f,
    @location(2) lines: f32,
    @location(3) @interpolate(flat) scanlines: f32,
}

// Pixels round its head that hold any streak: left, up, right and down.
const STREAK_BOUNDS = vec4f(-2.0, -38.0, 12.0, 1.0);

fn uv_of(clip: vec4f) -> vec2f {
    return clip.xy * vec2f(0.5, -0.5) + 0.5;
}

fn is_under_a_panel(head: vec2f) -> bool {
    let bounds = head.xyxy + STREAK_BOUNDS;
    var is_hidden = false;
    for (var index = 0; index < 4; index++) {
        let panel = lens.panels[index];
        is_hidden |= all(bounds.xy >= panel.xy) && all(bounds.zw <= panel.zw);
    }
    return is_hidden;
}

@vertex
fn vs_direct(@builtin(vertex_index) vertex: u32) -> Graded {
    let own = place(vertex);
    let uv = uv_of(own.position);
    let head = uv_of(place(vertex / 3u * 3u).position) * globals.viewport;
    let color = own.color * (1.0 + grade_sky(uv) * 0.35) * grade_vignette(uv - 0.5);
    let lines = grade_lines(uv.y / lens.pixel_in_uv.y, lens.pixel_ratio);
    return Graded(select(own.position, CULLED, is_under_a_panel(head)), own.local, color, lines, globals.scanlines);
}

@fragment
fn fs_direct(in: Graded) -> @location(0) vec4f {
    return shade(Varyings(in.position, in.local, in.color * (1.0 + grade_lining(in.lines, in.scanlines))));
}
