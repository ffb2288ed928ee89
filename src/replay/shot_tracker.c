#include "replay/shot_tracker.h"

#include "core/memory.h"
#include "view/capture.h"

#define NO_ROW UINT32_MAX

static const double SAME_BOLT_METRES = 0.01;
static const double MOST_DRIFT = 0.75; // metres between a missile and where its last row leads

typedef struct Streak {
    uint32_t serial;     // of a missile or a decoy
    DVec3 next_position; // of a bolt, which has no serial number to be known by
    uint32_t row;        // its latest in the segment
} Streak;

// One tick's pass over a kind. The world's list and the streaks are both oldest first, so the pass
// pairs them up in order, and writes the new streaks over the old.
typedef struct Pass {
    Streaks *streaks;
    DeltaTable *table;
    uint32_t tick;
    uint32_t old_count;
    uint32_t next_old;
} Pass;

static Pass begin_pass(Streaks *streaks, uint32_t count, DeltaTable *table, uint32_t tick)
{
    Pass pass = {.streaks = streaks, .table = table, .tick = tick, .old_count = streaks->count};
    MEMORY_RESERVE(MEMORY_REPLAY, streaks->items, count);
    streaks->count = 0;
    return pass;
}

static uint32_t find_row(Pass *pass, uint32_t serial, DVec3 position)
{
    while (pass->next_old < pass->old_count) {
        const Streak *streak = &pass->streaks->items[pass->next_old++];
        if (streak->serial == serial &&
            dvec3_distance(streak->next_position, position) < SAME_BOLT_METRES) {
            return streak->row;
        }
    }
    return NO_ROW;
}

static uint32_t add_row(Pass *pass, uint32_t key, ViewBolt shot, ShipHandle target)
{
    int32_t *row = delta_table_add(pass->table, key, pass->tick);
    cells_from(&row[SHOT_POSITION], shot.position, METRE_STEPS);
    cells_from(&row[SHOT_VELOCITY], shot.velocity, SPEED_STEPS);
    row[SHOT_AGE] = cell_from((double)shot.age, TICKS_PER_SECOND);
    row[SHOT_LIFE] = cell_from((double)shot.life, TICKS_PER_SECOND);
    row[SHOT_OWNER] = (int32_t)shot.owner;
    row[SHOT_TEAM] = shot.team;
    row[SHOT_WEAPON] = shot.weapon;
    row[SHOT_TARGET] = (int32_t)target;
    row[SHOT_CHARGE] = cell_from((double)shot.charge, SHARE_STEPS);
    return pass->table->row_count - 1;
}

static void keep(Pass *pass, Streak streak)
{
    delta_table_row(pass->table, streak.row)[SHOT_DURATION]++;
    pass->streaks->items[pass->streaks->count++] = streak;
}

static void follow_bolts(Streaks *streaks, const World *world, DeltaTable *table)
{
    Pass pass = begin_pass(streaks, world->bolt_count, table, world->clock.tick);
    for (uint32_t i = 0; i < world->bolt_count; i++) {
        const Shot *bolt = &world->bolts[i];
        uint32_t row = find_row(&pass, 0, bolt->position);
        if (row == NO_ROW) {
            row = add_row(&pass, handle_index(bolt->owner), view_bolt_of(world, bolt), NO_SHIP);
        }
        DVec3 next_position = dvec3_add_scaled(bolt->position, bolt->velocity, TICK_SECONDS);
        keep(&pass, (Streak){.next_position = next_position, .row = row});
    }
}

// A missile that turns hard, or a mine that arms or wakes, cannot wait for the next sample.
static bool still_describes(const int32_t *row, const ViewMissile *missile)
{
    DVec3 expected = dvec3_add_scaled(cells_to_vector(&row[SHOT_POSITION], METRE_STEPS),
                                      cells_to_vector(&row[SHOT_VELOCITY], SPEED_STEPS),
                                      row[SHOT_DURATION] * TICK_SECONDS);
    return row[SHOT_MINE_STATE] == (int32_t)missile->mine &&
           dvec3_distance(expected, missile->shot.position) <= MOST_DRIFT;
}

static void follow_missiles(Streaks *streaks, const World *world, bool is_sample, DeltaTable *table)
{
    Pass pass = begin_pass(streaks, world->missile_count, table, world->clock.tick);
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        uint32_t row = is_sample ? NO_ROW : find_row(&pass, missile->serial, DVEC3_ZERO);
        ViewMissile shown = view_missile_of(world, missile);
        if (row == NO_ROW || !still_describes(delta_table_row(table, row), &shown)) {
            row = add_row(&pass, shown.serial, shown.shot, shown.target);
            delta_table_row(table, row)[SHOT_MINE_STATE] = (int32_t)shown.mine;
        }
        keep(&pass, (Streak){.serial = missile->serial, .row = row});
    }
}

static void follow_decoys(Streaks *streaks, const World *world, bool is_sample, DeltaTable *table)
{
    Pass pass = begin_pass(streaks, world->decoy_count, table, world->clock.tick);
    for (uint32_t i = 0; i < world->decoy_count; i++) {
        const Decoy *decoy = &world->decoys[i];
        uint32_t row = is_sample ? NO_ROW : find_row(&pass, decoy->serial, DVEC3_ZERO);
        if (row == NO_ROW) {
            ViewBolt shot = {.position = decoy->position,
                             .velocity = decoy->velocity,
                             .life = (float)decoy->life};
            row = add_row(&pass, decoy->serial, shot, NO_SHIP);
        }
        keep(&pass, (Streak){.serial = decoy->serial, .row = row});
    }
}

void shot_tracker_follow(ShotTracker *shots, const World *world, bool is_sample, Segment *segment)
{
    follow_bolts(&shots->bolts, world, &segment->tables[TABLE_BOLTS]);
    follow_missiles(&shots->missiles, world, is_sample, &segment->tables[TABLE_MISSILES]);
    follow_decoys(&shots->decoys, world, is_sample, &segment->tables[TABLE_DECOYS]);
}

void shot_tracker_forget(ShotTracker *shots)
{
    shots->bolts.count = shots->missiles.count = shots->decoys.count = 0;
}

void shot_tracker_free(ShotTracker *shots)
{
    memory_free(shots->bolts.items);
    memory_free(shots->missiles.items);
    memory_free(shots->decoys.items);
    *shots = (ShotTracker){0};
}
