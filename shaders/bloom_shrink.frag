// Halves a picture with a soft filter. The first halving keeps only what is bright.

#include "tone.glsl"

uniform sampler2D source;
uniform bool is_first;

in vec2 place;
out vec4 result;

const float KNEE = 1.2;       // light well below this hardly blooms
const float BRIGHTEST = 24.0; // so that one glinting pixel cannot flash the screen

void main()
{
    vec2 step = vec2(1.0, -1.0);
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec3 light = 0.25 * (texture(source, place + step.xx * texel).rgb +
                         texture(source, place + step.xy * texel).rgb +
                         texture(source, place + step.yx * texel).rgb +
                         texture(source, place + step.yy * texel).rgb);
    if (is_first) {
        light = finite_light(light); // or one bad pixel would spread to every level
        float peak = max(max(light.r, light.g), max(light.b, 1e-4));
        light *= min(peak * peak / (peak * peak + KNEE * KNEE), BRIGHTEST / peak);
    }
    result = vec4(light, 1.0);
}
