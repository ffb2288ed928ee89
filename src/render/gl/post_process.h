// What the scene is drawn onto, and how that becomes the picture in the window.
//
// At high quality it holds unbounded light, multisampled, and is given bloom and tone mapping. At
// low quality it holds finished colours, and only the pixels round hulls are smoothed.
#pragma once

#include "render/hull_list.h"

typedef struct Film Film;

Film *film_create(ShaderLibrary *shaders, Error *error);
void film_destroy(Film *film);

// Binds it at the scene's size, with its depth cleared.
void film_begin(Film *film, const Scene *scene);

// Covers the window with the picture, and leaves the window bound.
void film_develop(Film *film, Scene *scene, const HullList *hulls);
