#include "core/clock.h"
#include "net/discovery/browser.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"
#include "tools/lab/table.h"

// Long enough to ask three times, and short enough between looks to measure a LAN's ping.
static const double LOOKING_SECONDS = 2.5;
static const double GLANCE_SECONDS = 0.002;

static void print_json(const FoundGame *games, uint32_t count)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_begin_array(&writer, "games", LAYOUT_LINES);
    for (const FoundGame *game = games; game < games + count; game++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(&writer, "name", game->notice.name);
        json_write_text(&writer, "address", game->address);
        json_write_text(&writer, "scenario", game->notice.scenario_title);
        json_write_text(&writer, "mode", MODE_NAMES[game->notice.mode]);
        json_write_number(&writer, "players", game->notice.players);
        json_write_number(&writer, "max_players", game->notice.max_players);
        json_write_boolean(&writer, "password", game->notice.has_password);
        json_write_text(&writer, "version", game->notice.release);
        json_write_number(&writer, "ping_ms",
                          game->ping >= 0 ? round(game->ping * 1000) : (double)NAN);
        json_end(&writer);
    }
    json_end(&writer);
    json_end(&writer);
    lab_print_json(&writer);
}

static void print_table(const FoundGame *games, uint32_t count)
{
    static const char *const headings[] = {"Game", "Address", "Scenario",
                                           "Mode", "Players", "Ping"};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (const FoundGame *game = games; game < games + count; game++) {
        table_add_text(&table, game->notice.name);
        table_add_text(&table, game->address);
        table_add_text(&table, game->notice.scenario_title);
        table_add_text(&table, MODE_NAMES[game->notice.mode]);
        table_add_number(&table, "%u/%u", game->notice.players, game->notice.max_players);
        if (game->ping >= 0) {
            table_add_number(&table, "%.0f ms", game->ping * 1000);
        } else {
            table_add_text(&table, "no answer");
        }
    }
    table_print(&table);
}

static ExitStatus games_main(Invocation *invocation)
{
    const char *bind = NULL;
    int64_t port = 0;
    const Option options[] = {
        {"--bind", "ADDR", "search only from this address of your machine", .text = &bind},
        {"--discovery-port", "N", "the UDP port that hosts are found on (24817)", .integer = &port,
         .minimum = 1, .maximum = UINT16_MAX},
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    Error error;
    Browser *browser = browser_open(bind, (uint16_t)port, &error);
    if (!browser) {
        return lab_fail(&error);
    }
    double deadline = clock_now() + LOOKING_SECONDS;
    while (clock_now() < deadline) {
        browser_update(browser, clock_now());
        clock_sleep(GLANCE_SECONDS);
    }
    uint32_t found = 0;
    const FoundGame *games = browser_games(browser, &found);
    if (invocation->json) {
        print_json(games, found);
    } else if (found > 0) {
        print_table(games, found);
    } else {
        fprintf(stderr, "%s\n", BROWSER_EMPTY_HINT);
    }
    if (found == BROWSER_MAX_GAMES) {
        fprintf(stderr, "%s\n", BROWSER_FULL_HINT);
    }
    browser_close(browser);
    return EXIT_DONE;
}

const LabCommand GAMES_COMMAND = {
    .name = "games",
    .brief = "list the games on the local network",
    .synopsis = "[OPTIONS]",
    .summary = "Lists the games on the local network.",
    .offers_json = true,
    .ignores_data = true,
    .run = games_main,
};
