#include "replay/ship_tracker.h"

#include <string.h>

#include "core/memory.h"

enum {
    DISTANT_SAMPLES = 5, // of which a distant ship is in one
    SMALL_BATTLE = 100   // ships, in which none counts as distant
};

_Static_assert((int)KEYS_PER_SHIP >= (int)COMPOUND_MAX_PARTS, "each part needs a key of its own");

static const double DISTANT_METRES = 2500; // from every seat
static const double TUMBLING_SPIN = 3.5;   // radians a second, too fast to follow between samples

// What the segment last said of a slot, and what has happened to its ship since.
typedef struct Subject {
    int32_t row[SHIP_COLUMNS];
    PartMask damaged;
    bool upset;     // a part has died, come off or come back
    bool jolted;    // in this tick; it was struck, or is tumbling
    Body bodies[2]; // at the latest even tick and the latest odd one
} Subject;

static void fill_motion(int32_t *row, const int32_t *last, Pose pose, DVec3 velocity)
{
    const int32_t *before = &last[SHIP_ORIENTATION];
    double agreement =
        quat_dot(pose.orientation, (Quat){before[0], before[1], before[2], before[3]});
    cells_from(&row[SHIP_POSITION], pose.position, METRE_STEPS);
    cells_from_turn(&row[SHIP_ORIENTATION], pose.orientation, agreement < 0 ? -1 : 1);
    cells_from(&row[SHIP_VELOCITY], velocity, SPEED_STEPS);
}

static void fill_gauges(int32_t *row, const ViewShip *ship)
{
    row[SHIP_THROTTLE] = cell_from((double)ship->throttle, SHARE_STEPS);
    row[SHIP_THRUST] = cell_from((double)ship->thrust, SHARE_STEPS);
    row[SHIP_JUMP] = cell_from((double)ship->jump, SHARE_STEPS);
    double capacity = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        row[SHIP_SHIELDS + side] = cell_from((double)ship->shields[side], POINT_STEPS);
        capacity += (double)ship->shield_capacity[side];
    }
    row[SHIP_SHIELD_CAPACITY] = cell_from(capacity, POINT_STEPS);
    row[SHIP_SHIELD_CENTRE] = cell_from((double)ship->shield_centre[0], SHARE_STEPS);
    row[SHIP_SHIELD_CENTRE + 1] = cell_from((double)ship->shield_centre[1], SHARE_STEPS);
    row[SHIP_PULSE_SIDES] = (int32_t)ship->pulse.sides;
    row[SHIP_PULSE_RADIUS] = cell_from((double)ship->pulse.radius, METRE_STEPS);
    row[SHIP_PULSE_WIDTH] = cell_from((double)ship->pulse.width, METRE_STEPS);
    row[SHIP_PULSE_ANGLE] = cell_from((double)ship->pulse.angle, SHARE_STEPS);
}

static void add_parts(Subject *subject, const View *view, uint32_t slot, Segment *segment)
{
    const ViewShip *ship = &view->ships[slot];
    const ViewModel *model = view_model_of(view, ship);
    for (uint32_t part = 0; part < model->part_count; part++) {
        if (ship->fractions[part] < 1) {
            part_mask_add(&subject->damaged, part);
        } else if (part_mask_has(&subject->damaged, part)) {
            part_mask_remove(&subject->damaged, part);
        } else {
            continue;
        }
        int32_t *row =
            delta_table_add(&segment->tables[TABLE_PARTS], slot * KEYS_PER_SHIP + part, view->tick);
        // Rounded up, so that only a dead part reads as dead.
        row[PART_FRACTION] = cell_from(ceil((double)ship->fractions[part] * SHARE_STEPS), 1);
        row[PART_CAME_OFF] = !view_ship_has_part(ship, part);
    }
    for (uint32_t turret = 0; turret < model->turret_count; turret++) {
        int32_t *row = delta_table_add(&segment->tables[TABLE_TURRETS],
                                       slot * KEYS_PER_SHIP + turret, view->tick);
        cells_from(&row[TURRET_DIRECTION], dvec3_from_float(ship->turrets[turret]), SHARE_STEPS);
    }
}

// Without it, playback would spread a blow over the whole span since the ship's last row.
static void add_row_before_jolt(Subject *subject, const View *view, uint32_t slot, Segment *segment)
{
    uint32_t tick = view->tick - 1;
    int32_t *last = subject->row;
    if ((uint32_t)last[COLUMN_TICK] >= tick ||
        (ShipHandle)last[SHIP_HANDLE] != view->ships[slot].handle ||
        last[SHIP_STATUS] == SHIP_ABSENT) {
        return;
    }
    Body origin = body_recentred(&subject->bodies[tick % 2], DVEC3_ZERO);
    last[COLUMN_TICK] = (int32_t)tick;
    fill_motion(last, last, (Pose){origin.position, origin.orientation}, origin.velocity);
    fill_gauges(last, &view->ships[slot]);
    memcpy(delta_table_add(&segment->tables[TABLE_SHIPS], slot, tick), last, sizeof subject->row);
}

static void add_ship(Subject *subject, const View *view, uint32_t slot, Segment *segment)
{
    if (subject->jolted) {
        add_row_before_jolt(subject, view, slot, segment);
    }
    const ViewShip *ship = &view->ships[slot];
    int32_t *last = subject->row;
    int32_t *row = delta_table_add(&segment->tables[TABLE_SHIPS], slot, view->tick);
    row[SHIP_HANDLE] = (int32_t)ship->handle;
    row[SHIP_STATUS] = (int32_t)ship->status;
    row[SHIP_MODEL] = (int32_t)ship->model;
    row[SHIP_TEAM] = ship->team;
    row[SHIP_NAME] = segment_reuse_text(segment, last[SHIP_NAME], ship->name);
    row[SHIP_WING_NAME] = segment_reuse_text(segment, last[SHIP_WING_NAME], ship->wing_name);
    row[SHIP_WING] = (int32_t)ship->wing;
    row[SHIP_FLAG_BITS] =
        (ship->is_player ? SHIP_BIT_PLAYER : 0) | (ship->has_callsign ? SHIP_BIT_CALLSIGN : 0) |
        (ship->ejected ? SHIP_BIT_EJECTED : 0) | (ship->boosting ? SHIP_BIT_BOOSTING : 0) |
        (ship->invulnerable ? SHIP_BIT_INVULNERABLE : 0) | (ship->hidden ? SHIP_BIT_HIDDEN : 0) |
        (int32_t)(ship->towed_slot << SHIP_BITS_TOWED_SHIFT) |
        (ship->pilot.present ? SHIP_BIT_AI_PILOT : 0);
    row[SHIP_TARGET] = (int32_t)ship->target;
    row[SHIP_MORALE] = cell_from((double)ship->pilot.morale, SHARE_STEPS);
    row[SHIP_BAND] = (int32_t)ship->pilot.band;
    row[SHIP_MOOD] = segment_reuse_text(segment, last[SHIP_MOOD], ship->pilot.mood);
    row[SHIP_PATTERN] = segment_reuse_text(segment, last[SHIP_PATTERN], ship->pilot.pattern);
    row[SHIP_ORDER] = (int32_t)ship->pilot.order;
    fill_motion(row, last, ship->current, ship->velocity);
    fill_gauges(row, ship);
    memcpy(last, row, SHIP_COLUMNS * sizeof(int32_t));
    subject->upset = subject->jolted = false;
    if (ship->status != SHIP_ABSENT) {
        add_parts(subject, view, slot, segment);
    }
}

static bool is_distant(const View *view, const Match *match, const ViewShip *ship)
{
    if (view_model_of(view, ship)->role == ROLE_SCENERY) {
        return true;
    }
    for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
        DVec3 viewer = match_ship_of_seat(match, seat)->body.position;
        if (dvec3_distance(viewer, ship->current.position) < DISTANT_METRES) {
            return false;
        }
    }
    return view->ship_count > SMALL_BATTLE;
}

// Whether the ship needs a row at this very tick, rather than at the next sample.
static bool has_news(const Subject *subject, ShipHandle handle, ShipStatus status)
{
    return subject->upset || subject->jolted || (ShipStatus)subject->row[SHIP_STATUS] != status ||
           (status != SHIP_ABSENT && (ShipHandle)subject->row[SHIP_HANDLE] != handle);
}

static bool is_tumbling(const World *world, const Ship *ship)
{
    return ship_is_present(ship) &&
           dvec3_length_squared(ship->body.spin) > TUMBLING_SPIN * TUMBLING_SPIN &&
           world_class_of(world, ship)->role != ROLE_SCENERY;
}

static void note_event(Subject *subjects, const Event *event)
{
    bool collided = event->type == EVENT_COLLISION;
    if (event->ship != NO_SHIP) {
        Subject *subject = &subjects[handle_index(event->ship)];
        subject->jolted |= collided || event->type == EVENT_PART_LOST;
        subject->upset |= event->type == EVENT_PART_DESTROYED || event->type == EVENT_PART_RESTORED;
    }
    if (collided && event->other != NO_SHIP) {
        subjects[handle_index(event->other)].jolted = true;
    }
}

bool ship_tracker_follow(ShipTracker *ships, const World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        note_event(ships->subjects, &world->events.events[i]);
    }
    bool any = false;
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        Subject *subject = &ships->subjects[slot];
        subject->bodies[world->clock.tick % 2] = ship->body;
        subject->jolted |= is_tumbling(world, ship);
        any = any || has_news(subject, world_handle_of(world, ship), ship->status);
    }
    return any;
}

static bool is_due(const View *view, const Match *match, const ViewShip *ship)
{
    return view->tick % SAMPLE_TICKS == 0 &&
           (view->tick / SAMPLE_TICKS % DISTANT_SAMPLES == 0 || !is_distant(view, match, ship));
}

void ship_tracker_sample(ShipTracker *ships, const View *view, const Match *match, Segment *segment)
{
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        Subject *subject = &ships->subjects[slot];
        if (subject->row[SHIP_HANDLE] != 0 && (uint32_t)subject->row[COLUMN_TICK] == view->tick) {
            continue;
        }
        if (has_news(subject, ship->handle, ship->status) ||
            (view_ship_is_present(ship) && (!match || is_due(view, match, ship)))) {
            add_ship(subject, view, slot, segment);
        }
    }
}

void ship_tracker_begin(ShipTracker *ships, const World *world)
{
    MEMORY_RESERVE(MEMORY_REPLAY, ships->subjects, world->ship_count);
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        ships->subjects[slot] = (Subject){0};
    }
}

void ship_tracker_free(ShipTracker *ships)
{
    memory_free(ships->subjects);
    *ships = (ShipTracker){0};
}
