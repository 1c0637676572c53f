#version 450
// What comes before a Shadertoy file. The game adds `_of_the_game` to the file's uses of `texture`
// and its kin, so that they reach the functions here, whose origin is the bottom left.

#define HW_PERFORMANCE 0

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
    float iReducedMotion;
};
layout(set = 0, binding = 7) uniform Mood_of_the_game {
    float heat;
    float hour;
    float rain;
    float alarm;
    float success;
} iMood;
layout(set = 0, binding = 1) uniform sampler bilinear_of_the_game;
layout(set = 0, binding = 5) uniform texture2D scene_of_the_game;

vec3 iChannelResolution[4];
vec4 gl_FragCoord_of_the_game;

// A channel that no directive names: the scene for the first, and otherwise black.
vec4 unbound_of_the_game(int channel, vec2 at) {
    if (channel != 0) return vec4(0.0, 0.0, 0.0, 1.0);
    vec4 texel = textureLod(sampler2D(scene_of_the_game, bilinear_of_the_game), at - glide_of_the_game, 0.0);
    return vec4(texel.rgb, 1.0);
}

// DECLARATIONS

// No channel has mipmaps, so a bias, a level or a gradient changes nothing.
vec4 texture_of_the_game(int channel, vec2 uv) { return read_of_the_game(channel, vec2(uv.x, 1.0 - uv.y)); }
vec4 texture_of_the_game(int channel, vec2 uv, float bias) { return texture_of_the_game(channel, uv); }
vec4 texture2D_of_the_game(int channel, vec2 uv) { return texture_of_the_game(channel, uv); }
vec4 textureLod_of_the_game(int channel, vec2 uv, float level) { return texture_of_the_game(channel, uv); }
vec4 textureGrad_of_the_game(int channel, vec2 uv, vec2 x, vec2 y) { return texture_of_the_game(channel, uv); }
ivec2 textureSize_of_the_game(int channel, int level) { return size_of_the_game(channel); }

vec4 textureOffset_of_the_game(int channel, vec2 uv, ivec2 offset) {
    return texture_of_the_game(channel, uv + vec2(offset) / vec2(size_of_the_game(channel)));
}

vec4 texelFetch_of_the_game(int channel, ivec2 texel, int level) {
    return texture_of_the_game(channel, (vec2(texel) + 0.5) / vec2(size_of_the_game(channel)));
}

// As `table_color` in `pack_interface.wgsl`.
vec3 table_of_the_game(int channel, vec3 color) {
    float steps = float(size_of_the_game(channel).y);
    vec3 cell = clamp(color, 0.0, 1.0) * (steps - 1.0);
    vec2 uv = (vec2(cell.r + floor(cell.b) * steps, cell.g) + 0.5) / vec2(steps * steps, steps);
    vec3 above = read_of_the_game(channel, uv + vec2(1.0 / steps, 0.0)).rgb;
    return mix(read_of_the_game(channel, uv).rgb, above, fract(cell.b));
}

float dFdy_of_the_game(float value) { return -dFdy(value); }
vec2 dFdy_of_the_game(vec2 value) { return -dFdy(value); }
vec3 dFdy_of_the_game(vec3 value) { return -dFdy(value); }
vec4 dFdy_of_the_game(vec4 value) { return -dFdy(value); }

vec2 begin_of_the_game(vec4 position) {
    for (int channel = 0; channel < 4; channel++) {
        iChannelResolution[channel] = vec3(vec2(size_of_the_game(channel)), 1.0);
    }
    gl_FragCoord_of_the_game = vec4(position.x, iResolution.y - position.y, position.zw);
    return gl_FragCoord_of_the_game.xy;
}

vec4 finish_of_the_game(vec4 color) {
    return vec4(color.rgb, keeps_alpha_of_the_game ? color.a : 1.0);
}

mat2 mat2_of_the_game(vec4 columns) { return mat2(columns.xy, columns.zw); }
mat2 mat2_of_the_game(float diagonal) { return mat2(diagonal); }
mat2 mat2_of_the_game(mat2 same) { return same; }
mat2 mat2_of_the_game(mat3 larger) { return mat2(larger); }
// A macro can hide the commas.
mat2 mat2_of_the_game(float a, float b, float c, float d) { return mat2(a, b, c, d); }

float modf_of_the_game(float value, out float whole) { whole = trunc(value); return value - whole; }
vec2 modf_of_the_game(vec2 value, out vec2 whole) { whole = trunc(value); return value - whole; }
vec3 modf_of_the_game(vec3 value, out vec3 whole) { whole = trunc(value); return value - whole; }
vec4 modf_of_the_game(vec4 value, out vec4 whole) { whole = trunc(value); return value - whole; }
