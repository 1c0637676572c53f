// Names everything in interface 1, so that none of it can be taken away unnoticed.
fn every_input(uv: vec2f) -> vec3f {
    let g = globals;
    let p = palette;
    let world = scene_position(uv) + mirrored(UP, 1.0) + SCREEN_RIGHT + SCREEN_DOWN + g.to_camera + world_at(uv, 0.0);
    let colors = p.night + p.panel + p.card + p.line + p.ink + p.ink_dim + p.amber + p.cyan + p.red
        + p.green + p.magenta + p.sodium + g.night + g.ink + fogged(UP, world);
    let pairs = g.slide + g.backdrop_offset + g.glide + g.fog + sight.origin + sight.facing + scenery_at(uv, 0.0);
    let fours = g.clip_from_world[0] + clip_from_world(world) + CULLED + ground_light(uv) + sight.reach[29]
        + over(textureLoad(light_map, vec2i(), 0), textureLoad(window_atlas, vec2i(), 0))
        + textureLoad(backdrop, vec2i(), 0) + textureLoad(scene, vec2i(), 0);
    let numbers = g.zoom + g.time + g.dawn + g.span + g.reduced_motion + g.scanlines + mood.heat + mood.hour
        + mood.rain + mood.alarm + mood.success + TAU + MAX_HEIGHT + HAZE + scene_depth(uv) + clarity(world)
        + unhidden(uv, 0.0) + coverage(0.0) + box_coverage(uv, uv, vec2f(1.0)) + falloff(0.5) + hash(uv)
        + lively_time() + noise(uv) + ripple(world) + f32(is_aligned) + f32(is_fringe) + lit(uv, 1.0) + sight.half_angle + sight.range;
    return clamp(colors + pairs.xyx + fours.xyz + numbers, vec3f(0.0), vec3f(1.0));
}
