// Joined to a moving slot in place of its fragment stage. It puts back the backdrop wherever the slot drew.

@fragment
fn fs_erase(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return textureLoad(backdrop, vec2i(position.xy + globals.backdrop_offset), 0);
}
