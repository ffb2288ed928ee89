// The last pass at high quality: adds bloom, darkens the corners and maps light to the screen.

#include "tone.glsl"

uniform sampler2DMS samples;
uniform int sample_count;
uniform sampler2D source; // the bloom

in vec2 place;
out vec4 result;

const float BLOOM_STRENGTH = 0.55;
const float VIGNETTE = 0.55;

void main()
{
    vec3 bloom = BLOOM_STRENGTH * texture(source, place).rgb;
    float exposure = 1.0 - VIGNETTE * dot(place - 0.5, place - 0.5);

    // Samples are averaged after the tone curve, or one bright sample would own its pixel.
    vec3 sum = vec3(0.0);
    for (int i = 0; i < sample_count; i++) {
        vec3 light = finite_light(texelFetch(samples, ivec2(gl_FragCoord.xy), i).rgb) + bloom;
        sum += tone_map(light * exposure);
    }
    result = vec4(sum / float(sample_count) + dither(gl_FragCoord.xy), 1.0);
}
