// Places a hull's vertex, and works out what its surface is like before detail is added.

#include "hull_vertex.glsl"

uniform vec3 paint;
uniform vec3 glow;

// Centroid, so that a multisampled edge is never lit by values from beyond its triangle. The
// texture repeats, so any place in it is safe, and centroid would upset the choice of mipmap.
centroid out vec3 eye;
centroid out vec3 ship_place;
centroid out vec3 normal;
out vec2 detail_place;
centroid out vec3 albedo;
centroid out vec3 emission;
centroid out vec4 shadow_point; // in the shadow texture; w is 1 if the hull has a tile
flat out vec4 finish; // the detail's layer and strength, gloss, and window light
flat out vec3 damage; // scorch, heat and ruin
flat out ivec2 tear_range;
#ifdef HIGH
uniform vec3 crowding_corner;
uniform vec3 crowding_scale;
uniform float crowding_cell;

centroid out vec3 crowding_point;
centroid out vec4 tangent;
#endif
#ifndef CLIP_CONTROL
flat out float nearness;
#endif

const int PAINT = 0, DARK = 1, LIGHT = 2, TRIM = 3, GLASS = 4, GLOW = 5, WINDOWS = 6, ROCK = 7,
          EXHAUST = 8, METAL = 9, CELLS = 10;

// By surface: the detail's layer and strength, gloss, and window light.
const vec4 FINISHES[11] = vec4[](
    vec4(0, 1.0, 0.3, 0), vec4(1, 0.9, 0.45, 0), vec4(0, 0.9, 0.25, 0), vec4(0, 0.8, 0.3, 0),
    vec4(0, 0.0, 2.2, 0), vec4(1, 1.0, 0.0, 0), vec4(2, 1.0, 0.3, 1), vec4(3, 1.0, 0.0, 0),
    vec4(0, 0.0, 0.0, 0), vec4(0, 0.0, 0.7, 0), vec4(4, 1.0, 0.7, 0));

// Of two flush faces, the higher layer is drawn as if this share of its distance nearer.
const float LAYER_STEP = 5e-5;
const float CROWDING_OFFSET = 1.8; // cells out from the surface

// Along the normal, in sides of the shadow texture.
#ifdef HIGH
const float SHADOW_OFFSET = 1.6 / 4096.0;
#else
const float SHADOW_OFFSET = 1.1 / 2048.0;
#endif

vec3 colour_of(int surface)
{
    vec3 team = team_and_bone.rgb;
    vec3 colour = 0.72 * paint;
    colour = surface == DARK ? 0.022 + 0.12 * paint : colour;
    colour = surface == LIGHT ? 0.2 + 0.45 * paint : colour;
    colour = surface == TRIM ? 0.46 * team * (0.7 + 0.3 * team) + 0.004 : colour;
    colour = surface == GLASS ? 0.002 + 0.008 * glow : colour;
    colour = surface == CELLS ? 0.012 + 0.07 * glow * glow : colour;
    colour = surface == GLOW || surface == EXHAUST ? vec3(0.02) : colour;
    colour = surface == ROCK ? mix(vec3(0.125, 0.105, 0.09), paint, 0.25) : colour;
    return surface == METAL ? vec3(0.045, 0.047, 0.055) : colour;
}

vec3 emission_of(int surface, float shade, float power, float thrust)
{
    vec3 light = surface == GLOW ? 3.2 * glow * (0.4 + 0.6 * glow) : vec3(0.0);
    light = surface == TRIM ? 0.12 * albedo : light;
    light = surface == GLASS ? 0.03 * glow * glow : light;
    return surface == EXHAUST ? (glow * glow + 0.07 * shade) * shade * 4.0 * thrust : light * power;
}

// The state of a bone, in a wreck. Each part chars to a shade of its own, and loses its lights at a
// moment of its own.
vec4 ruined(vec4 state)
{
    float luck = fract(0.618 * part + 0.3);
    float ruin = wreckage.z;
    float alive = step(ruin, 0.25 + 0.35 * luck);
    return vec4(max(state.x, ruin * (0.62 + 0.22 * luck)), state.y + wreckage.w * (0.7 + 0.5 * luck),
                state.zw * alive);
}

void main()
{
    vec4 turn = bone(0);
    vec4 state = ruined(bone(2)); // scorch, heat, power and thrust
    vec4 tint = bone(3);
    int surface = int(traits.y);
    float shade = traits.w / 100.0;
    float wear = normal_and_wear.w;

    ship_place = ship_position(turn);
    eye = eye_position(ship_place);
    normal = rotate(orientation, rotate(turn, normal_and_wear.xyz));
    detail_place = texture_place;
    finish = FINISHES[surface] * vec4(1.0, 1.0 - wear, 1.0 + wear, state.z * (1.0 - wear));
    damage = vec3(state.xy, wreckage.z);
    tear_range = ivec2(wreckage.x, wreckage.x + wreckage.y);

    albedo = colour_of(surface) * shade;
    albedo = mix(albedo, 1.4 * albedo + 0.025, wear);
    emission = emission_of(surface, shade, state.z, state.w);
    albedo = mix(albedo, 0.4 * tint.rgb, tint.a);
    emission = mix(emission, 0.3 * tint.rgb, tint.a);

#ifdef HIGH
    tangent = vec4(rotate(orientation, rotate(turn, tangent_and_sign.xyz)), tangent_and_sign.w);
    crowding_point = position + normal_and_wear.xyz * (CROWDING_OFFSET * crowding_cell);
    crowding_point = (crowding_point - crowding_corner) * crowding_scale;
#endif
    vec3 tile = shadow_place();
    float offset = 2.0 * SHADOW_OFFSET * shadow_sphere().w / max(tile.z, 0.1);
    vec3 inside = in_shadow_sphere(eye + normal * offset);
    shadow_point = vec4(tile.xy + tile.z * inside.xy, inside.z, step(0.0, eye_and_tile.w));
#ifndef CLIP_CONTROL
    nearness = 1.0 + LAYER_STEP * traits.z;
#endif
    gl_Position = project(eye, 1.0 + LAYER_STEP * traits.z);
}
