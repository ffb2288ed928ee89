// A MeshVertex, its HullInstance, and the Bone that carries it.

#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texture_place;
layout(location = 2) in vec4 normal_and_wear;
layout(location = 3) in vec4 tangent_and_sign;
layout(location = 4) in vec4 traits; // bone, surface, layer and shade
layout(location = 5) in float part;
layout(location = 6) in vec4 eye_and_tile;
layout(location = 7) in vec4 orientation;
layout(location = 8) in vec4 team_and_bone;
layout(location = 9) in vec4 wreckage; // the first tear, how many there are, ruin and heat
layout(location = 10) in uvec4 missing_low;
layout(location = 11) in uvec4 missing_high;

uniform samplerBuffer bones;

vec4 bone(int row)
{
    return texelFetch(bones, 4 * int(team_and_bone.w + traits.x) + row);
}

bool is_missing()
{
    int index = int(part);
    uvec4 words = index < 128 ? missing_low : missing_high;
    return (words[index / 32 % 4] >> uint(index % 32) & 1u) != 0u;
}

// A missing part shrinks to a point, so none of its triangles is drawn.
vec3 ship_position(vec4 bone_turn)
{
    vec4 move = bone(1);
    return is_missing() ? vec3(0.0) : rotate(bone_turn, position) * move.w + move.xyz;
}

vec3 eye_position(vec3 in_ship)
{
    return eye_and_tile.xyz + rotate(orientation, in_ship);
}

vec4 shadow_sphere()
{
    return shadow_spheres[max(int(eye_and_tile.w), 0)];
}

// From 0 to 1 across the sphere of the instance's shadow tile, with z rising towards the sun.
vec3 in_shadow_sphere(vec3 eye)
{
    vec4 sphere = shadow_sphere();
    vec3 offset = (eye - sphere.xyz) / max(sphere.w, 1e-3);
    return 0.5 + 0.5 * offset * mat3(sun_axes[0].xyz, sun_axes[1].xyz, sun_axes[2].xyz);
}

vec3 shadow_place()
{
    return shadow_places[max(int(eye_and_tile.w), 0)].xyz;
}
