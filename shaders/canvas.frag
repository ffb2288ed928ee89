// Ink over a dark halo, multiplied by alpha. render/canvas/canvas_batch.h says how coverage is found.
noperspective in vec3 texel_and_shadow;
noperspective in vec4 colour;
noperspective in vec4 stroke;

uniform sampler2D atlas;

out vec4 pixel;

const float HALO_PIXELS = 1.5;

void main()
{
    vec2 glyph = texture(atlas, texel_and_shadow.xy).rg;
    vec2 inside = stroke.yw - abs(stroke.xz);
    float end = clamp(inside.y, 0.0, 1.0);
    float ink = glyph.r * clamp(inside.x, 0.0, 1.0) * end;
    float halo = glyph.g * clamp(inside.x / HALO_PIXELS + 1.0, 0.0, 1.0) * end;
    pixel = colour * ink;
    pixel.a += (1.0 - ink) * halo * texel_and_shadow.z * colour.a;
}
