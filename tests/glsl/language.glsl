// What Shadertoy files rely on. It is green if all is well, and otherwise its red is the number of the last
// check to fail. The renderer's tests and the browser's both draw it.

#ifdef GL_ES
precision highp float;
#define ON_THE_WEB true
#endif
#define V vec2
#define TIMES(n) for (float turn; turn < n; turn++)

uniform float never_set;
const float PI = acos(-1.0);
const float TAU = 2.0 * PI;
const mat2 HALVING = inverse(mat2(2.0));
const float FAR = 1.0 / 0.0;
const float WEIGHTS[] = float[](0.25, 0.75);
vec2 corners[2], middle;
int calls;
int failed;

void check(int number, bool holds) {
    if (!holds) failed = number;
}

bool counted() {
    calls++;
    return true;
}

void negate(inout float value) {
    value = -value;
}

float only_if_positive(const in highp float value) {
    if (value > 0.0) return value;
}

float either(bool first) {
    if (first) return 1.0;
    else return 2.0;
}

vec2 size_of(sampler2D sampler) {
    return vec2(textureSize(sampler, 0));
}

float declared_first(float value);

void mainImage(out vec4 color, in vec2 at) {
    // No compiler can work these out beforehand.
    float one = min(at.x + 1.0, 1.0);
    int whole = int(one);

    check(1, TAU > 6.28 && HALVING[1].y == 0.5 && FAR > 1e30 && ON_THE_WEB);
    check(2, (one > 0.0 || counted()) && !(one < 0.0 && counted()) && calls == 0);
    int turns;
    do {
        turns++;
        if (turns == 3) continue;
    } while (turns < 3);
    check(3, turns == 3);
    vec3 v = vec3(one);
    negate(v.y);
    v[whole + 1] = 5.0;
    check(4, v == vec3(1.0, -1.0, 5.0));
    check(5, ivec2(16777217, 9) * whole % 4 == ivec2(1));
    check(6, normalize(-3.0 * one) == -1.0);
    check(7, only_if_positive(one) + only_if_positive(-one) + either(one < 0.0) == 3.0);
    mat4 m = mat4(2, 1, 0, 0, 0, 3, 1, 0, 1, 0, 4, 1, 5, 2, 1, 6) * one;
    check(8, distance(inverse(m) * (m * vec4(1, 2, 3, 4)), vec4(1, 2, 3, 4)) < 1e-4);
    check(9, distance(inverse(mat3(m)) * (mat3(m) * vec3(1, 2, 3)), vec3(1, 2, 3)) < 1e-4);
    check(10, outerProduct(vec2(one, 2.0), vec3(3, 4, 5))[2] == vec2(5, 10));
    check(11, isinf(uintBitsToFloat(0x7f800000u * uint(whole))) && !isnan(one));
    float sum;
    TIMES(2.0) {
        V fresh;
        TIMES(3.0) fresh.x++;
        sum += fresh.x;
    }
    check(12, sum == 6.0 && never_set == 0.0 && corners[whole] == middle);
    check(13, WEIGHTS[whole] == 0.75 && WEIGHTS.length() == 2 && declared_first(one) == 2.0);
    check(14, vec4(one > 0.0) == vec4(1.0) && size_of(iChannel0) == iChannelResolution[0].xy);
    check(15, texelFetch(iChannel0, ivec2(-whole), 0) == vec4(0.0));
    // The smallest level of a mipmap is one colour.
    check(16, textureLod(iChannel0, vec2(0.1), 20.0) == textureLod(iChannel0, vec2(0.6), 20.0));

    color = failed == 0 ? vec4(0.0, 1.0, 0.0, 1.0) : vec4(float(failed) / 255.0, 0.0, 0.0, 1.0);
}

float declared_first(float value) {
    return value * 2.0;
}
