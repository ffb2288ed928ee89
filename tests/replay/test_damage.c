#include <string.h>
#include <unistd.h>

#include "core/random.h"
#include "replay/verify.h"
#include "tests/replay/fixture.h"

enum {
    TICKS = 500,
    LARGEST_FILE = 1 << 20,
    TRIALS = 150
};

static const char WHOLE[] = "whole.cwrec";
static const char SPOILED[] = "spoiled.cwrec";

static void record(void)
{
    Content *content = fixture_load(NULL);
    fixture_record(content, BATTLE_MISSION, TICKS, WHOLE);
    content_destroy(content);
}

static Bytes read_whole(void)
{
    Error error;
    Bytes bytes = {0};
    assert_succeeds(file_read(WHOLE, LARGEST_FILE, &bytes, &error), &error);
    return bytes;
}

static void write_spoiled(const Bytes *bytes)
{
    FILE *file = fopen(SPOILED, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes->data, 1, bytes->size, file), bytes->size);
    assert_int_equal(fclose(file), 0);
}

static void check_cut(const ChunkReader *whole, int64_t length)
{
    uint32_t last_tick = 0;
    for (const Chunk *chunk = whole->chunks; chunk < whole->chunks + whole->count; chunk++) {
        if (chunk->kind == CHUNK_SEGMENT && chunk->offset + chunk->size <= length) {
            last_tick = chunk->last_tick;
        }
    }
    assert_int_equal(truncate(SPOILED, (off_t)length), 0);
    Error error;
    Playback *playback = playback_open(SPOILED, &error);
    if (last_tick == 0) {
        assert_null(playback);
        assert_contains(error.message, SPOILED);
        assert_contains(error.message, length < 12 ? "not a Cobalt Wake recording" : "cut off");
        return;
    }
    assert_succeeds(playback != NULL, &error);
    assert_false(playback_info(playback)->complete);
    View view = {0};
    fixture_show(playback, &view, 0, TICKS);
    assert_int_equal(view.tick, last_tick);
    assert_true(view.ship_count > 0);
    view_free(&view);
    playback_close(playback);
}

// Every length near the edge of a chunk is tried, and lengths at a stride between them.
static void cut_file_plays_to_its_last_whole_segment(void **state)
{
    (void)state;
    enum {
        NEAR_BYTES = 18,
        STRIDE_BYTES = 997
    };
    record();
    Bytes bytes = read_whole();
    write_spoiled(&bytes);
    Error error;
    ChunkReader whole;
    assert_succeeds(chunk_reader_open(&whole, WHOLE, &error), &error);
    for (int64_t length = (int64_t)bytes.size - 1; length >= 0; length--) {
        bool is_near = length < NEAR_BYTES;
        for (uint32_t i = 0; i < whole.count; i++) {
            int64_t ahead = whole.chunks[i].offset - length;
            is_near = is_near || (ahead >= -1 && ahead <= NEAR_BYTES);
        }
        if (is_near || length % STRIDE_BYTES == 0) {
            check_cut(&whole, length);
        }
    }
    chunk_reader_close(&whole);
    bytes_free(&bytes);
}

// While the recorder still has it open, the file is as a kill would leave it.
static void killed_game_loses_at_most_five_seconds(void **state)
{
    (void)state;
    Content *content = fixture_load(NULL);
    Battle battle = battle_begin(content, BATTLE_RESPAWNS);
    Recorder *recorder = recorder_create(WHOLE);
    battle_record(&battle, recorder, 899);
    Error error;
    RecordingInfo info;
    Verification verification;
    assert_succeeds(recording_read_info(WHOLE, &info, &error), &error);
    assert_false(info.complete);
    assert_in_range(info.last_tick, 899 - 5 * TICKS_PER_SECOND, 899);
    assert_succeeds(recording_verify(WHOLE, &verification, &error), &error);
    assert_int_equal(verification.agreement, AGREEMENT_MATCH);
    assert_in_range(verification.ticks, 899 - 5 * TICKS_PER_SECOND, 899);

    assert_succeeds(recorder_finish(recorder, &error), &error);
    assert_succeeds(recording_read_info(WHOLE, &info, &error), &error);
    assert_true(info.complete);
    match_destroy(battle.match);
    content_destroy(content);
}

// Whatever draws the view follows these indices unchecked.
static void check_indices(const View *view)
{
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        assert_true(ship->model < view->model_count && ship->status < SHIP_STATUS_COUNT);
        assert_true(isfinite(dvec3_length(view_part_position(view, ship, 0))));
    }
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        const ViewWreck *wreck = &view->wrecks[i];
        assert_true(wreck->model < view->model_count);
        assert_int_equal(part_mask_next(&wreck->parts, view->models[wreck->model].part_count),
                         NO_PART);
        assert_ptr_equal(view_find_wreck(view, wreck->serial), wreck);
        assert_true(isfinite(dvec3_length(view_wreck_pose(view, wreck).position)));
    }
    for (uint32_t i = 0; i < view->bolt_count; i++) {
        assert_true(view->bolts[i].weapon < view->weapon_count);
    }
    for (uint32_t i = 0; i < view->missile_count; i++) {
        assert_true(view->missiles[i].shot.weapon < view->weapon_count);
    }
    for (const ViewEvent *view_event = view->events; view_event < view->events + view->event_count;
         view_event++) {
        assert_true(view_event->event.type < EVENT_TYPE_COUNT);
        assert_true(!view_event->has_ship || view_event->model < view->model_count);
    }
}

static void check_hud_indices(const View *view)
{
    const ViewCockpit *cockpit = &view->cockpit;
    for (uint32_t i = 0; i < cockpit->group_count; i++) {
        assert_true(cockpit->groups[i].weapon < view->weapon_count);
    }
    for (uint32_t i = 0; i < view->report.wingman_count; i++) {
        assert_true(view->report.wingmen[i] < view->ship_count);
    }
    assert_true(!cockpit->torpedo.lead.shown || cockpit->torpedo.missile < view->missile_count);
    assert_true(view->report.own_team < view->report.team_count || view->ship_count == 0);
}

// Whether all of it played.
static bool play_spoiled(void)
{
    Error error = {0};
    Playback *playback = playback_open(SPOILED, &error);
    bool played = playback != NULL;
    View view = {0};
    for (int tick = 0; playback && tick < TICKS; tick += 61) {
        played = playback_show(playback, &view, tick, tick + 61, &error) && played;
        playback_show_hud(playback, &view, view.ship_count > 0 ? view.ships[0].handle : NO_SHIP);
        check_indices(&view);
        check_hud_indices(&view);
        view_clear_events(&view);
    }
    assert_true(played || error.message[0] != '\0');
    view_free(&view);
    playback_close(playback);
    return played;
}

static void flipped_bits_are_refused_or_harmless(void **state)
{
    (void)state;
    record();
    Bytes bytes = read_whole();
    Error error;
    ChunkReader whole;
    assert_succeeds(chunk_reader_open(&whole, WHOLE, &error), &error);
    Random random = random_seeded(1, 1);
    int refused = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        // Every other trial hits the head of a chunk, which has no checksum.
        const Chunk *chunk = &whole.chunks[random_below(&random, whole.count)];
        int64_t place = trial % 2 ? chunk->offset - 1 - random_below(&random, 16)
                                  : chunk->offset + random_below(&random, chunk->size);
        uint8_t bit = (uint8_t)(1U << random_below(&random, 8));
        bytes.data[place] ^= bit;
        write_spoiled(&bytes);
        refused += !play_spoiled();
        bytes.data[place] ^= bit;
    }
    assert_in_range(refused, 1, TRIALS - 1);
    chunk_reader_close(&whole);
    bytes_free(&bytes);
}

static bool verifies(Error *error)
{
    Verification verification;
    return recording_verify(SPOILED, &verification, error);
}

static void damaged_size_in_any_chunk_loses_nothing(void **state)
{
    (void)state;
    record();
    Bytes bytes = read_whole();
    Error error;
    ChunkReader whole;
    assert_succeeds(chunk_reader_open(&whole, WHOLE, &error), &error);
    for (uint32_t trial = 0; trial < 4 * whole.count; trial++) {
        uint8_t *byte = &bytes.data[whole.chunks[trial / 4].offset - 1 - trial % 4];
        *byte ^= 0x11U;
        write_spoiled(&bytes);
        *byte ^= 0x11U;
        ChunkReader spoiled;
        assert_succeeds(chunk_reader_open(&spoiled, SPOILED, &error), &error);
        assert_int_equal(spoiled.count, whole.count);
        for (uint32_t i = 0; i < whole.count; i++) {
            assert_int_equal(spoiled.chunks[i].size, whole.chunks[i].size);
        }
        chunk_reader_close(&spoiled);
        assert_false(verifies(&error));
    }
    chunk_reader_close(&whole);
    bytes_free(&bytes);
}

static void wiped_title_or_segment_leaves_the_later_ones_to_play(void **state)
{
    (void)state;
    record();
    Bytes bytes = read_whole();
    Error error;
    ChunkReader whole;
    assert_succeeds(chunk_reader_open(&whole, WHOLE, &error), &error);
    const Chunk *segment = whole.chunks;
    while (segment->kind != CHUNK_SEGMENT) {
        segment++;
    }
    memset(bytes.data + whole.chunks[0].offset - 16, 0, 40);
    memset(bytes.data + segment->offset - 16, 0xFF, 200);
    write_spoiled(&bytes);
    Playback *playback = fixture_open(SPOILED);
    View view = {0};
    fixture_show(playback, &view, TICKS, TICKS);
    assert_true(view.tick == TICKS && view.ship_count > 0 && playback_info(playback)->complete);
    assert_false(verifies(&error));
    view_free(&view);
    playback_close(playback);
    chunk_reader_close(&whole);
    bytes_free(&bytes);
}

static void cut_contents(const Chunk *chunk, Bytes *contents, void *kind)
{
    contents->size /= chunk->kind == *(ChunkKind *)kind ? 2 : 1;
}

static void verify_refuses_a_picture_that_cannot_be_played(void **state)
{
    (void)state;
    record();
    Error error;
    fixture_alter(WHOLE, SPOILED, cut_contents, &(ChunkKind){CHUNK_SEGMENT});
    assert_false(verifies(&error));
    fixture_alter(WHOLE, SPOILED, cut_contents, &(ChunkKind){CHUNK_APPEARANCE});
    assert_false(verifies(&error));

    // Each segment's kind, first tick, last tick and contents in turn.
    static const int64_t places[] = {-16, -11, -7, 30};
    Bytes bytes = read_whole();
    ChunkReader whole;
    assert_succeeds(chunk_reader_open(&whole, WHOLE, &error), &error);
    for (const Chunk *chunk = whole.chunks; chunk < whole.chunks + whole.count; chunk++) {
        for (size_t i = 0; chunk->kind == CHUNK_SEGMENT && i < COUNT_OF(places); i++) {
            bytes.data[chunk->offset + places[i]] ^= 0x40U;
            write_spoiled(&bytes);
            assert_false(verifies(&error));
            bytes.data[chunk->offset + places[i]] ^= 0x40U;
        }
    }
    write_spoiled(&bytes);
    assert_succeeds(verifies(&error), &error);
    chunk_reader_close(&whole);
    bytes_free(&bytes);
}

typedef struct Spoiler {
    Random random;
    ChunkKind kind;
} Spoiler;

static void spoil(const Chunk *chunk, Bytes *contents, void *context)
{
    Spoiler *spoiler = context;
    for (int i = 0; i < 3 && chunk->kind == spoiler->kind; i++) {
        uint32_t place = random_below(&spoiler->random, (uint32_t)contents->size);
        contents->data[place] ^= (uint8_t)(1U << random_below(&spoiler->random, 7));
    }
}

static void wrong_contents_under_sound_checksums_never_crash(void **state)
{
    (void)state;
    static const ChunkKind visual_kinds[] = {CHUNK_SEGMENT,    CHUNK_SEGMENT, CHUNK_SEGMENT,
                                             CHUNK_APPEARANCE, CHUNK_TITLE,   CHUNK_KILLS};
    static const ChunkKind input_kinds[] = {CHUNK_SETUP, CHUNK_SNAPSHOT, CHUNK_FRAMES};
    record();
    Spoiler spoiler = {.random = random_seeded(2, 1)};
    int played = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        spoiler.kind = visual_kinds[trial % COUNT_OF(visual_kinds)];
        fixture_alter(WHOLE, SPOILED, spoil, &spoiler);
        played += play_spoiled();
    }
    assert_in_range(played, 1, TRIALS - 1);
    int matched = 0;
    for (size_t trial = 0; trial < 4 * COUNT_OF(input_kinds); trial++) {
        spoiler.kind = input_kinds[trial % COUNT_OF(input_kinds)];
        fixture_alter(WHOLE, SPOILED, spoil, &spoiler);
        Error error;
        Verification verification;
        matched += recording_verify(SPOILED, &verification, &error) &&
                   verification.agreement == AGREEMENT_MATCH;
    }
    assert_true(matched < 4 * (int)COUNT_OF(input_kinds));
}

static void later_format_is_refused_by_number(void **state)
{
    (void)state;
    record();
    Bytes bytes = read_whole();
    bytes.data[8] = 99;
    write_spoiled(&bytes);
    bytes_free(&bytes);
    Error error;
    assert_null(playback_open(SPOILED, &error));
    assert_contains(error.message, "format 99");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_size_in_any_chunk_loses_nothing),
        cmocka_unit_test(wiped_title_or_segment_leaves_the_later_ones_to_play),
        cmocka_unit_test(verify_refuses_a_picture_that_cannot_be_played),
        cmocka_unit_test(cut_file_plays_to_its_last_whole_segment),
        cmocka_unit_test(killed_game_loses_at_most_five_seconds),
        cmocka_unit_test(flipped_bits_are_refused_or_harmless),
        cmocka_unit_test(wrong_contents_under_sound_checksums_never_crash),
        cmocka_unit_test(later_format_is_refused_by_number),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-damage");
    return RUN_TESTS(tests);
}
