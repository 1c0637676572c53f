// Built-in functions that naga cannot read, or cannot write for Metal, DX12 or WebGPU.

float modf_of_the_game(const float value, out float whole) { whole = trunc(value); return value - whole; }
vec2 modf_of_the_game(const vec2 value, out vec2 whole) { whole = trunc(value); return value - whole; }
vec3 modf_of_the_game(const vec3 value, out vec3 whole) { whole = trunc(value); return value - whole; }
vec4 modf_of_the_game(const vec4 value, out vec4 whole) { whole = trunc(value); return value - whole; }

// With the sign shifted out, infinity's bits are 0xff000000, and every NaN's are greater.
bool isnan_of_the_game(const float x) { return floatBitsToUint(x) << 1u > 0xff000000u; }
bvec2 isnan_of_the_game(const vec2 x) { return greaterThan(floatBitsToUint(x) << 1u, uvec2(0xff000000u)); }
bvec3 isnan_of_the_game(const vec3 x) { return greaterThan(floatBitsToUint(x) << 1u, uvec3(0xff000000u)); }
bvec4 isnan_of_the_game(const vec4 x) { return greaterThan(floatBitsToUint(x) << 1u, uvec4(0xff000000u)); }
bool isinf_of_the_game(const float x) { return floatBitsToUint(x) << 1u == 0xff000000u; }
bvec2 isinf_of_the_game(const vec2 x) { return equal(floatBitsToUint(x) << 1u, uvec2(0xff000000u)); }
bvec3 isinf_of_the_game(const vec3 x) { return equal(floatBitsToUint(x) << 1u, uvec3(0xff000000u)); }
bvec4 isinf_of_the_game(const vec4 x) { return equal(floatBitsToUint(x) << 1u, uvec4(0xff000000u)); }

mat2 outerProduct_of_the_game(const vec2 c, const vec2 r) { return mat2(c * r.x, c * r.y); }
mat2x3 outerProduct_of_the_game(const vec3 c, const vec2 r) { return mat2x3(c * r.x, c * r.y); }
mat2x4 outerProduct_of_the_game(const vec4 c, const vec2 r) { return mat2x4(c * r.x, c * r.y); }
mat3x2 outerProduct_of_the_game(const vec2 c, const vec3 r) { return mat3x2(c * r.x, c * r.y, c * r.z); }
mat3 outerProduct_of_the_game(const vec3 c, const vec3 r) { return mat3(c * r.x, c * r.y, c * r.z); }
mat3x4 outerProduct_of_the_game(const vec4 c, const vec3 r) { return mat3x4(c * r.x, c * r.y, c * r.z); }
mat4x2 outerProduct_of_the_game(const vec2 c, const vec4 r) { return mat4x2(c * r.x, c * r.y, c * r.z, c * r.w); }
mat4x3 outerProduct_of_the_game(const vec3 c, const vec4 r) { return mat4x3(c * r.x, c * r.y, c * r.z, c * r.w); }
mat4 outerProduct_of_the_game(const vec4 c, const vec4 r) { return mat4(c * r.x, c * r.y, c * r.z, c * r.w); }

mat2 inverse_of_the_game(const mat2 m) {
    return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m));
}

mat3 inverse_of_the_game(const mat3 m) {
    mat3 rows = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(rows) * (1.0 / determinant(m));
}

// Perpendicular to all three. Its dot product with `first` is the determinant of (first, a, b, c).
vec4 cross4_of_the_game(const vec4 a, const vec4 b, const vec4 c) {
    return vec4(
        dot(a.yzw, cross(b.yzw, c.yzw)),
        -dot(a.xzw, cross(b.xzw, c.xzw)),
        dot(a.xyw, cross(b.xyw, c.xyw)),
        -dot(a.xyz, cross(b.xyz, c.xyz))
    );
}

mat4 inverse_of_the_game(const mat4 m) {
    mat4 rows = mat4(
        cross4_of_the_game(m[1], m[2], m[3]),
        -cross4_of_the_game(m[0], m[2], m[3]),
        cross4_of_the_game(m[0], m[1], m[3]),
        -cross4_of_the_game(m[0], m[1], m[2])
    );
    return transpose(rows) * (1.0 / determinant(m));
}
