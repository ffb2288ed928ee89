// Draws hand-made views with the real driver, with no window, and counts the pixels.
#pragma once

#include "tests/render/fixture.h"
#include "tools/photo/studio.h"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    LIT = 100 // of 255; brighter than the black sky
};

#define RED ((vec3s){{1, 0, 0}})
#define GREEN ((vec3s){{0, 1, 0}})
#define AT_ORIGIN ((Camera){{0, 0, 0}, {0, 0, 0, 1}, 60, 60})

// One context serves every test of a program, since each new one compiles the shaders again.
extern Studio studio;

// A program's first test and its last, which open and close the studio.
void studio_opens(void **state);
void none_of_it_raised_a_gl_error(void **state);

typedef struct Tally {
    int red; // pixels that are lit and mostly of that colour
    int green;
    double brightness[2]; // the mean of the left half and of the right, from 0 to 255
} Tally;

// Of what was last drawn.
Tally tally(void);

Tally draw(const RenderFixture *fixture, Camera camera);

// An empty view, and a renderer at low quality that has forgotten its effects.
RenderFixture *begin(void);

// The view's event happens in the first tick.
void pass_time(RenderFixture *fixture, double seconds);

ViewShip *add_cube(RenderFixture *fixture, double side, DVec3 position, Material material,
                   vec3s glow);
