// A banded gas giant with rings.

#include "planet.glsl"

const vec2 RINGS = vec2(1.35, 2.2); // in radii of the planet

// How far a ray goes to the plane of the rings. It is far but finite if the ray runs along them.
float distance_to_rings(vec3 from, vec3 direction)
{
    float climb = dot(direction, north());
    return -dot(from, north()) / (abs(climb) < 1e-5 ? 1e-5 : climb);
}

float ring_density(float distance_out)
{
    distance_out = min(distance_out, RINGS.y); // the noise needs a place that fits an integer
    float bands = layered(vec3(4.0 * distance_out, seed.xy), 5, 0.7);
    return smoothstep(RINGS.x, RINGS.x + 0.12, distance_out) *
           (1.0 - smoothstep(RINGS.y - 0.06, RINGS.y, distance_out)) * smoothstep(-0.6, 0.5, bands);
}

vec3 giant_surface(vec3 normal, float warp)
{
    float storms = layered(5.0 * normal + 0.8 * warp, 5, 0.6);
    float latitude = dot(normal, north()) + 0.025 * warp + 0.014 * storms * (0.8 + 1.5 * warp);
    float belts = layered(vec3(2.5 * latitude, seed.yz), 6, 0.68);
    vec3 pale = mix(ground, vec3(0.95, 0.74, 0.5), 0.62);
    vec3 surface = mix(0.9 * ground * ground, pale, smoothstep(-0.55, 0.6, belts));
    float to_rings = distance_to_rings(normal, sun);
    float shadow = to_rings > 0.0 ? 0.8 * ring_density(length(normal + to_rings * sun)) : 0.0;
    return surface * (1.0 - shadow);
}

vec4 rings(Sight sight)
{
    float distance_along = distance_to_rings(-sight.centre, sight.ray);
    vec3 point = sight.ray * distance_along - sight.centre;
    float density = distance_along > 0.0 ? 0.85 * ring_density(length(point)) : 0.0;
    density *= distance_along > sight.range ? 1.0 - sight.cover : 1.0;
    float sunwards = dot(point, sun);
    float lit = sunwards > 0.0 ? 1.0 : smoothstep(0.97, 1.03, length(point - sunwards * sun));
    vec3 colour = mix(ground, vec3(0.85, 0.72, 0.56), 0.65) * sunlight * (0.015 + 0.5 * lit);
    return vec4(expose(colour), 1.0) * density;
}

void main()
{
    Sight sight = look();
    vec3 surface = giant_surface(sight.normal, layered(1.8 * sight.normal + seed, 3, 0.5));
    vec4 ring = rings(sight);
    result = ring + lit_globe(sight, surface, vec3(0.0)) * (1.0 - ring.a);
}
