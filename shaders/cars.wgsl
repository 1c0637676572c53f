// A faint cone on the road, then a dark box with its lights. The box is traced inside one quad,
// which gives it smooth edges with no multisampling.

struct Car {
    @location(0) at: vec2f,
    @location(1) heading: vec2f,
    @location(2) color: vec4f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // The cone: -1 to 1 across it and 0 to 1 along it. The body: world units from its centre.
    @location(0) local: vec3f,
    @location(1) @interpolate(flat) heading: vec3f,
    @location(2) @interpolate(flat) paint: vec3f,
    @location(3) @interpolate(flat) strength: f32,
    @location(4) @interpolate(flat) is_cone: u32,
}

// Half its length, height and width.
const HALF = vec3f(0.75, 0.25, 0.34);
const BEAM = vec3f(1.0, 0.93, 0.76);
const TAIL = vec3f(1.0, 0.16, 0.14);

@vertex
fn vs_main(@builtin(vertex_index) vertex: u32, car: Car) -> Varyings {
    let quad = quad_corner(vertex);
    let center = vec3f(car.at.x, HALF.y, car.at.y);
    let heading = vec3f(car.heading.x, 0.0, car.heading.y);
    let paint = car.color.rgb * (vec3f(0.3, 0.38, 0.6) + ground_light(car.at).rgb);
    let strength = car.color.a * clarity(center);
    if vertex < 6u {
        let local = vec3f(quad.x * 2.0 - 1.0, quad.y, 0.0);
        let world = center - UP * HALF.y + heading * (HALF.x + local.y * 4.5) + cross(UP, heading) * local.x * 1.2;
        return Varyings(clip_from_world(world), local, heading, paint, strength, 1u);
    }
    let screen_up = cross(globals.to_camera, SCREEN_RIGHT);
    let local = (SCREEN_RIGHT * (quad.x - 0.5) + screen_up * (quad.y - 0.5)) * 2.6;
    return Varyings(clip_from_world(center + local), local, heading, paint, strength, 0u);
}

// Two lights side by side, as seen along the view ray through `local`.
fn pair(local: vec3f, middle: vec3f, side: vec3f) -> f32 {
    let nearest = min(
        length(cross(local - middle - side, globals.to_camera)),
        length(cross(local - middle + side, globals.to_camera)),
    );
    return coverage((nearest - 0.09) * globals.zoom) + 0.4 * falloff(nearest * 2.2);
}

fn shade(in: Varyings) -> vec4f {
    if in.is_cone == 1u {
        let beam = saturate(1.0 - abs(in.local.x) / (0.3 + 0.7 * in.local.y)) * falloff(in.local.y);
        return vec4f(BEAM * beam * 0.6 * in.strength * unhidden(in.position.xy, 0.0), 0.0);
    }
    let side = cross(UP, in.heading);
    let half = abs(in.heading) * HALF.x + UP * HALF.y + abs(side) * HALF.z;
    let near = (half - in.local) / globals.to_camera;
    let far = (-half - in.local) / globals.to_camera;
    let enters = min(near.x, min(near.y, near.z));
    // The ray's length inside the box shrinks to nothing at its outline.
    let body = coverage((max(far.x, max(far.y, far.z)) - enters) * globals.zoom * 0.5);
    let facing = select(0.45, 1.0, enters == near.y);

    let approaching = step(0.0, in.heading.x + in.heading.z);
    let front = pair(in.local, in.heading * HALF.x, side * 0.22) * max(approaching, 1.0 - body);
    let back = pair(in.local, -in.heading * HALF.x, side * 0.22) * max(1.0 - approaching, 1.0 - body);
    let color = vec4f(in.paint * facing * body + BEAM * front + TAIL * back * 0.7, body);
    return color * in.strength * unhidden(in.position.xy, HALF.y + in.local.y);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    return shade(in);
}
