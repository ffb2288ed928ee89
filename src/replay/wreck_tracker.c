#include "replay/wreck_tracker.h"

#include "core/memory.h"
#include "sim/tick.h"

// How far a wreck may stray from a coast. Playback blends a coast from each end of a span, which
// leaves much less.
static const double STRAY_METRES = 0.5;
static const double STRAY_RIM_METRES = 2; // by turning
static const double STRAY_RADIANS = 0.1;
static const double TUMBLING_SPIN = 2; // radians a second, at which it can stray between samples

typedef struct Sighting {
    Wreck wreck; // its serial is 0 for none
    uint32_t tick;
} Sighting;

typedef struct FollowedWreck {
    Sighting written; // in its last row
    Sighting latest;
} FollowedWreck;

static void add_row(FollowedWreck *followed, DeltaTable *table)
{
    const Wreck *wreck = &followed->latest.wreck;
    int32_t *row = delta_table_add(table, wreck->serial, followed->latest.tick);
    row[WRECK_FROM] = (int32_t)wreck->from;
    row[WRECK_MODEL] = wreck->class_index;
    row[WRECK_TEAM] = wreck->team;
    row[WRECK_BROKEN_PART] = (int32_t)wreck->broken_part;
    row[WRECK_BIRTH_TICK] = (int32_t)wreck->birth_tick;
    row[WRECK_LIFESPAN] = wreck_is_hulk(wreck) ? 0 : (int32_t)(wreck->end_tick - wreck->birth_tick);
    row[WRECK_PARTED] = wreck->parting_tick == 0;
    cells_from_mask(&row[WRECK_PARTS], &wreck->parts);
    cells_from(&row[WRECK_CENTRE], wreck->body.centre, METRE_STEPS);
    cells_from(&row[WRECK_POSITION], wreck->body.position, METRE_STEPS);
    cells_from_turn(&row[WRECK_ORIENTATION], wreck->body.orientation, 1);
    cells_from(&row[WRECK_VELOCITY], wreck->body.velocity, SPEED_STEPS);
    cells_from(&row[WRECK_SPIN], wreck->body.spin, SHARE_STEPS);
    followed->written = followed->latest;
}

static void add_row_if_behind(FollowedWreck *followed, DeltaTable *table)
{
    if (followed->latest.wreck.serial != 0 && followed->written.tick != followed->latest.tick) {
        add_row(followed, table);
    }
}

static bool coasts_to(const Sighting *from, const Sighting *to, double radius)
{
    const Body *start = &from->wreck.body;
    const Body *end = &to->wreck.body;
    double seconds = ((double)to->tick - from->tick) * TICK_SECONDS;
    DVec3 position = dvec3_add_scaled(start->position, start->velocity, seconds);
    Quat orientation = quat_multiply(quat_from_rotation_vector(dvec3_scale(start->spin, seconds)),
                                     start->orientation);
    Quat miss = quat_multiply(orientation, quat_inverse(end->orientation));
    return dvec3_distance(position, end->position) <= STRAY_METRES &&
           2 * dvec3_length(dvec3(miss.x, miss.y, miss.z)) <=
               scalar_min(STRAY_RADIANS, STRAY_RIM_METRES / radius);
}

static bool needs_row(const Sighting *written, const Sighting *now, double radius)
{
    return written->wreck.parting_tick != now->wreck.parting_tick ||
           !coasts_to(written, now, radius) || !coasts_to(now, written, radius);
}

// A blow gets a row on either side of it, so that playback does not spread it over a span.
static void follow(FollowedWreck *followed, const Sighting *now, double radius, bool is_sample,
                   DeltaTable *table)
{
    const Wreck *last = &followed->latest.wreck;
    bool replaced = last->serial != now->wreck.serial;
    bool upset = dvec3_distance_squared(last->body.velocity, now->wreck.body.velocity) > 0 ||
                 last->parting_tick != now->wreck.parting_tick;
    bool is_tumbling = dvec3_length_squared(now->wreck.body.spin) > scalar_square(TUMBLING_SPIN);
    bool due = replaced ||
               ((upset || is_sample || is_tumbling) && needs_row(&followed->written, now, radius));
    if (replaced || (due && upset)) {
        add_row_if_behind(followed, table);
    }
    followed->latest = *now;
    if (due && now->wreck.serial != 0) {
        add_row(followed, table);
    }
}

void wreck_tracker_follow(WreckTracker *wrecks, const World *world, bool is_sample,
                          Segment *segment)
{
    while (wrecks->count < world->wreck_count) {
        *MEMORY_APPEND(MEMORY_REPLAY, wrecks->places, wrecks->count) = (FollowedWreck){0};
    }
    for (uint32_t i = 0; i < wrecks->count; i++) {
        Sighting now = {.tick = world->clock.tick};
        double radius = 0;
        if (i < world->wreck_count && world->wrecks[i].serial != 0) {
            now.wreck = world->wrecks[i];
            radius = world_compound_at(world, world_id_of_wreck(world, &world->wrecks[i]))->radius;
        } else if (wrecks->places[i].latest.wreck.serial == 0) {
            continue;
        }
        follow(&wrecks->places[i], &now, radius, is_sample, &segment->tables[TABLE_WRECKS]);
    }
}

void wreck_tracker_end(WreckTracker *wrecks, Segment *segment)
{
    for (uint32_t i = 0; i < wrecks->count; i++) {
        add_row_if_behind(&wrecks->places[i], &segment->tables[TABLE_WRECKS]);
    }
    wrecks->count = 0;
}

void wreck_tracker_free(WreckTracker *wrecks)
{
    memory_free(wrecks->places);
    *wrecks = (WreckTracker){0};
}
