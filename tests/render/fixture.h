// Views put together by hand, for tests that need to know exactly what is in the picture.
#pragma once

#include "view/view.h"

enum {
    FIXTURE_MAX_MODELS = 4,
    FIXTURE_MAX_SHIPS = 1000,
    FIXTURE_MAX_WRECKS = 200,
    FIXTURE_MAX_PARTS = 4
};

// It must not be moved, since its view points into it.
typedef struct RenderFixture {
    View view;
    ViewModel models[FIXTURE_MAX_MODELS];
    ViewShip ships[FIXTURE_MAX_SHIPS];
    float fractions[FIXTURE_MAX_SHIPS][FIXTURE_MAX_PARTS];
    ViewWreck wrecks[FIXTURE_MAX_WRECKS];
    ViewEvent event;
} RenderFixture;

// An empty view with a black sky.
RenderFixture *fixture_create(void);
void fixture_destroy(RenderFixture *fixture);

// A hull part that is a box.
PartDef fixture_box(DVec3 size, DVec3 position, Material material);

// Returns the model's index.
uint32_t fixture_add_model(RenderFixture *fixture, const PartDef *parts, uint32_t count,
                           vec3s glow);

ViewShip *fixture_add_ship(RenderFixture *fixture, uint32_t model, DVec3 position);

// Takes one part off a ship, and leaves it where it was, as a new hulk that has parted.
ViewWreck *fixture_break_off(RenderFixture *fixture, ViewShip *ship, uint32_t part);

// Makes this the view's only event, about a ship.
void fixture_set_event(RenderFixture *fixture, const ViewShip *ship, Event event);
