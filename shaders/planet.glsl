// What both kinds of planet share: the globe, its sunlight and its air. A planet is painted once
// for each sky, premultiplied by its coverage.

#include "noise.glsl"
#include "tone.glsl"

uniform mat3 picture; // across, up, and towards the centre
uniform float radius; // at a distance of 1
uniform vec3 seed;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 ground;
uniform vec3 air;

in vec2 place;
out vec4 result;

const float AIR_HEIGHT = 0.009; // in radii of the planet

// Where this texel's ray meets the globe, in its radii.
struct Sight {
    vec3 ray;
    vec3 centre;
    vec3 nearest; // from the centre to the nearest point of the ray
    vec3 normal;
    float range; // to the surface
    float cover; // of the texel by the globe
};

Sight look()
{
    vec3 ray = normalize(picture * vec3(2.0 * place - 1.0, 1.0));
    vec3 centre = picture[2] / radius;
    vec3 nearest = ray * dot(ray, centre) - centre;
    float miss = length(nearest);
    float range = dot(ray, centre) - sqrt(max(1.0 - miss * miss, 0.0));
    float cover = clamp(0.5 + (1.0 - miss) / (1.5 * fwidth(miss) + 1e-6), 0.0, 1.0);
    return Sight(ray, centre, nearest, normalize(ray * range - centre), range, cover);
}

vec3 north()
{
    return normalize(normalize(picture[1]) + 0.4 * normalize(picture[0]) - 0.3 * picture[2]);
}

// Low sunlight has lost its blue on the way through the air.
vec3 air_light(vec3 normal, vec3 ray)
{
    float elevation = dot(normal, sun);
    vec3 noon = air * (0.4 + 0.6 * air);
    vec3 colour = mix(vec3(0.7, 0.25, 0.1), noon, smoothstep(-0.3, 0.05, elevation));
    float forwards = 1.0 + 3.0 * pow(max(dot(ray, sun), 0.0), 6.0);
    return colour * sunlight * forwards * smoothstep(-0.25, 0.6, elevation);
}

vec4 lit_globe(Sight sight, vec3 surface, vec3 night_lights)
{
    float elevation = dot(sight.normal, sun);
    float day = smoothstep(-0.06, 0.25, elevation) * (0.06 + 0.94 * max(elevation, 0.0));
    vec3 light = surface * (0.95 * day * sunlight + 0.03 * air) + 0.004 * air;
    light += night_lights * (1.0 - smoothstep(-0.2, 0.0, elevation));
    float haze = 0.035 + 0.85 * pow(clamp(1.0 + dot(sight.normal, sight.ray), 0.0, 1.0), 4.0);
    vec3 scattered = air_light(sight.normal, sight.ray);

    float above = max(length(sight.nearest) - 1.0, 0.0);
    float glow = 0.85 * exp(-above / AIR_HEIGHT) * (1.0 - smoothstep(0.04, 0.075, above));
    return mix(vec4(expose(glow * scattered), 0.5 * glow),
               vec4(expose(mix(light, scattered, haze)), 1.0), sight.cover);
}
