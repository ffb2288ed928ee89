// The processor time that a thousand duels between two of the shipped fighters take.
#include <stdio.h>

#include "content/content.h"
#include "core/clock.h"
#include "core/paths.h"
#include "tools/lab/duel_options.h"

enum {
    DUELS = 1000
};

int main(void)
{
    char data[PATH_SIZE];
    Error error;
    if (!paths_shipped("data", data, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILED;
    }
    Bundle bundle = {0};
    bundle_add_folder(&bundle, data);
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    const DuelOptions usual = DUEL_DEFAULTS;
    FightRules rules = {{usual.pilot, usual.pilot}, usual.range, usual.time_limit, 1, DUELS};
    Pairing pairing = {.definitions = content->definitions,
                       .forces = {{"scout", 1}, {"raider", 1}}};

    double start = clock_thread_time();
    bool flown = fights_fly(&pairing, 1, &rules, 1, &error);
    double seconds = clock_thread_time() - start;
    content_destroy(content);
    if (!flown) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILED;
    }
    double mean_length = fights_mean_seconds(&pairing.tally);
    printf("%d duels of %.0f s on average: %.1f s of processor time, %.0f times real time\n", DUELS,
           mean_length, seconds, DUELS * mean_length / seconds);
    return EXIT_DONE;
}
