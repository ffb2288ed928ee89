// Measures, on real ENet over loopback, what a guest receives and how long joining takes. Bytes
// count the headers of IP, UDP and ENet. Traffic is measured on a clock that gives every peer 60
// frames a second, so that it does not depend on the speed of the machine; joining is in real time.
#include <inttypes.h>

#include "core/clock.h"
#include "core/options.h"
#include "tests/net/party.h"

#define LOOPBACK "127.0.0.1"

enum {
    WARM_UP_TICKS = 8 * TICKS_PER_SECOND, // by which the two sides have met
    MEASURED_TICKS = 10 * TICKS_PER_SECOND,
    JOIN_SHIPS = 500
};

static const double JOIN_LIMIT_SECONDS = 2;

typedef struct Case {
    uint32_t players;
    uint32_t ai_ships;
    bool restless; // every player moves every stick on every tick, in place of a bot
    double limit;  // kB a second
} Case;

static const Case CASES[] = {
    {2, 10, false, 16},  {2, 200, false, 16},  {2, 10, true, 16},
    {16, 10, false, 55}, {16, 200, false, 55}, {16, 10, true, 55},
};

typedef struct Table {
    Content *content;
    Session *sessions[1 + MAX_PLAYERS]; // the host first
    Bot bots[1 + MAX_PLAYERS];
    Controls controls[1 + MAX_PLAYERS];
    uint32_t count;
    double now;
} Table;

// Sweeps all six axes from stop to stop and back once a second, and taps the trigger.
static ShipInput thrash(void *context, const Match *match, const Ship *ship)
{
    (void)context;
    double phase =
        match_tick(match) * TICK_SECONDS * TAU + world_index_of(match_world(match), ship);
    ShipInput input = {.buttons = match_tick(match) % 20 < 10 ? BUTTON_FIRE : 0};
    int16_t *const axes[] = {&input.pitch,    &input.yaw,      &input.roll,
                             &input.throttle, &input.strafe_x, &input.strafe_y};
    for (uint32_t i = 0; i < COUNT_OF(axes); i++) {
        *axes[i] = axis_from_number(trig_sin(phase + i));
    }
    return input;
}

static bool add(Table *table, Session *session, bool restless)
{
    uint32_t i = table->count;
    table->sessions[i] = session;
    table->controls[i] = restless ? (Controls){thrash, NULL} : bot_controls(&table->bots[i]);
    table->count += session != NULL;
    return session != NULL;
}

static bool open_table(Table *table, uint16_t port, const Case *plan, Error *error)
{
    *table = (Table){.content = party_load_content(plan->ai_ships, NULL)};
    HostOptions options = {
        .round = {table->content, PARTY_SCENARIO, rules_for_hosting(MODE_CO_OP)},
        .bind = LOOPBACK,
        .port = port,
        .discovery_port = (uint16_t)(port + 1),
        .dedicated = true,
    };
    return add(table, session_host(&options, error), plan->restless) &&
           session_start_round(table->sessions[0], 1, error);
}

static bool add_guest(Table *table, uint16_t port, bool restless, Error *error)
{
    JoinOptions options = {
        .address = LOOPBACK, .port = port, .bind = LOOPBACK, .unpredicted = true};
    return add(table, session_join(&options, error), restless);
}

// One frame for everybody.
static bool turn(Table *table, Error *error)
{
    table->now += TICK_SECONDS;
    for (uint32_t i = 0; i < table->count; i++) {
        session_update(table->sessions[i], table->now, &table->controls[i]);
        if (session_phase(table->sessions[i]) == SESSION_FAILED) {
            return FAIL(error, "%s", session_failure(table->sessions[i]));
        }
    }
    return true;
}

static uint32_t host_tick(const Table *table)
{
    return match_tick(session_match(table->sessions[0]));
}

static bool play_to(Table *table, uint32_t tick, Error *error)
{
    while (host_tick(table) < tick) {
        if (!turn(table, error)) {
            return false;
        }
    }
    return true;
}

static void clear_table(Table *table)
{
    for (uint32_t i = 0; i < table->count; i++) {
        session_destroy(table->sessions[i]);
        bot_free(&table->bots[i]);
    }
    content_destroy(table->content);
}

static bool measure_traffic(Table *table, uint16_t port, const Case *plan, bool *met, Error *error)
{
    bool opened = open_table(table, port, plan, error);
    while (opened && table->count <= plan->players) {
        opened = add_guest(table, port, plan->restless, error);
    }
    if (!opened || !play_to(table, WARM_UP_TICKS, error)) {
        return false;
    }
    Traffic before = session_statistics(table->sessions[1]).traffic;
    uint32_t first_tick = host_tick(table);
    if (!play_to(table, first_tick + MEASURED_TICKS, error)) {
        return false;
    }
    Traffic after = session_statistics(table->sessions[1]).traffic;
    double seconds = (host_tick(table) - first_tick) * TICK_SECONDS;
    double down = (double)(after.received - before.received) / seconds / 1000;
    printf("%7" PRIu32 "  %8" PRIu32 "  %-8s  %9.1f  %5.0f  %7.1f\n", plan->players, plan->ai_ships,
           plan->restless ? "restless" : "bots", down, plan->limit,
           (double)(after.sent - before.sent) / seconds / 1000);
    *met &= down <= plan->limit;
    return true;
}

static bool measure_join(Table *table, uint16_t port, bool *met, Error *error)
{
    if (!open_table(table, port, &(Case){.ai_ships = JOIN_SHIPS}, error)) {
        return false;
    }
    session_run_ticks(table->sessions[0], 2 * WARM_UP_TICKS, NULL);
    double start = clock_now();
    bool joining = add_guest(table, port, false, error);
    while (joining && session_phase(table->sessions[1]) != SESSION_PLAYING) {
        double next_frame = clock_now() + TICK_SECONDS;
        joining = turn(table, error);
        clock_sleep(scalar_max(next_frame - clock_now(), 0));
    }
    if (joining) {
        double seconds = clock_now() - start;
        printf("\nJoining a battle of %d ships: %.2f s (limit %.0f) and %.0f kB\n", JOIN_SHIPS,
               seconds, JOIN_LIMIT_SECONDS,
               (double)session_statistics(table->sessions[1]).traffic.received / 1000);
        *met &= seconds < JOIN_LIMIT_SECONDS;
    }
    return joining;
}

int main(int count, char **words)
{
    int64_t port = DEFAULT_GAME_PORT + 10;
    const Option options[] = {
        {"--port", "N", "this UDP port and the next are used", .integer = &port, .minimum = 1,
         .maximum = UINT16_MAX - 1},
    };
    const CommandLine line = {
        .program = "net_bandwidth",
        .synopsis = "[OPTIONS]",
        .summary = "Measures a guest's traffic and the time to join.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    puts("players  AI ships  pilots    kB/s down  limit  kB/s up");
    bool met = true;
    for (size_t i = 0; i <= COUNT_OF(CASES); i++) {
        Table table;
        Error error;
        bool measured = i < COUNT_OF(CASES)
                            ? measure_traffic(&table, (uint16_t)port, &CASES[i], &met, &error)
                            : measure_join(&table, (uint16_t)port, &met, &error);
        clear_table(&table);
        if (!measured) {
            fprintf(stderr, "net_bandwidth: %s\n", error.message);
            return EXIT_FAILED;
        }
    }
    return met ? EXIT_DONE : EXIT_FAILED;
}
