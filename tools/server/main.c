// cobaltwake-server: hosts a game with no window.
#include "content/warnings.h"
#include "core/memory.h"
#include "core/options.h"
#include "core/system/system.h"
#include "net/lobby.h"
#include "tools/server/server.h"

static const char PROGRAM[] = "cobaltwake-server";
static const double LONGEST_SECONDS = 86400;

// As the command line gives them. A negative number, or a time limit of 0, was not given.
typedef struct Arguments {
    const char *scenario;
    const char *mode;
    const char *difficulty;
    TextList data;
    int64_t seed;
    int64_t port;
    int64_t discovery_port;
    int64_t max_players;
    int64_t wait_for;
    int64_t filled_seats;
    int64_t kills;
    double time_limit;
    double respawn;
    double protection;
    bool friendly_fire;
} Arguments;

static bool parse(int count, char *const *words, Arguments *given, ServerPlan *plan,
                  ExitStatus *status)
{
    const Option options[] = {
        {"--scenario", "SCENARIO", "the scenario to play, by name or path",
         .text = &given->scenario},
        {"--seed", "N", "the first round's random seed (1)", .integer = &given->seed,
         .maximum = (double)INT64_MAX},
        {"--port", "N", "the UDP port to play on (24816)", .integer = &given->port, .minimum = 1,
         .maximum = UINT16_MAX},
        {"--discovery-port", "N", "the UDP port that answers LAN searches (24817)",
         .integer = &given->discovery_port, .minimum = 1, .maximum = UINT16_MAX},
        {"--bind", "ADDR", "listen only on this address of your machine", .text = &plan->host.bind},
        {"--name", "NAME", "the game's name in the list of LAN games",
         .text = &plan->host.game_name},
        {"--password", "TEXT", "the password that players need to join",
         .text = &plan->host.password},
        {"--max-players", "N", "let at most this many players join (16)",
         .integer = &given->max_players, .minimum = 1, .maximum = MAX_PLAYERS},
        {"--wait-for", "N", "wait for this many players before starting",
         .integer = &given->wait_for, .maximum = MAX_PLAYERS},
        {"--mode", "MODE", "co-op (the default), team-battle or free-for-all",
         .text = &given->mode},
        {"--difficulty", "LEVEL", "very_easy, easy, normal, hard or very_hard",
         .text = &given->difficulty},
        {"--fill", "N", "outside co-op, fill up to this many seats with AI pilots (8)",
         .integer = &given->filled_seats, .maximum = MATCH_MAX_SEATS},
        {"--kills", "N", "outside co-op, the score that wins (15); 0 for none",
         .integer = &given->kills, .maximum = INT32_MAX},
        {"--time-limit", "SECONDS", "the length of a round (600, or the scenario's in co-op)",
         .number = &given->time_limit, .minimum = 1, .maximum = LONGEST_SECONDS},
        {"--respawn", "SECONDS", "the wait before respawning (5); 0 for no respawns",
         .number = &given->respawn, .maximum = LONGEST_SECONDS},
        {"--protection", "SECONDS", "how long a new ship cannot be harmed (3)",
         .number = &given->protection, .maximum = LONGEST_SECONDS},
        {"--friendly-fire", NULL, "let shots harm their own team", .flag = &given->friendly_fire},
        {"--ticks", "N", "run exactly this many ticks, then stop", .integer = &plan->ticks,
         .maximum = INT32_MAX},
        {"--record", "FILE", "record the first round there, and later ones beside it",
         .text = &plan->record_path},
        {"--validate", NULL, "run the self-checks on every tick", .flag = &plan->validate},
        {"--json", NULL, "print the final state as JSON", .flag = &plan->json},
        {"--data", "DIR", "load this folder as a mod; may be given more than once",
         .list = &given->data},
    };
    const CommandLine line = {
        .program = PROGRAM,
        .synopsis = "--scenario SCENARIO [OPTIONS]",
        .summary = "Hosts round after round of a scenario, until it gets SIGTERM or SIGINT.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    return options_parse(&line, count, words, status);
}

static bool read_rules(const Arguments *given, MatchRules *rules, Error *error)
{
    int mode = 0;
    int difficulty = 0;
    if (!options_choose("--mode", given->mode, MODE_NAMES, MODE_COUNT, &mode, error) ||
        !options_choose("--difficulty", given->difficulty, DIFFICULTY_NAMES, DIFFICULTY_COUNT,
                        &difficulty, error)) {
        return false;
    }
    *rules = rules_for_hosting((GameMode)mode);
    rules_set_difficulty(rules, (Difficulty)difficulty);
    rules->filled_seats =
        given->filled_seats >= 0 ? (uint32_t)given->filled_seats : rules->filled_seats;
    rules->kill_limit = given->kills >= 0 ? (uint32_t)given->kills : rules->kill_limit;
    rules->time_limit = given->time_limit > 0 ? given->time_limit : rules->time_limit;
    rules->respawn_delay = given->respawn >= 0 ? given->respawn : rules->respawn_delay;
    rules->protection = given->protection >= 0 ? given->protection : rules->protection;
    rules->harmless_friendly_fire = !given->friendly_fire;
    return true;
}

static bool complete_plan(const Arguments *given, ServerPlan *plan, Error *error)
{
    if (!given->scenario) {
        return FAIL(error, "--scenario is needed");
    }
    if (given->wait_for > given->max_players) {
        return FAIL(error, "--wait-for cannot be more than --max-players");
    }
    plan->seed = (uint64_t)given->seed;
    plan->wait_for = (uint32_t)given->wait_for;
    plan->host.port = (uint16_t)given->port;
    plan->host.discovery_port = (uint16_t)given->discovery_port;
    plan->host.max_players = (uint32_t)given->max_players;
    return read_rules(given, &plan->host.round.rules, error);
}

static bool load_and_serve(const Arguments *given, ServerPlan plan, Error *error)
{
    Bundle bundle;
    char name[NAME_SIZE];
    Outputs outputs = {0};
    outputs_add(&outputs, "--record", plan.record_path);
    if (!bundle_gather(&bundle, &given->data, error) ||
        !bundle_resolve(&bundle, SOURCE_SCENARIO, given->scenario, name, error) ||
        !bundle_check_outputs(&bundle, &outputs, error)) {
        bundle_free(&bundle);
        return false;
    }
    Content *content = content_load(&bundle, LOAD_PROTECTING_SHIPPED);
    warnings_print_at_start(content, name, stderr);
    plan.host.round.scenario = name;
    return server_run(&plan, content, error);
}

int main(int count, char **words)
{
    system_start();
    Arguments given = {
        .mode = MODE_NAMES[MODE_CO_OP],
        .difficulty = DIFFICULTY_NAMES[DIFFICULTY_NORMAL],
        .seed = 1,
        .max_players = MAX_PLAYERS,
        .filled_seats = -1,
        .kills = -1,
        .respawn = -1,
        .protection = -1,
    };
    ServerPlan plan = {.ticks = -1};
    ExitStatus status;
    if (!parse(count - 1, words + 1, &given, &plan, &status)) {
        return (int)status;
    }
    Error error;
    if (!complete_plan(&given, &plan, &error)) {
        fprintf(stderr, "%s: %s (see --help)\n", PROGRAM, error.message);
        return EXIT_USAGE;
    }
    if (plan.validate) {
        memory_start_checking();
    }
    system_catch_stop_requests();
    if (!load_and_serve(&given, plan, &error) ||
        (plan.validate && !memory_validate_all_freed(&error))) {
        fprintf(stderr, "%s: %s\n", PROGRAM, error.message);
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}
