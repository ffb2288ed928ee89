#include "replay/done_track.h"

#include <string.h>

#include "content/scenario_writer.h"

enum {
    FRAMES_A_CHUNK = 4 * TICKS_PER_SECOND
};

static const double LONGEST_RULE_SECONDS = 1e7;
static const char SCENARIO_NAME[] = "recorded";

static void write_real(Bytes *bytes, double value)
{
    bytes_write(bytes, &value, sizeof value);
}

static double read_seconds(ByteReader *reader)
{
    uint64_t bits = reader_u64(reader);
    double value;
    memcpy(&value, &bits, sizeof value);
    return scalar_clamp(value, 0, LONGEST_RULE_SECONDS);
}

static void write_rules(Bytes *bytes, const MatchRules *rules)
{
    bytes_write_u8(bytes, (uint8_t)rules->mode);
    bytes_write_u8(bytes, (uint8_t)rules_difficulty(rules));
    bytes_write_u32(bytes, rules->seats);
    bytes_write_u32(bytes, rules->filled_seats);
    bytes_write_u32(bytes, rules->kill_limit);
    write_real(bytes, rules->time_limit);
    write_real(bytes, rules->respawn_delay);
    write_real(bytes, rules->protection);
    bytes_write_u8(bytes, rules->harmless_friendly_fire);
}

static MatchRules read_rules(ByteReader *reader)
{
    MatchRules rules = {.mode = reader_u8(reader) % MODE_COUNT};
    rules_set_difficulty(&rules, reader_u8(reader) % DIFFICULTY_COUNT);
    rules.seats = reader_u32(reader);
    rules.filled_seats = reader_u32(reader);
    rules.kill_limit = reader_u32(reader);
    rules.time_limit = read_seconds(reader);
    rules.respawn_delay = read_seconds(reader);
    rules.protection = read_seconds(reader);
    rules.harmless_friendly_fire = reader_u8(reader) != 0;
    return rules;
}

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
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    content->definitions->number = number;
    return content;
}

static void write_setup(Bytes *bytes, const Match *match)
{
    const MatchSetup *setup = match_setup(match);
    bytes_write_u64(bytes, setup->seed);
    write_rules(bytes, &setup->rules);
    JsonWriter json = {0};
    scenario_write(&json, setup->scenario);
    bytes_write_varint(bytes, json.text.size + 1);
    bytes_write(bytes, json.text.data, json.text.size + 1);
    bytes_free(&json.text);
    write_definitions(bytes, match_first_definitions(match));
}

Match *done_track_read_setup(const Bytes *bytes, Error *error)
{
    ByteReader reader = reader_over(bytes->data, bytes->size);
    MatchSetup setup = {.seed = reader_u64(&reader)};
    setup.rules = read_rules(&reader);
    size_t size = (size_t)reader_varint(&reader);
    const char *scenario = (const char *)reader_take(&reader, size);
    if (!scenario || size == 0 || scenario[size - 1] != '\0') {
        error_set(error, "its scenario is damaged");
        return NULL;
    }
    Content *content = read_definitions(&reader, scenario, error);
    if (!content) {
        return NULL;
    }
    setup.definitions = content->definitions;
    setup.scenario = content_find_scenario(content, SCENARIO_NAME, error);
    Match *match = setup.scenario ? match_create(&setup, error) : NULL;
    content_destroy(content);
    return match;
}

bool done_track_offer_definitions(Match *match, const Bytes *bytes, Error *error)
{
    ByteReader reader = reader_over(bytes->data, bytes->size);
    Content *content = read_definitions(&reader, NULL, error);
    bool offered = content && match_offer_definitions(match, content->definitions, error);
    content_destroy(content);
    return offered;
}

// Each byte of an input is stored as its change, so that a steady hand is all zeros.
static void write_frame(Bytes *bytes, const Frame *frame, Frame *previous)
{
    uint32_t piloted = 0;
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        piloted |= (uint32_t)frame->piloted[seat] << seat;
    }
    bytes_write_varint(bytes, piloted);
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        const uint8_t *now = (const uint8_t *)&frame->inputs[seat];
        uint8_t *before = (uint8_t *)&previous->inputs[seat];
        for (size_t i = 0; i < sizeof(ShipInput) && frame->piloted[seat]; i++) {
            bytes_write_u8(bytes, (uint8_t)(now[i] - before[i]));
            before[i] = now[i];
        }
    }
    bytes_write_u8(bytes, (uint8_t)frame->command_count);
    for (uint32_t i = 0; i < frame->command_count; i++) {
        bytes_write_u8(bytes, (uint8_t)frame->commands[i].type);
        bytes_write_u32(bytes, frame->commands[i].seat);
        bytes_write_u32(bytes, frame->commands[i].value);
    }
}

void done_track_read_frame(ByteReader *reader, Frame *frame)
{
    uint64_t piloted = reader_varint(reader);
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        frame->piloted[seat] = (piloted >> seat & 1U) != 0;
        uint8_t *input = (uint8_t *)&frame->inputs[seat];
        for (size_t i = 0; i < sizeof(ShipInput) && frame->piloted[seat]; i++) {
            input[i] = (uint8_t)(input[i] + reader_u8(reader));
        }
    }
    frame->command_count = u32_min(reader_u8(reader), FRAME_MAX_COMMANDS);
    for (uint32_t i = 0; i < frame->command_count; i++) {
        frame->commands[i].type = reader_u8(reader) % COMMAND_TYPE_COUNT;
        frame->commands[i].seat = reader_u32(reader);
        frame->commands[i].value = reader_u32(reader);
    }
}

static void flush_frames(DoneTrack *track, ChunkWriter *writer)
{
    if (track->frames.size > 0) {
        bytes_write_u64(&track->frames, track->hash);
        chunk_write(writer, CHUNK_FRAMES, track->first_tick, track->last_tick, &track->frames);
    }
    track->frames.size = 0;
    track->previous = (Frame){0};
    track->first_tick = track->last_tick;
}

static void flush_scratch(DoneTrack *track, ChunkKind kind, uint32_t tick, ChunkWriter *writer)
{
    chunk_write(writer, kind, tick, tick, &track->scratch);
    track->scratch.size = 0;
}

void done_track_add(DoneTrack *track, const Step *step, ChunkWriter *writer)
{
    const Match *match = step->match;
    uint32_t tick = match_tick(match);
    bool follows_on = track->has_setup && step->frame && tick == track->last_tick + 1;
    if (!track->has_setup) {
        write_setup(&track->scratch, match);
        flush_scratch(track, CHUNK_SETUP, tick, writer);
        track->has_setup = true;
        track->definitions = match_first_definitions(match)->number;
    }
    if (match_definitions(match)->number != track->definitions) {
        flush_frames(track, writer);
        track->definitions = match_definitions(match)->number;
        write_definitions(&track->scratch, match_definitions(match));
        flush_scratch(track, CHUNK_DEFINITIONS, tick, writer);
    }
    if (follows_on) {
        write_frame(&track->frames, step->frame, &track->previous);
    } else {
        flush_frames(track, writer);
        match_snapshot(match, &track->scratch);
        flush_scratch(track, CHUNK_SNAPSHOT, tick, writer);
        track->first_tick = tick;
    }
    track->last_tick = tick;
    track->hash = match_hash(match);
    if (tick - track->first_tick >= FRAMES_A_CHUNK) {
        flush_frames(track, writer);
    }
}

void done_track_finish(DoneTrack *track, ChunkWriter *writer)
{
    flush_frames(track, writer);
    bytes_free(&track->frames);
    bytes_free(&track->scratch);
}
