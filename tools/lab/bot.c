#include "net/bot.h"

#include <inttypes.h>

#include "content/results.h"
#include "core/clock.h"
#include "core/system/system.h"
#include "net/online.h"
#include "tools/console/console.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"

// Frames wake it sooner; this is for its own clock, which ticks between them.
static const double LONGEST_WAIT_SECONDS = TICK_SECONDS / 2;

static bool is_done(const Session *session, bool stays)
{
    SessionPhase phase = session_phase(session);
    bool round_is_over = phase == SESSION_LOBBY && session_match(session);
    return phase == SESSION_CLOSED || phase == SESSION_FAILED || (round_is_over && !stays) ||
           system_stop_was_asked();
}

static void fly(Session *session, bool stays)
{
    Bot bot = {.seed = 1};
    const Controls controls = bot_controls(&bot);
    uint32_t lines_printed = 0;
    SessionPhase last_phase = SESSION_CONNECTING;
    while (!is_done(session, stays)) {
        session_wait(session, LONGEST_WAIT_SECONDS);
        session_update(session, clock_now(), &controls);
        console_print_chat(session_chat(session), &lines_printed);
        if (session_phase(session) == SESSION_LOBBY && last_phase != SESSION_LOBBY) {
            const Lobby *lobby = session_lobby(session);
            PlayerChoice choice = lobby->players[lobby->self].choice;
            choice.ready = true;
            session_choose(session, &choice);
        }
        last_phase = session_phase(session);
    }
    bot_free(&bot);
}

static void write_seat(JsonWriter *writer, const Match *match, uint32_t index)
{
    const Seat *seat = match_seat(match, index);
    json_write_text(writer, "ship", match_ship_id(match, seat->slot));
    json_write_number(writer, "shots", seat->shots);
    json_write_number(writer, "hits", seat->hits);
    json_write_number(writer, "kills", seat->kills);
    json_write_number(writer, "deaths", seat->deaths);
}

static void print_json(const Session *session, const Match *match)
{
    SessionStatistics statistics = session_statistics(session);
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_number(&writer, "ticks", match_tick(match));
    json_write_hash(&writer, "hash", match_hash(match));
    json_write_text(&writer, "winner", results_winner(match));
    json_write_number(&writer, "repairs", statistics.repairs);
    json_write_number(&writer, "bytes_sent", (double)statistics.traffic.sent);
    json_write_number(&writer, "bytes_received", (double)statistics.traffic.received);
    if (session_seat(session) != NO_SEAT) {
        write_seat(&writer, match, session_seat(session));
    }
    json_end(&writer);
    lab_print_json(&writer);
}

static bool play(const JoinOptions *join, bool stays, bool json, Error *error)
{
    Session *session = session_join(join, error);
    if (!session) {
        return false;
    }
    fly(session, stays);
    const Match *match = session_confirmed_match(session);
    if (match && json) {
        print_json(session, match);
    } else if (match) {
        printf("After %" PRIu32 " ticks and %" PRIu32 " repairs. Hash %016" PRIx64 ".\n",
               match_tick(match), session_statistics(session).repairs, match_hash(match));
    }
    bool played =
        session_phase(session) != SESSION_FAILED || FAIL(error, "%s", session_failure(session));
    session_destroy(session);
    return played;
}

static ExitStatus bot_main(Invocation *invocation)
{
    JoinOptions join = {.player_name = "Bot", .keeps_files = true, .unpredicted = true};
    bool stays = false;
    const Option options[] = {
        {"--join", "HOST[:PORT]", "the game to join", .text = &join.address},
        {"--name", "NAME", "the name that other players see (Bot)", .text = &join.player_name},
        {"--password", "TEXT", "the game's password", .text = &join.password},
        {"--bind", "ADDR", "connect from this address of your machine", .text = &join.bind},
        {"--stay", NULL, "play further rounds, until the host closes", .flag = &stays},
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    if (!join.address) {
        return command_misuse(invocation, "--join is needed");
    }
    system_catch_stop_requests();
    Error error;
    return play(&join, stays, invocation->json, &error) ? EXIT_DONE : lab_fail(&error);
}

const LabCommand BOT_COMMAND = {
    .name = "bot",
    .brief = "join a LAN game with an AI pilot",
    .synopsis = "--join HOST[:PORT] [OPTIONS]",
    .summary = "Joins a game and lets an AI pilot fly its seat until the host ends the round.",
    .offers_json = true,
    .ignores_data = true,
    .run = bot_main,
};
