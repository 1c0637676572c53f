// @interface 1
// The water on the pane, as shapes in pixels. Nothing is stored: the pane is cut into cells, and
// a cell's hash and the time say where its drop is.

struct Water {
    // From the middle of the drop to this pixel, 1 long at the rim.
    slope: vec2f,
    // How much of the pixel the drop covers.
    cover: f32,
    // How lately a runnel wiped this pixel, from 0 to 1.
    wiped: f32,
}

// Pixels from one runnel's lane to the next.
const LANE = 74.0;

fn droplet(offset: vec2f, radius: f32) -> Water {
    let slope = offset / max(radius, 0.01);
    return Water(slope, coverage(length(offset) - radius) * saturate(radius), 0.0);
}

fn merged(under: Water, top: Water) -> Water {
    let slope = select(under.slope, top.slope, top.cover >= under.cover);
    return Water(slope, max(under.cover, top.cover), max(under.wiped, top.wiped));
}

// Beads that land, sit and dry, in about `share` of the cells.
fn beads(pixel: vec2f, size: f32, share: f32, time: f32) -> Water {
    let cell = floor(pixel / size) + size * 7.0;
    let age = time / 14.0 + hash(cell);
    // Each life of a cell has a bead of its own.
    let seed = cell + vec2f(0.0, floor(age) * 131.0);
    let strength = saturate((share - hash(seed + 500.0)) * 12.0);
    let life = smoothstep(0.0, 0.008, fract(age)) * (1.0 - smoothstep(0.75, 1.0, fract(age)));
    let bulk = hash(seed + 900.0);
    let center = 0.23 + 0.54 * vec2f(hash(seed + 200.0), hash(seed + 300.0));
    var offset = (fract(pixel / size) - center) * size;
    // Its weight makes it wider at the bottom.
    offset.x *= 1.08 - offset.y / size * 0.9;
    return droplet(offset, size * (0.08 + 0.12 * bulk * bulk) * life * strength);
}

// A heavy drop that slips down its lane in fits and starts, and leaves a thread and beads behind.
fn runnel(pixel: vec2f, share: f32, time: f32) -> Water {
    let lane = floor(pixel.x / LANE);
    let pace = hash(vec2f(lane, 1.0));
    let clock = time * (0.7 + 0.6 * pace) + hash(vec2f(lane, 2.0)) * 400.0;
    // The sine is just too weak to turn it back uphill.
    let fallen = (clock + sin(clock * 2.1) * 0.44) * 62.0;
    let spacing = 620.0 + 400.0 * pace;
    let run = floor((fallen - pixel.y) / spacing);
    let strength = saturate((share - hash(vec2f(lane, run + 9.0))) * 12.0);
    // Pixels above the drop, and right of its path.
    let above = fallen - pixel.y - run * spacing - 14.0;
    let seed = lane * 17.0 + run * 5.0;
    let wander = noise(vec2f(pixel.y * 0.011, seed)) * 0.8 + noise(vec2f(pixel.y * 0.05, seed)) * 0.2;
    let across = pixel.x - (lane + 0.15 + 0.7 * wander) * LANE;

    let radius = (5.5 + 2.5 * pace) * strength;
    let head = droplet(vec2f(across, -above * select(0.85, 0.45, above > 0.0)), radius);
    let fresh = step(0.0, above) * saturate(1.0 - above / 480.0);
    var thread = droplet(vec2f(across, 0.0), radius * 0.4 * fresh * fresh);
    thread.cover *= 0.75;
    thread.wiped = sqrt(fresh) * strength * (1.0 - smoothstep(5.0, 11.0, abs(across)));
    let link = pixel.y / 19.0;
    let left = droplet(vec2f(across, (fract(link) - 0.5) * 15.0), radius * 0.5 * sqrt(fresh) * hash(vec2f(link, seed)));
    return merged(merged(thread, left), head);
}
