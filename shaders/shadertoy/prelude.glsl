#version 450
// What comes before a Shadertoy file. The game adds `_of_the_game` to the file's uses of `texture`
// and its kin, so that they reach the functions here, whose origin is the bottom left.

#define HW_PERFORMANCE 0
#define IS_WEBGL_of_the_game 1
#define VERSION_of_the_game 300

layout(set = 1, binding = 0) uniform Frame_of_the_game {
    vec3 iResolution;
    float iTime;
    vec4 iMouse;
    vec4 iDate;
    float iTimeDelta;
    int iFrame;
    float iFrameRate;
    float iSampleRate;
    vec4 iChannelTime;
    vec2 glide_of_the_game;
    vec2 scene_size_of_the_game;
    vec4 iCurrentCursor;
    vec4 iPreviousCursor;
    vec4 iCurrentCursorColor;
    vec4 iPreviousCursorColor;
    float iTimeCursorChange;
    float iReducedMotion;
};
layout(set = 0, binding = 7) uniform Mood_of_the_game {
    float heat;
    float hour;
    float rain;
    float alarm;
    float success;
} iMood;

// DECLARATIONS

vec3 iChannelResolution[4] = vec3[](
    vec3(size_of_the_game(0, 0), 1.0),
    vec3(size_of_the_game(1, 0), 1.0),
    vec3(size_of_the_game(2, 0), 1.0),
    vec3(size_of_the_game(3, 0), 1.0)
);
vec4 FragCoord_of_the_game = vec4(gl_FragCoord.x, iResolution.y - gl_FragCoord.y, gl_FragCoord.zw);

vec2 flipped_of_the_game(const vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

// A `const` parameter is passed by value, which lets the game see what levels a file asks for.
vec4 texture_of_the_game(const int channel, const vec2 uv) {
    return read_of_the_game(channel, flipped_of_the_game(uv));
}

vec4 texture_of_the_game(const int channel, const vec2 uv, const float bias) {
    return read_biased_of_the_game(channel, flipped_of_the_game(uv), bias);
}

vec4 texture2D_of_the_game(const int channel, const vec2 uv) {
    return texture_of_the_game(channel, uv);
}

vec4 textureProj_of_the_game(const int channel, const vec3 uvw) {
    return texture_of_the_game(channel, uvw.xy / uvw.z);
}

vec4 textureLod_of_the_game(const int channel, const vec2 uv, const float level) {
    return read_level_of_the_game(channel, flipped_of_the_game(uv), level);
}

vec4 textureGrad_of_the_game(const int channel, const vec2 uv, const vec2 x, const vec2 y) {
    return read_sloped_of_the_game(channel, flipped_of_the_game(uv), x, y);
}

ivec2 textureSize_of_the_game(const int channel, const int level) {
    return size_of_the_game(channel, level);
}

vec4 textureOffset_of_the_game(const int channel, const vec2 uv, const ivec2 offset) {
    return texture_of_the_game(channel, uv + vec2(offset) / vec2(size_of_the_game(channel, 0)));
}

vec4 textureLodOffset_of_the_game(const int channel, const vec2 uv, const float level, const ivec2 offset) {
    vec2 size = vec2(size_of_the_game(channel, int(level)));
    return textureLod_of_the_game(channel, uv + vec2(offset) / size, level);
}

// WebGL gives zero outside the picture.
vec4 texelFetch_of_the_game(const int channel, const ivec2 texel, const int level) {
    ivec2 size = size_of_the_game(channel, level);
    if (any(greaterThanEqual(uvec2(texel), uvec2(size)))) return vec4(0.0);
    return fetch_of_the_game(channel, ivec2(texel.x, size.y - 1 - texel.y), level);
}

vec4 texelFetchOffset_of_the_game(const int channel, const ivec2 texel, const int level, const ivec2 offset) {
    return texelFetch_of_the_game(channel, texel + offset, level);
}

// As `table_color` in `pack_interface.wgsl`.
vec3 table_of_the_game(const int channel, const vec3 color) {
    float steps = float(size_of_the_game(channel, 0).y);
    vec3 cell = clamp(color, 0.0, 1.0) * (steps - 1.0);
    vec2 uv = (vec2(cell.r + floor(cell.b) * steps, cell.g) + 0.5) / vec2(steps * steps, steps);
    vec3 above = read_of_the_game(channel, uv + vec2(1.0 / steps, 0.0)).rgb;
    return mix(read_of_the_game(channel, uv).rgb, above, fract(cell.b));
}

float dFdy_of_the_game(const float value) { return -dFdy(value); }
vec2 dFdy_of_the_game(const vec2 value) { return -dFdy(value); }
vec3 dFdy_of_the_game(const vec3 value) { return -dFdy(value); }
vec4 dFdy_of_the_game(const vec4 value) { return -dFdy(value); }

vec2 begin_of_the_game() {
    return FragCoord_of_the_game.xy;
}

vec4 finish_of_the_game(const vec4 color) {
    return vec4(color.rgb, keeps_alpha_of_the_game ? color.a : 1.0);
}
