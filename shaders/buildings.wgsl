// Boxes, Lambert-lit by the moon from above and by the street from below.
//
// They are drawn twice: solid, and then as a fringe one pixel wide that fades out round each face.
// That smooths their edges without the memory and the resolve that multisampling needs.

struct Building {
    @location(0) min: vec3f,
    @location(1) size: vec3f,
    @location(2) color: vec4f,
    @location(3) trim: vec4f,
    // The height of a line drawn round the walls, or 0 for none. Indoors it is negative: the walls are
    // then matt, and have this much light of their own.
    @location(4) chalk: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    // World units from the box's least corner, and to its greatest.
    @location(1) from_min: vec3f,
    @location(2) to_max: vec3f,
    @location(3) @interpolate(flat) normal: vec3f,
    @location(4) @interpolate(flat) color: vec3f,
    @location(5) @interpolate(flat) trim: vec4f,
    @location(6) @interpolate(flat) chalk: f32,
}

const TO_MOON = vec3f(0.42, 0.90, 0.08);
const MOONLIGHT = vec3f(0.19, 0.26, 0.38);
const AMBIENT = vec3f(0.09, 0.11, 0.2);

// Only the roof and two walls can face a camera that never turns.
@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, building: Building) -> Varyings {
    let quad = quad_corner(vertex);
    var corner = vec3f(quad.x, 1.0, quad.y);
    var normal = UP;
    if vertex >= 12u {
        corner = vec3f(quad, 1.0);
        normal = vec3f(0.0, 0.0, 1.0);
    } else if vertex >= 6u {
        corner = vec3f(1.0, quad);
        normal = vec3f(1.0, 0.0, 0.0);
    }
    var from_min = corner * building.size;
    var nearer = vec3f(0.0);
    if is_fringe {
        // Where two faces meet, only the first grows over the other.
        let outward = select(vec3f(-1.0), vec3f(normal.y, 0.0, 1.0), corner > vec3f(0.5)) * (1.0 - normal);
        from_min += outward * 2.0 / (globals.zoom * globals.pixel_ratio);
        nearer = globals.to_camera * 0.25;
    }
    let world = building.min + from_min;
    return Varyings(
        clip_from_world(world + nearer), world, from_min, building.size - from_min,
        normal, building.color.rgb, building.trim, building.chalk,
    );
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let footprint = 1.0 / (globals.zoom * globals.pixel_ratio);
    let is_roof = in.normal.y;

    // Physical pixels beyond the face's nearest edge.
    let per_pixel = sqrt(dpdx(in.from_min) * dpdx(in.from_min) + dpdy(in.from_min) * dpdy(in.from_min));
    let beyond = -min(in.from_min, in.to_max) / (per_pixel + in.normal) - in.normal;
    let outside = max(beyond.x, max(beyond.y, beyond.z));
    if is_fringe && outside <= 0.0 {
        discard;
    }

    let street = ground_light((in.world + in.normal * 0.9).xz).rgb;
    let rising = mix(0.62, 0.3, is_roof) / (1.0 + in.world.y * in.world.y * 0.35);
    let light = AMBIENT + MOONLIGHT * max(dot(in.normal, TO_MOON), 0.0) + street * rising;

    // A wet parapet catches the light, and tells one roof from the next.
    let inset = min(in.from_min.xz, in.to_max.xz);
    let from_rim = max(mix(in.to_max.y, min(inset.x, inset.y), is_roof), 0.0);
    let rim = saturate((0.14 - from_rim) / footprint + 0.5);
    let well = 1.0 - 0.3 * is_roof * falloff(from_rim * 1.1);

    var color = in.color * light * mix(well, 1.25 + 0.25 * is_roof, rim);
    color += in.trim.rgb * in.trim.a * (rim * 0.85 + 0.3 * falloff(from_rim * 0.45));
    if in.chalk < 0.0 {
        color = mix(in.color * (street * rising - in.chalk), color, is_roof);
    }
    if in.chalk > 0.0 {
        let stroke = saturate((0.06 - abs(in.world.y - in.chalk)) / footprint + 0.5) * (1.0 - is_roof);
        color = mix(color, globals.ink, stroke * (0.6 + 0.4 * noise(in.world.xz * 7.0)));
    }
    if is_fringe {
        return vec4f(fogged(color, in.world), 1.0) * saturate(1.0 - outside);
    }
    return vec4f(fogged(color, in.world), in.world.y / MAX_HEIGHT);
}
