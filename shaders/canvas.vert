// 2D shapes and text. The inputs are a CanvasVertex, in pixels from the top left.
layout(location = 0) in vec4 position_and_texel;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec4 vertex_stroke;
layout(location = 3) in float vertex_shadow;

uniform vec2 frame_size;
uniform float atlas_side; // in texels

noperspective out vec3 texel_and_shadow;
noperspective out vec4 colour;
noperspective out vec4 stroke; // across, half width, along, half length

void main()
{
    texel_and_shadow = vec3(position_and_texel.zw / atlas_side, vertex_shadow);
    colour = vec4(vertex_colour.rgb, 1.0) * vertex_colour.a;
    stroke = vertex_stroke;
    vec2 share = position_and_texel.xy / frame_size;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
