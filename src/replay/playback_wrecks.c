#include "replay/playback_wrecks.h"

#include "core/memory.h"
#include "sim/tick.h"

// Forwards or backwards from a row.
static Pose coast(const int32_t *row, double tick)
{
    double seconds = (tick - row[COLUMN_TICK]) * TICK_SECONDS;
    DVec3 turn = dvec3_scale(cells_to_vector(&row[WRECK_SPIN], SHARE_STEPS), seconds);
    return (Pose){
        dvec3_add_scaled(cells_to_vector(&row[WRECK_POSITION], METRE_STEPS),
                         cells_to_vector(&row[WRECK_VELOCITY], SPEED_STEPS), seconds),
        quat_multiply(quat_from_rotation_vector(turn), cells_to_turn(&row[WRECK_ORIENTATION]))};
}

// The coast from one row gives way to the coast to the next, so that nothing jumps at a row.
static Pose pose_at(const Span *span, double tick)
{
    Pose from = coast(span->before, tick);
    Pose to = coast(span->after, tick);
    return (Pose){dvec3_lerp(from.position, to.position, span->share),
                  quat_nlerp(from.orientation, to.orientation, span->share)};
}

static bool fits_its_model(const View *view, const ViewWreck *wreck)
{
    if (wreck->model >= view->model_count) {
        return false;
    }
    uint32_t part_count = view->models[wreck->model].part_count;
    return part_mask_count(wreck->parts) > 0 &&
           part_mask_next(&wreck->parts, part_count) == NO_PART &&
           (wreck->broken_part == NO_PART || wreck->broken_part < part_count);
}

static ViewWreck wreck_of(const View *view, const DeltaTable *table, const Span *span)
{
    const int32_t *row = span->before;
    double tick = view->tick;
    uint16_t team = (uint16_t)row[WRECK_TEAM];
    double age = scalar_max(tick - row[WRECK_BIRTH_TICK], 0);
    Span earlier = delta_table_span_a_tick_before(table, span, view->tick);
    return (ViewWreck){
        .serial = (uint32_t)row[COLUMN_KEY],
        .from = (ShipHandle)row[WRECK_FROM],
        .model = (uint32_t)row[WRECK_MODEL],
        .parts = cells_to_mask(&row[WRECK_PARTS]),
        .broken_part = (uint32_t)row[WRECK_BROKEN_PART],
        .team = team,
        .team_colour = view->report.teams[u32_min(team, view->report.team_count - 1)].colour,
        .centre = cells_to_vector(&row[WRECK_CENTRE], METRE_STEPS),
        .previous = pose_at(&earlier, tick - 1),
        .current = pose_at(span, tick),
        .velocity = cells_to_vector(&row[WRECK_VELOCITY], SPEED_STEPS),
        .spin = cells_to_vector(&row[WRECK_SPIN], SHARE_STEPS),
        .age = (float)(age * TICK_SECONDS),
        .life = (float)(scalar_max(row[WRECK_LIFESPAN] - age, 0) * TICK_SECONDS),
        .is_hulk = row[WRECK_LIFESPAN] == 0,
        .parted = row[WRECK_PARTED] != 0,
    };
}

void playback_fill_wrecks(const Segment *segment, View *view)
{
    const DeltaTable *table = &segment->tables[TABLE_WRECKS];
    uint32_t last_serial = 0;
    view->wreck_count = 0;
    Span span;
    for (uint32_t row = 0; delta_table_next_span(table, &row, view->tick, &span);) {
        if (!span.begun || span.ended) {
            continue;
        }
        ViewWreck wreck = wreck_of(view, table, &span);
        if (wreck.serial > last_serial && fits_its_model(view, &wreck)) {
            last_serial = wreck.serial;
            *MEMORY_APPEND(MEMORY_VIEW, view->wrecks, view->wreck_count) = wreck;
        }
    }
}
