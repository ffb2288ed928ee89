#include "replay/playback_ships.h"

#include <string.h>

#include "ai/definitions.h"
#include "core/memory.h"
#include "sim/tick.h"

static float blend_cell(const Span *span, int column, double steps)
{
    return (float)(scalar_lerp(span->before[column], span->after[column], span->share) / steps);
}

static float blend_share(const Span *span, int column, float least)
{
    return float_clamp(blend_cell(span, column, SHARE_STEPS), least, 1);
}

static DVec3 blend_vector(const Span *span, int column, double steps)
{
    return dvec3_lerp(cells_to_vector(&span->before[column], steps),
                      cells_to_vector(&span->after[column], steps), span->share);
}

static double span_seconds(const Span *span)
{
    return ((double)span->after[COLUMN_TICK] - span->before[COLUMN_TICK]) * TICK_SECONDS;
}

// The cubic that has the right velocity at both samples, so that a turn is a curve.
static DVec3 curve_position(const Span *span, int position, int velocity, double share)
{
    DVec3 start = cells_to_vector(&span->before[position], METRE_STEPS);
    DVec3 end = cells_to_vector(&span->after[position], METRE_STEPS);
    double reach = span_seconds(span) * share * (1 - share);
    DVec3 point = dvec3_lerp(start, end, share * share * (3 - 2 * share));
    point = dvec3_add_scaled(point, cells_to_vector(&span->before[velocity], SPEED_STEPS),
                             reach * (1 - share));
    return dvec3_add_scaled(point, cells_to_vector(&span->after[velocity], SPEED_STEPS),
                            -reach * share);
}

// Where a span has one row, as when a segment ends between two samples, the ship coasts from it.
static Pose pose_at(const Span *span, double tick, bool coasts)
{
    Pose pose = {curve_position(span, SHIP_POSITION, SHIP_VELOCITY, span->share),
                 quat_nlerp(cells_to_turn(&span->before[SHIP_ORIENTATION]),
                            cells_to_turn(&span->after[SHIP_ORIENTATION]), span->share)};
    if (coasts && span->before == span->after) {
        pose.position = dvec3_add_scaled(pose.position,
                                         cells_to_vector(&span->before[SHIP_VELOCITY], SPEED_STEPS),
                                         (tick - span->before[COLUMN_TICK]) * TICK_SECONDS);
    }
    return pose;
}

static void fill_motion(ViewShip *ship, const DeltaTable *table, const Span *span, uint32_t tick)
{
    Span earlier = delta_table_span_a_tick_before(table, span, tick);
    if (earlier.before[SHIP_HANDLE] != span->before[SHIP_HANDLE] ||
        earlier.before[SHIP_STATUS] == SHIP_ABSENT) {
        earlier = (Span){.before = span->before, .after = span->before};
    }
    ship->velocity = blend_vector(span, SHIP_VELOCITY, SPEED_STEPS);
    ship->current = pose_at(span, tick, view_ship_is_present(ship));
    ship->previous = pose_at(&earlier, tick - 1.0, view_ship_is_present(ship));
    Quat turn = quat_multiply(ship->current.orientation, quat_inverse(ship->previous.orientation));
    ship->spin =
        dvec3_scale(dvec3(turn.x, turn.y, turn.z), (turn.w < 0 ? -2 : 2) * TICKS_PER_SECOND);
}

static void fill_shields(ViewShip *ship, const Span *span)
{
    ship->shield_centre[0] = blend_share(span, SHIP_SHIELD_CENTRE, -1);
    ship->shield_centre[1] = blend_share(span, SHIP_SHIELD_CENTRE + 1, -1);
    ShipInput split = {.shield_x = axis_from_number((double)ship->shield_centre[0]),
                       .shield_y = axis_from_number((double)ship->shield_centre[1])};
    float capacity = float_max(blend_cell(span, SHIP_SHIELD_CAPACITY, POINT_STEPS), 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ship->shields[side] = float_max(blend_cell(span, SHIP_SHIELDS + (int)side, POINT_STEPS), 0);
        ship->shield_capacity[side] = capacity * (float)input_shield_share(&split, side);
    }
    int32_t sides = span->before[SHIP_PULSE_SIDES];
    if (sides >= PULSE_FEWEST_SIDES && sides <= PULSE_MOST_SIDES) {
        // A shell that is gone by the next sample was let go; it did not shrink.
        Span shell = *span;
        shell.after = span->after[SHIP_PULSE_RADIUS] > 0 ? span->after : span->before;
        float radius = float_max(blend_cell(&shell, SHIP_PULSE_RADIUS, METRE_STEPS), 0);
        ship->pulse = (ViewPulse){.sides = (uint32_t)sides,
                                  .previous_radius = radius,
                                  .radius = radius,
                                  .width = blend_cell(&shell, SHIP_PULSE_WIDTH, METRE_STEPS),
                                  .angle = blend_cell(&shell, SHIP_PULSE_ANGLE, SHARE_STEPS)};
    }
}

static void fill_pilot(ViewShip *ship, const Segment *segment, const Span *span)
{
    const int32_t *row = span->before;
    segment_get_text(segment, row[SHIP_NAME], ship->name, sizeof ship->name);
    segment_get_text(segment, row[SHIP_WING_NAME], ship->wing_name, sizeof ship->wing_name);
    ship->wing = (uint32_t)row[SHIP_WING];
    ship->is_player = row[SHIP_FLAG_BITS] & SHIP_BIT_PLAYER;
    ship->has_callsign = row[SHIP_FLAG_BITS] & SHIP_BIT_CALLSIGN;
    ship->ejected = row[SHIP_FLAG_BITS] & SHIP_BIT_EJECTED;
    ship->target = (ShipHandle)row[SHIP_TARGET];
    ship->pilot = (ViewPilot){
        .present = row[SHIP_FLAG_BITS] & SHIP_BIT_AI_PILOT,
        .morale = blend_share(span, SHIP_MORALE, 0),
        .band = u32_min((uint32_t)row[SHIP_BAND], BAND_COUNT - 1),
        .order = (uint32_t)row[SHIP_ORDER] % ORDER_COUNT,
    };
    segment_get_text(segment, row[SHIP_MOOD], ship->pilot.mood, sizeof ship->pilot.mood);
    segment_get_text(segment, row[SHIP_PATTERN], ship->pilot.pattern, sizeof ship->pilot.pattern);
}

static void fill_ship(const Segment *segment, View *view, Span span)
{
    const int32_t *row = span.before;
    uint32_t slot = (uint32_t)row[COLUMN_KEY];
    if (!span.begun || slot >= view->ship_count ||
        handle_index((ShipHandle)row[SHIP_HANDLE]) != slot ||
        (uint32_t)row[SHIP_MODEL] >= view->model_count ||
        (uint32_t)row[SHIP_STATUS] >= SHIP_STATUS_COUNT) {
        return;
    }
    if (span.after[SHIP_HANDLE] != row[SHIP_HANDLE]) {
        span.after = row;
    }
    ViewShip *ship = &view->ships[slot];
    ship->handle = (ShipHandle)row[SHIP_HANDLE];
    ship->status = (ShipStatus)row[SHIP_STATUS];
    ship->model = (uint32_t)row[SHIP_MODEL];
    ship->team = (uint16_t)row[SHIP_TEAM];
    ship->team_colour = view->report.teams[u32_min(ship->team, view->report.team_count - 1)].colour;
    ship->throttle = blend_share(&span, SHIP_THROTTLE, -1);
    ship->thrust = blend_share(&span, SHIP_THRUST, 0);
    ship->jump = blend_share(&span, SHIP_JUMP, 0);
    ship->boosting = row[SHIP_FLAG_BITS] & SHIP_BIT_BOOSTING;
    ship->invulnerable = row[SHIP_FLAG_BITS] & SHIP_BIT_INVULNERABLE;
    ship->hidden = row[SHIP_FLAG_BITS] & SHIP_BIT_HIDDEN;
    ship->towed_slot = (uint32_t)row[SHIP_FLAG_BITS] >> SHIP_BITS_TOWED_SHIFT;
    ship->sensed = true;
    fill_motion(ship, &segment->tables[TABLE_SHIPS], &span, view->tick);
    fill_shields(ship, &span);
    fill_pilot(ship, segment, &span);
}

// Gives every ship whole parts, and turrets at rest.
static void lay_out_parts(View *view)
{
    size_t parts = 0;
    size_t turrets = 0;
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        parts += view_model_of(view, &view->ships[slot])->part_count;
        turrets += view_model_of(view, &view->ships[slot])->turret_count;
    }
    float *fraction = MEMORY_RESERVE(MEMORY_VIEW, view->storage.fractions, parts);
    vec3s *turret = MEMORY_RESERVE(MEMORY_VIEW, view->storage.turrets, turrets);
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewModel *model = view_model_of(view, &view->ships[slot]);
        view->ships[slot].fractions = fraction;
        view->ships[slot].turrets = turret;
        for (uint32_t i = 0; i < model->part_count; i++) {
            *fraction++ = 1;
            if (model->parts[i].turret != NO_TURRET) {
                *turret++ = dvec3_to_float(quat_rotate(model->parts[i].orientation, DVEC3_FORWARD));
            }
        }
    }
}

// The ship that a part's or a turret's row belongs to, or NULL.
static ViewShip *owner_of(View *view, const Span *span, uint32_t *index)
{
    uint32_t key = (uint32_t)span->before[COLUMN_KEY];
    *index = key % KEYS_PER_SHIP;
    return span->begun && key / KEYS_PER_SHIP < view->ship_count ? &view->ships[key / KEYS_PER_SHIP]
                                                                 : NULL;
}

static void fill_parts(const Segment *segment, View *view)
{
    Span span;
    uint32_t index;
    for (uint32_t row = 0;
         delta_table_next_span(&segment->tables[TABLE_PARTS], &row, view->tick, &span);) {
        ViewShip *ship = owner_of(view, &span, &index);
        if (ship && index < view_model_of(view, ship)->part_count) {
            span.share = 0;
            ship->fractions[index] = blend_share(&span, PART_FRACTION, 0);
            if (span.before[PART_CAME_OFF]) {
                part_mask_add(&ship->lost, index);
            }
        }
    }
    for (uint32_t row = 0;
         delta_table_next_span(&segment->tables[TABLE_TURRETS], &row, view->tick, &span);) {
        ViewShip *ship = owner_of(view, &span, &index);
        if (ship && index < view_model_of(view, ship)->turret_count) {
            DVec3 direction = blend_vector(&span, TURRET_DIRECTION, SHARE_STEPS);
            ship->turrets[index] = dvec3_to_float(dvec3_direction(direction, DVEC3_FORWARD));
        }
    }
}

static void tally_systems(ViewShip *ship, const ViewModel *model)
{
    float hull_points = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        const ViewPart *part = &model->parts[i];
        ship->systems[part->system] +=
            ship->fractions[i] / (float)model->system_parts[part->system];
        hull_points += part->system == SYSTEM_HULL ? part->hit_points : 0;
        ship->hull += part->system == SYSTEM_HULL ? part->hit_points * ship->fractions[i] : 0;
    }
    ship->hull = hull_points > 0 ? float_clamp(ship->hull / hull_points, 0, 1) : 0;
    for (int system = 0; system < SYSTEM_COUNT; system++) {
        ship->systems[system] = model->system_parts[system] > 0 ? ship->systems[system] : 1;
    }
}

void playback_fill_ships(const Segment *segment, View *view)
{
    const DeltaTable *table = &segment->tables[TABLE_SHIPS];
    uint32_t last = table->row_count > 0
                        ? (uint32_t)delta_table_row(table, table->row_count - 1)[COLUMN_KEY]
                        : UINT32_MAX;
    view->ship_count = last < WORLD_MAX_SHIPS && view->model_count > 0 ? last + 1 : 0;
    MEMORY_RESERVE(MEMORY_VIEW, view->ships, view->ship_count);
    memset(view->ships, 0, view->ship_count * sizeof(ViewShip));
    Span span;
    for (uint32_t row = 0; delta_table_next_span(table, &row, view->tick, &span);) {
        fill_ship(segment, view, span);
    }
    lay_out_parts(view);
    fill_parts(segment, view);
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        tally_systems(&view->ships[slot], view_model_of(view, &view->ships[slot]));
    }
}

// Flies straight on from its row.
static ViewBolt shot_at(const int32_t *row, uint32_t tick)
{
    double seconds = ((double)tick - row[COLUMN_TICK]) * TICK_SECONDS;
    DVec3 velocity = cells_to_vector(&row[SHOT_VELOCITY], SPEED_STEPS);
    return (ViewBolt){
        .position =
            dvec3_add_scaled(cells_to_vector(&row[SHOT_POSITION], METRE_STEPS), velocity, seconds),
        .velocity = velocity,
        .age = (float)scalar_max(row[SHOT_AGE] * TICK_SECONDS + seconds, 0),
        .life = (float)scalar_max(row[SHOT_LIFE] * TICK_SECONDS - seconds, 0),
        .charge = (float)scalar_clamp(row[SHOT_CHARGE] / SHARE_STEPS, 0, 1),
        .owner = (ShipHandle)row[SHOT_OWNER],
        .team = (uint16_t)row[SHOT_TEAM],
        .weapon = (uint16_t)row[SHOT_WEAPON],
    };
}

static bool is_in_flight(const int32_t *row, uint32_t tick)
{
    int64_t ticks = (int64_t)tick - row[COLUMN_TICK];
    return ticks >= 0 && ticks < row[SHOT_DURATION];
}

static void fill_bolts(const DeltaTable *table, View *view)
{
    view->bolt_count = 0;
    MEMORY_RESERVE(MEMORY_VIEW, view->bolts, table->row_count);
    for (uint32_t i = 0; i < table->row_count; i++) {
        const int32_t *row = delta_table_row(table, i);
        if (is_in_flight(row, view->tick) && (uint32_t)row[SHOT_WEAPON] < view->weapon_count) {
            view->bolts[view->bolt_count++] = shot_at(row, view->tick);
        }
    }
}

void playback_fill_shots(const Segment *segment, View *view)
{
    fill_bolts(&segment->tables[TABLE_BOLTS], view);
    const DeltaTable *missiles = &segment->tables[TABLE_MISSILES];
    const DeltaTable *decoys = &segment->tables[TABLE_DECOYS];
    view->missile_count = 0;
    view->decoy_count = 0;
    MEMORY_RESERVE(MEMORY_VIEW, view->missiles, missiles->row_count);
    MEMORY_RESERVE(MEMORY_VIEW, view->decoys, decoys->row_count);
    Span span;
    for (uint32_t row = 0; delta_table_next_span(missiles, &row, view->tick, &span);) {
        if (is_in_flight(span.before, view->tick) &&
            (uint32_t)span.before[SHOT_WEAPON] < view->weapon_count) {
            ViewBolt shot = shot_at(span.before, view->tick);
            if (!span.ended) {
                shot.position = curve_position(&span, SHOT_POSITION, SHOT_VELOCITY, span.share);
            }
            view->missiles[view->missile_count++] = (ViewMissile){
                shot, (uint32_t)span.before[COLUMN_KEY], (ShipHandle)span.before[SHOT_TARGET],
                u32_min((uint32_t)span.before[SHOT_MINE_STATE], VIEW_MINE_AWAKE)};
        }
    }
    for (uint32_t row = 0; delta_table_next_span(decoys, &row, view->tick, &span);) {
        if (is_in_flight(span.before, view->tick)) {
            ViewBolt shot = shot_at(span.before, view->tick);
            view->decoys[view->decoy_count++] = (ViewDecoy){shot.position, shot.velocity, shot.life,
                                                            (uint32_t)span.before[COLUMN_KEY]};
        }
    }
}
