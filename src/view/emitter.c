#include "view/emitter.h"

#include "sim/weapons/turret_arcs.h"

// A mount learns only in the next step that it has been shot out, and a ship that has surrendered
// takes no more steps.
bool view_emitter_of(const World *world, const Ship *ship, uint32_t mount, ViewEmitter *emitter)
{
    const MountState *state = &world_mounts_of(world, ship)[mount];
    const MountDef *def = &world_class_of(world, ship)->mounts[mount];
    if (ship->status != SHIP_FLYING || (state->charge == 0 && state->beam_length == 0) ||
        world_parts_of(world, ship)[def->part].fraction == 0) {
        return false;
    }
    bool lit = state->beam_length > 0;
    *emitter = (ViewEmitter){
        .ship = world_handle_of(world, ship),
        .part = def->part,
        .weapon = def->weapon,
        .charge = (float)state->charge,
        .lit = lit,
        .strikes = lit && state->beam_length < world->catalogue->weapons[def->weapon].range,
        .beam = dvec3_to_float(dvec3_scale(turret_direction(def, state), state->beam_length)),
    };
    return true;
}
