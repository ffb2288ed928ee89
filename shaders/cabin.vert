// Lights a CabinVertex twice, in the sun and in shadow. The cabin covers a third of the screen, so
// all that is left for each pixel is to choose between the two.

#include "cabin_shadow.glsl"
#include "frame.glsl"
#include "tone.glsl"

layout(location = 0) in vec4 position_and_gloss;
layout(location = 1) in vec4 normal_and_grime;
layout(location = 2) in vec4 albedo_and_lamp;
layout(location = 3) in vec4 emission_and_threshold;

uniform int list; // a CabinList
uniform mat3 cabin_axes; // in eye space
uniform vec3 cabin_origin;
uniform vec3 cabin_light;
uniform vec3 spark_place;
uniform vec3 spark_light;
uniform float sunlight;
uniform float lamps[16];
uniform sampler2DShadow shadow_map;

// Centroid, but for the place in a repeating texture: see hull.vert.
centroid out vec4 shaded; // w is the opacity
centroid out vec4 sunlit; // w is how much the grime shows
centroid out vec4 plain;  // for cabin_plain.frag
centroid out vec3 shadow_point;
out vec2 grime_place;

const int FIRST_LINES = 3, CRACKS = 5;
const float NEARNESS = 0.2;       // the near plane is this share of the scene's
const float LINE_LIFT = 0.004;    // of the distance
const float EDGE_WEAR = 1.8;      // how much brighter than its face an edge is
const float GRIME_TILE = 0.4;
const vec3 DASH_GLOW_PLACE = vec3(0.0, -0.3, -0.55);
const vec3 FILL_LIGHT = vec3(0.15, 0.155, 0.17);

#ifdef HIGH
const float SHADOW_OFFSET = 0.004;
const int LIGHT_COUNT = 8;
#else
const float SHADOW_OFFSET = 0.012;
const int LIGHT_COUNT = 2;
#endif

vec3 outside_light(vec3 eye, vec3 facing)
{
    vec3 sky = mix(sky_colours[1].rgb, sky_colours[0].rgb, 0.5 + 0.5 * dot(facing, sky_axis.xyz));
    vec3 sum = sky + planet_colour.rgb * max(0.25 + 0.75 * dot(facing, planet_direction.xyz), 0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 offset = light_places[i].xyz - eye;
        float squared = dot(offset, offset) + 1e-4;
        float left = max(1.0 - squared * light_places[i].w, 0.0);
        sum += light_colours[i].rgb * left * left *
               (0.55 + 0.45 * dot(facing, offset) * inversesqrt(squared));
    }
    return sum;
}

float lamp_share(vec3 point, vec3 normal, vec3 lamp, float reach)
{
    vec3 offset = lamp - point;
    float slant = 0.3 + 0.7 * max(dot(normal, unit(offset)), 0.0);
    return slant / (1.0 + dot(offset, offset) / (reach * reach));
}

void main()
{
    vec3 point = position_and_gloss.xyz;
    vec3 normal = normal_and_grime.xyz;
    float gloss = position_and_gloss.w;
    vec3 albedo = albedo_and_lamp.rgb * (list >= FIRST_LINES ? EDGE_WEAR : 1.0);
    vec3 eye = cabin_origin + cabin_axes * point;
    vec3 to_eye = unit(-point);
    vec3 sun = cabin_sun[2];

    float level = lamps[int(albedo_and_lamp.w)];
    float threshold = emission_and_threshold.w;
    level = threshold > 0.0 ? step(threshold, level) : level;

    // The sky reaches less of what is low in the cabin, and of what faces down.
    float open = smoothstep(-0.9, -0.15, point.y) * (0.62 + 0.38 * normal.y);
    vec3 outside = outside_light(eye, unit(cabin_axes * normal));
    vec3 light = outside * (0.1 + 0.9 * open) + FILL_LIGHT * (0.5 + 0.5 * dot(normal, to_eye));
    light += sun_colour.rgb * (0.018 * sunlight * (1.0 - dot(normal, sun)));
    light += cabin_light * lamp_share(point, normal, DASH_GLOW_PLACE, 1.3);
    light += 14.0 * spark_light * lamp_share(point, normal, spark_place, 0.16);
    float grazing = 1.0 - abs(dot(normal, to_eye));
    light = albedo * light + outside * (0.09 * gloss * open * grazing * grazing * grazing);
    light += emission_and_threshold.rgb * level;

    float towards_sun = max(dot(normal, sun), 0.0);
    float glint = pow(max(dot(normal, unit(sun + 1.001 * to_eye)), 0.0), 22.0);
    vec3 direct = sun_colour.rgb * sunlight * towards_sun * (albedo + 0.3 * gloss * glint);
    shaded = vec4(expose(light), 1.0);
    sunlit = vec4(expose(light + direct), normal_and_grime.w);

    if (list == CRACKS) {
        float sparkle = pow(abs(dot(normal, sun)), 3.0) * sunlight;
        shaded = vec4(expose(0.8 * outside + sun_colour.rgb * (0.05 + 0.3 * sparkle)), albedo.r * level);
        sunlit = vec4(shaded.rgb, 0.0);
    }

    shadow_point = 0.5 + 0.5 * seen_from_sun(point + SHADOW_OFFSET * (normal + 0.5 * sun));
    float lit = list < FIRST_LINES ? 0.0 : textureLod(shadow_map, shadow_point, 0.0);
    plain = vec4(mix(shaded.rgb, sunlit.rgb, 0.7 * lit), shaded.a);
    vec3 weights = abs(normal);
    grime_place = weights.z > max(weights.x, weights.y) ? point.xy
                  : weights.y > weights.x               ? point.xz
                                                        : point.zy;
    grime_place /= GRIME_TILE;
    gl_Position = project(eye, NEARNESS * (list < FIRST_LINES ? 1.0 : 1.0 + LINE_LIFT));
}
