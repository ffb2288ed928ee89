// A snapshot is the number of its definitions, then each array's count and live records.
#include "match/match_snapshot.h"

#include <inttypes.h>
#include <string.h>

#include "core/hash.h"
#include "match/crew/tally.h"
#include "match/flight_deck.h"
#include "match/match_reload.h"
#include "match/mission/objectives.h"
#include "match/mission/standing_orders.h"
#include "match/referee.h"
#include "match/seats.h"

static size_t live_size(const StateArray *array)
{
    return state_array_count(array) * array->type->size;
}

size_t match_snapshot_size(const Match *match)
{
    StateArray arrays[MATCH_STATE_ARRAYS];
    match_state(match, arrays);
    size_t size = sizeof(uint32_t);
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        size += sizeof(uint32_t) + live_size(&arrays[i]);
    }
    return size;
}

void match_snapshot(const Match *match, Bytes *snapshot)
{
    snapshot->size = 0;
    bytes_reserve(snapshot, match_snapshot_size(match));
    bytes_write_u32(snapshot, match->setup.definitions->number);
    StateArray arrays[MATCH_STATE_ARRAYS];
    match_state(match, arrays);
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        bytes_write_u32(snapshot, state_array_count(&arrays[i]));
        bytes_write(snapshot, arrays[i].records, live_size(&arrays[i]));
    }
}

uint64_t match_hash(const Match *match)
{
    StateArray arrays[MATCH_STATE_ARRAYS];
    match_state(match, arrays);
    uint64_t hash = 0;
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        hash = hash_bytes(hash, arrays[i].records, live_size(&arrays[i]));
    }
    return hash;
}

static void fill_array(const StateArray *array, const void *records, uint32_t count)
{
    if (array->count) {
        *array->count = count;
    }
    memcpy(array->records, records, count * array->type->size);
}

static bool has_room_for(const StateArray *array, uint32_t count)
{
    return array->count ? count <= array->capacity : count == array->capacity;
}

void match_copy_state(Match *match, const Match *source)
{
    StateArray to[MATCH_STATE_ARRAYS];
    StateArray from[MATCH_STATE_ARRAYS];
    match_state(match, to);
    match_state(source, from);
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        ASSERT(has_room_for(&to[i], state_array_count(&from[i])));
        fill_array(&to[i], from[i].records, state_array_count(&from[i]));
    }
    world_refresh(match->world);
    world_begin_tick(match->world);
}

static bool validate_teams(const Match *match, Error *error)
{
    for (uint32_t slot = 0; slot < match->world->ship_count; slot++) {
        if (match->world->ships[slot].team >= match->roster->team_count) {
            return FAIL(error, "ships[%" PRIu32 "] is on no team of this match", slot);
        }
    }
    for (uint32_t i = 0; i < match->world->wreck_count; i++) {
        if (match->world->wrecks[i].team >= match->roster->team_count) {
            return FAIL(error, "wrecks[%" PRIu32 "] is on no team of this match", i);
        }
    }
    return true;
}

static bool validate_all_but_world(const Match *match, Error *error)
{
    return validate_teams(match, error) && pilots_validate(match->pilots, match->world, error) &&
           seats_validate(match, error) && flight_deck_validate(match, error) &&
           tally_validate(match, error) && referee_validate(match, error) &&
           objectives_validate(match, error) && standing_orders_validate(match, error);
}

static bool read_arrays(Match *match, ByteReader reader, Error *error)
{
    StateArray arrays[MATCH_STATE_ARRAYS];
    match_state(match, arrays);
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        uint32_t count = reader_u32(&reader);
        const uint8_t *records = reader_take(&reader, count * arrays[i].type->size);
        if (reader.failed) {
            return FAIL(error, "it is cut short in its %s", arrays[i].name);
        }
        if (!has_room_for(&arrays[i], count)) {
            return FAIL(error, "its %" PRIu32 " %s do not fit this match", count, arrays[i].name);
        }
        fill_array(&arrays[i], records, count);
    }
    return reader_finished(&reader) || FAIL(error, "there is more after its end");
}

static bool adopt_definitions(Match *match, uint32_t number, Error *error)
{
    if (number == match->setup.definitions->number) {
        return true;
    }
    if (!match->offered || match->offered->number != number) {
        return FAIL(error, "it is for another set of definitions");
    }
    return match_switch_definitions(match, match->offered, error);
}

bool match_restore(Match *match, const void *snapshot, size_t size, Error *error)
{
    ByteReader reader = reader_over(snapshot, size);
    if (!adopt_definitions(match, reader_u32(&reader), error) ||
        !read_arrays(match, reader, error) || !world_validate_state(match->world, error) ||
        !validate_all_but_world(match, error)) {
        error_add_context(error, "bad snapshot");
        return false;
    }
    world_refresh(match->world);
    world_begin_tick(match->world);
    return true;
}

static bool validate_arrays_equal(const StateArray *a, const StateArray *b, Error *error)
{
    uint32_t counts[2] = {state_array_count(a), state_array_count(b)};
    if (counts[0] != counts[1]) {
        return FAIL(error, "%s: counts of %" PRIu32 " and %" PRIu32, a->name, counts[0], counts[1]);
    }
    for (uint32_t i = 0; i < counts[0]; i++) {
        size_t offset = i * a->type->size;
        Error cause;
        if (!record_validate_equal(a->type, (const uint8_t *)a->records + offset,
                                   (const uint8_t *)b->records + offset, &cause)) {
            return FAIL(error, "%s[%" PRIu32 "].%s", a->name, i, cause.message);
        }
    }
    return true;
}

bool match_validate_equal(const Match *a, const Match *b, Error *error)
{
    StateArray first[MATCH_STATE_ARRAYS];
    StateArray second[MATCH_STATE_ARRAYS];
    match_state(a, first);
    match_state(b, second);
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        if (!validate_arrays_equal(&first[i], &second[i], error)) {
            return false;
        }
    }
    return true;
}

bool match_validate(Match *match, Error *error)
{
    return world_validate(match->world, error) && validate_all_but_world(match, error);
}
