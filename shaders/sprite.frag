// One shape in one ink (see sprites.h), premultiplied.

#include "tone.glsl"

uniform sampler2D shapes;

centroid in vec2 place;
centroid in vec4 light;
centroid in float fade;
flat in vec2 body; // opacity and erosion

out vec4 result;

const vec3 WHITE_HOT = vec3(1.0, 0.9, 0.75);

void main()
{
    vec4 texel = texture(shapes, place);
    vec3 colour = light.rgb * (texel.r * texel.r) + WHITE_HOT * (light.a * texel.g * texel.g);
    float cover = clamp((texel.a - body.y) * (1.0 + 4.0 * body.y), 0.0, 1.0);
#ifdef HIGH
    result = vec4(colour, body.x) * (cover * fade);
#else
    // Glows are added after the tone curve here, which overstates faint light unless it is cut.
    float strength = cover * fade;
    vec3 glow = colour * strength;
    result = body.x > 0.0 ? vec4(tone_map(colour), body.x) * strength
                          : vec4(glow / (glow + 0.36), 0.0);
#endif
}
