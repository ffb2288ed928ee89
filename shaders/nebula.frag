// Paints the six faces of the sky, three by two, once for each sky.

#include "noise.glsl"
#include "tone.glsl"

uniform mat3 faces[6];
uniform float face_size; // texels
uniform vec3 seed;
uniform vec3 pole;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 main_colour;
uniform vec3 other_colour;

out vec4 result;

const int OCTAVES = 6;

// A face's outermost texels lie on the cube's edges, so that neighbours meet without a seam.
vec3 direction_of_texel()
{
    vec2 cell = floor(gl_FragCoord.xy / face_size);
    vec2 share = (gl_FragCoord.xy - cell * face_size - 0.5) / (face_size - 1.0);
    return normalize(faces[int(cell.x + 3.0 * cell.y)] * vec3(2.0 * share - 1.0, 1.0));
}

vec3 full(vec3 colour)
{
    return colour / max(max(colour.r, colour.g), max(colour.b, 1e-4));
}

vec3 nebula(vec3 direction)
{
    vec3 warp = swirl(0.7 * direction + seed, 3 - extra_octaves);
    float latitude = dot(direction, pole) + 0.3 * warp.x;
    float band = 0.3 + 0.72 * exp(-latitude * latitude * 4.5);
    vec3 point = direction + 0.22 * warp + seed;

    float gas = layered(0.9 * point, OCTAVES, 0.55);
    float density = band * smoothstep(-0.55, 0.75, gas);
    float hue = smoothstep(-0.25, 0.4, warp.y + 0.35 * gas);
    vec3 colour = mix(main_colour, other_colour, hue);
    vec3 bright = mix(full(colour), vec3(0.85, 0.95, 1.0), 0.3);
    vec3 light = main_colour * (0.035 + 0.04 * gas + 0.08 * band);
    light += colour * 0.62 * density * density + bright * 0.36 * pow(density, 6.0);

    // Dark dust lies in front, along the middle of the band, with its edges lit from behind.
    float lane = exp(-(latitude - 0.1) * (latitude - 0.1) * 9.0);
    float dust = layered(1.3 * point + 11.0, OCTAVES, 0.58) + 0.55 * lane - 0.5;
    float thickness = smoothstep(-0.08, 0.4, dust);
    float fringe = exp(-dust * dust * 70.0);
    light = light * (1.0 + 0.45 * fringe) * (1.0 - 0.88 * thickness);
    light += main_colour * 0.03 * thickness * (1.0 + gas);

    // Faint wisps fill what would otherwise be blank.
    float wisps = layered(1.7 * point + 0.4 * warp - 5.0, OCTAVES, 0.6);
    light += colour * (0.13 * smoothstep(-0.1, 0.8, wisps) * (1.0 - 0.6 * thickness));

    float from_sun = 1.0 - dot(direction, sun);
    vec3 corona = sunlight * sunlight * vec3(1.0, 0.7, 0.42);
    corona *= 0.0016 / (from_sun + 0.0012) * exp(-22.0 * from_sun);
    light += corona * (1.0 - 0.4 * thickness);
    light *= 1.0 + 1.1 * exp(-7.0 * from_sun);
    return light + full(main_colour) * 0.05 * exp(-9.0 * from_sun);
}

void main()
{
    result = vec4(expose(max(nebula(direction_of_texel()), 0.0)), 1.0);
#ifndef HIGH
    result.rgb += dither(gl_FragCoord.xy);
#endif
}
