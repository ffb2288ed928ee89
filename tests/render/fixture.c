#include "tests/render/fixture.h"

#include "core/assert.h"
#include "core/memory.h"

Props *props_create(void)
{
    Props *props = MEMORY_NEW(MEMORY_TOOLS, Props, 1);
    props->view = (View){
        .blend = 1,
        .revision = 1,
        .models = props->models,
        .ships = props->ships,
        .events = &props->event,
        .sky = {.sun_direction = {{0, 0, 1}}, .sun_colour = {{1, 1, 1}}},
    };
    return props;
}

void props_destroy(Props *props)
{
    for (uint32_t i = 0; i < props->view.model_count; i++) {
        view_model_free(&props->models[i]);
    }
    memory_free(props);
}

PartDef props_box(DVec3 size, DVec3 position, Material material)
{
    return (PartDef){.material = material,
                     .shape = {.kind = SHAPE_BOX, .size = size, .position = position},
                     .mass = 1000,
                     .hit_points = 100,
                     .weapon = NO_WEAPON};
}

uint32_t props_add_model(Props *props, const PartDef *parts, uint32_t count, vec3s glow)
{
    ASSERT(props->view.model_count < PROPS_MAX_MODELS && count <= PROPS_MAX_PARTS);
    ShipClass ship_class = {
        .role = ROLE_SCENERY, // which carries no lights
        .parts = memory_duplicate(MEMORY_DEFINITIONS, parts, count, sizeof *parts),
        .part_count = count,
        .paint = {0.3, 0.3, 0.3},
        .glow = {(double)glow.x, (double)glow.y, (double)glow.z},
    };
    ship_class_derive(&ship_class);
    view_model_make(&props->models[props->view.model_count], &ship_class);
    ship_class_free(&ship_class);
    return props->view.model_count++;
}

ViewShip *props_add_ship(Props *props, uint32_t model, DVec3 position)
{
    uint32_t slot = props->view.ship_count++;
    ASSERT(slot < PROPS_MAX_SHIPS);
    for (int part = 0; part < PROPS_MAX_PARTS; part++) {
        props->fractions[slot][part] = 1;
    }
    Pose pose = {position, QUAT_IDENTITY};
    props->ships[slot] = (ViewShip){.handle = handle_make(slot, 1),
                                    .status = SHIP_FLYING,
                                    .model = model,
                                    .previous = pose,
                                    .current = pose,
                                    .fractions = props->fractions[slot]};
    return &props->ships[slot];
}

void props_set_event(Props *props, const ViewShip *ship, Event event)
{
    event.ship = ship->handle;
    props->event =
        (ViewEvent){.event = event, .has_ship = true, .model = ship->model, .pose = ship->current};
    props->view.event_count = 1;
}
