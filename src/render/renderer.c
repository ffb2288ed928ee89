#include "render/renderer.h"

#include "core/memory.h"
#include "render/cockpit/cockpit.h"
#include "render/effects/dust.h"
#include "render/effects/effects.h"
#include "render/effects/shots.h"
#include "render/effects/sprite_pass.h"
#include "render/gl/fallback.h"
#include "render/gl/frame_uniforms.h"
#include "render/gl/gpu.h"
#include "render/gl/post_process.h"
#include "render/gl/screenshot.h"
#include "render/hull_pass.h"
#include "render/ships.h"
#include "render/sky.h"
#include "render/wrecks.h"

// What a preview stands against before any battle has been drawn.
static const ViewSky FIRST_SKY = {
    .seed = 1,
    .nebula_colours = {{{0.03F, 0.12F, 0.45F}}, {{0.02F, 0.3F, 0.4F}}},
    .sun_direction = {{0.6F, 0.64F, 0.48F}},
    .sun_colour = {{1, 0.95F, 0.86F}},
    .planet_direction = {{0, -1, 0}},
};

static const double UNCROWDED_COUNT = 220; // of ships and bolts together
static const double LEAST_EMPHASIS = 0.35;

struct Renderer {
    GlContext context;
    RenderSettings settings;
    Fallback fallback;
    RenderStats stats;
    ShaderLibrary *shaders;
    GLuint uniform_buffer;

    PostProcess *post;
    Sky *sky;
    HullPass *hull_pass;
    SpritePass *sprite_pass;
    Cockpit *cockpit;

    ModelCache cache;
    CachedModel preview_model;
    ShotBodies shot_bodies;
    Effects *effects;
    uint32_t epoch;
    bool has_drawn;  // since the last reset
    DVec3 viewpoint; // of the last frame
    ViewSky last_sky;

    HullList hulls;
    Sprites sprites;
};

Renderer *renderer_create(GlLoader loader, Error *error)
{
    Renderer *renderer = MEMORY_NEW(MEMORY_RENDER, Renderer, 1);
    ShaderLibrary *shaders = shader_library_create(NULL, error);
    if (!shaders || !gl_context_open(&renderer->context, loader, error)) {
        shader_library_destroy(shaders);
        memory_free(renderer);
        return NULL;
    }
    renderer->settings.quality = renderer->context.software ? RENDER_LOW : RENDER_HIGH;
    renderer->shaders = shaders;
    renderer->post = post_process_create(shaders);
    renderer->sky = sky_create(shaders);
    renderer->hull_pass = hull_pass_create(shaders, &renderer->context);
    renderer->sprite_pass = sprite_pass_create(shaders);
    renderer->cockpit = cockpit_create(shaders);
    renderer->effects = effects_create();
    renderer->last_sky = FIRST_SKY;
    shot_bodies_make(&renderer->shot_bodies);
    glGenBuffers(1, &renderer->uniform_buffer);
    if (!shader_library_refresh(shaders, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer) {
        return;
    }
    sprites_free(&renderer->sprites);
    hull_list_free(&renderer->hulls);
    effects_destroy(renderer->effects);
    shot_bodies_free(&renderer->shot_bodies);
    cached_model_free(&renderer->preview_model);
    model_cache_free(&renderer->cache);
    cockpit_destroy(renderer->cockpit);
    sprite_pass_destroy(renderer->sprite_pass);
    hull_pass_destroy(renderer->hull_pass);
    sky_destroy(renderer->sky);
    post_process_destroy(renderer->post);
    glDeleteBuffers(1, &renderer->uniform_buffer);
    shader_library_destroy(renderer->shaders);
    gl_context_close(&renderer->context);
    memory_free(renderer);
}

bool renderer_is_software(const Renderer *renderer)
{
    return renderer->context.software;
}

RenderSettings renderer_settings(const Renderer *renderer)
{
    return renderer->settings;
}

void renderer_configure(Renderer *renderer, RenderSettings settings)
{
    if (settings.quality != renderer->settings.quality ||
        settings.scale != renderer->settings.scale) {
        renderer->fallback = (Fallback){0};
    }
    renderer->settings = settings;
}

bool renderer_take_warning(Renderer *renderer, Error *warning)
{
    if (!*renderer->fallback.warning.message) {
        return false;
    }
    *warning = renderer->fallback.warning;
    renderer->fallback.warning.message[0] = '\0';
    return true;
}

ShaderLibrary *renderer_shaders(Renderer *renderer)
{
    return renderer->shaders;
}

void renderer_reset(Renderer *renderer)
{
    effects_clear(renderer->effects);
    cockpit_reset(renderer->cockpit);
    renderer->has_drawn = false;
}

static void follow_view(Renderer *renderer, const View *view)
{
    if (view->epoch != renderer->epoch) {
        renderer->epoch = view->epoch;
        renderer_reset(renderer);
    }
    model_cache_update(&renderer->cache, view);
}

void renderer_advance(Renderer *renderer, const View *view, double seconds)
{
    follow_view(renderer, view);
    const ViewShip *own = view_own_ship(view);
    if (own && !renderer->has_drawn) {
        renderer->viewpoint = own->current.position;
    }
    effects_advance(renderer->effects, view, &renderer->cache, renderer->viewpoint, seconds);
    cockpit_advance(renderer->cockpit, view, effects_time(renderer->effects), seconds);
}

// Nearer is greater in the depth buffer: see project in frame.glsl.
static void reverse_depth(bool reversed)
{
    if (GLAD_GL_ARB_clip_control) {
        glClipControl(GL_LOWER_LEFT, reversed ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    }
    glClearDepth(reversed ? 0 : 1);
    glDepthFunc(reversed ? GL_GEQUAL : GL_LESS);
}

// `view` is NULL for a preview.
static void begin_frame(Renderer *renderer, const View *view, const RenderShot *shot, Scene *scene)
{
    hull_list_clear(&renderer->hulls);
    RenderSettings settings = fallback_settings(&renderer->fallback, renderer->settings, shot);
    RenderShot scaled = *shot;
    scaled.width = (int)ceil(shot->width * settings.scale);
    scaled.height = (int)ceil(shot->height * settings.scale);
    *scene = scene_make(&scaled, settings, effects_time(renderer->effects));
    cockpit_prepare(renderer->cockpit, view, scene);
}

static void skip_hidden_rows(const Scene *scene, bool skip)
{
    glScissor(0, scene->hidden_rows, scene->shot.width, scene->shot.height - scene->hidden_rows);
    (skip && scene->hidden_rows > 0 ? glEnable : glDisable)(GL_SCISSOR_TEST);
}

// Draws the sky, with the hulls and the sprites that have been gathered. False if it lacked a
// buffer, and so drew nothing.
static bool finish_frame(Renderer *renderer, Scene *scene, const RenderShot *window)
{
    const ViewSky *sky = &renderer->last_sky;
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    reverse_depth(true);
    sky_prepare(renderer->sky, scene, sky);
    sky_add_sprites(renderer->sky, &renderer->sprites);
    ShadowPlan plan = shadows_plan(&renderer->hulls, scene, dvec3_from_float(sky->sun_direction));
    frame_uniforms_send(renderer->uniform_buffer, scene, sky, &plan);
    hull_pass_prepare(renderer->hull_pass, scene, &renderer->hulls, &plan);
    cockpit_draw_shadows(renderer->cockpit, scene);

    if (scene->lacks_buffer || !post_process_begin(renderer->post, scene, window)) {
        reverse_depth(false);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        target_bind(&(Target){.width = window->width, .height = window->height});
        glClear(GL_COLOR_BUFFER_BIT);
        return false;
    }
    skip_hidden_rows(scene, true);
    sky_draw(renderer->sky, scene);
    skip_hidden_rows(scene, false);
    cockpit_draw_solid(renderer->cockpit, scene);
    skip_hidden_rows(scene, true);
    renderer->stats.ships_drawn = hull_pass_draw(renderer->hull_pass, scene, &renderer->hulls);
    sprite_pass_draw(renderer->sprite_pass, scene, sprites_finish(&renderer->sprites));
    skip_hidden_rows(scene, false);
    cockpit_draw_overlays(renderer->cockpit, scene, renderer->sprite_pass);
    reverse_depth(false);
    post_process_finish(renderer->post, scene, &renderer->hulls, window);

    gl_context_poll_errors(&renderer->context);
    renderer->stats.draw_calls = scene->draw_calls;
    renderer->stats.hull_triangles = scene->hull_triangles;
    return true;
}

static bool draw_view(Renderer *renderer, const View *view, const RenderShot *shot)
{
    Scene scene;
    begin_frame(renderer, view, shot, &scene);
    double crowd = (view->bolt_count + view->ship_count) / UNCROWDED_COUNT;
    scene.emphasis = scalar_clamp(1 / cbrt(crowd + 0.7), LEAST_EMPHASIS, 1);
    sprites_begin(&renderer->sprites, &scene);
    DrawLists lists = {view, &renderer->cache, &scene, &renderer->hulls, &renderer->sprites};
    ships_show(&lists);
    wrecks_show(&lists);
    effects_show(renderer->effects, &lists);
    shots_show(&lists, &renderer->shot_bodies);
    dust_show(&lists);
    return finish_frame(renderer, &scene, shot);
}

void renderer_draw(Renderer *renderer, const View *view, const RenderShot *shot)
{
    if (shot->width <= 0 || shot->height <= 0) {
        return;
    }
    follow_view(renderer, view);
    // At 60 frames a second a mesh built in mid-fight is a stutter. At low quality, a quick start
    // matters more.
    if (!renderer->has_drawn && renderer->settings.quality == RENDER_HIGH) {
        model_cache_prepare(&renderer->cache, view);
    }
    renderer->has_drawn = true;
    renderer->viewpoint = shot->camera.position;
    renderer->last_sky = view->revision != 0 ? view->sky : renderer->last_sky;

    bool drawn = false;
    do {
        drawn = draw_view(renderer, view, shot);
    } while (!drawn && fallback_step_down(&renderer->fallback, renderer->settings));
}

static void pose_preview(const ShipPreview *preview, Bone *bones)
{
    const ViewModel *model = preview->model;
    for (uint32_t i = 0; i < model->part_count; i++) {
        bones[i].translation = dvec3_to_float(ship_preview_part_shift(preview, i));
        if (preview->tints) {
            bones[i].tint = preview->tints[i].colour;
            bones[i].tint_share = preview->tints[i].share;
        }
        if (model->parts[i].turret != NO_TURRET) {
            bones[ship_mesh_barrel_bone(model, i)] = bones[i];
        }
    }
}

static bool draw_preview(Renderer *renderer, const ShipPreview *preview, const RenderShot *shot)
{
    Scene scene;
    begin_frame(renderer, NULL, shot, &scene);
    sprites_begin(&renderer->sprites, &scene);
    double radius = (SHIP_MESH_REACH + preview->spread) * (double)preview->model->radius;
    HullDraw *hull = hull_list_add(&renderer->hulls, &scene, &renderer->preview_model,
                                   &preview->pose, radius, preview->team_colour);
    if (hull) {
        pose_preview(preview, hull_list_pose(&renderer->hulls, hull));
    }
    return finish_frame(renderer, &scene, shot);
}

void renderer_draw_preview(Renderer *renderer, const ShipPreview *preview, const RenderShot *shot)
{
    if (shot->width <= 0 || shot->height <= 0) {
        return;
    }
    renderer->last_sky = preview->sky ? *preview->sky : renderer->last_sky;
    cached_model_update(&renderer->preview_model, preview->model);

    bool drawn = false;
    do {
        drawn = draw_preview(renderer, preview, shot);
    } while (!drawn && fallback_step_down(&renderer->fallback, renderer->settings));
}

bool renderer_save_png(Renderer *renderer, const char *path, int width, int height, Error *error)
{
    uint8_t *pixels = screenshot_read(width, height);
    bool saved = screenshot_write(path, pixels, width, height, error);
    memory_free(pixels);
    gl_context_poll_errors(&renderer->context);
    return saved;
}

RenderStats renderer_stats(const Renderer *renderer)
{
    RenderStats stats = renderer->stats;
    stats.gl_errors = renderer->context.error_count;
    return stats;
}
