// Squares at infinity, each showing one cell of a texture.

#include "frame.glsl"

uniform mat3 faces[6]; // across, up and out, in eye space
uniform ivec2 grid;    // of cells in the texture
uniform vec2 texel;

centroid out vec2 place; // so that a multisampled seam never reads the next cell

const vec2 CORNERS[6] = vec2[](
    vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main()
{
    int face = gl_VertexID / 6;
    vec2 corner = CORNERS[gl_VertexID % 6];
    vec2 cell = vec2(face % grid.x, face / grid.x);
    place = (cell + 0.5 + 0.5 * corner) / vec2(grid) - 0.5 * corner * texel;
    gl_Position = project(100.0 * faces[face] * vec3(corner, 1.0), 1.0);
}
