// Places a hull's vertex, and works out what its surface is like before detail is added.

#include "hull_vertex.glsl"

uniform vec3 paint;
uniform vec3 glow;

out vec3 eye;
out vec3 normal;
out vec2 detail_place;
out vec3 albedo;
out vec3 emission;
flat out vec4 finish; // the detail's layer and strength, gloss, and window light
flat out vec2 damage; // scorch and heat
#ifdef HIGH
out vec4 tangent;
out vec4 shadow_point; // in the shadow texture; w is 1 if the hull has a tile
#endif
#ifndef CLIP_CONTROL
flat out float nearness;
#endif

const int PAINT = 0, DARK = 1, LIGHT = 2, TRIM = 3, GLASS = 4, GLOW = 5, WINDOWS = 6, ROCK = 7,
          EXHAUST = 8, METAL = 9;

// By surface: the detail's layer and strength, gloss, and window light.
const vec4 FINISHES[10] = vec4[](
    vec4(0, 1.0, 0.35, 0), vec4(1, 0.9, 0.5, 0), vec4(0, 0.85, 0.3, 0), vec4(0, 0.7, 0.4, 0),
    vec4(0, 0.0, 1.6, 0), vec4(1, 0.35, 0.0, 0), vec4(2, 1.0, 0.35, 1), vec4(3, 1.0, 0.02, 0),
    vec4(0, 0.0, 0.0, 0), vec4(0, 0.0, 0.9, 0));

// Of two flush faces, the higher layer is drawn as if this share of its distance nearer.
const float LAYER_STEP = 6e-5;
const float SHADOW_OFFSET = 1.6 / 4096.0; // along the normal, in sides of the shadow texture

vec3 colour_of(int surface)
{
    vec3 colour = paint;
    colour = surface == DARK ? 0.03 + 0.12 * paint : colour;
    colour = surface == LIGHT ? 0.4 + 0.25 * paint : colour;
    colour = surface == TRIM ? 0.62 * team_and_bone.rgb : colour;
    colour = surface == GLASS ? 0.004 + 0.02 * glow : colour;
    colour = surface == GLOW || surface == EXHAUST ? vec3(0.02) : colour;
    colour = surface == ROCK ? mix(vec3(0.15, 0.125, 0.105), paint, 0.3) : colour;
    return surface == METAL ? vec3(0.06, 0.062, 0.07) : colour;
}

void main()
{
    vec4 turn = bone(0);
    vec4 state = bone(2); // scorch, heat, power and thrust
    vec4 tint = bone(3);
    int surface = int(traits.y);
    float shade = traits.w / 100.0;
    float wear = normal_and_wear.w;

    eye = eye_position(turn);
    normal = rotate(orientation, rotate(turn, normal_and_wear.xyz));
    detail_place = texture_place;
    finish = FINISHES[surface] * vec4(1.0, 1.0 - wear, 1.0 + wear, state.z * (1.0 - wear));
    damage = state.xy;

    albedo = colour_of(surface) * shade;
    albedo = mix(albedo, 1.35 * albedo + 0.04, wear);
    emission = surface == GLOW ? 2.6 * glow * state.z : vec3(0.0);
    emission += surface == EXHAUST ? (glow + 0.12 * shade) * shade * 5.0 * state.w : vec3(0.0);
    emission += surface == TRIM ? 0.1 * team_and_bone.rgb * state.z : vec3(0.0);
    emission += surface == GLASS ? 0.025 * glow * state.z : vec3(0.0);
    albedo = mix(albedo, 0.4 * tint.rgb, tint.a);
    emission = mix(emission, 0.3 * tint.rgb, tint.a);

#ifdef HIGH
    tangent = vec4(rotate(orientation, rotate(turn, tangent_and_sign.xyz)), tangent_and_sign.w);
    vec3 tile = shadow_place();
    float offset = 2.0 * SHADOW_OFFSET * shadow_spheres[max(int(eye_and_tile.w), 0)].w / max(tile.z, 0.1);
    vec3 inside = in_shadow_sphere(eye + normal * offset);
    shadow_point = vec4(tile.xy + tile.z * inside.xy, inside.z, step(0.0, eye_and_tile.w));
#endif
#ifndef CLIP_CONTROL
    nearness = 1.0 + LAYER_STEP * traits.z;
#endif
    gl_Position = project(eye, 1.0 + LAYER_STEP * traits.z);
}
