// Lights a hull: the sun, the sky, the planet, a rim, and whatever is burning nearby.

#include "frame.glsl"
#include "tears.glsl"
#include "tone.glsl"

uniform sampler2DArray detail;
uniform sampler2DShadow shadow_map;

centroid in vec3 eye;
centroid in vec3 ship_place;
centroid in vec3 normal;
in vec2 detail_place;
centroid in vec3 albedo;
centroid in vec3 emission;
centroid in vec4 shadow_point;
flat in vec4 finish;
flat in vec3 damage;
flat in ivec2 tear_range;
#ifndef CLIP_CONTROL
flat in float nearness;
#endif

out vec4 result;

const vec3 FILL_LIGHT = vec3(0.14, 0.15, 0.17); // from the camera, so no ship is lost in shade
const vec3 EMBER_LIGHT = vec3(5.0, 0.65, 0.05);
const vec3 WINDOW_LIGHT = vec3(3.6, 2.2, 0.9);

// Space has no haze, but a little of the sky's colour is what makes a far hull look far and large.
const float THICKEST_HAZE = 0.8;
const float HAZE_DEPTH = 7000.0; // metres at which it is half as thick

const vec3 RIB_COLOUR = vec3(0.11, 0.1, 0.09);
const float RUIN_SOOT = 0.62; // all over a wreck, so that it is never taken for a ship

const float FINE_SCALE = 5.3; // of a second layer of detail, for a camera that comes close
const float SHARPENING = -0.4; // mipmap levels

// Windows get plain panels for their finer layer. `ragged` is fine noise about 0.
vec4 read_detail(out float ragged)
{
    vec4 coarse = texture(detail, vec3(detail_place, finish.x), SHARPENING);
    vec4 fine = texture(detail, vec3(FINE_SCALE * detail_place, finish.x == 2.0 ? 0.0 : finish.x));
    ragged = 3.0 * (fine.a - 0.5) + 1.5 * (fine.r - 0.5);
    return vec4(coarse.r * (0.64 + 0.72 * fine.r), coarse.gb + 0.4 * (fine.gb - 0.5), coarse.a);
}

#ifdef HIGH

uniform sampler3D crowding;

centroid in vec3 crowding_point;
centroid in vec4 tangent;

const int LIGHT_COUNT = 8;

vec3 bumped_normal(vec4 texel)
{
    vec3 smooth_normal = unit(normal);
    vec2 slope = (2.0 * texel.gb - 1.0) * finish.y;
    vec3 up = cross(smooth_normal, tangent.xyz) * tangent.w;
    return unit(smooth_normal - slope.x * tangent.xyz - slope.y * up);
}

// In front of a flat wall the crowding is about a tenth.
float sky_share()
{
    return clamp(1.22 - 2.4 * texture(crowding, crowding_point).r, 0.12, 1.0);
}

float sun_share()
{
    vec2 step = vec2(0.6, -0.6) / vec2(textureSize(shadow_map, 0));
    float lit = texture(shadow_map, shadow_point.xyz + vec3(step.xx, 0.0)) +
                texture(shadow_map, shadow_point.xyz + vec3(step.xy, 0.0)) +
                texture(shadow_map, shadow_point.xyz + vec3(step.yx, 0.0)) +
                texture(shadow_map, shadow_point.xyz + vec3(step.yy, 0.0));
    return mix(1.0, lit / 4.0, shadow_point.w);
}

#else

const int LIGHT_COUNT = 2;

vec3 bumped_normal(vec4 texel)
{
    // With no tangents, the relief is lit as if the texture lay along the screen.
    return unit(normal - vec3((2.0 * texel.gb - 1.0) * finish.y * 0.7, 0.0));
}

float sky_share()
{
    return 0.85;
}

float sun_share()
{
    return shadow_point.w > 0.0 ? textureLod(shadow_map, shadow_point.xyz, 0.0) : 1.0;
}

#endif

// The sky is taken to be brighter opposite the sun, so that the shaded side keeps its form.
vec3 sky_light(vec3 facing, float towards_sun)
{
    vec3 sky = mix(sky_colours[1].rgb, sky_colours[0].rgb, 0.5 + 0.5 * dot(facing, sky_axis.xyz));
    return sky * (1.0 + 0.9 * max(-towards_sun, 0.0)) +
           planet_colour.rgb * max(0.25 + 0.75 * dot(facing, planet_direction.xyz), 0.0);
}

vec3 fire_light(vec3 facing)
{
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 offset = light_places[i].xyz - eye;
        float squared = dot(offset, offset) + 1e-4;
        float left = max(1.0 - squared * light_places[i].w, 0.0);
        float slant = max(0.15 + 0.85 * dot(facing, offset) * inversesqrt(squared), 0.0);
        sum += light_colours[i].rgb * (left * left * left * left * slant);
    }
    return sum;
}

void main()
{
    float ragged;
    vec4 texel = read_detail(ragged);
    Torn torn = torn_at(ship_place, tear_range, ragged);
    vec3 facing = bumped_normal(texel);
    vec3 to_eye = unit(-eye);
    vec3 sun = sun_axes[2].xyz;

    // Soot spreads from the blotches, and embers glow where it is thickest and in the seams.
    float brightness = mix(1.0, 2.0 * texel.r, finish.y);
    float soot = clamp(4.0 * (texel.a - 1.0) + 4.4 * damage.x, 0.0, 1.0) * min(8.0 * damage.x, 1.0);
    float clean = 1.0 - 0.9 * max(max(soot, 0.8 * damage.x * damage.x), torn.charred);
    clean = min(clean, 1.0 - RUIN_SOOT * damage.z);
    float embers = clamp(3.0 * texel.a + 1.2 * damage.y - 1.3 * brightness - 1.5, 0.0, 1.0);
    vec3 surface = mix(albedo * brightness * clean, RIB_COLOUR * torn.ribs, torn.open);

    // A bevel thinner than a pixel would break its glint into crawling dashes.
    vec3 bend = fwidth(normal);
    float steadiness = 1.0 / (1.0 + 7.0 * dot(bend, bend));
    float gloss = finish.z * brightness * brightness * clean * steadiness;

    float open = sky_share();
    float towards_sun = dot(facing, sun);
    float sunlit = max(towards_sun, 0.0) * sun_share() * (0.55 + 0.45 * open);
    float halfway = clamp(dot(facing, unit(sun + 1.001 * to_eye)), 0.0, 1.0);
    float dullness = 25.0 + 160.0 * gloss * gloss;
    float highlight = halfway / (dullness - (dullness - 1.0) * halfway);
    float grazing = 1.0 - max(dot(facing, to_eye), 0.0);
    float rim = grazing * grazing * grazing * steadiness;

    vec3 fill = sky_light(facing, towards_sun) + FILL_LIGHT * (1.0 - grazing) * (1.0 - sunlit);
    vec3 light = surface * (sun_colour.rgb * sunlit + fill * open) * (0.55 + 0.45 * steadiness);
    light += (surface + 0.03) * fire_light(facing);
    light += sun_colour.rgb * (sunlit * gloss * highlight * highlight * 0.7);
    vec3 rim_light = (sky_colours[0].rgb + 0.08) * (1.2 - 0.7 * towards_sun);
    light += rim_light * (rim * open * (0.12 + gloss));
    float mirrored = dot(reflect(-to_eye, facing), sky_axis.xyz);
    float horizon = max(1.0 - 1.6 * abs(mirrored - 0.25), 0.0);
    light += sky_colours[0].rgb * (0.14 * gloss * gloss * open * horizon);
    vec3 lamps = emission * brightness * (1.0 - 0.75 * grazing) + WINDOW_LIGHT * (finish.w * texel.a);
    light += lamps * (1.0 - torn.open);
    float burning_up = clamp(0.5 * damage.y - 0.4 + 0.15 * ragged, 0.0, 1.0) * step(0.8, damage.y);
    light += EMBER_LIGHT * (embers * embers * damage.y) + incandescence(max(torn.heat, burning_up));
    light = mix(light, haze_colour.rgb, THICKEST_HAZE * eye.z / (eye.z - HAZE_DEPTH));
    result = vec4(expose(max(light, 0.0)), 1.0);
#ifndef CLIP_CONTROL
    gl_FragDepth = lens.z * nearness * gl_FragCoord.w;
#endif
}
