#include "replay/visual_track.h"

#include <string.h>

#include "core/memory.h"
#include "replay/appearance.h"
#include "replay/recording.h"
#include "replay/segment.h"
#include "replay/shot_tracker.h"
#include "view/capture.h"

enum {
    SAMPLE_TICKS = 6,
    DISTANT_SAMPLES = 5, // of which a distant ship is in one
    SEGMENT_TICKS = 5 * TICKS_PER_SECOND,
    MOST_EFFECTS_A_TICK = 4096, // which keeps a segment within what a reader accepts
    SEGMENT_BYTES = 12 << 20,   // at which the segment of a huge battle ends early
    SMALL_BATTLE = 100          // ships, in which none counts as distant
};

_Static_assert((int)KEYS_A_SHIP >= (int)COMPOUND_MAX_PARTS, "each part needs a key of its own");

static const double DISTANT_METRES = 2500; // from every seat
static const double TUMBLING_SPIN = 3.5;   // radians a second, too fast to follow between samples
static const double MOST_SWERVE = 0.4;     // radians that a change of spin may add between two rows

// What the segment last said of a slot.
typedef struct Subject {
    int32_t row[SHIP_COLUMNS];
    DVec3 spin;                              // at that row
    bool upset;                              // since that row, it has lost a part or is tumbling
    uint8_t damaged[COMPOUND_MAX_PARTS / 8]; // one bit a part
} Subject;

struct VisualTrack {
    View view;
    Segment segment;
    Bytes kills;
    Bytes scratch;
    Subject *subjects;
    ShotTracker shots;
    uint32_t first_tick; // of the segment
    uint32_t last_tick;
    uint32_t looks_revision;
};

VisualTrack *visual_track_create(void)
{
    VisualTrack *track = MEMORY_NEW(MEMORY_REPLAY, VisualTrack, 1);
    track->segment = segment_make();
    return track;
}

// The same index as last time if the text is the same, so that its column stays flat.
static int32_t same_or_new_text(Segment *segment, int32_t last, const char *text)
{
    bool same = last > 0 && text_equal((const char *)segment->texts.data + last - 1, text);
    return same ? last : segment_add_text(segment, text);
}

static void fill_pose(int32_t *row, const int32_t *last, const ViewShip *ship)
{
    Quat q = ship->current.orientation;
    const int32_t *before = &last[SHIP_ORIENTATION];
    double sign =
        q.x * before[0] + q.y * before[1] + q.z * before[2] + q.w * before[3] < 0 ? -1 : 1;
    cells_from(&row[SHIP_POSITION], ship->current.position, METRE_STEPS);
    cells_from(&row[SHIP_ORIENTATION], dvec3(q.x, q.y, q.z), sign * TURN_STEPS);
    row[SHIP_ORIENTATION + 3] = cell_from(q.w, sign * TURN_STEPS);
    cells_from(&row[SHIP_VELOCITY], ship->velocity, SPEED_STEPS);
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

static void add_parts(VisualTrack *track, uint32_t slot, uint32_t tick)
{
    const ViewShip *ship = &track->view.ships[slot];
    const ViewModel *model = view_model_of(&track->view, ship);
    uint8_t *damaged = track->subjects[slot].damaged;
    for (uint32_t part = 0; part < model->part_count; part++) {
        uint8_t bit = (uint8_t)(1U << part % 8);
        bool is_damaged = ship->fractions[part] < 1;
        if (is_damaged || damaged[part / 8] & bit) {
            // Rounded up, so that only a dead part reads as dead.
            double fraction = ceil((double)ship->fractions[part] * SHARE_STEPS);
            delta_table_add(&track->segment.tables[TABLE_PARTS], slot * KEYS_A_SHIP + part,
                            tick)[PART_FRACTION] = cell_from(fraction, 1);
        }
        damaged[part / 8] =
            (uint8_t)(is_damaged ? damaged[part / 8] | bit : damaged[part / 8] & ~bit);
    }
    for (uint32_t turret = 0; turret < model->turret_count; turret++) {
        int32_t *row = delta_table_add(&track->segment.tables[TABLE_TURRETS],
                                       slot * KEYS_A_SHIP + turret, tick);
        cells_from(&row[TURRET_DIRECTION], dvec3_from_float(ship->turrets[turret]), SHARE_STEPS);
    }
}

static void add_ship(VisualTrack *track, uint32_t slot, uint32_t tick)
{
    Segment *segment = &track->segment;
    const ViewShip *ship = &track->view.ships[slot];
    int32_t *last = track->subjects[slot].row;
    int32_t *row = delta_table_add(&segment->tables[TABLE_SHIPS], slot, tick);
    row[SHIP_HANDLE] = (int32_t)ship->handle;
    row[SHIP_STATUS] = (int32_t)ship->status;
    row[SHIP_MODEL] = (int32_t)ship->model;
    row[SHIP_TEAM] = ship->team;
    row[SHIP_NAME] = same_or_new_text(segment, last[SHIP_NAME], ship->name);
    row[SHIP_WING_NAME] = same_or_new_text(segment, last[SHIP_WING_NAME], ship->wing_name);
    row[SHIP_WING] = (int32_t)ship->wing;
    row[SHIP_MARKS] = (ship->is_player ? MARK_PLAYER : 0) | (ship->boosting ? MARK_BOOSTING : 0) |
                      (ship->invulnerable ? MARK_INVULNERABLE : 0) |
                      (ship->pilot.present ? MARK_AI_PILOT : 0);
    row[SHIP_TARGET] = (int32_t)ship->target;
    row[SHIP_MORALE] = cell_from((double)ship->pilot.morale, SHARE_STEPS);
    row[SHIP_BAND] = (int32_t)ship->pilot.band;
    row[SHIP_MOOD] = same_or_new_text(segment, last[SHIP_MOOD], ship->pilot.mood);
    row[SHIP_PATTERN] = same_or_new_text(segment, last[SHIP_PATTERN], ship->pilot.pattern);
    row[SHIP_ORDER] = (int32_t)ship->pilot.order;
    fill_pose(row, last, ship);
    fill_gauges(row, ship);
    memcpy(last, row, SHIP_COLUMNS * sizeof(int32_t));
    track->subjects[slot].upset = false;
    track->subjects[slot].spin = ship->spin;
    if (ship->status != SHIP_ABSENT) {
        add_parts(track, slot, tick);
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
    return subject->upset || (ShipStatus)subject->row[SHIP_STATUS] != status ||
           (status != SHIP_ABSENT && (ShipHandle)subject->row[SHIP_HANDLE] != handle);
}

// Whether it turns too fast, or too unevenly, for playback to follow it from its last row.
static bool is_tumbling(const World *world, const Ship *ship, const Subject *subject)
{
    double seconds = (world->clock.tick - (double)subject->row[COLUMN_TICK]) * TICK_SECONDS;
    return ship_is_present(ship) &&
           (dvec3_length_squared(ship->body.spin) > TUMBLING_SPIN * TUMBLING_SPIN ||
            dvec3_distance(ship->body.spin, subject->spin) * seconds > MOST_SWERVE) &&
           world_class_of(world, ship)->role != ROLE_SCENERY;
}

static bool any_has_news(VisualTrack *track, const World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.events[i];
        bool collided = event->type == EVENT_COLLISION;
        if (event->ship != NO_SHIP &&
            (collided || event->type == EVENT_PART_DESTROYED || event->type == EVENT_PART_LOST)) {
            track->subjects[handle_index(event->ship)].upset = true;
        }
        if (collided && event->other != NO_SHIP) {
            track->subjects[handle_index(event->other)].upset = true;
        }
    }
    bool any = false;
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        Subject *subject = &track->subjects[slot];
        subject->upset = subject->upset || is_tumbling(world, ship, subject);
        any = any || has_news(subject, world_handle_of(world, ship), ship->status);
    }
    return any;
}

static bool is_due(const View *view, const Match *match, const ViewShip *ship)
{
    return view->tick % SAMPLE_TICKS == 0 &&
           (view->tick / SAMPLE_TICKS % DISTANT_SAMPLES == 0 || !is_distant(view, match, ship));
}

// With no match, every ship is sampled, as the two ends of a segment need.
static void sample_ships(VisualTrack *track, const Match *match)
{
    const View *view = &track->view;
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        const Subject *subject = &track->subjects[slot];
        if (subject->row[SHIP_HANDLE] != 0 && (uint32_t)subject->row[COLUMN_TICK] == view->tick) {
            continue;
        }
        if (has_news(subject, ship->handle, ship->status) ||
            (view_ship_is_present(ship) && (!match || is_due(view, match, ship)))) {
            add_ship(track, slot, view->tick);
        }
    }
}

static void sample_teams(VisualTrack *track)
{
    const View *view = &track->view;
    Segment *segment = &track->segment;
    for (uint32_t i = 0; i < view->report.team_count; i++) {
        const ViewTeam *team = &view->report.teams[i];
        int32_t *row = delta_table_add(&segment->tables[TABLE_TEAMS], i, view->tick);
        row[TEAM_NAME] =
            view->tick == track->first_tick ? segment_add_text(segment, team->name) : 0;
        cells_from(&row[TEAM_COLOUR], dvec3_from_float(team->colour), SHARE_STEPS);
        row[TEAM_FLYING] = (int32_t)team->flying;
        row[TEAM_LOST] = (int32_t)team->lost;
        row[TEAM_SCORE] = team->score;
    }
}

static void note_kill(VisualTrack *track, const ViewEvent *seen)
{
    const View *view = &track->view;
    const ViewShip *victim = view_find_ship(view, seen->event.ship);
    const ViewShip *killer = view_find_ship(view, seen->event.other);
    if (victim && view_model_of(view, victim)->role != ROLE_SCENERY) {
        Kill kill = {.tick = seen->event.tick + 1, .team = victim->team};
        text_copy(kill.victim, sizeof kill.victim, victim->name);
        text_copy(kill.killer, sizeof kill.killer, killer ? killer->name : "");
        wire_kill(&(Wire){.out = &track->kills}, &kill);
    }
}

static void add_happening(VisualTrack *track, const ViewEvent *seen)
{
    const Event *event = &seen->event;
    int32_t *row =
        delta_table_add(&track->segment.tables[TABLE_HAPPENINGS], event->type, event->tick + 1);
    row[HAPPENING_SHIP] = (int32_t)event->ship;
    row[HAPPENING_OTHER] = (int32_t)event->other;
    row[HAPPENING_PART] = (int32_t)event->part;
    row[HAPPENING_OTHER_PART] = (int32_t)event->other_part;
    row[HAPPENING_WEAPON] = (int32_t)event->weapon;
    row[HAPPENING_SIDE] = (int32_t)event->side;
    row[HAPPENING_CODE] = (int32_t)event->code;
    row[HAPPENING_SHIELD_DAMAGE] = cell_from(event->shield_damage, SHARE_STEPS);
    row[HAPPENING_PART_DAMAGE] = cell_from(event->part_damage, SHARE_STEPS);
    row[HAPPENING_AMOUNT] = cell_from(event->amount, SHARE_STEPS);
    if (event->type != EVENT_SHOT) {
        cells_from(&row[HAPPENING_POSITION], event->position, METRE_STEPS);
        cells_from(&row[HAPPENING_DIRECTION], event->direction, SHARE_STEPS);
    }
    cells_from(&row[HAPPENING_SPIN], seen->spin, event->type == EVENT_DESTROYED ? SHARE_STEPS : 0);
    row[HAPPENING_TEXT] = segment_add_text(&track->segment, seen->text);
    row[HAPPENING_SPEAKER] = segment_add_text(&track->segment, seen->speaker);
    row[HAPPENING_GOAL_STATE] = (int32_t)seen->goal_state;
}

static void add_events(VisualTrack *track, const Match *match)
{
    const EventList *list = &match_world(match)->events;
    view_add_events(&track->view, match, list->events, list->count);
    uint32_t effects = 0;
    for (uint32_t i = 0; i < track->view.event_count; i++) {
        const ViewEvent *seen = &track->view.events[i];
        EventType type = seen->event.type;
        if (type == EVENT_DESTROYED) {
            note_kill(track, seen);
        }
        bool thinned = event_is_effect(type) && ++effects > MOST_EFFECTS_A_TICK;
        if (type != EVENT_PATTERN && !thinned) {
            add_happening(track, seen);
        }
    }
    view_clear_events(&track->view);
}

static void end_segment(VisualTrack *track, ChunkWriter *writer)
{
    sample_ships(track, NULL);
    track->scratch.size = 0;
    segment_write(&track->segment, &track->scratch);
    chunk_write(writer, CHUNK_SEGMENT, track->first_tick, track->last_tick, &track->scratch);
    if (track->kills.size > 0) {
        chunk_write(writer, CHUNK_KILLS, track->first_tick, track->last_tick, &track->kills);
    }
    track->kills.size = 0;
}

static void begin_segment(VisualTrack *track, const World *world, ChunkWriter *writer)
{
    const View *view = &track->view;
    if (view->revision != track->looks_revision) {
        track->looks_revision = view->revision;
        track->scratch.size = 0;
        appearance_write(view, &track->scratch);
        chunk_write(writer, CHUNK_LOOKS, view->tick, view->tick, &track->scratch);
    }
    memset(track->subjects, 0, view->ship_count * sizeof(Subject));
    track->first_tick = track->last_tick = view->tick;
    shot_tracker_forget(&track->shots);
    sample_ships(track, NULL);
    sample_teams(track);
    shot_tracker_follow(&track->shots, world, true, &track->segment);
}

static void capture(VisualTrack *track, const Step *step)
{
    ViewSource source = {.match = step->match, .seat = NO_SEAT};
    memcpy(source.player_names, step->player_names, sizeof source.player_names);
    view_capture(&track->view, &source);
    if (step->seat != NO_SEAT) {
        track->view.ships[match_seat(step->match, step->seat)->slot].is_player = true;
    }
}

// A segment opens with a row for everything, which alone may fill it, so the shortest is a second.
static bool segment_is_full(const VisualTrack *track)
{
    uint32_t ticks = track->last_tick - track->first_tick;
    return ticks >= SEGMENT_TICKS ||
           (ticks >= TICKS_PER_SECOND && segment_size(&track->segment) >= SEGMENT_BYTES);
}

static void continue_segment(VisualTrack *track, const Step *step, ChunkWriter *writer)
{
    const World *world = match_world(step->match);
    uint32_t tick = track->last_tick = world->clock.tick;
    bool is_sample = tick % SAMPLE_TICKS == 0;
    if (any_has_news(track, world) || is_sample) {
        capture(track, step);
        sample_ships(track, step->match);
        sample_teams(track);
    }
    add_events(track, step->match);
    shot_tracker_follow(&track->shots, world, is_sample, &track->segment);
    if (is_sample && segment_is_full(track)) {
        end_segment(track, writer);
        begin_segment(track, world, writer);
    }
}

void visual_track_add(VisualTrack *track, const Step *step, ChunkWriter *writer)
{
    const World *world = match_world(step->match);
    if (!track->subjects) {
        track->subjects = MEMORY_NEW(MEMORY_REPLAY, Subject, world->ship_count);
    } else if (world->clock.tick <= track->last_tick) {
        return;
    } else if (step->frame && world->clock.tick == track->last_tick + 1 &&
               match_definitions(step->match)->number == track->view.storage.definitions) {
        continue_segment(track, step, writer);
        return;
    } else {
        end_segment(track, writer);
    }
    capture(track, step);
    begin_segment(track, world, writer);
    if (step->frame) {
        add_events(track, step->match);
    }
}

void visual_track_finish(VisualTrack *track, ChunkWriter *writer)
{
    if (track->subjects) {
        end_segment(track, writer);
    }
    view_free(&track->view);
    segment_free(&track->segment);
    bytes_free(&track->kills);
    bytes_free(&track->scratch);
    memory_free(track->subjects);
    shot_tracker_free(&track->shots);
    memory_free(track);
}
