// Paints the planet with its air and its rings, once for each sky. Its centre is at a distance of
// 1, and the result is premultiplied by its coverage.

#include "noise.glsl"
#include "tone.glsl"

uniform mat3 picture; // across, up, and towards the centre
uniform float radius;
uniform bool has_rings; // which makes it a gas giant
uniform vec3 seed;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 ground;
uniform vec3 air;

in vec2 place;
out vec4 result;

const int OCTAVES = 7;

// In radii of the planet.
const float AIR_HEIGHT = 0.009;
const vec2 RINGS = vec2(1.35, 2.2);

vec3 north()
{
    return normalize(normalize(picture[1]) + 0.4 * normalize(picture[0]) - 0.3 * picture[2]);
}

float ring_density(float distance_out)
{
    float bands = layered(vec3(4.0 * distance_out, seed.xy), 5, 0.7);
    return smoothstep(RINGS.x, RINGS.x + 0.12, distance_out) *
           (1.0 - smoothstep(RINGS.y - 0.06, RINGS.y, distance_out)) * smoothstep(-0.6, 0.5, bands);
}

vec3 giant_surface(vec3 normal, vec3 warp)
{
    float storms = layered(5.0 * normal + 0.8 * warp, 5, 0.6);
    float latitude = dot(normal, north()) + 0.025 * warp.x + 0.014 * storms * (0.8 + 1.5 * warp.y);
    float belts = layered(vec3(2.5 * latitude, seed.yz), 6, 0.68);
    vec3 pale = mix(ground, vec3(0.95, 0.74, 0.5), 0.62);
    vec3 surface = mix(0.9 * ground * ground, pale, smoothstep(-0.55, 0.6, belts));
    float to_rings = -dot(normal, north()) / dot(sun, north());
    float shadow = to_rings > 0.0 ? 0.8 * ring_density(length(normal + to_rings * sun)) : 0.0;
    return surface * (1.0 - shadow);
}

float cloud_cover(vec3 normal, vec3 warp, float wetness)
{
    vec3 stretched = normal + 0.8 * north() * dot(normal, north());
    float vapour = layered(1.6 * stretched + 0.2 * warp - seed, OCTAVES, 0.69);
    return smoothstep(0.32 - 0.3 * wetness, 1.0 - 0.25 * wetness, vapour);
}

// A blue world has seas and forests. Any other is desert, with dark plains where the seas would be.
vec3 world_surface(vec3 normal, vec3 warp, vec3 ray, out float city_light)
{
    float wetness = smoothstep(-0.05, 0.1, ground.b - ground.r);
    float height = layered(1.3 * normal + 0.08 * warp + seed, OCTAVES, 0.58);
    float land = mix(0.85, smoothstep(0.05, 0.07, height), wetness);
    vec3 lowland = mix(0.4 * ground + 0.01, vec3(0.035, 0.06, 0.03), wetness);
    vec3 highland = mix(1.3 * ground + 0.06, vec3(0.24, 0.18, 0.11), wetness);
    vec3 soil = mix(lowland, highland, smoothstep(0.3 * wetness - 0.3, 0.6, height + 0.5 * warp.z));
    vec2 slope = vec2(dFdx(height), dFdy(height)) / fwidth(place.x);
    soil *= 1.0 - 0.3 * clamp(dot(slope, (sun * picture).xy) * 0.08, -1.0, 1.0);
    vec3 sea = ground * (0.15 + ground) * mix(0.5, 1.3, smoothstep(-0.12, 0.06, height));
    sea += 0.22 * wetness * pow(max(dot(reflect(ray, normal), sun), 0.0), 70.0);

    float cloud = cloud_cover(normal, warp, wetness);
    float shade = cloud_cover(normal + 0.006 * sun, warp, wetness);
    city_light = land * (1.0 - cloud) * exp(-14.0 * abs(height - 0.07)) *
                 smoothstep(0.3, 1.1, layered(38.0 * normal, 3, 0.9) + 0.4 * warp.y);
    vec3 vapour = mix(0.45 + air * 0.3, vec3(0.85), wetness) * (1.0 + 0.8 * (cloud - shade));
    return mix(mix(sea, soil, land) * (1.0 - 0.6 * shade), vapour, cloud);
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

vec3 globe(vec3 normal, vec3 ray)
{
    vec3 warp = swirl(1.8 * normal + seed, 3);
    float city_light = 0.0;
    vec3 surface =
        has_rings ? giant_surface(normal, warp) : world_surface(normal, warp, ray, city_light);
    float elevation = dot(normal, sun);
    float day = smoothstep(-0.06, 0.25, elevation) * (0.06 + 0.94 * max(elevation, 0.0));
    vec3 light = surface * (0.95 * day * sunlight + 0.03 * air) + 0.004 * air;
    light += vec3(0.5, 0.25, 0.08) * city_light * (1.0 - smoothstep(-0.2, 0.0, elevation));
    float haze = 0.035 + 0.85 * pow(clamp(1.0 + dot(normal, ray), 0.0, 1.0), 4.0);
    return mix(light, air_light(normal, ray), haze);
}

vec4 rings(vec3 ray, vec3 centre, float globe_distance, float globe_cover)
{
    float distance_along = dot(centre, north()) / dot(ray, north());
    vec3 point = ray * distance_along - centre;
    float density = distance_along > 0.0 ? 0.85 * ring_density(length(point)) : 0.0;
    density *= distance_along > globe_distance ? 1.0 - globe_cover : 1.0;
    float sunwards = dot(point, sun);
    float lit = sunwards > 0.0 ? 1.0 : smoothstep(0.97, 1.03, length(point - sunwards * sun));
    vec3 colour = mix(ground, vec3(0.85, 0.72, 0.56), 0.65) * sunlight * (0.015 + 0.5 * lit);
    return vec4(expose(colour), 1.0) * density;
}

void main()
{
    vec3 ray = normalize(picture * vec3(2.0 * place - 1.0, 1.0));
    vec3 centre = picture[2] / radius;
    float along = dot(ray, centre);
    vec3 nearest = ray * along - centre;
    float miss = length(nearest);
    float cover = clamp(0.5 + (1.0 - miss) / (1.5 * fwidth(miss) + 1e-6), 0.0, 1.0);
    float distance_along = along - sqrt(max(1.0 - miss * miss, 0.0));

    float above = max(miss - 1.0, 0.0);
    float glow = 0.85 * exp(-above / AIR_HEIGHT) * (1.0 - smoothstep(0.04, 0.075, above));
    result = vec4(expose(glow * air_light(nearest / max(miss, 1e-4), ray)), 0.5 * glow);
    vec3 normal = normalize(ray * distance_along - centre);
    result = mix(result, vec4(expose(globe(normal, ray)), 1.0), cover);
    if (has_rings) {
        vec4 ring = rings(ray, centre, distance_along, cover);
        result = ring + result * (1.0 - ring.a);
    }
}
