#include "render/canvas/canvas_painter.h"

#include "core/assert.h"
#include "core/memory.h"
#include "render/canvas/canvas_batch.h"
#include "render/gl/gpu.h"

struct CanvasPainter {
    Shader *shader;
    Geometry geometry;
    GLuint atlas;
};

// How a vertex's numbers are grouped into the inputs of canvas.vert.
static const GLint ATTRIBUTE_SIZES[] = {4, 4, 4, 1};

CanvasPainter *canvas_painter_create(ShaderLibrary *shaders)
{
    CanvasPainter *painter = MEMORY_NEW(MEMORY_RENDER, CanvasPainter, 1);
    painter->shader = shader_add(shaders, "canvas.vert", "canvas.frag", "");
    painter->geometry = geometry_create();
    size_t offset = 0;
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTE_SIZES); i++) {
        gpu_attribute(i, ATTRIBUTE_SIZES[i], GL_FLOAT, sizeof(CanvasVertex), offset);
        offset += (size_t)ATTRIBUTE_SIZES[i] * sizeof(float);
    }
    painter->atlas = gpu_texture_create(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, FONT_ATLAS_SIDE, FONT_ATLAS_SIDE, 0, GL_RG,
                 GL_UNSIGNED_BYTE, NULL);
    return painter;
}

void canvas_painter_destroy(CanvasPainter *painter)
{
    if (painter) {
        glDeleteTextures(1, &painter->atlas);
        geometry_free(&painter->geometry);
        memory_free(painter);
    }
}

void canvas_painter_draw(CanvasPainter *painter, Canvas *canvas)
{
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, painter->atlas);
    GLint filter = canvas->has_warped ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    AtlasRows rows = fonts_take_changes(canvas->fonts);
    if (rows.count > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.first, FONT_ATLAS_SIDE, rows.count, GL_RG,
                        GL_UNSIGNED_BYTE, rows.texels);
    }

    glViewport(0, 0, canvas->width, canvas->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    shader_use(painter->shader);
    glUniform2f(shader_uniform(painter->shader, "frame_size"), (float)canvas->width,
                (float)canvas->height);
    glUniform1f(shader_uniform(painter->shader, "atlas_side"), FONT_ATLAS_SIDE);

    glBindVertexArray(painter->geometry.array);
    gpu_stream(GL_ARRAY_BUFFER, painter->geometry.vertices, canvas->vertices,
               canvas->vertex_count * sizeof(CanvasVertex));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)canvas->vertex_count);
    glBindVertexArray(0);
}
