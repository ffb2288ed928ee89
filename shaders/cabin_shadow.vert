// Draws a cabin as the sun sees it.

#include "cabin_shadow.glsl"
#include "frame.glsl"

layout(location = 0) in vec4 position_and_gloss;

void main()
{
    vec3 inside = seen_from_sun(position_and_gloss.xyz);
    gl_Position = vec4(inside.xy, clip_depth(0.5 + 0.5 * inside.z, 1.0), 1.0);
}
