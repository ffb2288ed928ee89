#include "replay/hud_track.h"

#include <string.h>

#include "core/assert.h"
#include "core/memory.h"
#include "replay/hud_rows.h"
#include "replay/ship_tracker.h"

enum {
    ONLOOKER = 0, // a viewpoint; those of the seats follow
    WIDEST_ROW = COCKPIT_COLUMNS
};

// A table with a row for each item of a list, keyed by the viewpoint times `stride` plus the index.
typedef struct HudList {
    SegmentTable table;
    uint32_t stride;
    void (*code)(RowCodec *codec, View *view, uint32_t index);
    size_t count_offset; // in the view
} HudList;

static void code_report(RowCodec *codec, View *view, uint32_t index)
{
    (void)index;
    hud_rows_report(codec, view);
}

static void code_warship(RowCodec *codec, View *view, uint32_t index)
{
    (void)index;
    hud_rows_warship(codec, view);
}

// Each of these has one item, which gives the lengths of the lists below.
static const HudList REPORT = {TABLE_REPORTS, 1, code_report, 0};
static const HudList WARSHIP = {TABLE_WARSHIPS, 1, code_warship, 0};

static const HudList LISTS[] = {
    {TABLE_WEAPON_GROUPS, KEYS_PER_LIST, hud_rows_weapon_group,
     offsetof(View, cockpit.group_count)},
    {TABLE_BATTERIES, KEYS_PER_LIST, hud_rows_battery, offsetof(View, warship.battery_count)},
    {TABLE_DECK_WINGS, KEYS_PER_LIST, hud_rows_deck_wing, offsetof(View, warship.wing_count)},
    {TABLE_GOALS, KEYS_PER_LIST, hud_rows_goal, offsetof(View, report.goal_count)},
    {TABLE_PLAYERS, KEYS_PER_LIST, hud_rows_player, offsetof(View, report.player_count)},
    {TABLE_WINGMEN, KEYS_PER_LIST, hud_rows_wingman, offsetof(View, report.wingman_count)},
    {TABLE_CONTACTS, KEYS_PER_FLEET, hud_rows_contact, offsetof(View, ship_count)},
};

_Static_assert((int)KEYS_PER_FLEET >= (int)WORLD_MAX_SHIPS, "each ship needs a key of its own");

static uint32_t length_of(const HudList *list, const View *view)
{
    uint32_t count;
    memcpy(&count, (const char *)view + list->count_offset, sizeof count);
    return count;
}

void hud_track_forget(HudTracker *tracker)
{
    memset(tracker->key_counts, 0, sizeof tracker->key_counts);
}

void hud_track_free(HudTracker *tracker)
{
    for (int table = 0; table < SEGMENT_TABLES; table++) {
        memory_free(tracker->last_rows[table]);
    }
    *tracker = (HudTracker){0};
}

static uint32_t *last_row_of(HudTracker *tracker, SegmentTable table, uint32_t key)
{
    while (tracker->key_counts[table] <= key) {
        *MEMORY_APPEND(MEMORY_REPLAY, tracker->last_rows[table], tracker->key_counts[table]) = 0;
    }
    return &tracker->last_rows[table][key];
}

// Only a change gets a row.
static void add_if_changed(HudTracker *tracker, const HudList *list, View *view, uint32_t viewpoint,
                           uint32_t index, Segment *segment)
{
    DeltaTable *table = &segment->tables[list->table];
    uint32_t *last = last_row_of(tracker, list->table, index * (MATCH_MAX_SEATS + 1) + viewpoint);
    int32_t row[WIDEST_ROW];
    RowCodec codec = {.column = COLUMN_TICK + 1,
                      .writing = segment,
                      .row = row,
                      .last_row = *last > 0 ? delta_table_row(table, *last - 1) : NULL};
    list->code(&codec, view, index);
    ASSERT(codec.column == table->width);
    size_t first = COLUMN_TICK + 1;
    size_t size = (table->width - first) * sizeof(int32_t);
    if (!codec.last_row || memcmp(&row[first], &codec.last_row[first], size) != 0) {
        int32_t *added = delta_table_add(table, viewpoint * list->stride + index, view->tick);
        memcpy(&added[first], &row[first], size);
        *last = table->row_count;
    }
}

static void add_viewpoint(HudTracker *tracker, View *view, uint32_t viewpoint, Segment *segment)
{
    if (viewpoint != ONLOOKER) {
        RowCodec codec = {
            .column = COLUMN_TICK + 1,
            .writing = segment,
            .row = delta_table_add(&segment->tables[TABLE_COCKPITS], viewpoint, view->tick)};
        hud_rows_cockpit(&codec, view);
        ASSERT(codec.column == COCKPIT_COLUMNS);
    }
    add_if_changed(tracker, &REPORT, view, viewpoint, 0, segment);
    add_if_changed(tracker, &WARSHIP, view, viewpoint, 0, segment);
    for (const HudList *list = LISTS; list < LISTS + COUNT_OF(LISTS); list++) {
        for (uint32_t i = 0; i < length_of(list, view); i++) {
            add_if_changed(tracker, list, view, viewpoint, i, segment);
        }
    }
}

void hud_track_sample(HudTracker *tracker, View *view, ViewSource source, Segment *segment)
{
    add_viewpoint(tracker, view, ONLOOKER, segment);
    for (source.seat = 0; source.seat < match_seat_count(source.match); source.seat++) {
        if (view->ships[match_seat(source.match, source.seat)->slot].is_player) {
            view_capture_seat(view, &source);
            add_viewpoint(tracker, view, source.seat + 1, segment);
        }
    }
}

static void show_list(const Segment *segment, const HudList *list, View *view, uint32_t viewpoint,
                      uint32_t count)
{
    Span span;
    for (uint32_t row = 0;
         delta_table_next_span(&segment->tables[list->table], &row, view->tick, &span);) {
        uint32_t key = (uint32_t)span.before[COLUMN_KEY];
        if (span.begun && key / list->stride == viewpoint && key % list->stride < count) {
            span.after = span.before;
            list->code(&(RowCodec){.column = COLUMN_TICK + 1, .reading = segment, .span = span},
                       view, key % list->stride);
        }
    }
}

// A player's rows stop when they leave, and the ship flies on without them.
static uint32_t show_cockpit(const Segment *segment, View *view, ShipHandle ship)
{
    Span span;
    for (uint32_t row = 0;
         delta_table_next_span(&segment->tables[TABLE_COCKPITS], &row, view->tick, &span);) {
        bool is_fresh = (int64_t)view->tick - span.before[COLUMN_TICK] <= SAMPLE_TICKS;
        if (span.begun && is_fresh && (ShipHandle)span.before[COCKPIT_SHIP] == ship) {
            hud_rows_cockpit(
                &(RowCodec){.column = COLUMN_TICK + 1, .reading = segment, .span = span}, view);
            view->cockpit.group_count *= view->weapon_count > 0;
            return (uint32_t)span.before[COLUMN_KEY];
        }
    }
    return ONLOOKER;
}

bool hud_track_show(const Segment *segment, View *view, ShipHandle ship)
{
    uint32_t viewpoint = view_find_ship(view, ship) ? show_cockpit(segment, view, ship) : ONLOOKER;
    show_list(segment, &REPORT, view, viewpoint, 1);
    show_list(segment, &WARSHIP, view, viewpoint, 1);
    for (const HudList *list = LISTS; list < LISTS + COUNT_OF(LISTS); list++) {
        show_list(segment, list, view, viewpoint, length_of(list, view));
    }
    return viewpoint != ONLOOKER;
}
