#include "render/gl/gl_context.h"

#include <glad/gl.h>
#include <stdio.h>
#include <string.h>

#include "core/assert.h"

enum {
    MOST_PRINTED_ERRORS = 8
};

static const char *const SOFTWARE_DRIVERS[] = {
    "llvmpipe", "softpipe", "SwiftShader", "Software", "SWR", "Basic Render",
};

// ISO C has no cast between object and function pointers, though POSIX promises that they agree.
static GLADapiproc find_function(void *loader, const char *name)
{
    void *address = (*(GlLoader *)loader)(name);
    GLADapiproc function;
    memcpy(&function, &address, sizeof function);
    return function;
}

static void count_error(GlContext *context, const char *message)
{
    if (context->error_count++ < MOST_PRINTED_ERRORS) {
        fprintf(stderr, "OpenGL error: %s\n", message);
    }
}

static void GLAD_API_PTR hear_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                      GLsizei length, const GLchar *message, const void *context)
{
    (void)id;
    (void)severity;
    (void)length;
    // The shader loader reports the compiler's complaints itself, with the file's name.
    bool is_fault = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
    if (is_fault && source != GL_DEBUG_SOURCE_SHADER_COMPILER) {
        count_error((GlContext *)context, message);
    }
}

bool gl_context_open(GlContext *context, GlLoader loader, Error *error)
{
    *context = (GlContext){0};
    int version = gladLoadGLUserPtr(find_function, &loader);
    if (version == 0) {
        return FAIL(error, "OpenGL 3.3 is needed, but no OpenGL driver answered");
    }
    const char *driver = (const char *)glGetString(GL_RENDERER);
    text_copy_printable(context->driver, sizeof context->driver, driver ? driver : "the driver");
    if (!GLAD_GL_VERSION_3_3) {
        return FAIL(error, "OpenGL 3.3 is needed, but %s offers only %d.%d", context->driver,
                    GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }
    for (size_t i = 0; i < COUNT_OF(SOFTWARE_DRIVERS); i++) {
        context->software |= strstr(context->driver, SOFTWARE_DRIVERS[i]) != NULL;
    }
    GLint flags = 0;
    glGetIntegerv(GL_CONTEXT_FLAGS, &flags);
    context->reports_errors = GLAD_GL_KHR_debug && (flags & GL_CONTEXT_FLAG_DEBUG_BIT);
    if (context->reports_errors) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(hear_message, context);
    }
    return true;
}

void gl_context_close(GlContext *context)
{
    if (context->reports_errors) {
        glDebugMessageCallback(NULL, NULL);
    }
    context->reports_errors = false;
}

void gl_context_poll_errors(GlContext *context)
{
    GLenum code = glGetError();
    if (code != GL_NO_ERROR && !context->reports_errors) {
        char message[NAME_SIZE];
        text_format(message, sizeof message, "code 0x%04X", code);
        count_error(context, message);
    }
}
