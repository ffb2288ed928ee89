#include "render/gl/post_process.h"

#include "core/memory.h"
#include "render/coverage.h"
#include "render/gl/gpu.h"

enum {
    MOST_SAMPLES = 4,
    MOST_BLOOM_LEVELS = 9,
    SMALLEST_BLOOM = 8 // pixels high
};

struct Film {
    Shader *shrink;
    Shader *spread;
    Shader *develop;
    Shader *smooth;
    GLuint empty_array;
    GLuint patch_array;
    GLuint patch_buffer;

    RenderQuality quality;
    Target picture;
    Target multisampled; // at high quality
    GLint samples;
    GLuint depth_buffer;
    Target bloom[MOST_BLOOM_LEVELS];
    int bloom_count;

    Coverage coverage;
};

Film *film_create(ShaderLibrary *shaders, Error *error)
{
    Film *film = MEMORY_NEW(MEMORY_RENDER, Film, 1);
    if (!(film->shrink = shader_load(
              shaders, (ShaderSpec){"screen.vert", "bloom_shrink.frag", NULL}, error)) ||
        !(film->spread = shader_load(
              shaders, (ShaderSpec){"screen.vert", "bloom_spread.frag", NULL}, error)) ||
        !(film->develop =
              shader_load(shaders, (ShaderSpec){"screen.vert", "develop.frag", NULL}, error)) ||
        !(film->smooth =
              shader_load(shaders, (ShaderSpec){"smooth.vert", "smooth.frag", NULL}, error))) {
        memory_free(film);
        return NULL;
    }
    glGenVertexArrays(1, &film->empty_array);
    glGenVertexArrays(1, &film->patch_array);
    glGenBuffers(1, &film->patch_buffer);
    glBindVertexArray(film->patch_array);
    glBindBuffer(GL_ARRAY_BUFFER, film->patch_buffer);
    gpu_attribute(0, 2, GL_FLOAT, sizeof(float[2]), 0);
    return film;
}

static void free_targets(Film *film)
{
    target_free(&film->picture);
    target_free(&film->multisampled);
    glDeleteRenderbuffers(1, &film->depth_buffer);
    while (film->bloom_count > 0) {
        target_free(&film->bloom[--film->bloom_count]);
    }
}

void film_destroy(Film *film)
{
    if (!film) {
        return;
    }
    free_targets(film);
    coverage_free(&film->coverage);
    glDeleteVertexArrays(1, &film->empty_array);
    glDeleteVertexArrays(1, &film->patch_array);
    glDeleteBuffers(1, &film->patch_buffer);
    memory_free(film);
}

static void attach_depth(Film *film, GLint samples)
{
    glGenRenderbuffers(1, &film->depth_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, film->depth_buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_DEPTH_COMPONENT32F,
                                     film->picture.width, film->picture.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              film->depth_buffer);
}

static void create_multisampled(Film *film, int width, int height)
{
    glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &film->samples);
    film->samples = film->samples < MOST_SAMPLES ? film->samples : MOST_SAMPLES;
    Target *target = &film->multisampled;
    *target = (Target){.width = width, .height = height};
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, target->texture);
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, film->samples, GL_RGBA16F, width, height,
                            GL_TRUE);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target->texture, 0);
    attach_depth(film, film->samples);
}

static void create_targets(Film *film, int width, int height)
{
    if (film->quality == RENDER_LOW) {
        target_create(&film->picture, width, height, GL_RGBA8);
        attach_depth(film, 0);
        return;
    }
    target_create(&film->picture, width, height, GL_RGBA16F);
    create_multisampled(film, width, height);
    do {
        width = (width + 1) / 2;
        height = (height + 1) / 2;
        target_create(&film->bloom[film->bloom_count++], width, height, GL_RGBA16F);
    } while (film->bloom_count < MOST_BLOOM_LEVELS && height >= 2 * SMALLEST_BLOOM);
}

void film_begin(Film *film, const Scene *scene)
{
    if (film->picture.width != scene->shot.width || film->picture.height != scene->shot.height ||
        film->quality != scene->settings.quality) {
        free_targets(film);
        film->quality = scene->settings.quality;
        create_targets(film, scene->shot.width, scene->shot.height);
    }
    target_bind(film->quality == RENDER_HIGH ? &film->multisampled : &film->picture);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void copy(const Film *film, GLuint from, GLuint to)
{
    int width = film->picture.width;
    int height = film->picture.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// The target's own alpha is left alone, or a desktop might show through the window.
static void blend_by_alpha(void)
{
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static void filter(Scene *scene, Shader *shader, const Target *from, const Target *to)
{
    target_bind(to);
    gpu_set_texture(shader, "source", 0, GL_TEXTURE_2D, from->texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    scene->draw_calls++;
}

// Halves the bright part of the picture again and again, then adds the levels back up.
static void develop_light(Film *film, Scene *scene, const Target *window)
{
    copy(film, film->multisampled.framebuffer, film->picture.framebuffer);
    glBindVertexArray(film->empty_array);
    shader_use(film->shrink);
    for (int level = 0; level < film->bloom_count; level++) {
        glUniform1i(shader_uniform(film->shrink, "is_first"), level == 0);
        filter(scene, film->shrink, level == 0 ? &film->picture : &film->bloom[level - 1],
               &film->bloom[level]);
    }
    shader_use(film->spread);
    blend_by_alpha();
    for (int level = film->bloom_count - 1; level > 0; level--) {
        filter(scene, film->spread, &film->bloom[level], &film->bloom[level - 1]);
    }
    glDisable(GL_BLEND);
    shader_use(film->develop);
    gpu_set_texture(film->develop, "samples", 1, GL_TEXTURE_2D_MULTISAMPLE,
                    film->multisampled.texture);
    glUniform1i(shader_uniform(film->develop, "sample_count"), film->samples);
    filter(scene, film->develop, &film->bloom[0], window);
}

// Only hulls have hard edges, and on a software renderer every filtered pixel is dear.
static void develop_colours(Film *film, Scene *scene, const HullList *hulls, const Target *window)
{
    copy(film, film->picture.framebuffer, window->framebuffer);
    target_bind(window);
    coverage_find(&film->coverage, scene, hulls);
    size_t count = film->coverage.patch_count;
    if (count > 0) {
        shader_use(film->smooth);
        gpu_set_texture(film->smooth, "source", 0, GL_TEXTURE_2D, film->picture.texture);
        glUniform2f(shader_uniform(film->smooth, "pixel"), 1 / (float)window->width,
                    1 / (float)window->height);
        glBindVertexArray(film->patch_array);
        gpu_stream(GL_ARRAY_BUFFER, film->patch_buffer, film->coverage.patches,
                   count * sizeof(Patch));
        blend_by_alpha();
        glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(6 * count));
        glDisable(GL_BLEND);
        scene->draw_calls++;
    }
}

void film_develop(Film *film, Scene *scene, const HullList *hulls)
{
    const Target window = {.width = scene->shot.width, .height = scene->shot.height};
    glDisable(GL_DEPTH_TEST);
    if (film->quality == RENDER_HIGH) {
        develop_light(film, scene, &window);
    } else {
        develop_colours(film, scene, hulls, &window);
    }
}
