// Draws a hull as the sun sees it, into one tile of the shadow texture.

#include "hull_vertex.glsl"

out float gl_ClipDistance[4];

void main()
{
    vec3 inside = in_shadow_sphere(eye_position(ship_position(bone(0))));
    vec3 tile = shadow_place();
    gl_ClipDistance[0] = inside.x;
    gl_ClipDistance[1] = inside.y;
    gl_ClipDistance[2] = 1.0 - inside.x;
    gl_ClipDistance[3] = 1.0 - inside.y;
    gl_Position = vec4(2.0 * (tile.xy + tile.z * inside.xy) - 1.0, clip_depth(inside.z, 1.0), 1.0);
}
