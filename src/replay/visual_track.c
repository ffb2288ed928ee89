#include "replay/visual_track.h"

#include <string.h>

#include "core/memory.h"
#include "replay/appearance.h"
#include "replay/emitter_rows.h"
#include "replay/hud_track.h"
#include "replay/recording.h"
#include "replay/segment.h"
#include "replay/ship_tracker.h"
#include "replay/shot_tracker.h"
#include "replay/wreck_tracker.h"
#include "view/capture.h"

enum {
    SEGMENT_TICKS = 5 * TICKS_PER_SECOND,
    MOST_EFFECTS_A_TICK = 4096, // which keeps a segment within what a reader accepts
    SEGMENT_BYTES = 12 << 20    // at which the segment of a huge battle ends early
};

struct VisualTrack {
    View view;
    Segment segment;
    Bytes kills;
    Bytes scratch;
    ShipTracker ships;
    ShotTracker shots;
    WreckTracker wrecks;
    HudTracker hud;
    bool begun;
    uint32_t first_tick; // of the segment
    uint32_t last_tick;
    uint32_t appearance_revision;
};

VisualTrack *visual_track_create(void)
{
    VisualTrack *track = MEMORY_NEW(MEMORY_REPLAY, VisualTrack, 1);
    track->segment = segment_make();
    return track;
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

static void note_kill(VisualTrack *track, const ViewEvent *view_event)
{
    const View *view = &track->view;
    const ViewShip *victim = view_find_ship(view, view_event->event.ship);
    const ViewShip *killer = view_find_ship(view, view_event->event.other);
    if (victim && view_model_of(view, victim)->role != ROLE_SCENERY) {
        Kill kill = {.tick = view_event->event.tick + 1, .team = victim->team};
        text_copy(kill.victim, sizeof kill.victim, victim->name);
        text_copy(kill.killer, sizeof kill.killer, killer ? killer->name : "");
        wire_kill(&(Wire){.out = &track->kills}, &kill);
    }
}

static void add_event_row(VisualTrack *track, const ViewEvent *view_event)
{
    const Event *event = &view_event->event;
    int32_t *row =
        delta_table_add(&track->segment.tables[TABLE_EVENTS], event->type, event->tick + 1);
    row[EVENT_COLUMN_SHIP] = (int32_t)event->ship;
    row[EVENT_COLUMN_OTHER] = (int32_t)event->other;
    row[EVENT_COLUMN_PART] = (int32_t)event->part;
    row[EVENT_COLUMN_OTHER_PART] = (int32_t)event->other_part;
    row[EVENT_COLUMN_WEAPON] = (int32_t)event->weapon;
    row[EVENT_COLUMN_SIDE] = (int32_t)event->side;
    row[EVENT_COLUMN_CODE] = (int32_t)event->code;
    row[EVENT_COLUMN_SHIELD_DAMAGE] = cell_from(event->shield_damage, SHARE_STEPS);
    row[EVENT_COLUMN_PART_DAMAGE] = cell_from(event->part_damage, SHARE_STEPS);
    row[EVENT_COLUMN_AMOUNT] = cell_from(event->amount, SHARE_STEPS);
    if (event->type != EVENT_SHOT) {
        cells_from(&row[EVENT_COLUMN_POSITION], event->position, METRE_STEPS);
        cells_from(&row[EVENT_COLUMN_DIRECTION], event->direction, SHARE_STEPS);
    }
    cells_from(&row[EVENT_COLUMN_SPIN], view_event->spin,
               event->type == EVENT_DESTROYED ? SHARE_STEPS : 0);
    row[EVENT_COLUMN_TEXT] = segment_add_text(&track->segment, view_event->text);
    row[EVENT_COLUMN_SPEAKER] = segment_add_text(&track->segment, view_event->speaker);
    row[EVENT_COLUMN_GOAL_STATE] = (int32_t)view_event->goal_state;
    row[EVENT_COLUMN_WRECK] = (int32_t)event->wreck;
    row[EVENT_COLUMN_OTHER_WRECK] = (int32_t)event->other_wreck;
    cells_from_mask(&row[EVENT_COLUMN_PARTS], &event->parts);
}

static void add_events(VisualTrack *track, const Match *match)
{
    const EventList *list = &match_world(match)->events;
    view_add_events(&track->view, match, list->events, list->count);
    uint32_t effects = 0;
    for (uint32_t i = 0; i < track->view.event_count; i++) {
        const ViewEvent *view_event = &track->view.events[i];
        EventType type = view_event->event.type;
        if (type == EVENT_DESTROYED) {
            note_kill(track, view_event);
        }
        bool thinned = event_is_effect(type) && ++effects > MOST_EFFECTS_A_TICK;
        if (type != EVENT_PATTERN && !thinned) {
            add_event_row(track, view_event);
        }
    }
    view_clear_events(&track->view);
}

static void end_segment(VisualTrack *track, ChunkWriter *writer)
{
    ship_tracker_sample(&track->ships, &track->view, NULL, &track->segment);
    wreck_tracker_end(&track->wrecks, &track->segment);
    track->scratch.size = 0;
    segment_write(&track->segment, &track->scratch);
    chunk_write(writer, CHUNK_SEGMENT, track->first_tick, track->last_tick, &track->scratch);
    if (track->kills.size > 0) {
        chunk_write(writer, CHUNK_KILLS, track->first_tick, track->last_tick, &track->kills);
    }
    track->kills.size = 0;
}

static ViewSource source_of(const Step *step)
{
    ViewSource source = {.match = step->match, .seat = NO_SEAT};
    memcpy(source.player_names, step->player_names, sizeof source.player_names);
    return source;
}

// The view must have just been captured.
static void begin_segment(VisualTrack *track, const Step *step, ChunkWriter *writer)
{
    const World *world = match_world(step->match);
    const View *view = &track->view;
    if (view->revision != track->appearance_revision) {
        track->appearance_revision = view->revision;
        track->scratch.size = 0;
        appearance_write(view, &track->scratch);
        chunk_write(writer, CHUNK_APPEARANCE, view->tick, view->tick, &track->scratch);
    }
    track->first_tick = track->last_tick = view->tick;
    shot_tracker_forget(&track->shots);
    ship_tracker_begin(&track->ships, world);
    ship_tracker_sample(&track->ships, view, NULL, &track->segment);
    sample_teams(track);
    shot_tracker_follow(&track->shots, world, true, &track->segment);
    wreck_tracker_follow(&track->wrecks, world, true, &track->segment);
    emitter_rows_add(world, &track->segment);
    hud_track_forget(&track->hud);
    hud_track_sample(&track->hud, &track->view, source_of(step), &track->segment);
}

static void capture(VisualTrack *track, const Step *step)
{
    ViewSource source = source_of(step);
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
    if (ship_tracker_follow(&track->ships, world) || is_sample) {
        capture(track, step);
        ship_tracker_sample(&track->ships, &track->view, step->match, &track->segment);
        sample_teams(track);
    }
    add_events(track, step->match);
    shot_tracker_follow(&track->shots, world, is_sample, &track->segment);
    wreck_tracker_follow(&track->wrecks, world, is_sample, &track->segment);
    emitter_rows_add(world, &track->segment);
    if (is_sample) {
        hud_track_sample(&track->hud, &track->view, source_of(step), &track->segment);
    }
    if (is_sample && segment_is_full(track)) {
        end_segment(track, writer);
        capture(track, step);
        begin_segment(track, step, writer);
    }
}

void visual_track_add(VisualTrack *track, const Step *step, ChunkWriter *writer)
{
    const World *world = match_world(step->match);
    if (!track->begun) {
        track->begun = true;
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
    begin_segment(track, step, writer);
    if (step->frame) {
        add_events(track, step->match);
    }
}

void visual_track_finish(VisualTrack *track, ChunkWriter *writer)
{
    if (track->begun) {
        end_segment(track, writer);
    }
    view_free(&track->view);
    segment_free(&track->segment);
    bytes_free(&track->kills);
    bytes_free(&track->scratch);
    ship_tracker_free(&track->ships);
    wreck_tracker_free(&track->wrecks);
    hud_track_free(&track->hud);
    shot_tracker_free(&track->shots);
    memory_free(track);
}
