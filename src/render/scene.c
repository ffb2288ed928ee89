#include "render/scene.h"

#include "render/noise.h"
#include "render/rgb.h"

static const double REDUCED_FLASH = 0.2;

Scene scene_make(const RenderShot *shot, RenderSettings settings, double time)
{
    Scene scene = {
        .shot = *shot,
        .settings = settings,
        .time = time,
        .emphasis = 1,
        .to_eye = quat_to_matrix(quat_inverse(shot->camera.orientation)),
        .focal_length = camera_focal_length(&shot->camera, shot->height),
    };
    scene.slopes[0] = shot->width / (2 * scene.focal_length);
    scene.slopes[1] = shot->height / (2 * scene.focal_length);
    for (int axis = 0; axis < 2; axis++) {
        scene.secants[axis] = hypot(1, scene.slopes[axis]);
    }
    return scene;
}

void scene_add_light(Scene *scene, DVec3 eye, vec3s colour, double reach)
{
    if (!scene_sees(scene, eye, reach)) {
        return;
    }
    double coverage = reach / (reach + dvec3_length(eye));
    SceneLight light = {eye, colour, reach, rgb_peak(colour) * coverage * coverage};
    uint32_t place = scene->light_count;
    for (; place > 0 && scene->lights[place - 1].importance < light.importance; place--) {
        if (place < SCENE_MAX_LIGHTS) {
            scene->lights[place] = scene->lights[place - 1];
        }
    }
    if (place < SCENE_MAX_LIGHTS) {
        scene->lights[place] = light;
        scene->light_count = u32_min(scene->light_count + 1, SCENE_MAX_LIGHTS);
    }
}

double scene_flash(const Scene *scene)
{
    return scene->settings.reduced_flashing ? REDUCED_FLASH : 1;
}

double scene_flicker(const Scene *scene, uint32_t seed, double rate)
{
    if (scene->settings.reduced_flashing) {
        return 1;
    }
    return 1 + 0.25 * noise_at(seed, dvec3(scene->time * rate, 0, 0));
}
