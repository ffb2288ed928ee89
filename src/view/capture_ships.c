#include "core/memory.h"
#include "match/crew/crew.h"
#include "sim/tow.h"
#include "sim/weapons/turret_arcs.h"
#include "view/capture_motion.h"
#include "view/capture_steps.h"

// Space has no drag, but a pilot expects the flame to follow the throttle.
static float engine_burn(const Ship *ship, const ShipClass *ship_class)
{
    if (ship->status != SHIP_FLYING || ship_class->flight.acceleration <= 0) {
        return 0;
    }
    double cruise = axis_to_number(ship->input.throttle) * 0.75;
    double push = ship->thrust / ship_class->flight.acceleration * 0.25;
    double burn = ship->flags & SHIP_BOOSTING ? 1 : scalar_max(cruise, 0) + push;
    return (float)(scalar_clamp(burn, 0, 1) * ship_output(ship, ship_class, SYSTEM_ENGINE));
}

static void capture_parts(ViewShip *shown, const World *world, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    shown->lost = (PartMask){{0}};
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        shown->fractions[i] = (float)parts[i].fraction;
        if (part_is_lost(&parts[i])) {
            part_mask_add(&shown->lost, i);
        }
    }
    shown->hull = (float)scalar_clamp(ship->systems[SYSTEM_HULL], 0, 1);
    for (int system = 0; system < SYSTEM_COUNT; system++) {
        shown->systems[system] = (float)ship->systems[system];
    }
    const MountState *mounts = world_mounts_of(world, ship);
    vec3s *turret = shown->turrets;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (ship_class->mounts[i].system == SYSTEM_TURRET) {
            *turret++ = dvec3_to_float(turret_direction(&ship_class->mounts[i], &mounts[i]));
        }
    }
}

static void capture_shields(ViewShip *shown, const Ship *ship, const ShipClass *ship_class)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        shown->shields[side] = (float)ship->shields[side];
        shown->shield_capacity[side] = (float)ship_shield_capacity(ship, ship_class, side);
    }
    shown->shield_centre[0] = (float)axis_to_number(ship->input.shield_x);
    shown->shield_centre[1] = (float)axis_to_number(ship->input.shield_y);
    const PulseDef *pulse = &ship_class->pulse;
    shown->pulse = (ViewPulse){
        .sides = pulse->sides,
        .previous_radius = (float)scalar_max(ship->pulse_radius - pulse->speed * TICK_SECONDS, 0),
        .radius = (float)ship->pulse_radius,
        .width = (float)pulse->width,
        .angle = (float)ship->pulse_angle,
        .turn_rate = (float)radians_from_degrees(pulse->turn_rate),
    };
}

static void capture_pilot(View *view, const ViewSource *source, uint32_t slot)
{
    ViewShip *shown = &view->ships[slot];
    const Match *match = source->match;
    uint32_t seat = match_seat_of(match, slot);
    const char *player =
        seat != NO_SEAT && match_seat(match, seat)->taken ? source->player_names[seat] : NULL;
    if (crew_is_pod(match, slot)) {
        const ViewShip *left = &view->ships[crew_airman(match, crew_in_slot(match, slot))->slot];
        text_format(shown->name, sizeof shown->name, "%s's pod", left->name);
    } else if (player && player[0]) {
        text_copy_printable(shown->name, sizeof shown->name, player);
    } else if (shown->is_player || !shown->name[0]) {
        capture_name(shown->name, match, slot);
    }
    if (!shown->wing_name[0]) {
        const Wing *wing = match_wing_of(match, slot);
        capture_title(shown->wing_name, wing->name);
        shown->wing = wing->first_slot;
    }
    shown->is_player = seat != NO_SEAT && (match_seat(match, seat)->taken || seat == source->seat);

    uint32_t airman = crew_in_slot(match, slot);
    shown->has_callsign = crew_callsign(match, slot)[0] != '\0' || crew_is_pod(match, slot);
    shown->ejected = airman != NO_AIRMAN && shown->status == SHIP_DESTROYED &&
                     crew_state(match, airman)->ejected;

    PilotReport report = pilots_report(match_pilots(match), match_world(match), slot);
    shown->pilot = (ViewPilot){.present = report.seated && !report.person};
    if (shown->pilot.present) {
        shown->pilot.morale = (float)report.morale;
        shown->pilot.band = report.band;
        shown->pilot.order = report.order;
        shown->pilot.order_subject = report.order_subject;
        shown->pilot.post = report.post;
        text_copy(shown->pilot.mood, sizeof shown->pilot.mood, BAND_NAMES[report.band]);
        text_copy(shown->pilot.pattern, sizeof shown->pilot.pattern, PATTERN_NAMES[report.pattern]);
    }
}

static void capture_ship(View *view, const ViewSource *source, uint32_t slot, int64_t elapsed)
{
    const World *world = match_world(source->match);
    const Ship *ship = &world->ships[slot];
    const ShipClass *ship_class = world_class_of(world, ship);
    ViewShip *shown = &view->ships[slot];
    bool continues = shown->handle == world_handle_of(world, ship) && view_ship_is_present(shown) &&
                     ship_is_present(ship);

    shown->handle = world_handle_of(world, ship);
    shown->status = ship->status;
    shown->model = ship->class_index;
    shown->team = ship->team;
    shown->team_colour =
        view->report.teams[u32_min(ship->team, view->report.team_count - 1)].colour;
    shown->throttle = (float)axis_to_number(ship->input.throttle);
    shown->thrust = engine_burn(ship, ship_class);
    shown->boosting = ship->flags & SHIP_BOOSTING;
    shown->invulnerable =
        world->clock.tick < ship->vulnerable_tick && !crew_is_pod(source->match, slot);
    shown->jump = (float)scalar_clamp(
        ship->jump_ticks * TICK_SECONDS / scalar_max(ship_class->jump_time, TICK_SECONDS), 0, 1);
    shown->sensor_range = (float)ship_sensor_range(ship, ship_class);
    shown->hidden = ship->flags & SHIP_HIDDEN;
    shown->can_be_towed = tow_can_hold(world, ship);
    shown->towed_slot = ship->towing == NO_SHIP ? 0 : handle_index(ship->towing) + 1;
    shown->target = ship->input.target;
    Body origin = body_recentred(&ship->body, DVEC3_ZERO);
    capture_motion(&shown->previous, &shown->current, &origin,
                   (MotionGap){elapsed, continues, source->predicted});
    shown->velocity = origin.velocity;
    shown->spin = origin.spin;
    capture_shields(shown, ship, ship_class);
    capture_pilot(view, source, slot);
    if (ship->status != SHIP_ABSENT) {
        capture_parts(shown, world, ship);
    }
}

void capture_ships(View *view, const ViewSource *source, int64_t elapsed)
{
    const World *world = match_world(source->match);
    view->ship_count = world->ship_count;
    MEMORY_RESERVE(MEMORY_VIEW, view->ships, world->ship_count);
    // One to spare, so that neither is NULL in a world with no parts or no mounts.
    MEMORY_RESERVE(MEMORY_VIEW, view->storage.fractions, (size_t)world->part_count + 1);
    MEMORY_RESERVE(MEMORY_VIEW, view->storage.turrets, (size_t)world->mount_count + 1);
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        view->ships[slot].fractions = &view->storage.fractions[world->slots[slot].first_part];
        view->ships[slot].turrets = &view->storage.turrets[world->slots[slot].first_mount];
        capture_ship(view, source, slot, elapsed);
    }
}
