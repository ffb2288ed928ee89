// The size of a recording, what making it costs, and its slowest seek: for ten minutes of 8 v 8,
// for the campaign's largest battle, and with --hour for an hour of 300 ships. Each is recorded
// into a new archive, as the game does it, and must be whole.
#include <stdio.h>
#include <stdlib.h>

#include "content/excerpt.h"
#include "core/assert.h"
#include "core/clock.h"
#include "core/options.h"
#include "core/paths.h"
#include "core/random.h"
#include "net/bot.h"
#include "replay/archive.h"
#include "replay/playback.h"
#include "replay/recorder.h"

enum {
    SEEKS = 500
};

// Its losses are made good every half minute.
static const char ENDLESS_BATTLE[] =
    "{\"time_limit\": 7200, \"ships\": ["
    "{\"id\": \"lead\", \"class\": \"scout\", \"team\": \"blue\", \"pilot\": \"player\"},"
    "{\"id\": \"scout\", \"class\": \"scout\", \"team\": \"blue\", \"pilot\": \"regular\","
    " \"count\": 149, \"scatter\": 2000, \"group\": \"wave\"},"
    "{\"id\": \"raider\", \"class\": \"raider\", \"team\": \"red\", \"pilot\": \"regular\","
    " \"count\": 150, \"scatter\": 2000, \"group\": \"wave\"}], \"triggers\": ["
    "{\"arrive\": \"wave\"}, {\"delay\": 30, \"repeat\": true, \"arrive\": \"wave\"}]}";

typedef struct Trial {
    const char *scenario;
    GameMode mode;
    uint32_t people;
    uint32_t minutes;
} Trial;

// Seconds of processor time.
typedef struct Costs {
    double stepping;
    double recording;
    double slowest_recording; // of one tick
    double slowest_seek;
} Costs;

static void require(bool succeeded, const Error *error)
{
    if (!succeeded) {
        assert_failed(error->message, __FILE__, __LINE__);
    }
}

static Match *make_battle(const Content *content, const Trial *trial)
{
    Error error;
    MatchSetup setup = {.definitions = content->definitions, .seed = 1};
    setup.scenario = content_find_scenario(content, trial->scenario, &error);
    require(setup.scenario != NULL, &error);
    if (trial->mode == MODE_TEAM_BATTLE) {
        setup.rules = rules_for_hosting(trial->mode);
        setup.rules.filled_seats = MATCH_MAX_SEATS;
        setup.rules.kill_limit = 0;
    }
    setup.rules.time_limit = trial->minutes * 60;
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, &error);
    definitions_release(setup.definitions);
    require(match != NULL, &error);
    return match;
}

// Bots stand in for people, whose inputs must be stored; those of AI pilots need not be.
static Frame next_frame(const Match *match, Bot *bots, uint32_t people)
{
    Frame frame = {0};
    for (uint32_t seat = 0; seat < people; seat++) {
        Controls controls = bot_controls(&bots[seat]);
        frame.piloted[seat] = true;
        frame.inputs[seat] =
            controls.read(controls.context, match, match_ship_of_seat(match, seat));
    }
    return frame;
}

static void record(Match *match, uint32_t people, Costs *costs)
{
    Bot bots[MATCH_MAX_SEATS] = {0};
    for (uint32_t seat = 0; seat < people; seat++) {
        bots[seat].seed = seat + 1;
    }
    Recorder *recorder = recorder_create(NULL);
    while (match_tick(match) < match_tick_limit(match)) {
        Frame frame = next_frame(match, bots, people);
        double start = clock_thread_time();
        match_step(match, &frame);
        double stepped = clock_thread_time();
        step_watcher_tell(recorder_watcher(recorder), &(Step){.match = match, .frame = &frame});
        double recording = clock_thread_time() - stepped;
        costs->stepping += stepped - start;
        costs->recording += recording;
        costs->slowest_recording = scalar_max(costs->slowest_recording, recording);
    }
    Error error;
    require(recorder_finish(recorder, &error), &error);
    for (uint32_t seat = 0; seat < people; seat++) {
        bot_free(&bots[seat]);
    }
}

// The first seek includes opening the file. Returns the number of kills.
static uint32_t seek_about(const char *path, Costs *costs)
{
    Error error;
    View view = {0};
    Random random = random_seeded(1, 1);
    double start = clock_thread_time();
    Playback *playback = playback_open(path, &error);
    require(playback != NULL, &error);
    for (int i = 0; i < SEEKS; i++) {
        double tick = random_range(&random, 0, playback_info(playback)->last_tick);
        require(playback_show(playback, &view, tick, tick, &error), &error);
        playback_show_hud(playback, &view, view.ships[0].handle);
        double now = clock_thread_time();
        costs->slowest_seek = scalar_max(costs->slowest_seek, now - start);
        start = now;
    }
    uint32_t kills;
    playback_kills(playback, &kills);
    playback_close(playback);
    view_free(&view);
    return kills;
}

static void measure(const Content *content, const Trial *trial)
{
    Costs costs = {0};
    Match *match = make_battle(content, trial);
    record(match, trial->people, &costs);
    uint32_t ticks = match_tick(match);
    match_destroy(match);
    Archive archive = archive_list();
    require(archive.count == 1 && archive.entries[0].info.complete &&
                archive.entries[0].info.last_tick == ticks,
            &(Error){"the battle was not recorded to its end"});
    const char *path = archive.entries[0].path;
    uint32_t kills = seek_about(path, &costs);
    printf("%-24s %7u %6u %6u %6.2f %9.1f %9.0f %12.0f %6.2f %12.1f\n", trial->scenario,
           trial->minutes, trial->people, kills, (double)file_size(path) / 1e6,
           costs.slowest_seek * 1e3, costs.stepping / ticks * 1e6, costs.recording / ticks * 1e6,
           costs.recording / costs.stepping, costs.slowest_recording * 1e3);
    remove(path);
    archive_free(&archive);
}

// The archive is emptied as it goes, so only its folders are left.
static void remove_archive(const char *home)
{
    static const char *const FOLDERS[] = {"cobaltwake/recordings", "cobaltwake"};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        char path[PATH_SIZE];
        path_join(path, home, FOLDERS[i]);
        remove(path);
    }
    remove(home);
}

int main(int count, char **arguments)
{
    static const Trial HOUR = {"endless", MODE_CO_OP, 1, 60};
    static const Trial trials[] = {
        {"dogfight", MODE_TEAM_BATTLE, 1, 10},
        {"dogfight", MODE_TEAM_BATTLE, MATCH_MAX_SEATS, 10},
        {"campaign_10_cobalt_wake", MODE_CO_OP, 1, 4},
    };
    bool hour = false;
    const Option options[] = {{"--hour", NULL, "record only an hour of 300 ships", .flag = &hour}};
    CommandLine line = {.program = "bench-recordings",
                        .synopsis = "[--hour]",
                        .summary = "Measures the size and the cost of recordings.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    ExitStatus status = EXIT_DONE;
    if (!options_parse(&line, count - 1, arguments + 1, &status)) {
        return (int)status;
    }
    Error error;
    char data[PATH_SIZE];
    require(paths_shipped("data", data, &error), &error);
    Bundle bundle = {0};
    bundle_add_folder(&bundle, data);
    bundle_add_text(&bundle, SOURCE_SCENARIO, HOUR.scenario, ENDLESS_BATTLE);
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);

    char home[] = "/tmp/cobaltwake-bench-XXXXXX";
    require(mkdtemp(home) && setenv("XDG_DATA_HOME", home, 1) == 0,
            &(Error){"cannot make a folder in /tmp"});
    printf("%-24s %7s %6s %6s %6s %9s %9s %12s %6s %12s\n", "Scenario", "Minutes", "People",
           "Kills", "MB", "Seek, ms", "Tick, us", "Recorder, us", "Ratio", "At most, ms");
    for (size_t i = 0; i < (hour ? 1 : COUNT_OF(trials)); i++) {
        measure(content, hour ? &HOUR : &trials[i]);
    }
    remove_archive(home);
    content_destroy(content);
    return 0;
}
