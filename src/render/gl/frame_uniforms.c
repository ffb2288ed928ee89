#include "render/gl/frame_uniforms.h"

#include "render/gl/gpu.h"
#include "render/rgb.h"

static const double SUN_STRENGTH = 2.5;
static const double HAZE_STRENGTH = 0.07;
static const double SKY_STRENGTH = 0.3;
static const double SKY_PALENESS = 0.17; // keeps paint recognisable under a strongly coloured sky
static const double PLANET_STRENGTH = 0.9;

typedef struct Vector {
    vec3s xyz;
    float w;
} Vector;

typedef struct FrameUniforms {
    Vector lens;
    Vector sun_axes[3];
    Vector sun_colour;
    Vector sky_axis;
    Vector sky_colours[2];
    Vector haze_colour;
    Vector planet_direction;
    Vector planet_colour;
    Vector light_places[SCENE_MAX_LIGHTS];
    Vector light_colours[SCENE_MAX_LIGHTS];
    Vector shadow_spheres[SHADOW_MAX_TILES];
    Vector shadow_places[SHADOW_MAX_TILES];
} FrameUniforms;

static void add_sky_light(FrameUniforms *block, const Scene *scene, const ViewSky *sky)
{
    block->sun_colour.xyz = rgb_scale(sky->sun_colour, SUN_STRENGTH);
    block->sky_axis.xyz = dvec3_to_float(scene_direction(scene, DVEC3_UP));
    for (int i = 0; i < 2; i++) {
        vec3s pale = rgb_mix(
            rgb_full(rgb_mix(sky->nebula_colours[0], sky->nebula_colours[1], 0.2 + 0.35 * i)),
            rgb(1, 1, 1), SKY_PALENESS);
        block->sky_colours[i].xyz = rgb_scale(pale, SKY_STRENGTH * (i == 0 ? 1 : 0.4));
    }
    block->haze_colour.xyz =
        rgb_scale(rgb_add(sky->nebula_colours[0], sky->nebula_colours[1]), HAZE_STRENGTH);
    DVec3 planet = dvec3_from_float(sky->planet_direction);
    double lit_share = 0.5 - 0.5 * dvec3_dot(planet, dvec3_from_float(sky->sun_direction));
    double coverage = scalar_square(sin((double)sky->planet_size));
    block->planet_direction.xyz = dvec3_to_float(scene_direction(scene, planet));
    block->planet_colour.xyz = rgb_scale(rgb_mix(sky->planet_colour, sky->planet_atmosphere, 0.5),
                                         PLANET_STRENGTH * lit_share * coverage);
}

void frame_uniforms_send(GLuint buffer, const Scene *scene, const ViewSky *sky,
                         const ShadowPlan *plan)
{
    FrameUniforms block = {
        .lens = {dvec3_to_float(dvec3(1 / scene->slopes[0], 1 / scene->slopes[1], SCENE_NEAREST)),
                 0},
    };
    add_sky_light(&block, scene, sky);
    for (int axis = 0; axis < 3; axis++) {
        block.sun_axes[axis].xyz = dvec3_to_float(plan->axes[axis]);
    }
    for (uint32_t i = 0; i < scene->light_count; i++) {
        const SceneLight *light = &scene->lights[i];
        block.light_places[i] =
            (Vector){dvec3_to_float(light->eye), (float)(1 / scalar_square(light->reach))};
        block.light_colours[i].xyz = light->colour;
    }
    for (uint32_t i = 0; i < plan->tile_count; i++) {
        const ShadowTile *tile = &plan->tiles[i];
        block.shadow_spheres[i] = (Vector){dvec3_to_float(tile->eye), (float)tile->radius};
        block.shadow_places[i].xyz = (vec3s){{tile->place[0], tile->place[1], tile->place[2]}};
    }
    gpu_stream(GL_UNIFORM_BUFFER, buffer, &block, sizeof block);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
}
