#include "tests/replay/fixture.h"

#include "content/excerpt.h"

#include "match/golden.h"

enum {
    CHOICE_TICK = 100,
    SURRENDER_TICK = 351,
    LEAVING_TICK = 400
};

static Bundle gather(void)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    bundle_add_folder(&bundle, SOURCE_FOLDER "/tests/replay/data");
    bundle_add_folder(&bundle, SOURCE_FOLDER "/tests/support/breakable");
    return bundle;
}

Content *fixture_load(const char *mod_folder)
{
    Bundle bundle = gather();
    if (mod_folder) {
        bundle_add_folder(&bundle, mod_folder);
    }
    return content_load(&bundle, LOAD_AS_GIVEN);
}

// With the class that the people choose, and the one that the reload adds.
static Content *make_excerpt(const Content *content, const MatchSetup *setup)
{
    Excerpt excerpt = excerpt_begin(content, setup);
    excerpt_add(&excerpt, SOURCE_SHIP, "bomber");
    excerpt_add(&excerpt, SOURCE_SHIP, "a_class_that_sorts_first");
    return excerpt_finish(&excerpt);
}

Battle battle_begin(const Content *content, BattleKind kind)
{
    Error error;
    MatchSetup setup = {.definitions = content->definitions, .seed = 1};
    const char *name = kind == BATTLE_WRECKAGE  ? "wreckage"
                       : kind == BATTLE_CARRIER ? "flight_deck"
                                                : "ambush";
    setup.scenario = content_find_scenario(content, name, &error);
    assert_succeeds(setup.scenario != NULL, &error);
    if (kind == BATTLE_RESPAWNS) {
        setup.rules = (MatchRules){
            .mode = MODE_TEAM_BATTLE, .seats = 10, .filled_seats = 8, .respawn_delay = 1};
    }
    Content *data = make_excerpt(content, &setup);
    setup.definitions = data->definitions;
    Battle battle = {.kind = kind, .match = match_create(&setup, &error)};
    content_destroy(data);
    assert_succeeds(battle.match != NULL, &error);
    return battle;
}

static void add_command(Frame *frame, CommandType type, uint32_t seat, uint32_t value)
{
    frame->commands[frame->command_count++] = (Command){type, seat, value};
}

static void reload(Battle *battle)
{
    Bundle bundle = gather();
    bundle_add_text(&bundle, SOURCE_SHIP, "heavy_fighter",
                    "{\"extends\": \"heavy_fighter\", \"flight\": {\"top_speed\": 333}}");
    bundle_add_text(&bundle, SOURCE_SHIP, "a_class_that_sorts_first", "{\"extends\": \"scout\"}");
    Content *all = content_load(&bundle, LOAD_AS_GIVEN);
    Content *content = make_excerpt(all, match_setup(battle->match));
    content_destroy(all);
    content->definitions->number = 1;
    Error error;
    assert_succeeds(match_offer_definitions(battle->match, content->definitions, &error), &error);
    content_destroy(content);
    add_command(&battle->frame, COMMAND_DEFINITIONS, 0, 1);
}

static void act_as_people(Battle *battle, uint32_t tick)
{
    const uint32_t spare_seat = 9;
    Frame *frame = &battle->frame;
    *frame = golden_frame(tick);
    frame->command_count = 0;
    frame->inputs[spare_seat] = frame->inputs[0];
    frame->piloted[spare_seat] = tick >= CHOICE_TICK && tick < LEAVING_TICK;
    input_set_button(&frame->inputs[spare_seat], BUTTON_SURRENDER, tick == SURRENDER_TICK);
    if (tick == 0) {
        add_command(frame, COMMAND_JOIN, 0, NO_CLASS);
    } else if (tick == CHOICE_TICK) {
        const Catalogue *catalogue = &match_definitions(battle->match)->catalogue;
        add_command(frame, COMMAND_JOIN, spare_seat, NO_CLASS);
        for (uint32_t seat = 0; seat < spare_seat; seat++) {
            add_command(frame, COMMAND_CHOOSE_SHIP, seat,
                        catalogue_find_class(catalogue, "bomber"));
        }
    } else if (tick == LEAVING_TICK) {
        add_command(frame, COMMAND_LEAVE, spare_seat, 0);
    }
}

void battle_step(Battle *battle)
{
    uint32_t tick = match_tick(battle->match);
    battle->frame = (Frame){0};
    if (battle->kind == BATTLE_RESPAWNS) {
        act_as_people(battle, tick);
    } else if (battle->kind == BATTLE_RELOADED && tick + 1 == RELOAD_TICK) {
        reload(battle);
    }
    match_step(battle->match, &battle->frame);
}

void battle_record(Battle *battle, Recorder *recorder, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        battle_step(battle);
        Step step = {.match = battle->match, .frame = &battle->frame, .seat = NO_SEAT};
        step_watcher_tell(recorder_watcher(recorder), &step);
    }
}

uint64_t fixture_record(const Content *content, BattleKind kind, uint32_t ticks, const char *path)
{
    Error error;
    Battle battle = battle_begin(content, kind);
    Recorder *recorder = recorder_create(path);
    battle_record(&battle, recorder, ticks);
    assert_succeeds(recorder_finish(recorder, &error), &error);
    uint64_t hash = match_hash(battle.match);
    match_destroy(battle.match);
    return hash;
}

Playback *fixture_open(const char *path)
{
    Error error;
    Playback *playback = playback_open(path, &error);
    assert_succeeds(playback != NULL, &error);
    return playback;
}

void fixture_show(Playback *playback, View *view, double since, double tick)
{
    Error error;
    view_clear_events(view);
    assert_succeeds(playback_show(playback, view, since, tick, &error), &error);
}

void fixture_alter(const char *from, const char *to,
                   void (*alter)(const Chunk *chunk, Bytes *contents, void *context), void *context)
{
    Error error;
    ChunkReader reader;
    ChunkWriter writer;
    Bytes contents = {0};
    assert_succeeds(chunk_reader_open(&reader, from, &error), &error);
    assert_succeeds(chunk_writer_open(&writer, to, &error), &error);
    for (const Chunk *chunk = reader.chunks; chunk < reader.chunks + reader.count; chunk++) {
        assert_succeeds(chunk_read(&reader, chunk, &contents, &error), &error);
        alter(chunk, &contents, context);
        chunk_write(&writer, chunk->kind, chunk->first_tick, chunk->last_tick, &contents);
    }
    chunk_writer_close(&writer);
    assert_false(writer.failed);
    chunk_reader_close(&reader);
    bytes_free(&contents);
}
