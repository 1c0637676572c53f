// Flat pictures that stand on the ground: people, things on show, and a mark of alarm. Like the
// portraits they are cut paper, laid piece over piece. Each piece is a distance field, in a square
// from (-100, -100) at the top left to (100, 100). A pixel is about 3 of those units.

struct Figure {
    @location(0) at: vec2f,
    @location(1) half: f32,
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
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) kind: vec2u,
    @location(2) @interpolate(flat) color: vec3f,
    // The phase, the flag, a physical pixel's size in the square, and -1 if mirrored or else 1.
    @location(3) @interpolate(flat) state: vec4f,
    // The world z that it stands at.
    @location(4) @interpolate(flat) row: f32,
}

const WARDEN = 0u;
const PROWLER = 1u;
const PICTURE = 2u;
const STATUE = 3u;
const SIDEWAYS = 0u;
const AWAY = 2u;

const BLACK = vec3f(0.027, 0.039, 0.071);
const GREY = vec3f(0.33, 0.33, 0.32);
const CREAM = vec3f(0.91, 0.886, 0.816);
const AMBER = vec3f(1.0, 0.702, 0.278);
const CYAN = vec3f(0.373, 0.831, 0.878);
const MAGENTA = vec3f(1.0, 0.373, 0.69);
const JADE = vec3f(0.36, 0.76, 0.6);
const RED = vec3f(1.0, 0.333, 0.4);

var<private> p: vec2f;
var<private> pixel: f32;
var<private> canvas: vec4f;
// The distance to all that has been pasted so far.
var<private> silhouette: f32;

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, figure: Figure) -> Varyings {
    let local = quad_corner(vertex) * 2.0 - 1.0;
    let half = figure.half * globals.zoom;
    let center = clip_from_world(vec3f(figure.at.x, 0.0, figure.at.y)).xy;
    let position = vec4f(center + local * half * vec2f(2.0, -2.0) / globals.viewport, 0.0, 1.0);
    let mirror = select(1.0, -1.0, figure.facing < 0.0);
    let state = vec4f(figure.phase, figure.only_when_lit, 100.0 / (half * globals.pixel_ratio), mirror);
    return Varyings(position, local * vec2f(mirror, 1.0) * 100.0, vec2u(figure.sprite, figure.variant), figure.color.rgb, state, figure.at.y);
}

fn oval(center: vec2f, radii: vec2f) -> f32 {
    return (length((p - center) / radii) - 1.0) * min(radii.x, radii.y);
}

fn slab(center: vec2f, half: vec2f) -> f32 {
    let beyond = abs(p - center) - half;
    return max(beyond.x, beyond.y);
}

// The radii are those at the start and at the end.
fn limb(start: vec2f, end: vec2f, radii: vec2f) -> f32 {
    let along = end - start;
    let share = saturate(dot(p - start, along) / dot(along, along));
    return length(p - start - along * share) - mix(radii.x, radii.y, share);
}

// One stroke of the scissors, which keeps what is on its right.
fn cut(start: vec2f, end: vec2f) -> f32 {
    return dot(p - start, normalize(vec2f(end.y - start.y, start.x - end.x)));
}

// Corners go clockwise. The bounds keep an edging from running on far beyond a sharp one.
fn shard(a: vec2f, b: vec2f, c: vec2f) -> f32 {
    let beyond = max(min(a, min(b, c)) - p, p - max(a, max(b, c)));
    return max(max(cut(a, b), max(cut(b, c), cut(c, a))), max(beyond.x, beyond.y));
}

// Convex, and clockwise too.
fn panel(a: vec2f, b: vec2f, c: vec2f, d: vec2f) -> f32 {
    return max(max(cut(a, b), cut(b, c)), max(cut(c, d), cut(d, a)));
}

fn inside(distance: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

fn paste(distance: f32, color: vec3f) {
    canvas = mix(canvas, vec4f(color, 1.0), inside(distance));
    silhouette = min(silhouette, distance);
}

// A darker paper where `distance` is negative.
fn shaded(color: vec3f, distance: f32) -> vec3f {
    return color * mix(1.0, 0.64, inside(distance));
}

// Slips a slightly larger sheet under all that has been pasted, to part it from the floor, and a
// shadow under that. `foot` is the shadow's y and its strength.
fn mount(width: f32, color: vec3f, foot: vec2f) {
    canvas = over(canvas, vec4f(color, 1.0) * inside(silhouette - width));
    canvas = over(canvas, vec4f(BLACK, 1.0) * foot.y * inside(oval(vec2f(0, foot.x), vec2f(45, 8))));
}

// The toe is relative to the ankle.
fn leg(hip: vec2f, knee: vec2f, ankle: vec2f, toe: vec2f) -> f32 {
    let trouser = min(limb(hip, knee, vec2f(10, 6.5)), limb(knee, ankle, vec2f(6.5, 4)));
    return min(trouser, limb(ankle, ankle + toe, vec2f(4.5, 1.5)));
}

// `swing` runs from -1, behind with the heel up, to 1, ahead with the toe up.
fn marching_leg(swing: f32) -> f32 {
    let ankle = vec2f(swing * 35.0 - 2.0, 83.0 - swing * swing * 5.0 + min(swing, 0.0) * 6.0);
    return leg(vec2f(0, 5), vec2f(swing * 18.0, 46), ankle, vec2f(17.0 - abs(swing) * 3.0, 3.0 - swing * 9.0));
}

// The knee comes up high as the foot passes forward.
fn tiptoeing_leg(swing: f32, lift: f32) -> f32 {
    let knee = vec2f(8, 39) + vec2f(19, -5) * swing + vec2f(20, -24) * saturate(lift);
    let ankle = vec2f(swing * 36.0 - 8.0, 72) + vec2f(14, -26) * saturate(lift);
    return leg(vec2f(-16, 6), knee, ankle, vec2f(11.0 + swing * 5.0, 15));
}

// Seen from ahead or behind, a stride is one foot drawn up. `side` is -1 or 1; `bow` bends the knee out.
fn treading_leg(side: f32, bow: f32, swing: f32) -> f32 {
    let lift = saturate(swing * side) * (14.0 + bow * 1.5);
    return leg(vec2f(side * 6.0, 12), vec2f(side * (10.0 + bow), 46.0 - lift), vec2f(side * 9.0, 80.0 - lift), vec2f(side * 7.0, 8));
}

fn flashlight_arm(shoulder: vec2f, elbow: vec2f, aim: vec2f, cloth: vec3f) {
    let hand = elbow + aim * 20.0;
    let sleeve = min(limb(shoulder, elbow, vec2f(7, 6)), limb(elbow, hand, vec2f(6, 5)));
    let along = dot(p - hand, aim);
    let across = abs(dot(p - hand, vec2f(aim.y, -aim.x)));
    // A slit parts the sleeve from the coat behind it.
    paste(max(sleeve - 2.0, max(silhouette, shoulder.y - p.y)), BLACK);
    paste(sleeve, cloth);
    paste(max(abs(along - 13.0) - 13.0, across - clamp(along * 0.5 - 4.0, 4.0, 8.0)), mix(CREAM, BLACK, inside(along - 18.0)));
}

fn warden_in_profile(swing: f32, aim: vec2f, cloth: vec3f) {
    let head = min(panel(vec2f(-10, -74), vec2f(12, -76), vec2f(13, -51), vec2f(-7, -55)), shard(vec2f(10, -72), vec2f(19, -61), vec2f(8, -58)));
    let peak = panel(vec2f(-11, -82), vec2f(13, -82), vec2f(26, -72), vec2f(-10, -73));
    let flare = abs(swing) * 9.0;
    let chest = panel(vec2f(-20, -46), vec2f(16, -44), vec2f(13, 0), vec2f(-13, 0));
    let tails = panel(vec2f(-13, -6), vec2f(13, -6), vec2f(14.0 + flare, 46), vec2f(-21.0 - flare * 1.5, 52.0 - flare));
    paste(min(min(head, peak), min(marching_leg(swing), marching_leg(-swing))), BLACK);
    paste(panel(vec2f(-19, -85), vec2f(20, -94), vec2f(15, -81), vec2f(-11, -78)), cloth);
    paste(min(oval(vec2f(11, -86), vec2f(3.5, 4.5)), shard(vec2f(2, -69), vec2f(12, -69), vec2f(10, -64))), CREAM);
    paste(min(chest, tails), shaded(cloth, cut(vec2f(-5, -10), vec2f(-7.0 - flare, 48))));
    paste(panel(vec2f(-10, -56), vec2f(10, -48), vec2f(13, -42), vec2f(-12, -47)), CREAM);
    paste(min(slab(vec2f(0, -2), vec2f(14, 3)), shard(vec2f(9, 8), vec2f(11.0 + flare, 46), vec2f(5, 46))), BLACK);
    flashlight_arm(vec2f(-5, -37), vec2f(4, -9) + aim * 7.0, aim, cloth);
}

fn warden_square_on(is_away: bool, swing: f32, aim: vec2f, cloth: vec3f) {
    let chest = panel(vec2f(-24, -47), vec2f(24, -47), vec2f(14, 0), vec2f(-14, 0));
    let tails = panel(vec2f(-14, -6), vec2f(14, -6), vec2f(23, 50.0 - swing * 4.0), vec2f(-23, 50.0 + swing * 4.0));
    paste(min(min(treading_leg(-1.0, 0.0, swing), treading_leg(1.0, 0.0, swing)), oval(vec2f(-27, 12.0 + swing * 7.0), vec2f(4, 7))), BLACK);
    paste(limb(vec2f(-19, -39), vec2f(-27, 3.0 + swing * 7.0), vec2f(7, 5)), shaded(cloth, -pixel));
    paste(min(chest, tails), cloth);
    paste(min(slab(vec2f(0, -2), vec2f(15, 3)), limb(vec2f(4, 0), vec2f(10, 46), vec2f(0.6, 1.4))), BLACK);
    paste(panel(vec2f(-10, -54), vec2f(10, -54), vec2f(12, -46), vec2f(-12, -46)), CREAM);
    paste(min(oval(vec2f(0, -67), vec2f(11.5, 15)), slab(vec2f(0, -76), vec2f(14, 4))), BLACK);
    paste(min(shard(vec2f(-22, -88), vec2f(0, -95), vec2f(22, -88)), panel(vec2f(-22, -89), vec2f(22, -89), vec2f(14, -80), vec2f(-14, -80))), cloth);
    if !is_away {
        let eyes = max(length(vec2f(abs(p.x) - 5.5, p.y + 69.0)) - 4.0, -68.5 - p.y);
        paste(min(min(eyes, oval(vec2f(0, -86), vec2f(4, 5))), shard(vec2f(-11, -48), vec2f(11, -48), vec2f(0, -25))), CREAM);
        paste(limb(vec2f(0, -52), vec2f(0, -30), vec2f(2, 3)), BLACK);
    }
    flashlight_arm(vec2f(19, -39), select(vec2f(20, -10), vec2f(31, -20), is_away), aim, cloth);
}

fn warden(look: u32, stride: f32, mirror: f32, cloth: vec3f) {
    // The beam's direction in the square. The nudge leaves one when there has been no beam yet.
    let aim = normalize(sight.facing * vec2f(mirror, globals.to_camera.y) + vec2f(0.001, 0));
    if look == SIDEWAYS {
        warden_in_profile(sin(stride), aim, cloth);
    } else {
        warden_square_on(look == AWAY, sin(stride), aim, cloth);
    }
    mount(2.0, cloth, vec2f(87, 0.45));
}

// Striped above the waist.
fn jersey(torso: f32) {
    let stripes = abs(fract(p.y / 13.0) - 0.5) * 13.0 - 2.5;
    paste(torso, mix(BLACK, GREY, inside(max(stripes, max(torso + 2.0, p.y)))));
}

// Bent at the elbow, with the hand hanging from the wrist.
fn creeping_arm(shoulder: vec2f, elbow: vec2f, wrist: vec2f, fingers: vec2f) {
    paste(min(min(limb(shoulder, elbow, vec2f(7.5, 5)), limb(elbow, wrist, vec2f(5, 3))), limb(wrist, wrist + fingers, vec2f(4.5, 1))), BLACK);
}

fn prowler_in_profile(swing: f32, lift: f32) {
    let bob = swing * 4.0;
    let head = min(oval(vec2f(25, -58), vec2f(14, 14)), shard(vec2f(35, -66), vec2f(48, -51), vec2f(30, -49)));
    let cap = min(oval(vec2f(22, -70), vec2f(20, 10)), shard(vec2f(27, -80), vec2f(55, -64), vec2f(20, -64)));
    paste(min(min(head, cap), min(tiptoeing_leg(swing, lift), tiptoeing_leg(-swing, -lift))), BLACK);
    creeping_arm(vec2f(-4, -38), vec2f(-38, -32), vec2f(-47, -12.0 - bob), vec2f(-11, 6));
    jersey(limb(vec2f(-15, 2), vec2f(2, -30), vec2f(12, 18)));
    creeping_arm(vec2f(8, -32), vec2f(28, -8), vec2f(48, -22.0 + bob), vec2f(12, 10));
    paste(min(panel(vec2f(9, -56), vec2f(35, -46), vec2f(29, -37), vec2f(5, -45)), shard(vec2f(14, -49), vec2f(-24, -56.0 + bob), vec2f(-19, -68.0 + bob))), GREY);
    paste(shard(vec2f(22, -63), vec2f(38, -61), vec2f(33, -56)), CREAM);
}

fn prowler_square_on(is_away: bool, swing: f32) {
    let bob = swing * 4.0;
    paste(min(treading_leg(-1.0, 8.0, swing), treading_leg(1.0, 8.0, swing)), BLACK);
    // Above the hips they lean, and sway over the planted foot.
    p.x += (bob - 5.0) * max(14.0 - p.y, 0.0) * 0.02;
    jersey(min(oval(vec2f(0, -31), vec2f(24, 17)), panel(vec2f(-23, -28), vec2f(23, -28), vec2f(13, 14), vec2f(-13, 14))));
    creeping_arm(vec2f(-19, -38), vec2f(-40, -22), vec2f(-42, 1.0 - bob), vec2f(-11, 7));
    creeping_arm(vec2f(19, -37), vec2f(34, -11), vec2f(43, -31.0 + bob), vec2f(11, 9));
    paste(min(oval(vec2f(0, -56), vec2f(13, 16)), max(oval(vec2f(2, -66), vec2f(21, 12)), cut(vec2f(22, -60), vec2f(-22, -65)))), BLACK);
    paste(min(slab(vec2f(0, -45), vec2f(13, 4)), shard(vec2f(-8, -44), vec2f(-36, -53.0 + bob), vec2f(-29, -63.0 + bob))), GREY);
    if !is_away {
        paste(max(oval(vec2f(0, -58.5), vec2f(12, 5)), max(-56.5 - abs(p.x) * 0.25 - p.y, 1.5 - abs(p.x))), CREAM);
    }
}

fn prowler(look: u32, stride: f32, only_when_lit: f32) {
    if look == SIDEWAYS {
        prowler_in_profile(sin(stride), cos(stride));
    } else {
        prowler_square_on(look == AWAY, sin(stride));
    }
    // With no beam behind them, black needs a light edge.
    mount(mix(2.5, 0.5, only_when_lit), mix(CREAM * 0.8, BLACK, only_when_lit), vec2f(87, 0.45));
}

// A sail at sunset, a lady in a hat, the moon over the town, or an abstract.
fn painting(variant: u32, sheet: f32) {
    if variant == 0u {
        paste(sheet, MAGENTA);
        paste(oval(vec2f(16, -16), vec2f(20, 20)), AMBER);
        paste(max(sheet, min(-8.0 - p.y, shard(vec2f(-14, -50), vec2f(-12, -12), vec2f(-36, -12)))), BLACK);
        paste(min(slab(vec2f(16, -2), vec2f(15, 1.6)), slab(vec2f(16, 5), vec2f(8, 1.6))), AMBER);
    } else if variant == 1u {
        let hat = min(shard(vec2f(-33, -20), vec2f(-5, -41), vec2f(31, -37)), oval(vec2f(-4, -38), vec2f(13, 10)));
        paste(sheet, RED);
        paste(min(min(oval(vec2f(0, -24), vec2f(11, 14)), slab(vec2f(-3, -6), vec2f(5, 10))), shard(vec2f(8, -30), vec2f(17, -19), vec2f(4, -15))), CREAM);
        paste(min(hat, max(sheet, oval(vec2f(-3, 14), vec2f(27, 16)))), BLACK);
    } else if variant == 2u {
        let towers = min(slab(vec2f(-30, 0), vec2f(9, 26)), shard(vec2f(-10, -50), vec2f(3, 20), vec2f(-23, 20)));
        paste(sheet, mix(CYAN * 0.7, BLACK, inside(min(towers, min(slab(vec2f(12, 0), vec2f(9, 13)), -3.0 - p.y)))));
        paste(max(oval(vec2f(22, -33), vec2f(13, 13)), -oval(vec2f(15, -37), vec2f(11, 11))), CREAM);
        paste(min(slab(vec2f(-30, -15), vec2f(2.5, 4)), slab(vec2f(12, -3), vec2f(2.5, 4))), AMBER);
    } else {
        paste(sheet, mix(CREAM, RED, inside(oval(vec2f(17, -24), vec2f(20, 20)))));
        paste(min(shard(vec2f(-34, -44), vec2f(22, -16), vec2f(-24, 5)), limb(vec2f(0, 5), vec2f(36, -4), vec2f(1, 2.5))), BLACK);
    }
}

// The mitres show because the top and left rails catch the light, and their inner slopes do not.
fn gilt_frame(center: vec2f, half: vec2f) {
    let corner = abs(p - center) - half;
    let frame = max(corner.x, corner.y);
    let side = select(center.y - p.y, center.x - p.x, corner.x > corner.y);
    let crest = shard(center - vec2f(20, half.y - 2.0), center - vec2f(0, half.y + 11.0), center - vec2f(-20, half.y - 2.0));
    paste(max(frame, -14.0 - frame), BLACK);
    paste(max(frame, -11.5 - frame), shaded(AMBER, side * sign(frame + 6.0)));
    paste(min(crest, max(abs(corner.x + 4.5), abs(corner.y + 4.5)) - 7.5), AMBER);
    paste(length(corner + 4.5) - 2.5, BLACK);
}

fn label(center: vec2f) {
    paste(slab(center, vec2f(13, 7)), CREAM);
    paste(min(slab(center - vec2f(0, 2.5), vec2f(9, 1)), slab(center + vec2f(-3, 2.5), vec2f(6, 1))), BLACK);
}

// Two red slashes, where something stood.
fn cross_out(center: vec2f) {
    let falling = limb(center + vec2f(-22, -25), center + vec2f(24, 23), vec2f(5, 2));
    paste(min(falling, limb(center + vec2f(25, -29), center + vec2f(-23, 25), vec2f(5, 2))), RED);
}

fn picture(variant: u32, phase: f32) {
    if phase < 1.5 {
        let easel = min(limb(vec2f(sign(p.x) * 3.0, -62), vec2f(sign(p.x) * 38.0, 71), vec2f(3, 3.5)), slab(vec2f(0, 30), vec2f(48, 4)));
        paste(easel, GREY);
        label(vec2f(0, 41));
    }
    if phase < 0.5 {
        cross_out(vec2f(0, -14));
    } else {
        painting(variant % 4u, slab(vec2f(0, -20), vec2f(50, 40)));
        gilt_frame(vec2f(0, -20), vec2f(57, 46));
    }
    mount(1.5, BLACK, vec2f(72, select(0.0, 0.45, phase < 1.5)));
}

fn bust() {
    let head = min(oval(vec2f(0, -60), vec2f(18, 18)), panel(vec2f(-4, -62), vec2f(17, -64), vec2f(15, -35), vec2f(-2, -42)));
    let nose = shard(vec2f(15, -66), vec2f(25, -49), vec2f(12, -47));
    let chest = min(max(oval(vec2f(-1, -8), vec2f(33, 21)), p.y + abs(p.x) * 0.4 - 2.0), shard(vec2f(0, -20), vec2f(16, 14), vec2f(-16, 14)));
    paste(min(min(head, nose), min(chest, slab(vec2f(-2, -36), vec2f(9, 14)))), shaded(CREAM, cut(vec2f(-5, -40), vec2f(-9, 14))));
    paste(min(max(oval(vec2f(-2, -62), vec2f(20, 19)), cut(vec2f(18, -73), vec2f(-10, -46))), shard(vec2f(6, -60), vec2f(15, -61), vec2f(13, -56))), GREY);
}

fn amphora() {
    let belly = min(oval(vec2f(0, -36), vec2f(26, 21)), shard(vec2f(-24, -28), vec2f(24, -28), vec2f(0, 13)));
    let neck = max(abs(p.x) - 7.0 - (p.y + 61.0) * (p.y + 61.0) * 0.03, abs(p.y + 64.0) - 15.0);
    let handles = abs(length(vec2f(abs(p.x) - 18.0, p.y + 59.0)) - 11.0) - 2.0;
    let zigzag = abs(p.y + 37.0 - abs(fract(p.x / 14.0) - 0.5) * 14.0) - 2.0;
    paste(min(min(belly, neck), min(handles, shard(vec2f(0, 0), vec2f(17, 14), vec2f(-17, 14)))), shaded(AMBER, p.x + 8.0));
    paste(max(belly, max(abs(p.y + 33.5) - 9.0, -zigzag)), BLACK);
}

fn temple_cat() {
    let head = min(oval(vec2f(9, -56), vec2f(13, 11)), shard(vec2f(14, -64), vec2f(26, -52), vec2f(12, -46)));
    let ears = min(shard(vec2f(-3, -79), vec2f(9, -63), vec2f(-4, -56)), shard(vec2f(14, -79), vec2f(18, -60), vec2f(5, -62)));
    let back = min(limb(vec2f(7, -30), vec2f(-8, -3), vec2f(12, 17)), limb(vec2f(6, -52), vec2f(17, 10), vec2f(9, 4)));
    let tail = max(abs(oval(vec2f(-18, -8), vec2f(17, 19))) - 2.5, p.x + 22.0);
    paste(min(min(head, ears), min(back, tail)), shaded(JADE, cut(vec2f(2, -50), vec2f(-6, 14))));
    paste(min(limb(vec2f(-1, -43), vec2f(14, -39), vec2f(2.5)), shard(vec2f(10, -59), vec2f(20, -57), vec2f(16, -53))), BLACK);
}

fn statue(variant: u32, phase: f32) {
    if phase < 0.5 {
        cross_out(vec2f(0, -20));
    } else {
        switch variant % 3u {
            case 0u: { bust(); }
            case 1u: { amphora(); }
            default: { temple_cat(); }
        }
    }
    if phase < 1.5 {
        paste(slab(vec2f(0, 45), vec2f(23, 26)), shaded(GREY, min(p.x + 15.0, p.y - 26.0)));
        paste(min(slab(vec2f(0, 17), vec2f(30, 3.5)), slab(vec2f(0, 69), vec2f(30, 4))), shaded(CREAM * 0.8, p.x + 15.0));
        label(vec2f(2, 43));
    }
    mount(1.5, BLACK, vec2f(72, select(0.0, 0.45, phase < 1.5)));
}

// The dot comes first, and the stroke grows up from it. It slants like the titles' italic.
fn mark(fill: f32, color: vec3f) {
    p.x += p.y * 0.22;
    let stroke = panel(vec2f(-18, -70), vec2f(21, -86), vec2f(4, 32), vec2f(-4, 32));
    paste(min(oval(vec2f(0, 60), vec2f(16, 16)), max(stroke, mix(44.0, -86.0, fill) - p.y)), color);
    // Amber and red are also the colours of a lit floor.
    mount(5.0, BLACK, vec2f(0));
}

fn shade(in: Varyings) -> vec4f {
    p = in.local;
    pixel = in.state.z;
    silhouette = 100.0;
    switch in.kind.x {
        case WARDEN: { warden(in.kind.y, in.state.x, in.state.w, in.color); }
        case PROWLER: { prowler(in.kind.y, in.state.x, in.state.y); }
        case PICTURE: { picture(in.kind.y, in.state.x); }
        case STATUE: { statue(in.kind.y, in.state.x); }
        default: { mark(in.state.x, in.color); }
    }
    let height = textureLoad(backdrop, vec2i(in.position.xy + globals.backdrop_offset), 0).a;
    let scenery = scenery_at(in.position.xy, height);
    // The light on a wall must not give away whoever is behind it.
    let is_hidden = height * MAX_HEIGHT > 1.2 && scenery.y > in.row + 0.5;
    return canvas * mix(1.0, select(lit(scenery, 0.2), 0.0, is_hidden), in.state.y);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
