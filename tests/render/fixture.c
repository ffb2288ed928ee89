#include "tests/render/fixture.h"

#include "core/assert.h"
#include "core/memory.h"

RenderFixture *fixture_create(void)
{
    RenderFixture *fixture = MEMORY_NEW(MEMORY_TOOLS, RenderFixture, 1);
    fixture->view = (View){
        .blend = 1,
        .revision = 1,
        .models = fixture->models,
        .ships = fixture->ships,
        .wrecks = fixture->wrecks,
        .events = &fixture->event,
        .sky = {.sun_direction = {{0, 0, 1}}, .sun_colour = {{1, 1, 1}}},
    };
    return fixture;
}

void fixture_destroy(RenderFixture *fixture)
{
    for (uint32_t i = 0; i < fixture->view.model_count; i++) {
        view_model_free(&fixture->models[i]);
    }
    memory_free(fixture);
}

PartDef fixture_box(DVec3 size, DVec3 position, Material material)
{
    return (PartDef){.material = material,
                     .shape = {.kind = SHAPE_BOX, .size = size, .position = position},
                     .mass = 1000,
                     .hit_points = 100,
                     .weapon = NO_WEAPON};
}

uint32_t fixture_add_model(RenderFixture *fixture, const PartDef *parts, uint32_t count, vec3s glow)
{
    ASSERT(fixture->view.model_count < FIXTURE_MAX_MODELS && count <= FIXTURE_MAX_PARTS);
    ShipClass ship_class = {
        .role = ROLE_SCENERY, // which carries no lights
        .parts = memory_duplicate(MEMORY_DEFINITIONS, parts, count, sizeof *parts),
        .part_count = count,
        .paint = {0.3, 0.3, 0.3},
        .glow = {(double)glow.x, (double)glow.y, (double)glow.z},
    };
    ship_class_derive(&ship_class);
    view_model_make(&fixture->models[fixture->view.model_count], &ship_class);
    ship_class_free(&ship_class);
    return fixture->view.model_count++;
}

ViewShip *fixture_add_ship(RenderFixture *fixture, uint32_t model, DVec3 position)
{
    uint32_t slot = fixture->view.ship_count++;
    ASSERT(slot < FIXTURE_MAX_SHIPS);
    for (int part = 0; part < FIXTURE_MAX_PARTS; part++) {
        fixture->fractions[slot][part] = 1;
    }
    Pose pose = {position, QUAT_IDENTITY};
    fixture->ships[slot] = (ViewShip){.handle = handle_make(slot, 1),
                                      .status = SHIP_FLYING,
                                      .model = model,
                                      .previous = pose,
                                      .current = pose,
                                      .fractions = fixture->fractions[slot]};
    return &fixture->ships[slot];
}

ViewWreck *fixture_break_off(RenderFixture *fixture, ViewShip *ship, uint32_t part)
{
    ASSERT(fixture->view.wreck_count < FIXTURE_MAX_WRECKS);
    ViewWreck *wreck = &fixture->wrecks[fixture->view.wreck_count++];
    DVec3 centre = dvec3_from_float(fixture->models[ship->model].parts[part].solid.centre);
    Pose pose = {pose_to_world(&ship->current, centre), ship->current.orientation};
    *wreck = (ViewWreck){.serial = fixture->view.wreck_count,
                         .from = ship->handle,
                         .model = ship->model,
                         .broken_part = part,
                         .centre = centre,
                         .previous = pose,
                         .current = pose,
                         .is_hulk = true,
                         .parted = true};
    part_mask_add(&wreck->parts, part);
    part_mask_add(&ship->lost, part);
    ship->fractions[part] = 0;
    return wreck;
}

void fixture_set_event(RenderFixture *fixture, const ViewShip *ship, Event event)
{
    event.ship = ship->handle;
    fixture->event =
        (ViewEvent){.event = event, .has_ship = true, .model = ship->model, .pose = ship->current};
    fixture->view.event_count = 1;
}
