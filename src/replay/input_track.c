#include "replay/input_track.h"

#include <string.h>

#include "content/excerpt.h"

// In both tables the tick counts from the chunk's first frame.

// Keyed by seat, with a row for each tick in which it is piloted.
enum {
    INPUT_WORDS = sizeof(ShipInput) / sizeof(int16_t),
    INPUT_FIRST_WORD = COLUMN_TICK + 1,
    INPUT_COLUMNS = INPUT_FIRST_WORD + INPUT_WORDS
};

// Keyed by type, in the order in which they were given.
enum {
    COMMAND_COLUMN_SEAT = COLUMN_TICK + 1,
    COMMAND_COLUMN_VALUE,
    COMMAND_COLUMNS
};

static const char SCENARIO_NAME[] = "recorded";

static void write_definitions(Bytes *bytes, const Definitions *definitions)
{
    bytes_write_u32(bytes, definitions->number);
    bytes_write(bytes, definitions->sources.data, definitions->sources.size);
}

// Loads the files that end the chunk, with a scenario laid over them if there is one.
static Content *read_definitions(ByteReader *reader, const char *scenario, Error *error)
{
    uint32_t number = reader_u32(reader);
    Bundle bundle = {0};
    if (!bundle_read(&bundle, reader, error)) {
        return NULL;
    }
    if (scenario) {
        bundle_add_text(&bundle, SOURCE_SCENARIO, SCENARIO_NAME, scenario);
    }
    Content *content = excerpt_load(&bundle);
    content->definitions->number = number;
    return content;
}

static void write_setup(Bytes *bytes, const Match *match)
{
    const MatchSetup *setup = match_setup(match);
    bytes_write_u64(bytes, setup->seed);
    MatchRules rules = setup->rules;
    rules_wire(&(Wire){.out = bytes}, &rules);
    Bytes scenario = {0};
    excerpt_write_scenario(setup->scenario, &scenario);
    bytes_write_varint(bytes, scenario.size);
    bytes_write(bytes, scenario.data, scenario.size);
    bytes_free(&scenario);
    write_definitions(bytes, match_first_definitions(match));
}

Match *input_track_read_setup(const Bytes *bytes, Error *error)
{
    Wire wire = wire_reading(blob_of(bytes));
    MatchSetup setup = {.seed = reader_u64(&wire.in)};
    rules_wire(&wire, &setup.rules);
    size_t size = (size_t)reader_varint(&wire.in);
    const char *scenario = (const char *)reader_take(&wire.in, size);
    if (wire.in.failed || !scenario || size == 0 || scenario[size - 1] != '\0') {
        error_set(error, "its scenario is damaged");
        return NULL;
    }
    Content *content = read_definitions(&wire.in, scenario, error);
    if (!content) {
        return NULL;
    }
    setup.definitions = content->definitions;
    setup.scenario = content_find_scenario(content, SCENARIO_NAME, error);
    Match *match = setup.scenario ? match_create(&setup, error) : NULL;
    content_destroy(content);
    return match;
}

bool input_track_offer_definitions(Match *match, const Bytes *bytes, Error *error)
{
    ByteReader reader = reader_over(bytes->data, bytes->size);
    Content *content = read_definitions(&reader, NULL, error);
    bool offered = content && match_offer_definitions(match, content->definitions, error);
    content_destroy(content);
    return offered;
}

static void add_frame(InputTrack *track, const Frame *frame)
{
    uint32_t tick = track->last_tick - track->first_tick;
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        if (frame->piloted[seat]) {
            int16_t words[INPUT_WORDS];
            memcpy(words, &frame->inputs[seat], sizeof words);
            int32_t *row = delta_table_add(&track->inputs, seat, tick);
            for (int i = 0; i < INPUT_WORDS; i++) {
                row[INPUT_FIRST_WORD + i] = words[i];
            }
        }
    }
    for (uint32_t i = 0; i < frame->command_count; i++) {
        int32_t *row = delta_table_add(&track->commands, frame->commands[i].type, tick);
        row[COMMAND_COLUMN_SEAT] = (int32_t)frame->commands[i].seat;
        row[COMMAND_COLUMN_VALUE] = (int32_t)frame->commands[i].value;
    }
}

static bool read_inputs(const DeltaTable *table, Frame *frames, uint32_t count)
{
    for (uint32_t index = 0; index < table->row_count; index++) {
        const int32_t *row = delta_table_row(table, index);
        uint32_t seat = (uint32_t)row[COLUMN_KEY];
        if (seat >= MATCH_MAX_SEATS || (uint32_t)row[COLUMN_TICK] >= count) {
            return false;
        }
        int16_t words[INPUT_WORDS];
        for (int i = 0; i < INPUT_WORDS; i++) {
            words[i] = (int16_t)row[INPUT_FIRST_WORD + i];
        }
        Frame *frame = &frames[row[COLUMN_TICK]];
        memcpy(&frame->inputs[seat], words, sizeof words);
        frame->piloted[seat] = true;
    }
    return true;
}

static bool read_commands(const DeltaTable *table, Frame *frames, uint32_t count)
{
    for (uint32_t index = 0; index < table->row_count; index++) {
        const int32_t *row = delta_table_row(table, index);
        uint32_t type = (uint32_t)row[COLUMN_KEY];
        uint32_t tick = (uint32_t)row[COLUMN_TICK];
        if (type >= COMMAND_TYPE_COUNT || tick >= count ||
            frames[tick].command_count == FRAME_MAX_COMMANDS) {
            return false;
        }
        frames[tick].commands[frames[tick].command_count++] = (Command){
            type, (uint32_t)row[COMMAND_COLUMN_SEAT], (uint32_t)row[COMMAND_COLUMN_VALUE]};
    }
    return true;
}

bool input_track_read_frames(const Bytes *bytes, Frame *frames, uint32_t count, uint64_t *hash)
{
    ByteReader reader = reader_over(bytes->data, bytes->size);
    DeltaTable inputs = {.width = INPUT_COLUMNS};
    DeltaTable commands = {.width = COMMAND_COLUMNS};
    delta_table_read(&inputs, &reader);
    delta_table_read(&commands, &reader);
    *hash = reader_u64(&reader);
    bool sound = reader_finished(&reader) && read_inputs(&inputs, frames, count) &&
                 read_commands(&commands, frames, count);
    delta_table_free(&inputs);
    delta_table_free(&commands);
    return sound;
}

static void flush_frames(InputTrack *track, ChunkWriter *writer)
{
    if (track->last_tick > track->first_tick) {
        delta_table_sort(&track->inputs);
        delta_table_write(&track->inputs, &track->scratch);
        delta_table_write(&track->commands, &track->scratch);
        bytes_write_u64(&track->scratch, track->hash);
        chunk_write(writer, CHUNK_FRAMES, track->first_tick, track->last_tick, &track->scratch);
    }
    track->scratch.size = 0;
    track->inputs.row_count = track->commands.row_count = 0;
    track->first_tick = track->last_tick;
}

static void flush_scratch(InputTrack *track, ChunkKind kind, uint32_t tick, ChunkWriter *writer)
{
    chunk_write(writer, kind, tick, tick, &track->scratch);
    track->scratch.size = 0;
}

void input_track_add(InputTrack *track, const Step *step, ChunkWriter *writer)
{
    const Match *match = step->match;
    uint32_t tick = match_tick(match);
    bool follows_on = track->has_setup && step->frame && tick == track->last_tick + 1;
    if (!track->has_setup) {
        write_setup(&track->scratch, match);
        flush_scratch(track, CHUNK_SETUP, tick, writer);
        track->has_setup = true;
        track->inputs.width = INPUT_COLUMNS;
        track->commands.width = COMMAND_COLUMNS;
        track->definitions = match_first_definitions(match)->number;
    }
    if (match_definitions(match)->number != track->definitions) {
        flush_frames(track, writer);
        track->definitions = match_definitions(match)->number;
        write_definitions(&track->scratch, match_definitions(match));
        flush_scratch(track, CHUNK_DEFINITIONS, tick, writer);
    }
    if (follows_on) {
        add_frame(track, step->frame);
    } else {
        flush_frames(track, writer);
        match_snapshot(match, &track->scratch);
        flush_scratch(track, CHUNK_SNAPSHOT, tick, writer);
        bytes_free(&track->scratch); // nothing else needs so much room
        track->first_tick = tick;
    }
    track->last_tick = tick;
    track->hash = match_hash(match);
    if (tick - track->first_tick >= FRAMES_PER_CHUNK) {
        flush_frames(track, writer);
    }
}

void input_track_finish(InputTrack *track, ChunkWriter *writer)
{
    flush_frames(track, writer);
    delta_table_free(&track->inputs);
    delta_table_free(&track->commands);
    bytes_free(&track->scratch);
}
