// @buffer iChannel1 trail.glsl 0.5 float
// @param fade 0.5 0 1

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    float drift = (iTime + iTimeDelta + float(iFrame) + iMouse.x + iDate.w + iMood.heat) * iReducedMotion;
    fragColor = texture(iChannel0, uv) + texture(iChannel1, uv + sin(drift) / iChannelResolution[1].xy) * params.fade;
}
