// Views put together by hand, for tests that need to know exactly what is in the picture.
#pragma once

#include "view/view.h"

enum {
    PROPS_MAX_MODELS = 4,
    PROPS_MAX_SHIPS = 1000,
    PROPS_MAX_PARTS = 4
};

// It must not be moved, since its view points into it.
typedef struct Props {
    View view;
    ViewModel models[PROPS_MAX_MODELS];
    ViewShip ships[PROPS_MAX_SHIPS];
    float fractions[PROPS_MAX_SHIPS][PROPS_MAX_PARTS];
    ViewEvent event;
} Props;

// An empty view with a black sky.
Props *props_create(void);
void props_destroy(Props *props);

// A hull part that is a box.
PartDef props_box(DVec3 size, DVec3 position, Material material);

// Returns the model's index.
uint32_t props_add_model(Props *props, const PartDef *parts, uint32_t count, vec3s glow);

ViewShip *props_add_ship(Props *props, uint32_t model, DVec3 position);

// Makes this the view's only event, about a ship.
void props_set_event(Props *props, const ViewShip *ship, Event event);
