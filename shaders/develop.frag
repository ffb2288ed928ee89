// The last pass at high quality: adds bloom, darkens the corners and maps light to the screen.

#include "tone.glsl"

uniform sampler2D source;
uniform sampler2D bloom;
uniform float bloom_strength;

in vec2 place;
out vec4 result;

const float VIGNETTE = 0.55;

void main()
{
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
    light += bloom_strength * texture(bloom, place).rgb;
    light *= 1.0 - VIGNETTE * dot(place - 0.5, place - 0.5);
    result = vec4(tone_map(max(light, 0.0)) + dither(gl_FragCoord.xy), 1.0);
}
