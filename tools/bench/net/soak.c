// Plays a long, full game in one process through foul weather, and checks that every peer ends on
// the host's hash with no repair.
#include <inttypes.h>

#include "core/clock.h"
#include "core/options.h"
#include "tests/net/party.h"

enum {
    PREDICTING_GUESTS = 2
};

static const double CLOCK_DRIFT = 0.005; // a hundred times that of a poor crystal

typedef struct Soak {
    int64_t peers;
    int64_t ships;
    int64_t minutes;
} Soak;

static uint32_t count_ships_flying(const Match *match)
{
    const World *world = match_world(match);
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->ship_count; i++) {
        count += world->ships[i].status == SHIP_FLYING;
    }
    return count;
}

// A decided battle would leave the rest of the soak with nothing to disagree about, so each is seen
// to its end on every peer and followed by a rematch.
static bool play(Party *party, const Soak *soak, Error *error)
{
    const Session *host = party->peers[0].session;
    uint32_t ticks_left = (uint32_t)soak->minutes * 60 * TICKS_PER_SECOND;
    for (uint32_t round = 1; ticks_left > 0; round++) {
        party_start_round(party);
        do {
            party_run(party, 1);
        } while (match_tick(session_match(host)) < u32_max(ticks_left, 10 * TICKS_PER_SECOND) &&
                 match_outcome(session_match(host)) == OUTCOME_OPEN);
        if (!party_finish(party, error)) {
            return false;
        }
        const Match *match = session_match(host);
        printf("round %" PRIu32 ": %" PRIu32 " ticks, %" PRIu32 " ships left, all on %016" PRIx64
               "\n",
               round, match_tick(match), count_ships_flying(match), match_hash(match));
        ticks_left -= u32_min(match_tick(match), ticks_left);
    }
    return true;
}

static bool report_guests(const Party *party, Error *error)
{
    uint32_t repairs = 0;
    puts("guest  predicts  ping ms  kB/s down  kB/s up  repairs");
    for (uint32_t i = 1; i < party->peer_count; i++) {
        SessionStatistics statistics = session_statistics(party->peers[i].session);
        printf("%5" PRIu32 "  %8s  %7.0f  %9.1f  %7.1f  %7" PRIu32 "\n", i,
               i <= PREDICTING_GUESTS ? "yes" : "no", statistics.ping * 1000,
               (double)statistics.traffic.received / party->now / 1000,
               (double)statistics.traffic.sent / party->now / 1000, statistics.repairs);
        repairs += statistics.repairs;
    }
    return repairs == 0 || FAIL(error, "there were %" PRIu32 " repairs", repairs);
}

int main(int count, char **words)
{
    Soak soak = {.peers = MAX_PLAYERS, .ships = 200, .minutes = 10};
    const Option options[] = {
        {"--peers", "N", "the number of players, counting the host (16)", .integer = &soak.peers,
         .minimum = 2, .maximum = MAX_PLAYERS},
        {"--ships", "N", "the number of ships that AI pilots fly (200)", .integer = &soak.ships,
         .maximum = 5000},
        {"--minutes", "N", "play for this many minutes (10)", .integer = &soak.minutes,
         .minimum = 1, .maximum = 600},
    };
    const CommandLine line = {
        .program = "net_soak",
        .synopsis = "[OPTIONS]",
        .summary = "Plays a LAN game with loss, bursts, delay, jitter, duplicates and clock drift.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    Party *party = party_create(party_load_content((uint32_t)soak.ships, NULL), FOUL_WEATHER,
                                (HostOptions){0});
    party->drift = CLOCK_DRIFT;
    for (uint32_t i = 1; i < soak.peers; i++) {
        JoinOptions join = {.unpredicted = i > PREDICTING_GUESTS, .rollback_limit = UINT32_MAX};
        party_add_guest(party, join);
    }
    Error error;
    bool passed = play(party, &soak, &error) && report_guests(party, &error);
    printf("%s, in %.0f s of processor time\n", passed ? "passed" : error.message,
           clock_thread_time());
    party_destroy(party);
    return passed ? EXIT_DONE : EXIT_FAILED;
}
