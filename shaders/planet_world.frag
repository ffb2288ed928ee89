// A rocky world. A blue one has seas and forests, and any other is desert.

#include "planet.glsl"

const int OCTAVES = 7;
const vec3 CITY_LIGHT = vec3(0.5, 0.25, 0.08);

// How steeply some field of this texel's rises towards the sun, from -1 to 1.
float sunward_slope(float field, float scale)
{
    vec2 slope = vec2(dFdx(field), dFdy(field)) / fwidth(place.x);
    return clamp(dot(slope, (sun * picture).xy) * scale, -1.0, 1.0);
}

vec3 terrain(Sight sight, float height, float dryness, float wetness, float land)
{
    vec3 lowland = mix(0.4 * ground + 0.01, vec3(0.035, 0.06, 0.03), wetness);
    vec3 highland = mix(1.3 * ground + 0.06, vec3(0.24, 0.18, 0.11), wetness);
    vec3 soil = mix(lowland, highland, smoothstep(0.3 * wetness - 0.3, 0.6, height + dryness));
    soil *= 1.0 - 0.3 * sunward_slope(height, 0.08);
    vec3 sea = ground * (0.15 + ground) * mix(0.5, 1.3, smoothstep(-0.12, 0.06, height));
    sea += 0.22 * wetness * pow(max(dot(reflect(sight.ray, sight.normal), sun), 0.0), 70.0);
    return mix(sea, soil, land);
}

void main()
{
    Sight sight = look();
    vec3 normal = sight.normal;
    vec3 warp = swirl(1.8 * normal + seed, 3);
    float wetness = smoothstep(-0.05, 0.1, ground.b - ground.r);
    float height = layered(1.3 * normal + 0.08 * warp + seed, OCTAVES, 0.58);
    float land = mix(0.85, smoothstep(0.05, 0.07, height), wetness);
    vec3 surface = terrain(sight, height, 0.5 * warp.z, wetness, land);

    // Weather is drawn out along the lines of latitude.
    vec3 stretched = normal + 0.8 * north() * dot(normal, north());
    float vapour = layered(1.6 * stretched + 0.2 * warp - seed, OCTAVES, 0.69);
    float cloud = smoothstep(0.28 - 0.34 * wetness, 1.0 - 0.25 * wetness, vapour);
    vec3 white = mix(0.45 + air * 0.3, vec3(0.9), wetness);
    surface = mix(surface, white * (1.0 - 0.2 * sunward_slope(vapour, 0.02)), cloud);

    // Cities keep to the coasts.
    float cities = smoothstep(0.4, 1.2, noise(170.0 * normal) + 0.5 * warp.y + 0.6 * vapour);
    cities *= land * (1.0 - cloud) * exp(-14.0 * abs(height - 0.07));
    result = lit_globe(sight, surface, CITY_LIGHT * cities);
}
