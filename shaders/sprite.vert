// The inputs are a SpriteVertex.

#include "frame.glsl"

layout(location = 0) in vec3 eye;
layout(location = 1) in vec2 texture_place;
layout(location = 2) in vec4 tint_and_heat;
layout(location = 3) in vec3 fade_opacity_erosion;

// Centroid, so that a multisampled edge is never given an ink from beyond the quad.
centroid out vec2 place;
centroid out vec4 light;
centroid out float fade;
flat out vec2 body;

void main()
{
    place = texture_place;
    light = tint_and_heat;
    fade = fade_opacity_erosion.x;
    body = fade_opacity_erosion.yz;
    gl_Position = project(eye, 1.0);
}
