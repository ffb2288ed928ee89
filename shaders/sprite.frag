// One shape in one ink (see sprites.h), premultiplied.

#include "tone.glsl"

uniform sampler2D shapes;

centroid in vec2 place;
centroid in vec4 light;
centroid in float fade;
flat in vec2 body; // opacity and erosion

out vec4 result;

const float NEAR_FADE = 6.0; // metres
const vec3 WHITE_HOT = vec3(1.0, 0.9, 0.75);

void main()
{
    vec4 texel = texture(shapes, place);
    vec3 colour = light.rgb * (texel.r * texel.r) + WHITE_HOT * (light.a * texel.g * texel.g);
    // Whatever brushes past the lens thins away before it can fill the screen.
    float presence = fade * min(1.0 / (NEAR_FADE * gl_FragCoord.w), 1.0);
    float cover = clamp((texel.a - body.y) * (1.0 + 4.0 * body.y), 0.0, 1.0);
#ifdef HIGH
    result = vec4(colour, body.x) * (cover * presence);
#else
    // Glows are added after the tone curve here. They get a gentler one, and hide a little of what
    // is behind them, or a few together would be blank white.
    float strength = cover * presence;
    vec3 glow = colour * strength;
    glow /= glow + 0.36;
    result = body.x > 0.0 ? vec4(tone_map(colour), body.x) * strength
                          : vec4(glow, 0.8 * min(glow.r, min(glow.g, glow.b)) + 0.2 * glow.g);
#endif
}
