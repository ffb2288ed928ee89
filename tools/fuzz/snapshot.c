// Snapshots: one that loads must also step. An input is a byte that picks a match, then a snapshot.
//
// Nearly every blind mutation spoils a count and is refused at once, so most mutations here put an
// awkward value into one field instead.
#include <float.h>
#include <string.h>

#include "core/random.h"
#include "match/golden.h"
#include "match/match_state.h"
#include "tools/fuzz/harness.h"

enum {
    MATCH_COUNT = 3,
    SEEDS_PER_MATCH = 3,
    TICKS_BETWEEN_SEEDS = 60,
    TICKS_STEPPED = 8
};

static const double BLIND_SHARE = 0.1;
static const double AWKWARD_NUMBERS[] = {0, DBL_MIN, 1e-160, 1e-30, 1e-9, 0.5,   1,
                                         2, 1e3,     1e6,    5e11,  1e30, 1e160, DBL_MAX};

static Match *matches[MATCH_COUNT];
static Match *trials[MATCH_COUNT]; // clones of them, to restore into

static Match *start(const Content *content, const char *name, MatchRules rules)
{
    Error error;
    const Scenario *scenario = content_find_scenario(content, name, &error);
    fuzz_require(scenario != NULL, &error);
    Match *match = match_create(&(MatchSetup){content->definitions, scenario, 1, rules}, &error);
    fuzz_require(match != NULL, &error);
    return match;
}

void fuzz_prepare(void)
{
    Content *content = fuzz_load_shipped(NULL, NULL);
    matches[0] = golden_match();
    matches[1] = start(content, "campaign_01_picket", (MatchRules){0});
    matches[2] = start(content, "dogfight", rules_for_hosting(MODE_TEAM_BATTLE));
    content_destroy(content);

    Bytes snapshot = {0};
    Bytes seed = {0};
    for (size_t i = 0; i < MATCH_COUNT; i++) {
        for (uint32_t tick = 1; tick <= SEEDS_PER_MATCH * TICKS_BETWEEN_SEEDS; tick++) {
            Frame frame = golden_frame(tick);
            match_step(matches[i], &frame);
            if (tick % TICKS_BETWEEN_SEEDS == 0) {
                match_snapshot(matches[i], &snapshot);
                seed.size = 0;
                bytes_write_u8(&seed, (uint8_t)i);
                bytes_write(&seed, snapshot.data, snapshot.size);
                fuzz_add_seed(&seed);
            }
        }
        trials[i] = match_clone(matches[i]);
    }
    bytes_free(&snapshot);
    bytes_free(&seed);
}

static void spoil_field(uint8_t *record, const RecordType *type, Random *random)
{
    const Field *field = &type->fields[random_below(random, (uint32_t)type->field_count)];
    size_t width = field_item_size(field);
    uint8_t *place =
        record + field->offset + width * random_below(random, (uint32_t)(field->size / width));

    double number = AWKWARD_NUMBERS[random_below(random, COUNT_OF(AWKWARD_NUMBERS))];
    number *= random_chance(random, 0.5) ? -1 : 1;
    if (field->record) {
        spoil_field(place, field->record, random);
    } else if (field->kind == FIELD_F64) {
        memcpy(place, &number, width);
    } else {
        // Of any magnitude, from either end of the range.
        uint64_t bits = random_bits(random);
        bits >>= 63 - random_below(random, (uint32_t)width * 8);
        bits = random_chance(random, 0.25) ? ~bits : bits;
        memcpy(place, &bits, width);
    }
}

// False if the bytes hold no record in the array that it picked.
static bool spoil_snapshot(uint8_t *data, size_t size, Random *random)
{
    ByteReader reader = reader_over(data, size);
    StateArray arrays[MATCH_STATE_ARRAYS];
    match_state(matches[reader_u8(&reader) % MATCH_COUNT], arrays);
    reader_u32(&reader); // the number of the definitions
    const StateArray *picked = &arrays[random_below(random, MATCH_STATE_ARRAYS)];
    for (const StateArray *array = arrays; array < picked; array++) {
        reader_take(&reader, reader_u32(&reader) * array->type->size);
    }
    uint32_t count = reader_u32(&reader);
    uint8_t *records = data + reader.offset;
    if (count == 0 || !reader_take(&reader, count * picked->type->size)) {
        return false;
    }
    spoil_field(records + random_below(random, count) * picked->type->size, picked->type, random);
    return true;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Random random = random_seeded(seed, 0);
    while (!random_chance(&random, BLIND_SHARE)) {
        if (spoil_snapshot(data, size, &random)) {
            return size;
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return;
    }
    Match *trial = trials[data[0] % MATCH_COUNT];
    Error error;
    if (!match_restore(trial, data + 1, size - 1, &error)) {
        match_copy(trial, matches[data[0] % MATCH_COUNT]);
        return;
    }
    for (uint32_t tick = 0; tick < TICKS_STEPPED; tick++) {
        Frame frame = golden_frame(tick);
        match_step(trial, &frame);
    }
    fuzz_look_at(trial, 0);
}
