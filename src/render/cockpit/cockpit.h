// The cockpit or bridge that the camera is in. In a frame, call cockpit_prepare before anything is
// gathered, cockpit_draw_shadows before the picture is begun, cockpit_draw_solid before the hulls,
// and cockpit_draw_overlays after all else. They do nothing unless the shot is from inside a ship.
#pragma once

#include "render/effects/sprite_pass.h"
#include "render/scene.h"

typedef struct Cockpit Cockpit;

Cockpit *cockpit_create(ShaderLibrary *shaders);
void cockpit_destroy(Cockpit *cockpit);

// Forgets the blows, for a new match or a jump in time.
void cockpit_reset(Cockpit *cockpit);

// Takes in the events of the ship that was last sat in, or else of the view's own.
void cockpit_advance(Cockpit *cockpit, const View *view, double now, double seconds);

// `view` is NULL for a picture with no battle. Sets the scene's hidden rows.
void cockpit_prepare(Cockpit *cockpit, const View *view, Scene *scene);

// It changes the bound framebuffer.
void cockpit_draw_shadows(Cockpit *cockpit, Scene *scene);

void cockpit_draw_solid(Cockpit *cockpit, Scene *scene);
void cockpit_draw_overlays(Cockpit *cockpit, Scene *scene, SpritePass *sprite_pass);
