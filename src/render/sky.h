// The backdrop: nebula, planet, stars and sun, all infinitely far away.
//
// The nebula and the planet are painted into textures whenever the view's sky changes, so a frame
// pays for one texture lookup a pixel, however rich they are.
#pragma once

#include "render/effects/sprites.h"
#include "view/view.h"

typedef struct Sky Sky;

Sky *sky_create(ShaderLibrary *shaders);
void sky_destroy(Sky *sky);

// Paints the textures if they are out of date, which changes the bound framebuffer.
void sky_prepare(Sky *sky, Scene *scene, const ViewSky *wanted);

// The stars and the sun.
void sky_add_sprites(const Sky *sky, Sprites *sprites);

// The nebula and the planet, over all of the bound framebuffer.
void sky_draw(Sky *sky, Scene *scene);
