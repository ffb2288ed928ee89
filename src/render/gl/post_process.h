// What the scene is drawn onto, and how that becomes the picture in the window.
//
// At high quality it holds unbounded light, multisampled, and is given bloom and tone mapping. At
// low quality it holds finished colours, and only the pixels round hulls are smoothed.
#pragma once

#include "render/hull_list.h"

typedef struct PostProcess PostProcess;

PostProcess *post_process_create(ShaderLibrary *shaders);
void post_process_destroy(PostProcess *post);

// Binds it at the scene's size, with its depth cleared. False if the driver cannot make it.
bool post_process_begin(PostProcess *post, const Scene *scene, const RenderShot *window);

// Covers the window with the picture, stretched if it is smaller, and leaves the window bound.
void post_process_finish(PostProcess *post, Scene *scene, const HullList *hulls,
                         const RenderShot *window);
