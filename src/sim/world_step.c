// One tick of the world, stage by stage. Within a stage, nothing that one ship does changes what
// another can do, so no ship gains by its place in the row.
#include "sim/breakup/wrecks.h"
#include "sim/broadside.h"
#include "sim/damage.h"
#include "sim/flight.h"
#include "sim/hiding.h"
#include "sim/repair.h"
#include "sim/shields.h"
#include "sim/supply.h"
#include "sim/tow.h"
#include "sim/weapons/batteries.h"
#include "sim/weapons/decoys.h"
#include "sim/weapons/guns.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/mounts.h"
#include "sim/weapons/projectile_step.h"
#include "sim/weapons/pulse.h"
#include "sim/weapons/turrets.h"
#include "sim/world.h"

enum {
    SHIPS_AHEAD = 4 // whose memory is asked for while one is worked on
};

static void report_order(World *world, const Ship *ship)
{
    const ShipInput *input = &ship->input;
    events_add(&world->events,
               (Event){
                   .type = EVENT_ORDER,
                   .ship = world_handle_of(world, ship),
                   .other = input->order_subject != NO_SHIP ? input->order_subject : input->target,
                   .code = input->order,
                   .position = ship->body.position,
               });
}

// Takes the new input, and does the things that happen once when a part of it changes.
static void take_input(World *world, Ship *ship, const ShipInput *input)
{
    ShipInput last = ship->input;
    ship->input = *input;
    input_clamp(&ship->input);
    if (ship->input.target != last.target || ship->input.missile_kind != last.missile_kind) {
        ship->lock = 0;
    }
    if (ship->flags & SHIP_NEW_PILOT) {
        ship_set_flag(ship, SHIP_NEW_PILOT, false);
        return;
    }
    if (input->launches != last.launches) {
        ship->actions |= SHIP_LAUNCHES;
    }
    if (input->decoys != last.decoys) {
        ship->actions |= SHIP_RELEASES_DECOY;
    }
    if (input->orders != last.orders) {
        report_order(world, ship);
    }
    if (input->battery_orders != last.battery_orders) {
        batteries_obey(world, ship);
    }
}

static void count_down_jump(const World *world, Ship *ship)
{
    bool jumping =
        input_holds(&ship->input, BUTTON_JUMP) && ship_can_jump(ship, world_class_of(world, ship));
    ship->jump_ticks = jumping ? ship->jump_ticks + 1 : 0;
}

static ShipStatus wanted_status(const World *world, const Ship *ship)
{
    if (ship->jump_ticks > 0 &&
        ship->jump_ticks >= ticks_from_seconds(world_class_of(world, ship)->jump_time)) {
        return SHIP_ESCAPED;
    }
    return input_holds(&ship->input, BUTTON_SURRENDER) ? SHIP_SURRENDERED : SHIP_FLYING;
}

static void leave(World *world, Ship *ship)
{
    world_retire(world, ship, wanted_status(world, ship), NO_SHIP);
}

static void open_pools(World *world)
{
    world->bolt_pool.open = world->bolt_count < world->bolt_pool.limit;
    world->missile_pool.open = world->missile_count < world->missile_pool.limit;
    world->decoy_pool.open = world->decoy_count < world->decoy_pool.limit;
}

static void work_weapons(World *world, const ShipInput *inputs)
{
    for (uint32_t i = 0; i < world->ship_count; i++) {
        Ship *ship = &world->ships[i];
        if (i + SHIPS_AHEAD < world->ship_count) {
            world_prefetch_aim(world, ship + SHIPS_AHEAD, inputs[i + SHIPS_AHEAD].target);
        }
        ship->threat = DVEC3_ZERO;
        ship_set_flag(ship, SHIP_TOWED, false);
        if (ship->status != SHIP_FLYING) {
            continue;
        }
        mounts_reload(world, ship);
        take_input(world, ship, &inputs[i]);
        if (input_holds(&ship->input, BUTTON_BROADSIDE)) {
            broadside_steer(world, ship);
        }
        guns_step(world, ship);
        turrets_step(world, ship);
        missiles_build_lock(world, ship);
        ship->actions |= supply_is_due(world, ship) ? SHIP_SUPPLIES : 0;
        ship->actions |= pulse_swell(world, ship) ? SHIP_RELEASES_PULSE : 0;
        bool tows = ship->towing != NO_SHIP || input_holds(&ship->input, BUTTON_TOW);
        ship->actions |= tows ? SHIP_TOWS : 0;
        count_down_jump(world, ship);
        ship->actions |= wanted_status(world, ship) != SHIP_FLYING ? SHIP_LEAVES : 0;
        if (ship->actions != 0) {
            world->acting[world->acting_count++] = i;
        }
    }
}

static void do_action(World *world, ShipAction action, void (*act)(World *, Ship *))
{
    for (uint32_t i = 0; i < world->acting_count; i++) {
        Ship *ship = &world->ships[world->acting[i]];
        if (ship->actions & action && ship->status == SHIP_FLYING) {
            act(world, ship);
        }
        ship->actions &= ~(uint32_t)action;
    }
}

static void do_actions(World *world)
{
    do_action(world, SHIP_RELEASES_DECOY, decoys_release);
    do_action(world, SHIP_LAUNCHES, missiles_launch);
    do_action(world, SHIP_SUPPLIES, supply_hand_out);
    do_action(world, SHIP_TOWS, tow_step);
    do_action(world, SHIP_RELEASES_PULSE, pulse_release);
    damage_land_blows(world);
    do_action(world, SHIP_LEAVES, leave);
    world->acting_count = 0;
}

static void work_systems(World *world)
{
    wrecks_step(world);
    for (uint32_t i = 0; i < world->ship_count; i++) {
        Ship *ship = &world->ships[i];
        if (ship_is_present(ship)) {
            const ShipClass *ship_class = world_class_of(world, ship);
            hiding_step(world, ship);
            repair_step(world, ship);
            shields_step(ship, ship_class);
            space_note_push(world->space, i,
                            flight_step(ship, ship_class, world_compound_of(world, ship)));
            flight_hold_in_arena(&ship->body, world->arena_radius);
        }
    }
    space_refresh(world->space);
}

static void fly_projectiles(World *world)
{
    missiles_home(world);
    decoys_drift(world);
    projectile_step_box_missiles(world);
    pulse_stop_missiles(world);
    projectile_step_fly(world);
    damage_land_blows(world);
}

static void move_ships(World *world)
{
    world->impacts = space_step(world->space);
    for (uint32_t i = 0; i < world->impacts.count; i++) {
        damage_from_impact(world, &world->impacts.impacts[i]);
    }
    damage_land_blows(world);
    wrecks_crush_in_jams(world);
}

void world_step(World *world, const ShipInput *inputs)
{
    open_pools(world);
    work_weapons(world, inputs);
    do_actions(world);
    tick_stage_end(world->probe, STAGE_WEAPONS);
    work_systems(world);
    tick_stage_end(world->probe, STAGE_SYSTEMS);
    fly_projectiles(world);
    tick_stage_end(world->probe, STAGE_SHOTS);
    move_ships(world);
    tick_stage_end(world->probe, STAGE_COLLISIONS);
    world->clock.tick++;
}
