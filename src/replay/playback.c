#include "replay/playback.h"

#include "core/memory.h"
#include "replay/appearance.h"
#include "replay/emitter_rows.h"
#include "replay/hud_track.h"
#include "replay/playback_ships.h"
#include "replay/playback_wrecks.h"

struct Playback {
    ChunkReader reader;
    RecordingInfo info;
    Kill *kills;
    uint32_t kill_count;
    Bytes contents;
    Segment segment;
    const Chunk *loaded_segment; // or NULL
    const Chunk *loaded_appearance;
    uint32_t appearance_revision; // the view's, once they were put in it
};

// A timeline with some kills missing is better than no playback, so damage here is passed over.
static void read_kills(Playback *playback)
{
    for (uint32_t i = 0; i < playback->reader.count; i++) {
        const Chunk *chunk = &playback->reader.chunks[i];
        Error unused;
        if (chunk->kind != CHUNK_KILLS ||
            !chunk_read(&playback->reader, chunk, &playback->contents, &unused)) {
            continue;
        }
        Wire wire = wire_reading(blob_of(&playback->contents));
        for (uint32_t n = 0;
             n < WORLD_MAX_SHIPS && reader_remaining(&wire.in) > 0 && !wire.in.failed; n++) {
            Kill kill = {0};
            wire_kill(&wire, &kill);
            MEMORY_RESERVE(MEMORY_REPLAY, playback->kills, playback->kill_count + 1);
            playback->kills[playback->kill_count] = kill;
            playback->kill_count += wire.in.failed ? 0 : 1;
        }
    }
}

Playback *playback_open(const char *path, Error *error)
{
    Playback *playback = MEMORY_NEW(MEMORY_REPLAY, Playback, 1);
    if (!recording_open(&playback->reader, path, &playback->info, error)) {
        memory_free(playback);
        return NULL;
    }
    playback->segment = segment_make();
    read_kills(playback);
    return playback;
}

void playback_close(Playback *playback)
{
    if (playback) {
        chunk_reader_close(&playback->reader);
        segment_free(&playback->segment);
        bytes_free(&playback->contents);
        memory_free(playback->kills);
        memory_free(playback);
    }
}

const RecordingInfo *playback_info(const Playback *playback)
{
    return &playback->info;
}

const Kill *playback_kills(const Playback *playback, uint32_t *count)
{
    *count = playback->kill_count;
    return playback->kills;
}

static bool load(Playback *playback, View *view, const Chunk *appearance, const Chunk *segment,
                 Error *error)
{
    ChunkReader *reader = &playback->reader;
    if (!appearance) {
        return FAIL(error, "the recording has no ship shapes");
    }
    if (appearance != playback->loaded_appearance ||
        view->revision != playback->appearance_revision) {
        view_clear_events(view); // their indices are those of the old appearance
        view->storage.holds_definitions = false;
        if (!chunk_read(reader, appearance, &playback->contents, error) ||
            !(appearance_read(view, &playback->contents) ||
              FAIL(error, "the recording's ship shapes are damaged"))) {
            return false;
        }
        playback->loaded_appearance = appearance;
        playback->appearance_revision = view->revision;
    }
    if (segment != playback->loaded_segment) {
        playback->loaded_segment = NULL;
        if (!chunk_read(reader, segment, &playback->contents, error) ||
            !(segment_read(&playback->segment, &playback->contents) ||
              FAIL(error, "the recording is damaged at tick %u", segment->first_tick))) {
            return false;
        }
        playback->loaded_segment = segment;
    }
    return true;
}

static void fill_report(const Playback *playback, View *view)
{
    ViewReport *report = &view->report;
    *report = (ViewReport){.team_count = 1, .seconds_left = (double)INFINITY};
    view->cockpit = (ViewCockpit){0};
    view->warship = (ViewWarship){0};
    text_copy(report->title, sizeof report->title, playback->info.title.title);
    const DeltaTable *table = &playback->segment.tables[TABLE_TEAMS];
    Span span;
    for (uint32_t first = 0, next = 0; delta_table_next_span(table, &next, view->tick, &span);
         first = next) {
        uint32_t index = (uint32_t)span.before[COLUMN_KEY];
        if (index < VIEW_MAX_TEAMS) {
            ViewTeam *team = &report->teams[index];
            segment_get_text(&playback->segment, delta_table_row(table, first)[TEAM_NAME],
                             team->name, sizeof team->name);
            team->colour = dvec3_to_float(cells_to_vector(&span.before[TEAM_COLOUR], SHARE_STEPS));
            team->flying = u32_min((uint32_t)span.before[TEAM_FLYING], WORLD_MAX_SHIPS);
            team->lost = u32_min((uint32_t)span.before[TEAM_LOST], WORLD_MAX_SHIPS);
            team->score = span.before[TEAM_SCORE];
            report->team_count = u32_max(report->team_count, index + 1);
        }
    }
    uint32_t own_team = playback->info.title.team;
    report->own_team = own_team < report->team_count ? (uint16_t)own_team : TEAM_NEUTRAL;
}

static Event event_from(const int32_t *row)
{
    return (Event){
        .type = (EventType)row[COLUMN_KEY],
        .tick = (uint32_t)row[COLUMN_TICK] - 1,
        .ship = (ShipHandle)row[EVENT_COLUMN_SHIP],
        .other = (ShipHandle)row[EVENT_COLUMN_OTHER],
        .part = (uint32_t)row[EVENT_COLUMN_PART],
        .other_part = (uint32_t)row[EVENT_COLUMN_OTHER_PART],
        .weapon = (uint32_t)row[EVENT_COLUMN_WEAPON],
        .side = u32_min((uint32_t)row[EVENT_COLUMN_SIDE], SIDE_ALL),
        .code = (uint32_t)row[EVENT_COLUMN_CODE],
        .wreck = (uint32_t)row[EVENT_COLUMN_WRECK],
        .other_wreck = (uint32_t)row[EVENT_COLUMN_OTHER_WRECK],
        .parts = cells_to_mask(&row[EVENT_COLUMN_PARTS]),
        .shield_damage = row[EVENT_COLUMN_SHIELD_DAMAGE] / SHARE_STEPS,
        .part_damage = row[EVENT_COLUMN_PART_DAMAGE] / SHARE_STEPS,
        .amount = row[EVENT_COLUMN_AMOUNT] / SHARE_STEPS,
        .position = cells_to_vector(&row[EVENT_COLUMN_POSITION], METRE_STEPS),
        .direction =
            dvec3_direction(cells_to_vector(&row[EVENT_COLUMN_DIRECTION], 1), DVEC3_FORWARD),
    };
}

static DVec3 aim_of(const View *view, const ViewShip *ship, uint32_t part)
{
    const ViewModel *model = view_model_of(view, ship);
    DVec3 aim = DVEC3_FORWARD;
    if (part < model->part_count) {
        const ViewPart *gun = &model->parts[part];
        aim = gun->turret != NO_TURRET ? dvec3_from_float(ship->turrets[gun->turret])
                                       : quat_rotate(gun->orientation, DVEC3_FORWARD);
    }
    return quat_rotate(ship->current.orientation, aim);
}

static void add_event(const Segment *segment, View *view, const int32_t *row)
{
    ViewEvent view_event = {.event = event_from(row)};
    const ViewShip *ship = view_find_ship(view, view_event.event.ship);
    if (!view_event_fits(view, &view_event.event, ship ? view_model_of(view, ship) : NULL) ||
        (view_event.event.type == EVENT_SHOT && !ship)) {
        return;
    }
    if (ship) {
        view_event.has_ship = true;
        view_event.model = ship->model;
        view_event.pose = ship->current;
        view_event.velocity = ship->velocity;
        view_event.spin = view_event.event.type == EVENT_DESTROYED
                              ? cells_to_vector(&row[EVENT_COLUMN_SPIN], SHARE_STEPS)
                              : ship->spin;
        view_event.team = ship->team;
    }
    if (ship && view_event.event.type == EVENT_SHOT) {
        view_event.event.position = view_part_position(view, ship, view_event.event.part);
        view_event.event.direction = aim_of(view, ship, view_event.event.part);
    }
    view_event.goal_state = u32_min((uint32_t)row[EVENT_COLUMN_GOAL_STATE], VIEW_GOAL_FAILED);
    segment_get_text(segment, row[EVENT_COLUMN_TEXT], view_event.text, sizeof view_event.text);
    segment_get_text(segment, row[EVENT_COLUMN_SPEAKER], view_event.speaker,
                     sizeof view_event.speaker);
    *MEMORY_APPEND(MEMORY_VIEW, view->events, view->event_count) = view_event;
}

static void show_segment(const Playback *playback, View *view, uint32_t tick)
{
    const Segment *segment = &playback->segment;
    view->tick = tick;
    fill_report(playback, view);
    playback_fill_ships(segment, view);
    playback_fill_wrecks(segment, view);
    playback_fill_shots(segment, view);
    emitter_rows_show(segment, view);
}

static void add_events(const Segment *segment, View *view, uint32_t since, uint32_t tick)
{
    const DeltaTable *events = &segment->tables[TABLE_EVENTS];
    for (uint32_t i = 0; i < events->row_count && since < tick; i++) {
        const int32_t *row = delta_table_row(events, i);
        uint32_t when = (uint32_t)row[COLUMN_TICK];
        if (when > since && when <= tick && (uint32_t)row[COLUMN_KEY] < EVENT_TYPE_COUNT) {
            add_event(segment, view, row);
        }
    }
}

bool playback_show(Playback *playback, View *view, double since, double tick, Error *error)
{
    const RecordingInfo *info = &playback->info;
    tick = scalar_clamp(tick, info->first_tick, info->last_tick);
    uint32_t last = (uint32_t)ceil(tick);
    uint32_t first = (uint32_t)ceil(scalar_clamp(since, 0, tick));
    view->blend = 1 - (last - tick);

    // Every segment since `first` has events to give, and the last of them has the picture.
    const Chunk *appearance = NULL;
    for (uint32_t i = 0; i < playback->reader.count; i++) {
        const Chunk *chunk = &playback->reader.chunks[i];
        appearance = chunk->kind == CHUNK_APPEARANCE ? chunk : appearance;
        if (chunk->kind != CHUNK_SEGMENT ||
            (chunk->last_tick <= first && chunk->last_tick < last)) {
            continue;
        }
        if (!load(playback, view, appearance, chunk, error)) {
            view->ship_count = view->bolt_count = view->missile_count = view->emitter_count = 0;
            view->wreck_count = view->decoy_count = view->event_count = 0;
            return false;
        }
        // In a gap between segments, as a guest's repair leaves, the next one's first picture
        // stands.
        uint32_t shown = u32_min(u32_max(last, chunk->first_tick), chunk->last_tick);
        show_segment(playback, view, shown);
        add_events(&playback->segment, view, first, u32_min(last, shown));
        if (chunk->last_tick >= last) {
            break;
        }
    }
    return true;
}

bool playback_show_hud(const Playback *playback, View *view, ShipHandle ship)
{
    uint16_t recorders_team = view->report.own_team;
    bool has_player = view->ship_count > 0 && hud_track_show(&playback->segment, view, ship);
    if (!has_player) {
        view->report.own_team = recorders_team;
    }
    return has_player;
}

// The picture starts, and jumps as it does at a guest's repair, only where the state was replaced.
static bool has_snapshot_at(const ChunkReader *reader, uint32_t tick)
{
    for (uint32_t i = 0; i < reader->count; i++) {
        if (reader->chunks[i].kind == CHUNK_SNAPSHOT && reader->chunks[i].first_tick == tick) {
            return true;
        }
    }
    return false;
}

static bool check_continuity(const Playback *playback, Error *error)
{
    const ChunkReader *reader = &playback->reader;
    const Chunk *previous = NULL;
    uint32_t shown = 0;
    uint32_t played = 0; // by the other chunks
    for (const Chunk *chunk = reader->chunks; chunk < reader->chunks + reader->count; chunk++) {
        if (chunk->kind != CHUNK_SEGMENT) {
            played = u32_max(played, chunk->last_tick);
            continue;
        }
        // A reload begins a segment one tick on.
        bool follows_on = previous && chunk->first_tick <= shown + 1;
        if (chunk->first_tick < shown ||
            !(follows_on || has_snapshot_at(reader, chunk->first_tick))) {
            return FAIL(error, "the picture is missing or out of order after tick %u", shown);
        }
        previous = chunk;
        shown = chunk->last_tick;
    }
    return !playback->info.complete || shown == played ||
           FAIL(error, "the picture ends at tick %u, but the battle at tick %u", shown, played);
}

bool playback_check(Playback *playback, Error *error)
{
    ChunkReader *reader = &playback->reader;
    const Chunk *appearance = NULL;
    View view = {0};
    bool sound = check_continuity(playback, error);
    for (uint32_t i = 0; sound && i < reader->count; i++) {
        const Chunk *chunk = &reader->chunks[i];
        appearance = chunk->kind == CHUNK_APPEARANCE ? chunk : appearance;
        if (chunk->kind == CHUNK_SEGMENT) {
            sound = load(playback, &view, appearance, chunk, error);
        }
    }
    view_free(&view);
    return sound;
}
