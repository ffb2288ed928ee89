#include "core/memory.h"
#include "sim/weapons/turrets.h"
#include "view/capture_steps.h"

#define CORRECTION_KEPT_A_TICK 0.6      // a twentieth is left after 100 ms
#define LONGEST_CORRECTION_METRES 150.0 // past this a glide would look stranger than a jump

enum {
    LONGEST_GAP_TICKS = 12 // between two captures that still count as one motion
};

#define NO_CORRECTION ((Pose){DVEC3_ZERO, QUAT_IDENTITY})

// Where the body was so many ticks ago, if it has moved as it does now.
static Pose pose_before(const Body *body, int64_t ticks)
{
    double seconds = -(double)ticks * TICK_SECONDS;
    Quat turn = quat_from_rotation_vector(dvec3_scale(body->spin, seconds));
    return (Pose){dvec3_add_scaled(body->position, body->velocity, seconds),
                  quat_multiply(turn, body->orientation)};
}

static Pose corrected(Pose pose, Pose correction)
{
    return (Pose){dvec3_add(pose.position, correction.position),
                  quat_multiply(correction.orientation, pose.orientation)};
}

static Pose faded(Pose correction, int64_t ticks)
{
    double kept = pow(CORRECTION_KEPT_A_TICK, (double)ticks);
    return (Pose){dvec3_scale(correction.position, kept),
                  quat_nlerp(QUAT_IDENTITY, correction.orientation, kept)};
}

// What puts the body, at the tick of the last capture, back where it was drawn then.
static Pose correction_towards(Pose drawn, const Body *body, int64_t elapsed)
{
    Pose now_believed = pose_before(body, elapsed);
    Pose correction = {dvec3_sub(drawn.position, now_believed.position),
                       quat_multiply(drawn.orientation, quat_inverse(now_believed.orientation))};
    return dvec3_length(correction.position) < LONGEST_CORRECTION_METRES ? correction
                                                                         : NO_CORRECTION;
}

static void capture_motion(ViewShip *shown, const Body *body, bool continues, bool predicted,
                           int64_t elapsed)
{
    Pose last = shown->current;
    Pose correction =
        continues && predicted ? correction_towards(last, body, elapsed) : NO_CORRECTION;
    if (!continues || elapsed > 1) {
        shown->previous =
            corrected(pose_before(body, 1), faded(correction, continues ? elapsed - 1 : 0));
    } else if (elapsed == 1) {
        shown->previous = last;
    }
    shown->current = (Pose){body->position, body->orientation};
    if (continues && predicted) {
        shown->current = corrected(shown->current, faded(correction, elapsed));
    }
    shown->velocity = body->velocity;
    shown->spin = body->spin;
}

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
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        shown->fractions[i] = (float)parts[i].fraction;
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

static void capture_pilot(ViewShip *shown, const ViewSource *source, uint32_t slot)
{
    const Match *match = source->match;
    uint32_t seat = match_seat_of(match, slot);
    const char *player =
        seat != NO_SEAT && match_seat(match, seat)->taken ? source->player_names[seat] : NULL;
    if (player && player[0]) {
        text_copy_printable(shown->name, sizeof shown->name, player);
    } else if (shown->is_player || !shown->name[0]) {
        capture_title(shown->name, match_ship_id(match, slot));
    }
    if (!shown->wing_name[0]) {
        const Wing *wing = match_wing_of(match, slot);
        capture_title(shown->wing_name, wing->name);
        shown->wing = wing->first_slot;
    }
    shown->is_player = seat != NO_SEAT && (match_seat(match, seat)->taken || seat == source->seat);

    PilotReport report = pilots_report(match_pilots(match), match_world(match), slot);
    shown->pilot = (ViewPilot){.present = report.seated && !report.person};
    if (shown->pilot.present) {
        shown->pilot.morale = (float)report.morale;
        shown->pilot.band = report.band;
        shown->pilot.order = report.order;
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
                     ship_is_present(ship) && elapsed >= 0 && elapsed <= LONGEST_GAP_TICKS;

    shown->handle = world_handle_of(world, ship);
    shown->status = ship->status;
    shown->model = ship->class_index;
    shown->team = ship->team;
    shown->team_colour =
        view->report.teams[u32_min(ship->team, view->report.team_count - 1)].colour;
    shown->throttle = (float)axis_to_number(ship->input.throttle);
    shown->thrust = engine_burn(ship, ship_class);
    shown->boosting = ship->flags & SHIP_BOOSTING;
    shown->invulnerable = world->clock.tick < ship->vulnerable_tick;
    shown->jump = (float)scalar_clamp(
        ship->jump_ticks * TICK_SECONDS / scalar_max(ship_class->jump_time, TICK_SECONDS), 0, 1);
    shown->target = ship->input.target;
    capture_motion(shown, &ship->body, continues, source->predicted, elapsed);
    capture_shields(shown, ship, ship_class);
    capture_pilot(shown, source, slot);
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
