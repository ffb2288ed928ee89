#include "render/gl/post_process.h"

#include "core/memory.h"
#include "render/coverage.h"
#include "render/gl/gpu.h"

enum {
    MOST_SAMPLES = 4,
    MOST_BLOOM_LEVELS = 9,
    SMALLEST_BLOOM = 8 // pixels high
};

struct PostProcess {
    Shader *shrink;
    Shader *spread;
    Shader *tone_map;
    Shader *smooth;
    GLuint empty_array;
    Geometry patches;

    RenderQuality quality;
    Target picture;
    Target multisampled; // at high quality
    GLint samples;
    GLuint depth_buffer;
    Target bloom[MOST_BLOOM_LEVELS];
    int bloom_count;
    Target finished; // if the picture is smaller than the window

    Coverage coverage;
};

PostProcess *post_process_create(ShaderLibrary *shaders)
{
    PostProcess *post = MEMORY_NEW(MEMORY_RENDER, PostProcess, 1);
    post->shrink = shader_add(shaders, "screen.vert", "bloom_shrink.frag", "");
    post->spread = shader_add(shaders, "screen.vert", "bloom_spread.frag", "");
    post->tone_map = shader_add(shaders, "screen.vert", "tone_map.frag", "");
    post->smooth = shader_add(shaders, "smooth.vert", "smooth.frag", "");
    glGenVertexArrays(1, &post->empty_array);
    post->patches = geometry_create();
    gpu_attribute(0, 2, GL_FLOAT, sizeof(float[2]), 0);
    return post;
}

static void free_targets(PostProcess *post)
{
    target_free(&post->picture);
    target_free(&post->multisampled);
    target_free(&post->finished);
    glDeleteRenderbuffers(1, &post->depth_buffer);
    post->depth_buffer = 0;
    while (post->bloom_count > 0) {
        target_free(&post->bloom[--post->bloom_count]);
    }
}

void post_process_destroy(PostProcess *post)
{
    free_targets(post);
    coverage_free(&post->coverage);
    glDeleteVertexArrays(1, &post->empty_array);
    geometry_free(&post->patches);
    memory_free(post);
}

static bool attach_depth(PostProcess *post, GLint samples)
{
    glGenRenderbuffers(1, &post->depth_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, post->depth_buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_DEPTH_COMPONENT32F,
                                     post->picture.width, post->picture.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              post->depth_buffer);
    return gpu_framebuffer_is_usable();
}

static bool create_multisampled(PostProcess *post, int width, int height)
{
    glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &post->samples);
    post->samples = post->samples < MOST_SAMPLES ? post->samples : MOST_SAMPLES;
    Target *target = &post->multisampled;
    *target = (Target){.width = width, .height = height};
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, target->texture);
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, post->samples, GL_RGBA16F, width, height,
                            GL_TRUE);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target->texture, 0);
    return attach_depth(post, post->samples);
}

static bool create_targets(PostProcess *post, int width, int height)
{
    if (post->quality == RENDER_LOW) {
        return target_create(&post->picture, width, height, GL_RGBA8) && attach_depth(post, 0);
    }
    bool made = target_create(&post->picture, width, height, GL_RGBA16F) &&
                create_multisampled(post, width, height);
    do {
        width = (width + 1) / 2;
        height = (height + 1) / 2;
        made = made && target_create(&post->bloom[post->bloom_count++], width, height, GL_RGBA16F);
    } while (made && post->bloom_count < MOST_BLOOM_LEVELS && height >= 2 * SMALLEST_BLOOM);
    return made;
}

bool post_process_begin(PostProcess *post, const Scene *scene, const RenderShot *window)
{
    int width = scene->shot.width;
    int height = scene->shot.height;
    bool is_scaled = width != window->width || height != window->height;
    if (post->picture.width != width || post->picture.height != height ||
        post->quality != scene->settings.quality || is_scaled != (post->finished.width > 0)) {
        free_targets(post);
        post->quality = scene->settings.quality;
        if (!create_targets(post, width, height) ||
            (is_scaled && !target_create(&post->finished, width, height, GL_RGBA8))) {
            free_targets(post);
            return false;
        }
    }
    target_bind(post->quality == RENDER_HIGH ? &post->multisampled : &post->picture);
    glClear(GL_DEPTH_BUFFER_BIT);
    return true;
}

static void copy(const Target *from, const Target *to, GLenum filtering)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height,
                      GL_COLOR_BUFFER_BIT, filtering);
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
static void finish_hdr(PostProcess *post, Scene *scene, const Target *output)
{
    copy(&post->multisampled, &post->picture, GL_NEAREST);
    glBindVertexArray(post->empty_array);
    shader_use(post->shrink);
    for (int level = 0; level < post->bloom_count; level++) {
        glUniform1i(shader_uniform(post->shrink, "is_first"), level == 0);
        filter(scene, post->shrink, level == 0 ? &post->picture : &post->bloom[level - 1],
               &post->bloom[level]);
    }
    shader_use(post->spread);
    blend_by_alpha();
    for (int level = post->bloom_count - 1; level > 0; level--) {
        filter(scene, post->spread, &post->bloom[level], &post->bloom[level - 1]);
    }
    glDisable(GL_BLEND);
    shader_use(post->tone_map);
    gpu_set_texture(post->tone_map, "samples", 1, GL_TEXTURE_2D_MULTISAMPLE,
                    post->multisampled.texture);
    glUniform1i(shader_uniform(post->tone_map, "sample_count"), post->samples);
    filter(scene, post->tone_map, &post->bloom[0], output);
}

// Only hulls have hard edges, and on a software renderer every filtered pixel is dear.
static void finish_ldr(PostProcess *post, Scene *scene, const HullList *hulls, const Target *output)
{
    copy(&post->picture, output, GL_NEAREST);
    target_bind(output);
    coverage_find(&post->coverage, scene, hulls);
    size_t count = post->coverage.patch_count;
    if (count > 0) {
        shader_use(post->smooth);
        gpu_set_texture(post->smooth, "source", 0, GL_TEXTURE_2D, post->picture.texture);
        glUniform2f(shader_uniform(post->smooth, "pixel"), 1 / (float)output->width,
                    1 / (float)output->height);
        glBindVertexArray(post->patches.array);
        gpu_stream(GL_ARRAY_BUFFER, post->patches.vertices, post->coverage.patches,
                   count * sizeof(Patch));
        blend_by_alpha();
        glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(6 * count));
        glDisable(GL_BLEND);
        scene->draw_calls++;
    }
}

void post_process_finish(PostProcess *post, Scene *scene, const HullList *hulls,
                         const RenderShot *window)
{
    const Target screen = {.width = window->width, .height = window->height};
    const Target *output = post->finished.width > 0 ? &post->finished : &screen;
    glDisable(GL_DEPTH_TEST);
    if (post->quality == RENDER_HIGH) {
        finish_hdr(post, scene, output);
    } else {
        finish_ldr(post, scene, hulls, output);
    }
    if (output != &screen) {
        copy(output, &screen, GL_LINEAR);
        target_bind(&screen);
    }
}
