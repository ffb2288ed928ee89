#include "match/flight_deck.h"
#include "sim/broadside.h"
#include "sim/hangar.h"
#include "sim/weapons/batteries.h"
#include "sim/weapons/turret_arcs.h"
#include "view/capture_steps.h"

static bool is_working(const World *world, const Ship *own, const MountDef *mount)
{
    return world_parts_of(world, own)[mount->part].fraction > 0;
}

static ViewChargeGauge further_on(ViewChargeGauge gauge, const WeaponDef *weapon,
                                  const MountState *state)
{
    ViewChargeGauge other = capture_charge_gauge(weapon, state);
    if (other.phase == VIEW_CHARGE_BUILDING && other.share == 1) {
        other.phase = VIEW_CHARGE_FULL;
    }
    return weapon->kind == WEAPON_BEAM && other.phase > gauge.phase ? other : gauge;
}

static ViewBatteryState state_of(const ViewBattery *battery, const World *world, const Ship *own,
                                 uint32_t index, bool intercepts)
{
    const WeaponDef *weapon = &world->catalogue->weapons[battery->weapon];
    if (battery->working == 0) {
        return VIEW_BATTERY_KNOCKED_OUT;
    }
    if (weapon->kind == WEAPON_BEAM && input_holds(&own->input, BUTTON_AIM_BEAM)) {
        return VIEW_BATTERY_BY_HAND;
    }
    if (batteries_hold_fire(&own->input, index)) {
        return VIEW_BATTERY_HOLDING;
    }
    if (battery->engaged > 0) {
        return intercepts ? VIEW_BATTERY_INTERCEPTING : VIEW_BATTERY_FIRING;
    }
    if (!battery->ordered) {
        return VIEW_BATTERY_IDLE;
    }
    const Ship *target = world_find_ship(world, battery->target);
    return dvec3_distance(own->body.position, target->body.position) > weapon->range
               ? VIEW_BATTERY_OUT_OF_RANGE
               : VIEW_BATTERY_MASKED;
}

static ViewBattery battery_of(const World *world, const Ship *own, uint32_t index)
{
    const ShipClass *ship_class = world_class_of(world, own);
    uint32_t part = 0;
    const Ship *ordered = batteries_target_of(world, own, index, &part);
    ViewBattery battery = {
        .weapon = ship_class->batteries[index].weapon,
        .face = ship_class->batteries[index].face,
        .target = ordered ? world_handle_of(world, ordered) : NO_SHIP,
        .part = part - 1,
        .ordered = ordered != NULL,
    };
    bool intercepts = false;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const MountState *state = &world_mounts_of(world, own)[i];
        battery.turrets += mount->battery == index;
        if (mount->battery != index || !is_working(world, own, mount)) {
            continue;
        }
        battery.working++;
        battery.charge =
            further_on(battery.charge, &world->catalogue->weapons[mount->weapon], state);
        bool on_ship = world_find_present(world, state->target_ship) != NULL;
        battery.target = battery.target == NO_SHIP && on_ship ? state->target_ship : battery.target;
        intercepts |= !ordered && state->target_missile != 0;
        battery.engaged +=
            ordered ? state->target_ship == battery.target : on_ship || state->target_missile != 0;
    }
    battery.state = state_of(&battery, world, own, index, intercepts);
    return battery;
}

static ViewBeams beams_of(const World *world, const Ship *own)
{
    const ShipClass *ship_class = world_class_of(world, own);
    ViewBeams beams = {0};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const WeaponDef *weapon = &world->catalogue->weapons[mount->weapon];
        const MountState *state = &world_mounts_of(world, own)[i];
        if (mount->system != SYSTEM_TURRET || weapon->kind != WEAPON_BEAM ||
            !is_working(world, own, mount)) {
            continue;
        }
        beams.count++;
        beams.range = float_max(beams.range, (float)weapon->range);
        if (beams.bearing_count < VIEW_MAX_BEAMS &&
            turret_bears(ship_class, mount, turret_hand_aim(own, mount), 0)) {
            Quat orientation = own->body.orientation;
            beams.charge = further_on(beams.charge, weapon, state);
            beams.muzzles[beams.bearing_count] = quat_rotate(orientation, mount->position);
            beams.directions[beams.bearing_count++] =
                quat_rotate(orientation, turret_direction(mount, state));
        }
    }
    return beams;
}

void capture_arcs(View *view, const ViewSource *source)
{
    if (view->warship.battery_count == 0) {
        return;
    }
    const World *world = match_world(source->match);
    const Ship *own = capture_viewer(source);
    const ShipClass *ship_class = world_class_of(world, own);
    PartMask working = {{0}};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->battery == own->input.battery && is_working(world, own, mount)) {
            part_mask_add(&working, mount->part);
        }
    }
    ViewArcs *arcs = &view->warship.arcs;
    if (arcs->revision == view->revision && arcs->model == own->class_index &&
        part_mask_equal(arcs->working, working)) {
        return;
    }
    *arcs = (ViewArcs){.revision = view->revision, .model = own->class_index, .working = working};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        for (int ring = 0; ring < VIEW_ARC_RINGS && part_mask_has(&working, mount->part); ring++) {
            for (int sector = 0; sector < VIEW_ARC_SECTORS; sector++) {
                DVec3 direction = view_arc_direction(ring + 0.5, sector + 0.5);
                arcs->turrets[ring][sector] += turret_bears(ship_class, mount, direction, 0);
            }
        }
    }
}

static void capture_deck(ViewWarship *warship, const Match *match, const Ship *own)
{
    const World *world = match_world(match);
    DeckReport reports[SHIP_MAX_WINGS];
    warship->wing_count = flight_deck_report(match, world_index_of(world, own), reports);
    warship->hangar_works = hangar_choose(world, own, 0) != NO_PART;
    for (uint32_t i = 0; i < warship->wing_count; i++) {
        const DeckReport *report = &reports[i];
        warship->wings[i] = (ViewDeckWing){
            .model = world->ships[report->wing->first_slot].class_index,
            .size = report->wing->ship_count,
            .ready = report->ready,
            .mending = report->mending,
            .flying = report->flying,
            .returning = report->returning,
            .mended = (float)report->mended,
            .held = report->held,
        };
        capture_title(warship->wings[i].name, report->wing->name);
    }
}

void capture_warship(View *view, const ViewSource *source)
{
    const World *world = match_world(source->match);
    const Ship *own = capture_viewer(source);
    ViewWarship *warship = &view->warship;
    *warship = (ViewWarship){.arcs = warship->arcs};
    if (!own || own->status != SHIP_FLYING || ship_class_is_small(world_class_of(world, own))) {
        return;
    }
    warship->battery_count = world_class_of(world, own)->battery_count;
    for (uint32_t i = 0; i < warship->battery_count; i++) {
        warship->batteries[i] = battery_of(world, own, i);
    }
    warship->beams = beams_of(world, own);
    const Ship *target = broadside_target(world, own);
    if (target) {
        warship->broadside_target = world_handle_of(world, target);
        warship->broadside_share = (float)broadside_share_on(world, own, target);
    }
    capture_deck(warship, source->match, own);
}
